"""Gets Pyodide through npm, and the engine's dependencies, built for it, through pip."""

import json
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from deduce.errors import DeduceError

PYODIDE = "pyodide@314.0.8"
_PYTHON, _PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
WHEELS = (
    "annotated-types==0.8.0",
    "charset-normalizer==3.5.3",
    "defusedxml==0.7.1",
    "et-xmlfile==2.0.0",
    "networkx==3.7",
    "numpy==2.6.0rc1",
    "openpyxl==3.1.5",
    "pydantic==2.14.4",
    "pydantic-core==2.50.5",
    "python-sat==1.9.dev27",
    "six==1.17.0",
    "typing-extensions==4.16.0",
    "typing-inspection==0.4.5",
)
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_LONGEST_STEP = 600


class SiteError(DeduceError):
    """The site cannot be built."""


def check_tools() -> None:
    for name in ("npm", "node"):
        if not shutil.which(name):
            raise SiteError(
                f"building the site needs {name}, and it is not on the PATH. Install Node.js 18 or "
                "later, which comes with npm"
            )
    if not find_spec("pip"):
        raise SiteError("building the site needs pip in this environment: python -m ensurepip")


def run(purpose: str, command: Sequence[str | Path], folder: Path) -> str:
    program = shutil.which(command[0]) or command[0]
    try:
        done = subprocess.run(
            [program, *command[1:]],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_LONGEST_STEP,
        )
    except subprocess.TimeoutExpired:
        raise SiteError(f"could not {purpose} within {_LONGEST_STEP} seconds") from None
    if done.returncode:
        said = [line.strip()[:200] for line in done.stderr.splitlines() if line.strip()]
        raise SiteError(f"could not {purpose}. It said: {' | '.join(said[-4:]) or 'nothing'}")
    return done.stdout


def fetch_pyodide(folder: Path) -> None:
    purpose = f"get {PYODIDE} through npm, which needs its registry"
    command = "npm", "pack", PYODIDE, "--json", "--prefer-offline", "--fetch-retries=1"
    (packed,) = json.loads(run(purpose, command, folder))
    with tarfile.open(folder / packed["filename"]) as archive:
        for name in PYODIDE_FILES:
            member = archive.extractfile(f"package/{name}")
            assert member
            (folder / name).write_bytes(member.read())


def fetch_wheels(folder: Path) -> list[Path]:
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--retries=1"]
    command += ["--only-binary=:all:", f"--python-version={_PYTHON}", f"--platform={_PLATFORM}"]
    run("get the wheels through pip, which needs its package index", [*command, *WHEELS], folder)
    return sorted(folder.glob("*.whl"))
