"""The web app manifest: the name and icons of the site when it is installed to a home screen."""

import json

from deduce.app.request_language import Languages
from deduce.languages.language import to_translate

_WORDS = {
    "name": to_translate("Hitori, with a coach"),
    "short_name": to_translate("Hitori"),
    "description": to_translate("Play Hitori, with hints that teach. Works offline."),
}
_REST = {
    "start_url": ".",
    "scope": ".",
    "display": "standalone",
    "background_color": "#ffffff",
    "theme_color": "#0a62a9",
    "icons": [
        {"src": "icon-192.png", "sizes": "192x192", "type": "image/png"},
        {"src": "icon-512.png", "sizes": "512x512", "type": "image/png"},
        {"src": "icon-512.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
    ],
}


def manifest_in(languages: Languages) -> bytes:
    """The manifest as JSON. A browser that does not know the `_localized` fields shows English."""
    localized = {
        f"{field}_localized": {code: one.translated(text) for code, one in languages.items()}
        for field, text in _WORDS.items()
    }
    english = {field: languages["en"].translated(text) for field, text in _WORDS.items()}
    return json.dumps({**english, **localized, **_REST}, indent=2).encode()
