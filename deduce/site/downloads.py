"""Gets Pyodide through npm, and the engine's dependencies, built for it, through pip."""

import shutil
import subprocess
import sys
import tarfile
from collections.abc import Sequence
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from deduce.errors import DeduceError
from deduce.runtime.atomic_files import atomic_write

PYODIDE = "pyodide@314.0.8"
_PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
_PYTHON, _PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
_WHEELS = Path(__file__).parent / "wheels.txt"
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


def run(purpose: str, command: Sequence[str | Path], folder: Path) -> None:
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


def fetch_pyodide(folder: Path) -> None:
    purpose = f"get {PYODIDE} through npm, which needs its registry"
    run(purpose, ("npm", "pack", PYODIDE, "--prefer-offline", "--fetch-retries=1"), folder)
    # Look for the file, since what npm prints differs between its versions.
    packed = next(folder.glob("*.tgz"), None)
    if not packed or sha256(packed.read_bytes()).hexdigest() != _PYODIDE_SHA256:
        raise SiteError(f"what npm fetched as {PYODIDE} does not have the recorded hash")
    with tarfile.open(packed) as archive:
        for name in PYODIDE_FILES:
            member = archive.extractfile(f"package/{name}")
            assert member
            atomic_write(folder / name, member.read())


def fetch_wheels(folder: Path) -> list[Path]:
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--retries=1"]
    command += ["--only-binary=:all:", f"--python-version={_PYTHON}", f"--platform={_PLATFORM}"]
    command += ["--require-hashes", f"--requirement={_WHEELS}"]
    run("get the wheels through pip, which needs its package index", command, folder)
    return sorted(folder.glob("*.whl"))
