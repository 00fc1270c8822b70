"""Whether a translation fits its English."""

from collections.abc import Iterator, Sequence

from deduce.languages.grammar import ANY, Piece, Template, pieces_of


def faults_in(english: Sequence[str], translation: str, whole: bool = False) -> Iterator[str]:
    """Yields what is wrong with a translation. `english` is the message, or its singular and
    plural.

    With `whole`, a missing placeholder is a fault too, except for the count, which a singular often
    spells out.
    """
    styles = {piece.name: piece.style for text in english for piece in pieces_of(text)}
    styles = {"count": ""} | styles if len(english) > 1 else styles
    try:
        forms = Template.parsed(translation).forms.values()
    except ValueError as error:
        yield str(error)
        return
    for pieces in forms:
        yield from filter(None, (_fault_in(piece, styles) for piece in pieces if piece.name))
        dropped = styles.keys() - {piece.name for piece in pieces if not piece.choices}
        if whole:
            yield from (f"{{{name}}} is missing" for name in sorted(dropped - {"", "count"}))


def _fault_in(piece: Piece, styles: dict[str, str]) -> str:
    if piece.name not in styles:
        return f"the English has no {{{piece.name}}}"
    if styles[piece.name] and piece.style != styles[piece.name]:
        return f"{{{piece.name}:{styles[piece.name]}}} is a number, and must be copied as it is"
    if piece.choices and ANY not in piece.choices:
        return f"the choice after {piece.name} needs a word for every other kind, as in {ANY}=word"
    return ""
