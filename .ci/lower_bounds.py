"""Prints what the extra `all` needs, one requirement a line, each pinned to its lower bound."""

import re
import sys
import tomllib
from pathlib import Path

PROJECT = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text())["project"]


def expanded(requirements):
    for requirement in requirements:
        if own_extras := re.fullmatch(rf"{PROJECT['name']}\[(.*)\]", requirement):
            for extra in own_extras[1].split(","):
                yield from expanded(PROJECT["optional-dependencies"][extra.strip()])
        else:
            yield requirement


for requirement in expanded(PROJECT["dependencies"] + PROJECT["optional-dependencies"]["all"]):
    versions, semicolon, marker = requirement.partition(";")
    if ">=" not in versions:
        sys.exit(f"{requirement} needs a lower bound, written with >=")
    print(versions.replace(">=", "==") + semicolon + marker)
