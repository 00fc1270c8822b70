"""English spelt in Greek letters, so that any text that is not translated stands out."""

import re
import string

from deduce.languages.catalogues import read_catalogue
from deduce.languages.update_catalogues import TEMPLATE, as_file

CODE = "qps"
_GREEK = "αβψδεφγηιξκλμνοπθρστυωςχυζ"
_AS_GREEK = str.maketrans(string.ascii_letters, _GREEK + _GREEK.upper())
_NO_WORD = r"r\d+c\d+|\b[rc]\d+\b|\d+x\d+|\b[A-Z]{1,2}(?:\d+[a-z]?)*\b"
"""Names of squares and lines, sizes, and the letters in a picture."""


def greek(text):
    parts = re.split(r"(\{.*?\})", text)
    return "".join(part if part.startswith("{") else part.translate(_AS_GREEK) for part in parts)


def write_catalogue(folder, translate=greek):
    catalogue = read_catalogue(TEMPLATE)
    catalogue.locale = CODE
    for message in catalogue:
        if message.id:
            counted = message.pluralizable
            message.string = tuple(map(translate, message.id)) if counted else translate(message.id)
    path = folder / f"{CODE}.po"
    path.write_bytes(as_file(catalogue))
    return path


def english_in(text):
    return re.findall("[A-Za-z]+", re.sub(_NO_WORD, "", text, flags=re.ASCII))
