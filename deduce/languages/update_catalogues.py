"""Keeps the template and our own catalogues in step with the source."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from deduce.languages.catalogues import entries_of, read_catalogue
from deduce.languages.grammar import ANY, LIST, PLAIN, Template, pieces_of
from deduce.languages.lookup import FOLDER
from deduce.languages.translation_checks import faults_in

TEMPLATE = FOLDER / "template.pot"
_UNUSED_HEADERS = re.compile(
    rb'^"(?:Report-Msgid-Bugs-To|POT-Creation-Date|PO-Revision-Date|Last-Translator|'
    rb"Language-Team|Generated-By): .*\n",
    re.MULTILINE,
)


def as_file(catalogue: Catalog) -> bytes:
    """The bytes of a .po file, without dates or line numbers, so that only messages change it."""
    for message in catalogue:
        # Drop these flags, or gettext would check the braces and refuse forms like {square:dat}.
        message.flags -= {"python-format", "python-brace-format"}
    file = BytesIO()
    write_po(file, catalogue, width=100, include_lineno=False)
    return _UNUSED_HEADERS.sub(b"", file.getvalue()).rstrip() + b"\n"


def updated(path: Path, template: Catalog) -> Catalog:
    """The catalogue merged with the template. A reworded message keeps its old translation, marked
    as fuzzy.
    """
    catalogue = read_catalogue(path)
    catalogue.update(template)
    catalogue.obsolete.clear()
    return catalogue


def faults_of(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """Yields each way in which the catalogue is not a complete, correct translation."""
    wanted, present = (
        {message.id for message in one if message.id} for one in (template, catalogue)
    )
    entries = [(english, texts) for english, texts, _ in entries_of(catalogue)]
    translated = {tuple(english) if english[1:] else english[0] for english, _ in entries}
    yield from (f"stale: {key!r}" for key in sorted(present - wanted, key=str))
    yield from (f"missing or fuzzy: {key!r}" for key in sorted(wanted - translated, key=str))
    faults = [
        f"{fault}: {english[0]!r}"
        for english, texts in entries
        for text in texts
        for fault in faults_in(english, text, whole=True)
    ]
    yield from faults or _forms_never_given(entries)


def _forms_never_given(entries: list[tuple[list[str], list[str]]]) -> Iterator[str]:
    """Reports forms and kinds that are asked for but never defined. A typo in such a name would
    otherwise silently give the plain form.
    """
    parsed = [(english, Template.parsed(text)) for english, texts in entries for text in texts]
    forms = {"", PLAIN, *(form for _, template in parsed for form in template.forms)}
    kinds = {ANY, LIST, *(template.kind for _, template in parsed)}
    for english, template in parsed:
        numbers = {piece.name for text in english for piece in pieces_of(text) if piece.style}
        for piece in (piece for pieces in template.forms.values() for piece in pieces):
            unknown = piece.choices.keys() - kinds if piece.choices else {piece.style} - forms
            if unknown and piece.name not in numbers:
                yield f"no phrase has the form or kind {min(unknown)!r}: {english[0]!r}"
