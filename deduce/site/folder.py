"""Writes a site into a folder, and touches nothing there that an earlier build did not write."""

import json
from contextlib import suppress
from pathlib import Path, PurePosixPath

from deduce.runtime.atomic_files import atomic_write, writing
from deduce.site.downloads import SiteError
from deduce.site.engine_bundle import ON_DEMAND, Files

_RECORD = "deduce-site.json"
_WRITTEN_LAST = ("index.html", "service-worker.js")
"""These files refer to the others. Writing them last sends no visitor to a missing file."""


def check_folder(folder: Path) -> None:
    """Raises if the folder is plainly unusable, so that this is known before the slow build."""
    if folder.exists() and not folder.is_dir():
        raise SiteError(f"{folder} is a file; --output must be a folder")
    _check_are_ours(folder, list(_WRITTEN_LAST))


def write_site(folder: Path, files: Files) -> None:
    _check_are_ours(folder, list(files))
    before = _recorded(folder)
    # Record the paths first, so that a build that is cut short can be run again.
    _write(folder / _RECORD, json.dumps(list(dict.fromkeys([*before, *files]))).encode())
    for path in sorted(files, key=_WRITTEN_LAST.__contains__):
        _write(folder / path, files[path])
    spared = _last_picture_reader([path for path in before if path not in files])
    for path in {*before} - {*files, *spared}:
        (folder / path).unlink(missing_ok=True)
        with suppress(OSError):
            (folder / path).parent.rmdir()
    _write(folder / _RECORD, json.dumps([*sorted(files), *spared], indent=1).encode())


def _last_picture_reader(outdated: list[str]) -> list[str]:
    """The files of the reader that was replaced last. A returning visitor first gets the version
    that their browser kept, which fetches its own reader.
    """
    paths = [path for path in map(PurePosixPath, outdated) if path.name.startswith(ON_DEMAND)]
    return [str(path) for path in paths if path.parent == paths[0].parent]


def _check_are_ours(folder: Path, paths: list[str]) -> None:
    ours = _recorded(folder)
    for path in paths:
        if path not in ours and (folder / path).exists():
            raise SiteError(
                f"{folder / path} is in the way, and was not written by `deduce site`. Give an "
                "empty or new folder"
            )


def _recorded(folder: Path) -> list[str]:
    """The paths that earlier builds wrote, with those of the latest build first."""
    try:
        paths = [PurePosixPath(path) for path in json.loads((folder / _RECORD).read_bytes())]
    except (FileNotFoundError, ValueError, TypeError):
        return []
    inside = folder.resolve()
    return [str(path) for path in paths if inside in (folder / path).resolve().parents]


def _write(path: Path, content: bytes) -> None:
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    atomic_write(path, content)
