"""Which catalogue a language code gets, in Python and in the page."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from deduce.languages.codes import closest
from deduce.languages.lookup import language_named, languages_with
from tests.support import oracle
from tests.support.server import serving

CATALOGUES = "zh_Hans", "pt_BR", "sr", "sr@latin", "fr_CA", "fr_FR", "en_GB", "he", "ca@valencia"
CHOSEN = {
    "zh-CN": "zh-Hans",
    "zh": "zh-Hans",
    "zh-TW": None,
    "pt": "pt-BR",
    "pt-PT": "pt-BR",
    "sr-RS": "sr",
    "sr-ME": "sr-Latn",
    "sr@latin": "sr-Latn",
    "sr_RS.UTF-8@latin": "sr-Latn",
    "fr": "fr-FR",
    "en-AU": "en",
    "en-GB-oxendict": "en-GB",
    "iw": "he",
    "ca-ES-valencia": "ca-valencia",
    "de_DE@euro": "de",
    "de-Cyrl": "de",
    "de-?": "de",
    "@": None,
}


@pytest.fixture(scope="module")
def catalogues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("catalogues")
    for code in CATALOGUES:
        (folder / f"{code}.po").write_text(f'msgid ""\nmsgstr "Language: {code}\\n"\n')
    return sorted(folder.iterdir())


def test_python_chooses_the_closest(catalogues):
    codes = languages_with(catalogues)
    assert {wanted: closest(codes, wanted) for wanted in CHOSEN} == CHOSEN


def test_the_page_chooses_the_same(catalogues, page):
    prefer = """(tags) => {
        Object.defineProperty(navigator, "languages", { value: tags, configurable: true });
        dispatchEvent(new Event("languagechange"));
    }"""
    options = [part for path in catalogues for part in ("--catalogue", path)]
    with serving("--workers", "1", *options) as server:
        page.goto(f"{server.url}/?embed#p={oracle.REFERENCE}")
        page.locator("#board [role=gridcell]").first.wait_for()
        for wanted, code in CHOSEN.items():
            # Go by way of Spanish, so that the last choice cannot pass for this one.
            for tags, shown in ((["es"], "es"), ([wanted, "ja"], code or "ja")):
                page.evaluate(prefer, tags)
                expect(page.locator("html"), wanted).to_have_attribute("lang", shown)


def test_a_gettext_modifier_gives_the_script(catalogues):
    latin = language_named(catalogues[0].with_name("sr@latin.po"))
    assert latin.listed(["a", "b", "c"]) == "a, b i c"


def test_regional_english_starts_without_babel():
    code = "import deduce, sys; deduce.hint(deduce.parse('11/12'), language='en_GB.UTF-8')"
    code += "; print('babel' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, cwd=oracle.ROOT)
    assert done.stdout.strip() == b"False"
