"""The list of languages and the translations that static/language.js and static/words.js read."""

import json
from html import escape
from pathlib import Path

from deduce.app.job_results import Reply
from deduce.app.request_language import Languages
from deduce.languages.language import Language
from deduce.languages.translation import Translation

_INDEX = Path(__file__).parent / "static" / "index.html"
_LANGUAGES_TAG = '<meta id="languages" content="{}">'


def index_page(languages: Languages) -> str:
    """index.html with the languages listed in it, so that the page picks one without a request."""
    listed = [
        {"code": code, "name": language.name, "hasWords": isinstance(language, Translation)}
        for code, language in languages.items()
    ]
    filled = _LANGUAGES_TAG.format(escape(json.dumps(listed)))
    return _INDEX.read_text(encoding="utf-8").replace(_LANGUAGES_TAG.format("[]"), filled)


def words(language: Language) -> Reply:
    """The language's translations as JSON. Only each message's plain grammatical form is sent,
    since the page uses no other."""
    messages, plurals = {}, {}
    if isinstance(language, Translation):
        plurals = language.book["plurals"]
        for english, texts in language.book["messages"].items():
            messages[english] = [text.partition(" | ")[0] for text in texts]
    answer = {"messages": messages, "plurals": plurals}
    return Reply(200, json.dumps(answer, ensure_ascii=False).encode())
