"""Every output in another language: the same answers, and no English left."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import pytest

import deduce
from deduce.app import page_jobs
from deduce.languages.lookup import language_named, our_codes
from deduce.render import html, lessons, markdown, notebook, text
from deduce.render.book.chapters import Book, chapters_of
from deduce.render.book.svg_files import svg_files
from deduce.render.book.worksheets import worksheet_on
from deduce.render.fonts.font_choice import Fonts
from deduce.render.line_breaks import width_of
from deduce.render.paper import paper_named
from deduce.render.pdf.book import book_pdf
from deduce.render.pdf.text_styles import Typesetter
from deduce.render.pdf.walkthrough import pdf_of
from deduce.render.pdf.worksheet import worksheets_pdf
from deduce.render.shapes import GREY
from deduce.render.table import TextTable, row_of
from deduce.render.tutorial import tutorial_of
from techniques.catalogue import CATALOGUE
from techniques.family_lessons import FAMILY_LESSONS
from tests.support import oracle, pseudo_language
from tests.support.across_languages import answers_to, languages_that_differ
from tests.support.command import run_in_a_new_process
from tests.support.pdf_checks import faults_of, texts_of
from tests.support.programs import require
from tests.support.pseudo_language import english_in

REFERENCE = deduce.parse(oracle.REFERENCE)
PUZZLES = [
    *(
        oracle.fixture(f"{name}.txt").model_copy(update={"title": None, "id": None})
        for name in ("what-if", "nested", "loose", "no-solution")
    ),
    deduce.parse("31455/54213/32441/33541/42435").with_marks(shaded=[(3, 2), (2, 4)]),
    deduce.parse("31455/54213/32441/33541/42435").with_marks(shaded=[(1, 4), (1, 5)]),
    deduce.parse("31455/54213/32441/33541/42435").with_marks(shaded=[(3, 2)]),
]
AS_TEXT = {
    deduce.Explanation: text.explanation_text,
    deduce.Hint: text.hint_text,
    deduce.Rating: text.rating_text,
    deduce.Verdict: text.verdict_text,
}
LETTERS_ON_A_CHAIN = re.compile(r"(?<=\d )A ?B ?C[D-Z ]*(?=\?)")
"""A what-if's letters, between its grid's numbers and its "?". Reading a PDF runs them together."""
others = pytest.mark.parametrize("code", our_codes()[1:])


@pytest.fixture(scope="module")
def greek_file(tmp_path_factory):
    return pseudo_language.write_catalogue(tmp_path_factory.mktemp("words"))


@pytest.fixture(scope="module")
def greek(greek_file):
    return language_named(greek_file)


def words_of(markup):
    """All that can be seen or heard."""
    markup = re.sub(r"<(style|script)\b.*?</\1>", " ", markup, flags=re.DOTALL)
    hidden = re.findall(r'(?:alt|aria-label)="(.*?)"', markup)
    return unescape(" ".join([re.sub("<.*?>", " ", markup, flags=re.DOTALL), *hidden]))


def slides_of(reply):
    slides = json.loads(reply.body)["slides"]
    return " ".join(slide[key] for slide in slides for key in ("heading", "text", "note", "spoken"))


@pytest.mark.parametrize("puzzle", PUZZLES, ids=range(len(PUZZLES)))
def test_only_words_differ(puzzle):
    assert languages_that_differ(puzzle) == []


@pytest.mark.parametrize("puzzle", PUZZLES, ids=range(len(PUZZLES)))
def test_no_answer_has_english_in_it(greek, puzzle):
    for answer in answers_to(puzzle, greek):
        assert english_in(AS_TEXT[type(answer)](answer)) == []
        assert english_in(words_of(answer._repr_html_())) == []
    tutorial = tutorial_of(
        deduce.explain(puzzle, language=greek), deduce.rate(puzzle, language=greek), "ideas"
    )
    assert english_in(words_of(html.html_of(tutorial))) == []
    assert (
        english_in(re.sub(r"\(http.*\)", "", markdown.markdown_of(tutorial, lambda *_: ""))) == []
    )
    assert english_in(words_of(notebook.picture_of(deduce.check(puzzle, language=greek)))) == []
    for job in (page_jobs.hint, page_jobs.walkthrough):
        assert english_in(slides_of(job(puzzle, language=greek))) == []


def test_no_lesson_has_english_in_it(greek):
    for technique in CATALOGUE:
        assert english_in(lessons.lesson_text(lessons.lesson_on(technique, greek))) == []
    listed = re.sub("  deduce techniques .*", "", lessons.catalogue_text(greek)).splitlines()
    assert english_in(listed[0] + " ".join(line[20:] for line in listed[1:])) == []
    for family in FAMILY_LESSONS.values():
        taught = lessons.family_text(family, greek)
        assert english_in(re.sub("deduce techniques .*", "", taught)) == []
    for family in json.loads(page_jobs.lessons(greek).body):
        shown = [family["idea"], family["spotting"], family["near_miss"]["slides"][0]["text"]]
        shown += (each[key] for each in family["variations"] for key in ("rule", "how_to_find"))
        for lesson in family, *family["variations"]:
            shown += [lesson["title"], *lesson["terms"]]
            shown += (slide["text"] + slide["spoken"] for slide in lesson["example"]["slides"])
        assert english_in(" ".join(shown)) == []


def book_in(language, title):
    ratings = [deduce.rate(puzzle, language=language) for puzzle in PUZZLES[:1] + PUZZLES[-1:]]
    return Book(title, "", [], chapters_of(ratings, "auto", language), language)


def setter_for(language):
    return Typesetter(paper_named("a5"), Fonts([], language), GREY)


def test_no_pdf_has_english_in_it(greek, tmp_path):
    book, drills = book_in(greek, "1"), list(deduce.generate(6, drill="triple"))
    tutorial = tutorial_of(deduce.explain(PUZZLES[0], language=greek), None, "key")
    for pdf in (
        book_pdf(book, setter_for(greek), None, True, False),
        worksheets_pdf(
            [worksheet_on(CATALOGUE.by_name["triple"], drills, greek)], setter_for(greek)
        ),
        pdf_of([tutorial], setter_for(greek)),
    ):
        (tmp_path / "a.pdf").write_bytes(pdf)
        assert english_in(LETTERS_ON_A_CHAIN.sub("", " ".join(texts_of(tmp_path / "a.pdf")))) == []
    assert english_in(words_of(" ".join(svg for _, svg in svg_files(book)))) == []


def test_a_japanese_book_has_its_fonts_and_keeps_to_its_margins(tmp_path):
    japanese = language_named("ja")
    setter = setter_for(japanese)
    pdf = book_pdf(book_in(japanese, "ひとりにしてくれ"), setter, None, True, False)
    require(not any(setter.fonts.warnings()), "a Japanese font")
    (tmp_path / "a.pdf").write_bytes(pdf)
    assert faults_of(tmp_path / "a.pdf", paper_named("a5")) == []
    assert "ひとりにしてくれ" in texts_of(tmp_path / "a.pdf")[0]


@pytest.mark.parametrize(
    "command",
    [
        ["rate", "-", "--format", "table", "--jobs", "2"],
        ["explain", "-", "--work-limit", "1"],
        ["generate", "--size", "5", "--format", "table"],
        ["verify", "-"],
    ],
    ids=lambda command: command[0],
)
def test_commands_speak_it_too(run, greek_file, command):
    puzzles = '{"grid": ["112", "231", "323"]}\n{"grid": ["12", "21"]}\n{"grid": ["12", "2"]}\n'
    stdin = deduce.explain(REFERENCE).model_dump_json() if command[0] == "verify" else puzzles
    # Workers write to the real standard error, which only a new process lets us read.
    run_command = run_in_a_new_process if "--jobs" in command else run
    done = run_command(*command, "--language", greek_file, stdin=stdin)
    said = re.sub(r"^deduce:|\w+-5x5\S+", "", done.stdout + done.stderr, flags=re.MULTILINE)
    assert "ε" in said and english_in(said) == []


def test_the_language_is_never_global():
    codes = our_codes() * 5
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda code: deduce.explain(REFERENCE, language=code), codes))
    assert together == [deduce.explain(REFERENCE, language=code) for code in codes]
    assert together[0] == deduce.explain(REFERENCE)


@others
def test_the_reference_walkthrough(code, snapshot):
    assert text.explanation_text(deduce.explain(REFERENCE, language=code)) == snapshot


@others
def test_a_tables_columns_line_up(code):
    language = language_named(code)
    table, named = TextTable(True, language), REFERENCE.model_copy(update={"id": "ひとり"})
    ratings = [deduce.rate(puzzle, language=language) for puzzle in (named, *PUZZLES[:2])]
    lines = "".join(table.line(1, row_of(rating, rating)) for rating in ratings).splitlines()
    assert len(lines) == 4 and len({width_of(line.rpartition(" ")[0]) for line in lines}) == 1


def test_letters_and_lists_agree():
    lettered = deduce.parse("c a d e e/e d b a c/c b d d a/c c e d a/d b d c e")
    step = deduce.explain(lettered, language="de").steps[1]
    assert step.text.startswith("Die Zahl b in r5c2")
    assert language_named("es").listed(["G", "H", "I"]) == "G, H e I"
