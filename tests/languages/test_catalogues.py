"""The gettext catalogues: ours, a site's own, and what a translation can do."""

import pickle
import shutil
import subprocess
import sys
from copy import deepcopy

import pytest
from babel.messages.mofile import write_mo

import deduce
from deduce.languages import extraction, lookup
from deduce.languages.__main__ import main
from deduce.languages.catalogues import read_catalogue
from deduce.languages.language import joined
from deduce.languages.lookup import FOLDER, language_named, our_codes
from deduce.languages.update_catalogues import TEMPLATE, as_file, faults_of
from tests.support import oracle, pseudo_language

PUZZLE = deduce.parse(oracle.REFERENCE)
LOOK = "Look at {area}."


@pytest.fixture(scope="module")
def template():
    return extraction.template()


def catalogue(folder, code, messages, header=""):
    entries = "".join(f'\nmsgid "{key}"\nmsgstr "{text}"\n' for key, text in messages.items())
    path = folder / "words.po"
    path.write_text(f'msgid ""\nmsgstr "Language: {code}\\n{header}"\n{entries}', encoding="utf-8")
    return path


def test_the_template_has_every_message(template):
    assert TEMPLATE.read_bytes() == as_file(template), "run python -m deduce.languages"


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.po")), ids=lambda path: path.name)
def test_our_catalogues_are_whole(template, path):
    assert list(faults_of(read_catalogue(path), template)) == []
    assert language_named(path.stem).code == path.stem.replace("_", "-")


def test_we_have_the_languages_that_the_docs_name():
    assert {"de", "en", "es", "ja"} <= set(our_codes())


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("", "missing"),
        ("Sieh hin.", "{area} is missing"),
        ("{area} {place}", "the English has no {place}"),
        ("{area:dta}", "no phrase has the form or kind 'dta'"),
        ("{area} {area:list=a}", "needs a word for every other kind"),
        ("{area", "expected '}'"),
    ],
)
def test_what_makes_a_catalogue_fail(translation, fault):
    template = extraction.empty_catalogue()
    template.add(LOOK)
    (ours := deepcopy(template)).add("Gone.", "Weg.")
    ours[LOOK].string = translation
    stale, found = faults_of(ours, template)
    assert stale == "stale: 'Gone.'" and fault in found


def test_a_new_language_is_one_file(tmp_path, monkeypatch, capsys):
    assert main([tmp_path / "fr.po"]) == 1 and "missing" in capsys.readouterr().out
    assert "Plural-Forms: nplurals=" in (tmp_path / "fr.po").read_text(encoding="utf-8")
    (folder := tmp_path / "languages").mkdir()
    shutil.copy(pseudo_language.write_catalogue(tmp_path), folder)
    monkeypatch.setattr(lookup, "FOLDER", folder)
    assert our_codes() == ["en", pseudo_language.CODE]
    assert not pseudo_language.english_in(
        deduce.hint(PUZZLE, language=pseudo_language.CODE).message
    )


@pytest.mark.parametrize("code", ["de", "DE", "de-AT", "de_CH.UTF-8"])
def test_a_region_falls_back_on_its_language(code):
    assert language_named(code).code == "de"


@pytest.mark.parametrize("choice", ["xx", "", "../de", None, 7])
def test_what_is_no_language(choice):
    with pytest.raises(deduce.OptionError, match="language"):
        deduce.check(PUZZLE, language=choice)


@pytest.mark.parametrize(("code", "under"), [("de", "de"), ("en", "en"), ("fr", "en")])
def test_a_sites_catalogue_lies_over_ours(tmp_path, code, under):
    path = catalogue(tmp_path, code, {LOOK: "¡{area}!"})
    with (tmp_path / "words.mo").open("wb") as compiled:
        write_mo(compiled, read_catalogue(path))
    for file in (path, str(path), tmp_path / "words.mo"):
        assert deduce.hint(PUZZLE, depth="nudge", language=file).message.startswith("¡")
        assert deduce.check(PUZZLE, language=file) == deduce.check(PUZZLE, language=under)


@pytest.mark.parametrize(
    ("messages", "header", "cause"),
    [
        ({LOOK: "{area.__class__}"}, "", "line 4: the English has no"),
        ({LOOK: "{}"}, "", "line 4: a placeholder has no name"),
        ({LOOK: "{area} | oops"}, "", "line 4: after |"),
        ({"grade {grade:g}": "{grade:>99}"}, "", "must be copied as it is"),
        ({}, "Plural-Forms: nplurals=2; plural=(print(1));\\n", "Plural-Forms"),
        ({LOOK: 'a"\nnonsense "'}, "", "line 6"),
    ],
)
def test_a_bad_catalogue_is_refused_with_its_place(tmp_path, messages, header, cause):
    with pytest.raises(deduce.OptionError) as refusal:
        language_named(catalogue(tmp_path, "fr", messages, header))
    assert "words.po" in str(refusal.value) and cause in str(refusal.value)


@pytest.mark.parametrize("name", ["a.po", "a.mo"])
@pytest.mark.parametrize("content", [None, b"\xff\xfe\x00junk" * 9, b"\xde\x12\x04\x95"])
def test_a_file_that_is_no_catalogue(tmp_path, name, content):
    if content:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(deduce.OptionError, match=name):
        language_named(tmp_path / name)


def test_forms_kinds_and_contractions(tmp_path):
    messages = {
        "contractions: none": "zu dem=zum",
        "{one} and {other}": "{one} und {other}",
        "the square": "das Feld | dat: dem Feld | kind: n",
        "the {number}": "die {number} | dat: der {number}",
        "{squares} there": "{squares} dort",
        "To {it}.": "Zu {it:dat}: {it:n=es,list=sie alle,*=sie}.",
    }
    language = language_named(catalogue(tmp_path, "qaa", messages))
    square, four = language.phrase("the square"), language.phrase("the {number}", number="4")
    said = {
        square: "Zum Feld: es.",
        four: "Zu der 4: sie.",
        "r1c3": "Zu r1c3: sie.",
        language.phrase("{squares} there", squares=square): "Zum Feld dort: es.",
        language.listed([four, square]): "Zu der 4 und dem Feld: sie alle.",
    }
    assert {it: language.say("To {it}.", it=it) for it in said} == said


def test_plurals_lists_and_numbers_follow_the_language(tmp_path):
    path = catalogue(tmp_path, "ru", {})
    forms = "".join(
        f'msgstr[{n}] "{{count}} {w}"\n' for n, w in enumerate(["ход", "хода", "ходов"])
    )
    path.write_text(f'{path.read_text()}\nmsgid "move"\nmsgid_plural "moves"\n{forms}', "utf-8")
    russian = language_named(path)
    counted = [russian.phrase_counted("move", "moves", count) for count in (21, 3, 11)]
    assert counted == ["21 ход", "3 хода", "11 ходов"]
    assert russian.listed(["a", "b", "c", "d", "e"]) == "a, b, c, d и e"
    german = language_named("de")
    figures = [german.figure(*pair) for pair in ((7.5, "g"), (12000, ","), (0.4, ".0%"))]
    assert figures == ["7,5", "12.000", "40\xa0%"]
    assert (joined("A.", "", "B."), joined("あ。", "い。")) == ("A. B.", "あ。い。")


def test_a_result_keeps_its_language_out_of_its_data():
    hint = deduce.hint(PUZZLE, language="ja")
    assert hint == deduce.Hint.model_validate_json(hint.model_dump_json())
    assert pickle.loads(pickle.dumps(hint))._repr_html_() == hint._repr_html_()
    assert len(pickle.dumps(hint)) < 5000


def test_english_starts_without_babel():
    code = "import deduce.cli.commands.solve, sys; deduce.hint(deduce.parse('11/12'))"
    code += "; print('babel' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, cwd=oracle.ROOT)
    assert done.stdout.strip() == b"False"


def test_a_worker_gets_the_words_that_were_read_and_a_new_call_the_new_ones(tmp_path):
    path = catalogue(tmp_path, "fr", {LOOK: "Vois {area}."})
    sent = pickle.dumps(language_named(path))
    catalogue(tmp_path, "fr", {LOOK: "Voir {area}."})
    assert language_named(path).say(LOOK, area="1") == "Voir 1."
    path.unlink()
    lookup._read.cache_clear()
    assert pickle.loads(sent).say(LOOK, area="1") == "Vois 1."
