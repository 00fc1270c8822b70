"""Puzzles from screenshots and photos. The pictures are drawn here, in the fonts that come with
reportlab and Pillow, so that they are the same on every machine."""

import json
from base64 import b64encode
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy
import pytest
import reportlab
from PIL import Image

import deduce
from deduce.pictures import disambiguate
from deduce.pictures.digits import EMPTY
from deduce.pictures.pixels import resized
from deduce.pictures.reader import read_picture
from techniques.core.squares import NOWHERE
from tests.support import oracle
from tests.support.pictures import saved
from training import camera, fonts, games
from training.styles import Style

VERA = Path(reportlab.__file__).parent / "fonts"
FONTS = [None, *(str(VERA / name) for name in ("Vera.ttf", "VeraBd.ttf", "VeraIt.ttf"))]
PLAIN = Style(FONTS[1])
DARK = {"paper": (30, 32, 40), "page": (20, 20, 24), "ink": (230, 230, 230)}
LOOKS = {
    "book": {},
    "hidden numbers": {"on_shade": None},
    "grey shades": {"shade_colour": (170, 170, 170), "on_shade": (0, 0, 0)},
    "faded numbers": {"shade": "faded", "frame": "tiles", "line": (200, 200, 200)},
    "no lines": {
        "frame": "none",
        "border_width": 0,
        "shade": "disc",
        "shade_colour": (20, 40, 160),
    },
    "headings": {"labels": "numbers", "digit_height": 0.4},
    "oblong squares": {"cell": (64, 48), "ring_colour": (200, 0, 0)},
    "tints": {"tints": ((255, 200, 200), (200, 210, 255)), "tinted_share": 0.4},
    "dark": DARK
    | {
        "line": (90, 90, 100),
        "ring_colour": (120, 180, 255),
        "shade_colour": (210, 210, 210),
        "on_shade": (0, 0, 0),
    },
}


@pytest.fixture(autouse=True)
def only_these_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "families", lambda: [[font] for font in FONTS[1:]])


def picture(size=6, seed=1, style=PLAIN, marked=0.6):
    puzzle = games.game(size, random := Random(seed), marked)
    return puzzle, games.drawn(puzzle, style, random)


def read(image):
    return read_picture(numpy.asarray(image)).puzzle


def assert_exact(puzzle, style, found):
    assert (found.height, found.width) == (puzzle.height, puzzle.width)
    assert not games.misread(puzzle, style, found)


@pytest.mark.parametrize("look", LOOKS)
def test_a_screenshot(look):
    index = list(LOOKS).index(look)
    style = replace(PLAIN, font=FONTS[index % 4], **LOOKS[look])
    puzzle, drawn = picture(7, index, style)
    found = read(camera.resized(drawn, 0.6 + 0.1 * index).image)
    assert_exact(puzzle, style, found)
    assert set(found.circled) == set(puzzle.circled)


@pytest.mark.parametrize("size", [4, (5, 9), 12, 25])
def test_any_size(size):
    puzzle, drawn = picture(size)
    assert_exact(puzzle, PLAIN, read(drawn.image))


@pytest.mark.parametrize("seed", range(8))
def test_a_photo_with_pencil_marks_on_its_side_or_any_way_up(seed):
    """A number under a scribble can be misread with confidence. Nothing else may be."""
    style = replace(
        PLAIN, font=FONTS[seed % 4], shade="pencil", ring="pencil", paper=(235, 230, 215)
    )
    puzzle, drawn = picture(8, seed, style)
    image = camera.photographed(drawn, 1, Random(seed), blur=0.015).image
    found = read(image.rotate(90 * (seed % 4), expand=True))
    assert (found.height, found.width) == (8, 8)
    silent = games.misread(puzzle, style, found) - set(found.unsure)
    assert silent <= set(puzzle.shaded) & set(found.shaded) and len(silent) <= 1
    assert len(found.unsure) <= 8


def transparent(image, ink):
    return Image.merge(
        "LA", [Image.new("L", image.size, ink), image.convert("L").point(lambda v: 255 - v)]
    )


FILES = {
    "jpeg": lambda image: saved(image, "JPEG"),
    "cmyk": lambda image: saved(image.convert("CMYK"), "JPEG"),
    "webp": lambda image: saved(image, "WEBP"),
    "palette": lambda image: saved(image.convert("P"), "PNG"),
    "16 bits": lambda image: saved(
        Image.fromarray(numpy.asarray(image.convert("L")).astype("uint16") * 257), "PNG"
    ),
    "black on transparent": lambda image: saved(transparent(image, 0), "PNG"),
    "white on transparent": lambda image: saved(transparent(image, 255), "PNG"),
}


@pytest.mark.parametrize("kind", FILES)
def test_each_kind_of_file_whatever_its_name(kind, tmp_path):
    puzzle, drawn = picture(marked=0)
    (tmp_path / "puzzle.txt").write_bytes(FILES[kind](drawn.image))
    (found,) = deduce.read(tmp_path / "puzzle.txt")
    assert (found.grid, found.shaded, found.unsure) == (puzzle.grid, (), ())


NOISE = Image.fromarray(numpy.random.default_rng(1).integers(0, 255, (300, 300), "uint8"))
REFUSED = {
    "blank": (lambda: saved(Image.new("RGB", (400, 300), "white"), "PNG"), "no grid"),
    "one pixel": (lambda: saved(Image.new("RGB", (1, 1)), "PNG"), "no grid"),
    "a strip": (lambda: saved(NOISE.resize((3000, 2)), "PNG"), "no grid"),
    "noise": (lambda: saved(NOISE, "JPEG"), "no grid"),
    "squared paper": (
        lambda: saved(
            games.drawn(deduce.Puzzle(grid=[[None] * 8] * 8), PLAIN, Random(1)).image, "PNG"
        ),
        "no grid",
    ),
    "cut short": (lambda: saved(NOISE, "PNG")[:5000], "damaged"),
    "gif": (lambda: saved(NOISE, "GIF"), "GIF picture; save it as"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal(kind, tmp_path):
    content, words = REFUSED[kind]
    (tmp_path / "picture").write_bytes(content())
    with pytest.raises(deduce.PuzzleError, match=words):
        next(deduce.read(tmp_path / "picture"))


def test_the_rules_choose_between_two_readings_and_say_so():
    numbers = [number for row in oracle.fixture("reference.txt").grid for number in row]
    chances = numpy.eye(EMPTY + 1)[numbers]
    chances[23, [3, 4]] = 0.3, 0.7
    read_as = chances.argmax(1).tolist()
    assert disambiguate.best_reading(chances, read_as, 5, NOWHERE) == (numbers, {23})
    chances[23, [3, 4]] = 0.001, 0.999
    assert disambiguate.best_reading(chances, read_as, 5, NOWHERE) == (read_as, {23})


def test_a_smudged_number_is_named(run, tmp_path):
    puzzle, drawn = picture(marked=0)
    left, top = drawn.corners[2, 3].astype(int)
    drawn.image.paste("white", (left + 3, top + 3, left + 45, top + 45))
    drawn.image.save(tmp_path / "smudged.png")
    done = run("convert", tmp_path / "smudged.png", "--to", "jsonl")
    assert json.loads(done.stdout)["unsure"] == [[3, 4]]
    assert "Read from the picture:" in done.stderr and "Unsure of r3c4." in done.stderr
    assert " ".join(map(str, puzzle.grid[0])) in " ".join(done.stderr.split())


def test_every_question_works_where_shades_hide_their_numbers(tmp_path):
    puzzle, drawn = picture(8, style=replace(PLAIN, on_shade=None))
    drawn.image.save(tmp_path / "game.png")
    (found,) = deduce.read(tmp_path / "game.png")
    assert None in (number for row in found.grid for number in row)
    hint = deduce.hint(found)
    assert hint.status == "hint" and not hint.undecided and hint.steps[0].basis == "rules"
    assert deduce.check(found).solutions == deduce.check(puzzle).solutions
    assert deduce.explain(found).status == deduce.rate(found).status == "solved"
    assert deduce.verify(deduce.explain(found).model_dump_json()).status == "accepted"


def test_another_programs_key_of_the_same_name_is_ignored():
    assert deduce.parse('{"grid": [[1, 1], [1, 2]], "unsure": "maybe"}').unsure is None


def test_the_api_takes_a_large_picture(server):
    puzzle, drawn = picture(marked=0)
    content = saved(drawn.image.resize((900, 900)), "PNG", compress_level=0)
    assert len(content) > 2**20
    answer = server.client.post("/api/parse", json={"base64": b64encode(content).decode()})
    (found,) = answer.json()["puzzles"]
    assert deduce.Puzzle(**found).grid == puzzle.grid and found["unsure"] == []


def test_corners_placed_by_the_player(server):
    puzzle, (image, corners) = picture((5, 7), marked=0)
    body = {
        "width": image.width,
        "height": image.height,
        "rgb": b64encode(image.tobytes()).decode(),
    }
    outline = corners[[0, 0, 4, 4], [0, 6, 6, 0]].tolist()
    part = server.client.post(
        "/page/picture", json=body | {"outline": outline, "size": [4, 6]}
    ).json()
    assert part["puzzle"]["grid"] == [list(row[:6]) for row in puzzle.grid[:4]]
    crossed = server.client.post(
        "/page/picture", json=body | {"outline": outline[::2] + outline[1::2]}
    )
    assert crossed.status_code == 422 and "cross" in crossed.json()["message"]


@pytest.mark.parametrize("shape", [(12, 18), (30, 6)])
def test_resizing_takes_the_mean_of_each_block(shape):
    image = numpy.random.default_rng(1).random(shape)
    blocks = image.reshape(shape[0] // 3, 3, -1, 3).mean((1, 3))
    assert numpy.allclose(resized(image, 1 / 3), blocks, atol=1e-5)
