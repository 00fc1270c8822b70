"""Runs in the browser. Compiled modules cannot be imported from a zip, so they lie in /native."""

import sys
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from importlib.util import spec_from_loader
from pathlib import Path


class Finder:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        file = Path(f"/native/{name}.so")
        return (
            spec_from_loader(name, ExtensionFileLoader(name, str(file))) if file.exists() else None
        )


sys.meta_path.append(Finder())
