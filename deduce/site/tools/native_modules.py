"""Runs in the browser. Finds compiled modules in /native, since zip imports cannot load them."""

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
