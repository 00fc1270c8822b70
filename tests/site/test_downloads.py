"""What the build fetches, from a stand-in for npm and a folder of wheels."""

import os
import sys
import tarfile
from hashlib import sha256
from zipfile import ZipFile

import pytest

from deduce.site import downloads
from deduce.site.downloads import SiteError

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a shell script")


def write_program(path, script):
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


@pytest.fixture
def package(tmp_path, monkeypatch):
    """The archive that npm fetches. Like npm 12, the stand-in prints an object."""
    with tarfile.open(archive := tmp_path / "pyodide.tgz", "w:gz") as packed:
        for name in downloads.PYODIDE_FILES:
            packed.addfile(tarfile.TarInfo(f"package/{name}"))
    report = '{"pyodide": {"filename": "pyodide.tgz"}}'
    write_program(tmp_path / "npm", f"cp '{archive}' .; echo '{report}'")
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    return archive


@pytest.fixture
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("scratch")


def test_pyodide_is_fetched_whatever_npm_prints(package, scratch, monkeypatch):
    monkeypatch.setattr(downloads, "_PYODIDE_SHA256", sha256(package.read_bytes()).hexdigest())
    downloads.fetch_pyodide(scratch)
    assert {file.name for file in scratch.iterdir()} >= set(downloads.PYODIDE_FILES)


def test_another_pyodide_is_refused(package, scratch):
    with pytest.raises(SiteError, match="does not have the recorded hash"):
        downloads.fetch_pyodide(scratch)


def test_another_wheel_is_refused(tmp_path, scratch, monkeypatch):
    pin, recorded = downloads._WHEELS.read_text().splitlines()[1:3]
    name, version = pin.split()[0].replace("-", "_").split("==")
    with ZipFile(tmp_path / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", "")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    (first_only := tmp_path / "wheels.txt").write_text(f"{pin}\n{recorded}\n")
    monkeypatch.setattr(downloads, "_WHEELS", first_only)
    with pytest.raises(SiteError, match=f"Expected sha256 {recorded.partition(':')[2]}"):
        downloads.fetch_wheels(scratch)


def test_a_failed_download_is_reported(run, tmp_path):
    for name in ("npm", "node"):
        write_program(tmp_path / name, "echo 'npm error code ENOTFOUND' >&2; exit 1")
    done = run("site", "-o", tmp_path / "site", env=os.environ | {"PATH": str(tmp_path)})
    assert done.returncode == 2 and "through npm" in done.stderr and "ENOTFOUND" in done.stderr
