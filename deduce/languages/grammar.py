"""What a translation can do that English has no need of: cases, agreement and contractions.

docs/languages.md shows each with examples. The names of forms and kinds are the translator's own.

    die {number} bei {name} | dat: der {number} bei {name} | kind: f      a phrase, with its forms
    neben {square:dat}                                                    asks for a form
    {square:f/list=sie,*=es}                                              agrees with its kind
"""

import re
from collections.abc import Callable, Iterator, Mapping
from string import Formatter
from types import MappingProxyType
from typing import NamedTuple

PLAIN, KIND, LIST, ANY = "plain", "kind", "list", "*"
_NUMBER_STYLE = re.compile(r",|g|\.\d[f%]")


class Phrase(str):
    """A noun phrase in its plain form, which knows its other forms and its kind."""

    forms: Mapping[str, str] = MappingProxyType({})
    kind: str = ""


class Piece(NamedTuple):
    """Some text, and the placeholder that follows it, if one does."""

    text: str
    name: str
    style: str
    """A form, a choice of words, or the format of a number."""

    @property
    def choices(self) -> dict[str, str]:
        """The word for each kind. Empty unless this piece agrees with its placeholder."""
        options = [option.partition("=") for option in self.style.split(",") if "=" in option]
        return {kind.strip(): word for kinds, _, word in options for kind in kinds.split("/")}


class Template(NamedTuple):
    forms: dict[str, list[Piece]]
    kind: str

    @classmethod
    def parsed(cls, translation: str) -> "Template":
        """Parses a translation into its forms and kind. Raises ValueError if it is badly formed."""
        first, *others = translation.split(" | ")
        texts = {PLAIN: first}
        for other in others:
            name, colon, text = other.partition(": ")
            if not (colon and name.isalnum()):
                raise ValueError(f"after | there should be a name and a colon, not {other[:20]!r}")
            texts[name] = text
        kind = texts.pop(KIND, "")
        return cls({name: list(pieces_of(text)) for name, text in texts.items()}, kind)


def pieces_of(text: str) -> Iterator[Piece]:
    for literal, name, style, _ in Formatter().parse(text):
        if name == "":
            raise ValueError("a placeholder has no name")
        yield Piece(literal, name or "", style or "")


class Grammar(NamedTuple):
    contractions: Mapping[tuple[str, str], str]
    """Maps the word before a phrase and the phrase's first word to their contraction, as in {("de",
    "el"): "del"}.
    """
    figure: Callable[[float, str], str]

    def filled(self, template: Template, values: Mapping[str, object]) -> str:
        """Fills the template in, giving a `Phrase` if the result has forms or a kind. In each form
        of the result, a placeholder that asks for no form takes that same form.
        """
        text = self._in_form(PLAIN, template, values)
        named = (values.get(piece.name) for piece in template.forms[PLAIN] if not piece.style)
        heads = [value for value in named if isinstance(value, Phrase)]
        forms = {*template.forms, *(form for head in heads for form in head.forms)} - {PLAIN}
        kind = template.kind or next((head.kind for head in heads if head.kind), "")
        if not (forms or kind):
            return text
        phrase = Phrase(text)
        phrase.forms = {form: self._in_form(form, template, values) for form in forms}
        phrase.kind = kind
        return phrase

    def _in_form(self, form: str, template: Template, values: Mapping[str, object]) -> str:
        text = ""
        for piece in template.forms.get(form) or template.forms[PLAIN]:
            text += piece.text
            if piece.name:
                # A site's own catalogue may be out of date, and use a placeholder that is gone.
                value = values.get(piece.name, "")
                said = self._value(value, piece, form)
                text = self._contracted(text, said) if isinstance(value, Phrase) else text + said
        return text

    def _value(self, value: object, piece: Piece, form: str) -> str:
        if "=" in piece.style:
            choices = piece.choices
            return choices.get(value.kind if isinstance(value, Phrase) else "", choices[ANY])
        if isinstance(value, Phrase):
            return value.forms.get(piece.style or form, value)
        # A style may also name a form, such as "dat", which `format` would refuse for a number.
        if isinstance(value, int | float) and _NUMBER_STYLE.fullmatch(piece.style):
            return self.figure(value, piece.style)
        return str(value)

    def _contracted(self, before: str, phrase: str) -> str:
        if not (self.contractions and before.endswith(" ")):
            return before + phrase
        last, first = before[:-1].rpartition(" ")[2].lstrip("(\u00bf"), phrase.partition(" ")[0]
        if (short := self.contractions.get((last.lower(), first))) is None:
            return before + phrase
        short = short.capitalize() if last.istitle() else short
        return before[: -len(last) - 1] + short + phrase[len(first) :]
