"""The HTTP API in a language that a site supplies."""

import asyncio

import httpx
import pytest

import deduce
from deduce.app import phrasebooks
from deduce.languages.lookup import languages_with
from deduce.web import create_app
from tests.support import pseudo_language
from tests.support.api_example import BODY, PUZZLE

OUR_OWN_WORDS = 'msgid ""\nmsgstr "Language: en\\n"\n\nmsgid "Rating"\nmsgstr "Score | dat: x"\n'


@pytest.fixture(scope="module")
def greek(tmp_path_factory):
    return pseudo_language.write_catalogue(tmp_path_factory.mktemp("catalogues"))


@pytest.fixture(scope="module")
def ask(greek):
    (english := greek.with_name("ours.po")).write_text(OUR_OWN_WORDS)
    app = create_app(workers=1, catalogues=[greek, english])

    async def request(path, body):
        transport, headers = httpx.ASGITransport(app), {"Accept-Language": pseudo_language.CODE}
        async with httpx.AsyncClient(transport=transport, base_url="http://site") as client:
            return await client.request("POST" if body else "GET", path, json=body, headers=headers)

    yield lambda path, body=None: asyncio.run(request(path, body))
    app.state.stop_work()


def test_it_answers_as_the_library_does_and_in_english_unless_asked(ask, greek):
    answer = ask("/api/hint", BODY | {"language": "qps-AT", "strict": True})
    assert answer.json() == deduce.hint(PUZZLE, language=greek).model_dump(mode="json")
    assert ask("/api/hint", BODY).text == deduce.hint(PUZZLE).model_dump_json()
    listed = ask("/api/techniques?language=qps").json()["techniques"]
    assert pseudo_language.greek("Sandwich") in [technique["title"] for technique in listed]


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("check", {"grid": [[1, 2], [1]]}),
        ("parse", {"text": "12/2"}),
    ],
)
def test_a_refusal_is_in_the_language(ask, route, body):
    refusal = ask(f"/api/{route}", body | {"language": pseudo_language.CODE})
    assert refusal.status_code == 422 and not pseudo_language.english_in(refusal.json()["message"])


def test_a_request_cannot_name_a_file(ask, greek):
    routes = ("api/hint", "api/generate", "api/parse", "page/rating", "page/read")
    for language in (str(greek), "tlh", ""):
        answers = [ask(f"/{route}", BODY | {"language": language}) for route in routes]
        answers += [ask(f"/{get}?language={language}") for get in ("api/techniques", "page/words")]
        for answer in answers:
            assert answer.status_code == 422
            assert "there are en" in answer.text and "qps" in answer.text.partition(";")[2]


def test_a_site_can_change_our_english(ask):
    assert ask("/page/words").json()["messages"] == {"Rating": ["Score"]}
    assert ask("/page/rating", {"grid": [[1, 1], [1, 1]]}).json()["heading"] == "Score"


def test_a_bad_catalogue_is_refused_at_the_start(tmp_path):
    (path := tmp_path / "fr.po").write_text('msgid "Hint"\nmsgstr "{indice}"\n')
    with pytest.raises(deduce.OptionError, match=r"fr\.po: line 1: the English has no {indice}"):
        create_app(catalogues=[path])


def test_a_packed_language_keeps_its_words(greek, monkeypatch):
    packed = phrasebooks.packed(languages_with([greek]))
    monkeypatch.setattr(phrasebooks.pkgutil, "get_data", lambda *_: packed)
    language = phrasebooks.unpacked.__wrapped__()[pseudo_language.CODE]
    wanted = deduce.explain(PUZZLE, language=greek).model_dump()
    assert deduce.explain(PUZZLE, language=language).model_dump() == wanted
