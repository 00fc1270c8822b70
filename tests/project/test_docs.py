"""The docs' examples are run: `console` blocks in a shell, and `pycon` blocks as doctests."""

import doctest
import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.oracle import FIXTURES, ROOT
from tests.support.programs import require

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)


def blocks(path, language):
    return re.findall(rf"^```{language}\n(.*?)^```", path.read_text(encoding="utf-8"), re.M | re.S)


def test_the_generated_docs_are_fresh():
    for name, content in runpy.run_path(ROOT / "docs/make.py")["files"]().items():
        stored = (ROOT / "docs" / name).read_text(encoding="utf-8")
        if name.startswith("schemas"):
            # The rest of a schema's layout varies with pydantic's version.
            stored, content = (set(re.findall(r'"(\w+)": \{', text)) for text in (stored, content))
        assert stored == content, "run python docs/make.py"


@pytest.mark.parametrize("path", [p for p in PAGES if blocks(p, "console")], ids=lambda p: p.name)
def test_shell_examples(path, tmp_path, request):
    require(shutil.which("bash"), "bash")
    shutil.copytree(FIXTURES, tmp_path / "fixtures")
    search = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for example in re.split(r"^\$ ", "".join(blocks(path, "console")), flags=re.M)[1:]:
        command, expected = example.split("\n", 1)
        if "curl" in command:
            require(shutil.which("curl"), "curl")
            command = command.replace(
                "http://127.0.0.1:8000", request.getfixturevalue("server").url
            )
        done = subprocess.run(
            ["bash", "-c", f"exec 2>&1; {command}"],
            cwd=tmp_path,
            env=os.environ | {"PATH": search, "no_proxy": "127.0.0.1"},
            capture_output=True,
            encoding="utf-8",
        )
        shown, wanted = (" ".join(text.split()) for text in (done.stdout, expected))
        assert doctest.OutputChecker().check_output(wanted, shown, doctest.ELLIPSIS), (
            command,
            done.stdout,
        )


@pytest.mark.parametrize("path", [p for p in PAGES if blocks(p, "pycon")], ids=lambda p: p.name)
def test_python_examples(path, monkeypatch):
    monkeypatch.chdir(ROOT)
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(path, "pycon")), {}, path.name, None, 0
    )
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert tried and not failed


@each_page
def test_links_lead_somewhere(path):
    for target in re.findall(r"\]\((?!http|#)([^)#]+)", path.read_text(encoding="utf-8")):
        assert (path.parent / target).exists(), target
