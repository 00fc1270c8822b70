import runpy

from tests.oracle import ROOT


def test_the_generated_docs_are_fresh():
    for name, content in runpy.run_path(ROOT / "docs/make_techniques.py")["files"]().items():
        stored = (ROOT / "docs" / name).read_text(encoding="utf-8")
        assert stored == content, "run python docs/make_techniques.py"
