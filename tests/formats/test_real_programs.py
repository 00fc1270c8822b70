"""Other people's programs agree with our readers and writers."""

import json
import os
import random
import shutil
import subprocess

import pytest

import deduce
from deduce.formats.writers import WRITERS
from tests.formats.test_writing import any_puzzle
from tests.support.oracle import ROOT
from tests.support.programs import require

SINGLES = shutil.which("sgt-singles", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
PZPR = ROOT / ".ci" / "node_modules" / "pzpr"
READ_WITH_PZPR = """
const pzpr = require(process.argv[1]);
const inputs = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(inputs.map((text) => {
  const { board } = new pzpr.Puzzle().open(text);
  const cells = Array.from(board.cell);
  return [board.rows, board.cols, cells.map((c) => [c.qnum < 0 ? null : c.qnum, c.qans, c.qsub])];
})));
"""


@pytest.mark.parametrize("target", ["puzzlink", "pzprv3"])
def test_pzpr_reads_what_we_write(target):
    require(shutil.which("node") and PZPR.exists(), "pzpr (npm install --prefix .ci pzpr@0.10.1)")
    rng = random.Random(1)
    puzzles = [any_puzzle(rng, target) for _ in range(60)]
    texts = json.dumps([WRITERS[target].write(puzzle).strip("\n") for puzzle in puzzles])
    seen = subprocess.check_output(["node", "-e", READ_WITH_PZPR, PZPR], input=texts, text=True)
    for puzzle, (height, width, cells) in zip(puzzles, json.loads(seen), strict=True):
        assert (height, width) == (puzzle.height, puzzle.width)
        assert cells == [
            [number, int((r, c) in puzzle.shaded), int((r, c) in puzzle.circled)]
            for r, row in enumerate(puzzle.grid, 1)
            for c, number in enumerate(row, 1)
        ]


@pytest.mark.parametrize("size", ["5x5de", "8x6dk", "12x12dk"])
def test_we_read_what_singles_generates(size, tmp_path):
    require(SINGLES, "sgt-singles (Debian's sgt-puzzles)")
    generate = [SINGLES, "--generate", "4", f"{size}#1"]
    (tmp_path / "ids").write_bytes(subprocess.check_output(generate))
    subprocess.run([*generate, "--save", tmp_path / "game", "--with-solutions"], check=True)
    puzzles = list(deduce.read(tmp_path / "ids"))
    assert len(puzzles) == 4
    for index, puzzle in enumerate(puzzles):
        (saved,) = deduce.read(tmp_path / f"game{index}")
        assert saved.grid == puzzle.grid and f"{puzzle.width}x{puzzle.height}d" in size
        assert deduce.check(puzzle).solutions == (saved.shaded,)
        ours = WRITERS["tatham"].write(puzzle).strip()
        assert (
            subprocess.run([SINGLES, "--generate", "1", ours], capture_output=True).returncode == 0
        )
