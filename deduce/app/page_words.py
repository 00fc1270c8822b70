"""What the page needs to speak a language. static/words.js and static/language.js read it."""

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
    """It lists the languages itself, so that it can choose one without a request."""
    listed = [
        {"code": code, "name": language.name, "hasWords": isinstance(language, Translation)}
        for code, language in languages.items()
    ]
    filled = _LANGUAGES_TAG.format(escape(json.dumps(listed)))
    return _INDEX.read_text(encoding="utf-8").replace(_LANGUAGES_TAG.format("[]"), filled)


def words(language: Language) -> Reply:
    """Each message in its plain form, since the page builds no phrases."""
    messages, plurals = {}, {}
    if isinstance(language, Translation):
        plurals = language.book["plurals"]
        for english, texts in language.book["messages"].items():
            messages[english] = [text.partition(" | ")[0] for text in texts]
    answer = {"messages": messages, "plurals": plurals}
    return Reply(200, json.dumps(answer, ensure_ascii=False).encode())
