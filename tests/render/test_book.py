"""Books, worksheets and their SVG files: what they hold, and what a print shop would check."""

import re
from xml.etree import ElementTree

import pdfplumber
import pypdf
import pytest

import deduce
from deduce.languages.language import ENGLISH
from deduce.render.book.chapters import Book, chapters_of
from deduce.render.book.entries import entry_for, title_of
from deduce.render.book.worksheets import worksheet_on
from deduce.render.fonts.font_choice import Fonts
from deduce.render.paper import paper_named
from deduce.render.pdf.book import book_pdf
from deduce.render.pdf.text_styles import Typesetter
from deduce.render.shapes import GREY
from techniques.catalogue import CATALOGUE
from techniques.family_lessons import FAMILY_LESSONS
from tests.support import oracle
from tests.support.command import run_in_a_new_process
from tests.support.oracle import FIXTURES
from tests.support.pdf_checks import faults_of, texts_of

LEVELS = list(deduce.read(FIXTURES / "levels.jsonl"))
SIX = LEVELS[::-25]
"""Two each of hard, medium and easy."""


def as_lines(puzzles):
    return "".join(puzzle.model_dump_json() + "\n" for puzzle in puzzles)


def printed(path, puzzles, paper, per_page=None, title="Hitori", is_plain=False, imprint=()):
    chapters = chapters_of([deduce.rate(puzzle) for puzzle in puzzles], "auto", ENGLISH)
    setter = Typesetter(paper_named(paper), Fonts([], ENGLISH), GREY)
    book = Book(title, "", list(imprint), chapters, ENGLISH)
    path.write_bytes(book_pdf(book, setter, per_page, True, is_plain))
    return setter.warnings


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    path = tmp_path_factory.mktemp("book") / "book.pdf"
    puzzles = [*SIX, oracle.fixture("what-if-12x12.txt")]
    assert not printed(path, puzzles, "6x9", 2, "Winter", imprint=["First edition"])
    return path


def bookmarks(path):
    """The page number of each bookmark, nested ones included, by its title."""
    pdf = pypdf.PdfReader(path)
    flat = [one for item in pdf.outline for one in (item if isinstance(item, list) else [item])]
    return {item.title: pdf.get_destination_page_number(item) + 1 for item in flat}


def test_a_print_shop_would_take_it(book):
    assert faults_of(book, paper_named("6x9")) == []
    pdf = pypdf.PdfReader(book)
    assert {tuple(page.trimbox) for page in pdf.pages} == {(0, 0, 432, 648)}
    assert len(pdf.pages) % 2 == 0 and not any(page.images for page in pdf.pages)


def test_the_print_shops_check_can_fail(book):
    wider_gutter = paper_named("6x9")._replace(inner=80)
    assert "page 3: ink in a side margin" in faults_of(book, wider_gutter, pages=[3])


def test_the_contents_and_bookmarks_lead_to_the_right_pages(book):
    texts, places = texts_of(book), bookmarks(book)
    parts = ["How to play Hitori", "Easy", "Medium", "Hard", "Extreme"]
    parts += ["Where to start", "The hardest point", "Solutions"]
    assert [title for title in places if title in parts] == parts
    assert all(places[part] % 2 for part in parts)
    assert "Winter" in texts[0] and texts[1] == "First edition"
    with pdfplumber.open(book, pages=[3]) as pdf:
        contents = re.sub(r"[ .]+", " ", pdf.pages[0].extract_text())
    for title, page in list(places.items())[1:]:
        assert f"{title} {page}\n" in contents
        assert title in texts[page - 1] or title.startswith("Puzzle")
    assert not any(puzzle.id in text for puzzle in SIX for text in texts)


def test_grids_are_centred_and_heads_are_on_the_outer_side(book):
    number, paper = bookmarks(book)["Puzzles 1 to 2"], paper_named("6x9")
    with pdfplumber.open(book, pages=[number]) as pdf:
        grids, words = pdf.pages[0].rects, pdf.pages[0].extract_words()
    middle = (paper.inner if number % 2 else paper.outer) + paper.text_width / 2
    assert [(grid["x0"] + grid["x1"]) / 2 for grid in grids] == pytest.approx([middle] * 2, abs=0.1)
    assert all(grid["height"] > 0.4 * paper.text_height for grid in grids)
    head, folio = words[0], words[-1]
    assert (head["text"], folio["text"]) == ("Easy" if number % 2 else "Winter", str(number))
    assert all((word["x0"] > middle) == number % 2 for word in (head, folio))


@pytest.mark.parametrize(("paper", "side"), [("4x5.5", 15), ("9x6", 6)])
def test_awkward_pages_and_long_titles(tmp_path, paper, side):
    puzzle = next(deduce.generate(side, "hard")).model_copy(update={"title": "Wide " * 40})
    warnings = printed(
        tmp_path / "a.pdf", [puzzle] * 2, paper, 6, "W" * 200, imprint=["x " * 99] * 9
    )
    assert faults_of(tmp_path / "a.pdf", paper_named(paper)) == []
    assert texts_of(tmp_path / "a.pdf")[1].startswith("x x"), "the title page ran over"
    assert ["fewer than 6" in warning for warning in warnings] == [True] * (side == 15)


def test_a_grid_too_large_for_its_page_is_printed_with_a_warning(tmp_path):
    puzzle = next(deduce.generate(24, "easy"))
    (warning,) = printed(tmp_path / "a.pdf", [puzzle], "4x5.5", is_plain=True)
    assert "24x24 grid are smaller than 7 pt" in warning


@pytest.mark.parametrize("grouping", ["level", "size"])
def test_each_technique_is_taught_once_and_where_it_is_first_needed(grouping):
    puzzles = [*SIX, *deduce.generate(6, "expert", count=2), *deduce.generate(5, "hard", count=2)]
    chapters, taught = chapters_of(list(map(deduce.rate, puzzles)), grouping, ENGLISH), set()
    titles = {"level": ["Easy", "Medium", "Hard", "Expert"], "size": ["5\xd75", "6\xd76", "8\xd78"]}
    assert [chapter.title for chapter in chapters] == titles[grouping]
    assert [entry.number for chapter in chapters for entry in chapter.entries] == [*range(1, 11)]
    for chapter in chapters:
        stages = [stage for entry in chapter.entries for stage in entry.rating.stages]
        needed = {stage.technique for stage in stages}
        told = [each.name for lesson in chapter.lessons for each in lesson.family.variations]
        assert sorted(told) == sorted(needed - taught)
        taught |= needed
    families = [(each.family.title, each.is_first) for c in chapters for each in c.lessons]
    firsts = [title for title, is_first in families if is_first]
    assert firsts == list(dict.fromkeys(title for title, _ in families))


@pytest.mark.parametrize("puzzle", LEVELS[::15], ids=lambda puzzle: puzzle.id)
def test_the_help_is_true_and_its_stages_keep_their_secrets(puzzle):
    rating, (solution,) = deduce.rate(puzzle), deduce.check(puzzle).solutions
    entry = entry_for(1, rating)
    assert not re.search(r"r\d+c\d|shade|circle", " ".join(entry.opening))
    assert CATALOGUE.by_name[rating.hardest].title in entry.hardest.heading
    marks = entry.hardest.frames[-1].scene.marks
    assert all((square in solution) == is_shaded for square, is_shaded in marks.items())
    assert {square for square, is_shaded in entry.solution.marks.items() if is_shaded} == {
        *solution
    }


def test_openings_vary():
    assert len({entry_for(1, deduce.rate(puzzle)).opening[1] for puzzle in LEVELS[::15]}) > 1


@pytest.mark.parametrize(
    ("id", "shown"),
    [
        ("easy-6x6-1-9", ""),
        (7, ""),
        ("loose", ""),
        ("Winter dawn", "Winter dawn"),
        ("Łódź", "Łódź"),
    ],
)
def test_ids_stay_out_unless_they_are_titles(id, shown):
    assert title_of(LEVELS[0].model_copy(update={"id": id})) == shown


@pytest.mark.parametrize(
    ("name", "size"),
    [("6x9", (432, 648)), ("A5", (420, 595)), ("5.5x8.5in", (396, 612)), ("14.8x21cm", (420, 595))],
)
def test_paper_sizes(name, size):
    assert tuple(map(round, paper_named(name)[:2])) == size


@pytest.mark.parametrize(
    ("name", "cause"),
    [("a9", "is not a size"), ("148x210", "write 148x210mm"), ("2x3", "from 4x5.5")],
)
def test_what_is_no_paper(name, cause):
    with pytest.raises(deduce.OptionError, match=cause):
        paper_named(name)


def test_the_command_with_a_handout_and_svg_files(run, tmp_path):
    command = [
        "print",
        "-",
        "--paper",
        "letter",
        "--sort",
        "--plain",
        "--svg",
        tmp_path / "svg",
        "-o",
    ]
    loose = '{"id": "loose", "grid": ["12", "21"]}'
    done = run(*command, tmp_path / "a.pdf", stdin=as_lines(SIX) + loose)
    assert done.returncode == 1 and "loose is left out" in done.stderr
    texts = texts_of(tmp_path / "a.pdf")
    assert re.findall("easy|medium|hard", texts[0]) == ["easy"] * 2 + ["medium"] * 2 + ["hard"] * 2
    assert "Where to start" in texts[1] and "Solutions" in texts[-1]
    run_in_a_new_process(*command, tmp_path / "b.pdf", stdin=as_lines(SIX))
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()
    assert len(list((tmp_path / "svg").iterdir())) == 12
    easiest = min(SIX, key=lambda puzzle: deduce.rate(puzzle).score)
    puzzle, solution = (
        ElementTree.parse(tmp_path / f"svg/{n}-001.svg") for n in ("puzzle", "solution")
    )
    numbers = [int(text.text) for text in puzzle.findall("{*}text")]
    assert numbers == [number for row in easiest.grid for number in row]
    shades = solution.findall("{*}rect[@fill='#000000']")
    assert len(shades) == len(deduce.check(easiest).solutions[0])


def test_a_worksheet_is_one_sheet_and_one_of_answers(run, tmp_path):
    done = run("worksheet", "last exit", "-o", tmp_path / "a.pdf")
    assert (done.returncode, done.stderr) == (0, "")
    sheet, answers = texts_of(tmp_path / "a.pdf")
    assert CATALOGUE.by_name["last-exit"].rule in sheet and "Name" in sheet
    assert sheet.count("would cut it off") == 1 and answers.count("would cut it off") == 4
    assert faults_of(tmp_path / "a.pdf", paper_named("a4").without_a_gutter()) == []


@pytest.mark.parametrize("name", ["twin-shading", "sandwich", "fork"])
def test_a_drills_answer_is_a_right_move_by_its_technique(name):
    positions = list(deduce.generate(8, count=3, drill=name))
    drills = worksheet_on(CATALOGUE.by_name[name], positions, ENGLISH).drills
    assert drills
    for drill in drills:
        new = drill.answer.frames[-1].scene.marks.items() - drill.position.marks.items()
        assert new and all((square in drill.solution.marks) == mark for square, mark in new)
        assert CATALOGUE.by_name[name].title in drill.answer.heading


def test_marks_that_would_spoil_a_puzzle_are_left_out_with_a_warning(run, tmp_path):
    puzzle = deduce.parse(oracle.REFERENCE)
    solved = puzzle.with_marks(deduce.check(puzzle).solutions[0])
    partly_wrong = puzzle.with_marks(shaded=[(3, 2), (2, 4)])
    done = run("print", "-", "--svg", tmp_path, stdin=as_lines([solved, partly_wrong]))
    assert "puzzle 1 is solved" in done.stderr and "puzzle 2 has wrong marks" in done.stderr
    grids = [ElementTree.parse(tmp_path / f"puzzle-00{number}.svg") for number in (1, 2)]
    assert [len(grid.findall("{*}rect[@fill='#000000']")) for grid in grids] == [0, 1]


@pytest.mark.parametrize("is_plain", [False, True])
def test_a_level_that_no_heading_names_is_over_each_grid(tmp_path, is_plain):
    puzzles = [LEVELS[0], next(deduce.generate(6, "easy"))]
    printed(tmp_path / "a.pdf", puzzles, "a4", is_plain=is_plain)
    assert " ".join(texts_of(tmp_path / "a.pdf")).count("easy \xb7 grade") == 2


def test_a_book_teaches_a_family_with_an_example_and_a_near_miss(book):
    text, lesson = " ".join(texts_of(book)), FAMILY_LESSONS["either-twin"]
    for part in lesson.family.idea, lesson.spotting, lesson.near_miss.text:
        assert text.count(part) == 1
