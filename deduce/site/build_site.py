"""Puts the page, the engine and the service worker together."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from deduce.app import page_words
from deduce.app.request_language import Languages
from deduce.app.routes import ROUTES, GetRoute
from deduce.languages.lookup import languages_with
from deduce.render.svg import page_styles
from deduce.site.downloads import check_tools
from deduce.site.engine_bundle import ON_DEMAND, Files, engine_files
from deduce.site.manifest import manifest_in

_PAGE = Path(__file__).parent.parent / "app" / "static"
_ASSETS = Path(__file__).parent / "assets"
_SCRIPTS_OF_THE_SITE = (
    "engine/client.js",
    "engine/build.js",
    "site-folder.js",
    "offline-copy.js",
    "notice.js",
)
"""The scripts outside static/ that the page imports."""
_HEAD = """
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src 'self' data: blob:">
<meta name="version" content="{version}">
<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icon-192.png">
<script type="module" src="offline.js"></script>
"""


def site_files(languages: Languages) -> Files:
    check_tools()
    with TemporaryDirectory(prefix="deduce-site-") as scratch:
        return site_around(engine_files(Path(scratch), languages), languages)


def site_around(engine: Files, languages: Languages | None = None) -> Files:
    """Returns all the site's files: those of the engine, the page and the service worker.

    The engine's folder is named by a hash of its contents, so no cache can mix two versions. The
    picture reader has a folder and a hash of its own, so most updates leave it where it is.
    """
    languages = languages or languages_with(())
    scripts = _files_in(_ASSETS / "engine")
    reader = {name: content for name, content in engine.items() if name.startswith(ON_DEMAND)}
    engine = {name: content for name, content in engine.items() if name not in reader}
    engine |= {name: content for name, content in scripts.items() if name != "client.js"}
    version = _version_of(engine)
    reader_folder = f"picture-reader/{_version_of(reader)}"
    later = {f"{reader_folder}/{name}": content for name, content in reader.items()}
    sizes = {name: len(content) for name, content in engine.items()}
    build = {"version": version, "sizes": sizes, "reader": [f"../../{path}" for path in later]}
    files = {f"static/{path}": content for path, content in _files_in(_PAGE).items()}
    files |= {
        p: content for p, content in _files_in(_ASSETS).items() if not p.startswith("engine/")
    }
    files |= {f"engine/{version}/{name}": content for name, content in engine.items()}
    files |= later
    files |= {
        "engine/client.js": scripts["client.js"],
        "engine/build.js": f"export const build = {json.dumps(build)};\n".encode(),
        "page/board.css": page_styles().encode(),
        "manifest.webmanifest": manifest_in(languages),
    }
    files |= _stored_answers(languages)
    files["static/index.html"] = page_words.index_page(languages).encode()
    site_version = _version_of(files)
    page, worker = files.pop("static/index.html").decode(), files.pop("service-worker.js")
    files["index.html"] = _index(page, files, site_version).encode()
    listed = {
        "version": site_version,
        "files": {path: _integrity(content) for path, content in files.items()},
        "later": list(later),
    }
    files["service-worker.js"] = f"const SITE = {json.dumps(listed, indent=1)};\n".encode() + worker
    return files


def _stored_answers(languages: Languages) -> Files:
    """The answer of each of the page's GET routes, as a file for each language."""
    return {
        f"{route.path}/{code}.json": route.job(language=language).body
        for code, language in languages.items()
        for route in ROUTES
        if isinstance(route, GetRoute) and not route.is_public
    }


def _index(page: str, files: Files, version: str) -> str:
    """Adds the site's tags to index.html, with preloads so that all scripts download at once."""
    scripts = [path for path in files if path.startswith("static/") and path.endswith(".js")]
    scripts += _SCRIPTS_OF_THE_SITE
    preloads = "\n".join(f'<link rel="modulepreload" href="{path}">' for path in scripts)
    return page.replace("</title>", f"</title>{_HEAD.format(version=version)}{preloads}", 1)


def _files_in(folder: Path) -> Files:
    """Reads every file in the folder, except the .ts files that only serve our own type checks."""
    found = sorted(filter(Path.is_file, folder.rglob("*")))
    found = [file for file in found if file.suffix != ".ts" or file.name == "hitori.d.ts"]
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def _version_of(files: Files) -> str:
    hashes = sorted((path, _integrity(content)) for path, content in files.items())
    return sha256(json.dumps(hashes).encode()).hexdigest()[:12]


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"
