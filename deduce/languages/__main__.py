"""`python -m deduce.languages [CATALOGUE...]`: brings the template and the catalogues up to date
with the source, and lists what is left to translate. A catalogue that does not exist is started."""

import sys
from pathlib import Path

from babel.messages import Catalog

from deduce.errors import DeduceError
from deduce.languages import extraction
from deduce.languages.lookup import FOLDER
from deduce.languages.update_catalogues import TEMPLATE, as_file, faults_of, updated
from deduce.runtime.atomic_files import atomic_write

_MOST_LISTED = 20


def _replace(path: Path, catalogue: Catalog) -> None:
    atomic_write(path, as_file(catalogue))


def main(paths: list[Path]) -> int:
    template, status = extraction.template(), 0
    if not paths:
        _replace(TEMPLATE, template)
    for path in paths or sorted(FOLDER.glob("*.po")):
        if not path.exists():
            _replace(path, extraction.empty_catalogue(path.stem))
        _replace(path, catalogue := updated(path, template))
        faults = list(faults_of(catalogue, template))
        print(f"{path.name}: {len(faults)} to mend", *faults[:_MOST_LISTED], sep="\n  ")
        status |= bool(faults)
    return status


if __name__ == "__main__":
    try:
        sys.exit(main(list(map(Path, sys.argv[1:]))))
    except (DeduceError, OSError) as error:
        sys.exit(str(error))
