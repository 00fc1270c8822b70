"""Coverage-guided fuzzing of the readers. Not part of the test run:

pip install atheris && python -m tests.formats.fuzz_readers -max_total_time=600 -timeout=3
"""

import io
import sys
import tempfile
from itertools import islice
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["deduce.formats", "deduce.models.puzzle"]):
    import deduce
    from deduce.formats.reader import entries_of_stream
    from deduce.formats.writers import WRITERS

from tests.formats.test_reading import SAME

LAYOUTS = ["auto"] * 4 + ["bare", "headed", "joined", "lines"]
SAVE = "SAVEFILE:1:x\nGAME    :7:Singles\nCPARAMS :3:2x2\nDESC    :4:1221\nSTATEPOS:1:2\n"
SAVE += "MOVE    :4:B1,0\n"


def read_and_write_back(data):
    stream = io.BufferedReader(io.BytesIO(data))
    for entry in islice(entries_of_stream(stream, LAYOUTS[len(data) % 8]), 50):
        if not isinstance(entry, deduce.PuzzleError):
            again = deduce.parse(WRITERS["text"].write(entry))
            assert (again.grid, again.id, again.title) == (entry.grid, entry.id, entry.title)
            assert (set(again.shaded), set(again.circled)) == (
                set(entry.shaded),
                set(entry.circled),
            )
            WRITERS["jsonl"].write(entry)


if __name__ == "__main__":
    corpus = tempfile.mkdtemp()
    for index, text in enumerate(
        [*SAME, SAVE, '# id: "a"\n# title: b\n2\n2\n#a (b)\nc .\n# +\n. .']
    ):
        Path(corpus, str(index)).write_text(text)
    atheris.Setup([*sys.argv, corpus], read_and_write_back)
    atheris.Fuzz()
