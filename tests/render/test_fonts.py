"""Which font a character is printed in, and what happens if there is none."""

import io
import json

import pdfplumber
import pytest
from PIL import Image

import deduce
from deduce.languages.language import ENGLISH
from deduce.render import scenes
from deduce.render.fonts.font_choice import Fonts
from deduce.render.paper import paper_named
from deduce.render.pdf.text_styles import Typesetter
from deduce.render.pdf.walkthrough import pdf_of
from deduce.render.png import png_of
from deduce.render.shapes import LIGHT
from deduce.render.tutorial import tutorial_of
from tests.support import oracle
from tests.support.block_font import write_font
from tests.support.pdf_checks import faults_of, fonts_of, texts_of

JAPANESE = "ひとり"


@pytest.fixture(autouse=True)
def system(tmp_path, monkeypatch):
    """The only folder of system fonts on Linux, which starts empty."""
    for name in ("HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS"):
        monkeypatch.setenv(name, str(tmp_path))
    return tmp_path / "fonts"


def titled(title):
    return deduce.parse(oracle.REFERENCE).model_copy(update={"title": title})


def walkthrough(path, title, given=()):
    setter = Typesetter(paper_named("a5"), Fonts(given, ENGLISH), LIGHT)
    path.write_bytes(pdf_of([tutorial_of(deduce.explain(titled(title)), None, "key")], setter))
    return " ".join(setter.fonts.warnings())


def test_latin_greek_and_cyrillic_need_no_other_font(tmp_path):
    title = "Łódź Ελλάδα Москва"
    assert walkthrough(tmp_path / "a.pdf", title.replace("ó", "o\u0301")) == ""
    assert title in texts_of(tmp_path / "a.pdf")[0]
    assert faults_of(tmp_path / "a.pdf", paper_named("a5"), is_grey=False) == []


@pytest.mark.parametrize("is_given", [False, True])
def test_japanese_is_embedded_from_a_system_font_or_a_given_one(tmp_path, system, is_given):
    font = write_font((tmp_path if is_given else system) / "blocks.otf", JAPANESE)
    write_font(system / "a-restricted.otf", JAPANESE, "Restricted", fsType=2)
    (system / "a-damaged.ttf").write_bytes(b"no font")
    assert walkthrough(tmp_path / "a.pdf", JAPANESE, [font] * is_given) == ""
    assert JAPANESE in texts_of(tmp_path / "a.pdf")[0]
    fonts = fonts_of(tmp_path / "a.pdf")
    assert all(fonts.values()) and "Blocks" in str(fonts) and "Restricted" not in str(fonts)


def test_given_fonts_come_first_each_in_its_weight(tmp_path):
    light = write_font(tmp_path / "light.otf", "Wa", "Light", usWeightClass=400)
    heavy = write_font(tmp_path / "heavy.otf", "Wa", "Heavy", usWeightClass=700)
    walkthrough(tmp_path / "a.pdf", "Wx", [heavy, light])
    with pdfplumber.open(tmp_path / "a.pdf") as pdf:
        chars = pdf.pages[0].chars
    assert "Heavy" in chars[0]["fontname"] and "NotoSans-Bold" in chars[1]["fontname"]
    assert "Light" in next(char for char in chars if char["text"] == "a")["fontname"]


def test_a_png_has_the_same_fonts(system):
    def ink_in_the_title(fonts):
        picture = png_of([scenes.position(titled(JAPANESE), ENGLISH)], fonts)
        top = Image.open(io.BytesIO(picture)).convert("L").crop((0, 0, 468, 56))
        return sum(top.histogram()[:128])

    stand_ins = ink_in_the_title(without := Fonts([], ENGLISH))
    write_font(system / "blocks.otf", JAPANESE)
    assert ink_in_the_title(Fonts([], ENGLISH)) > 1.5 * stand_ins > 0
    assert "ひ (U+3072)" in next(without.warnings())


@pytest.mark.parametrize("command", [["print", "a.pdf"], ["explain", "a.pdf"], ["hint", "a.png"]])
def test_a_character_that_no_font_has_is_named(run, tmp_path, command):
    puzzle = json.dumps({"title": "A \U0010fffd", "grid": oracle.REFERENCE.split("/")})
    done = run(command[0], "-", "-o", tmp_path / command[1], stdin=puzzle)
    assert done.returncode == 0 and "no font has \U0010fffd (U+10FFFD)" in done.stderr


def test_a_bad_font_is_refused_by_name(tmp_path):
    (tmp_path / "text.ttf").write_text("no font")
    write_font(tmp_path / "restricted.otf", "a", fsType=2)
    causes = {
        "text.ttf": "is not a TrueType",
        "none.ttf": "No such file",
        "restricted.otf": "licence",
    }
    for name, cause in causes.items():
        with pytest.raises(deduce.OptionError, match=cause) as refusal:
            Fonts([tmp_path / name], ENGLISH)
        assert name in str(refusal.value)


def test_text_from_right_to_left_gets_a_warning(tmp_path, system):
    write_font(system / "blocks.otf", "ש")
    assert "right to left, such as ש (U+05E9)" in walkthrough(tmp_path / "a.pdf", "ש")
