"""`Translation`: a language whose messages come from a gettext catalogue."""

from collections.abc import Callable, Iterable, Sequence
from gettext import c2py
from typing import Any, TypedDict

from deduce.languages.grammar import LIST, Grammar, Phrase, Template, pieces_of
from deduce.languages.language import Language, Message, as_sentence, to_translate

# Translators: Words that merge where a phrase follows them, as in "de el=del, a el=al".
_CONTRACTIONS = to_translate("contractions: none")
# Translators: Between the items of a tally, as in "1 sandwich, 5 repeats".
_COMMA = to_translate(", ")
# Translators: A list of two. Longer lists follow the Unicode CLDR.
_BOTH = to_translate("{one} and {other}")
# Translators: A choice of two.
_EITHER = to_translate("{one} or {other}")

Recipe = tuple[Callable[..., Language], tuple[Any, ...]]
"""What a language is pickled as: a function and its arguments. A worker then gets the language from
its own cache, and need not parse the catalogue again.
"""


class Phrasebook(TypedDict):
    """All that a translation needs, as plain data, so that the static site needs no Babel."""

    code: str
    name: str
    messages: dict[str, list[str]]
    """The translations, by English singular. A counted message has one for each plural."""
    plural: str
    """The gettext formula that gives the index of a count's text."""
    plurals: dict[str, int]
    """The index for each of CLDR's plural names, as in {"one": 0, "other": 1}, for the page."""
    lists: dict[str, list[str]]
    """For "and" and "or": what stands after the first item, between others, and before the last.
    Empty if they are to be taken from the messages."""
    decimal: str
    thousands: str
    percent: str
    """As in "{} %"."""


class Translation(Language):
    """A message that the phrasebook lacks stays English."""

    def __init__(self, book: Phrasebook, recipe: Recipe | None = None) -> None:
        self.book, self.code, self.name = book, book["code"], book["name"]
        self._recipe = recipe or (Translation, (book,))
        self._messages, self._plural = book["messages"], c2py(book["plural"])
        self._symbols = str.maketrans({".": book["decimal"], ",": book["thousands"]})
        self._templates: dict[str, Template] = {}
        rules = [rule.split("=") for rule in self._text(_CONTRACTIONS).split(",")]
        pairs = [(rule[0].split(), rule[1].strip()) for rule in rules if len(rule) == 2]
        contractions = {(words[0], words[-1]): short for words, short in pairs if words}
        self._grammar = Grammar(contractions, self.figure)

    def __reduce__(self) -> Recipe:
        return self._recipe

    def _text(self, message: str) -> str:
        return self._messages.get(message, [message])[0]

    def _filled(self, text: str, values: dict[str, object]) -> str:
        if text not in self._templates:
            self._templates[text] = Template.parsed(text)
        return self._grammar.filled(self._templates[text], values)

    def texts(self) -> list[str]:
        return [
            text
            for texts in (*self._messages.values(), *self.book["lists"].values())
            for text in texts
        ]

    def translated(self, message: str) -> str:
        return self.phrase(message) if message in self._messages else message

    def phrase(self, message: str, /, **placeholders: object) -> str:
        return self._filled(self._text(message), placeholders)

    def phrase_counted(self, singular: str, plural: str, count: int, /, **more: object) -> str:
        if texts := self._messages.get(singular):
            text = texts[min(self._plural(count), len(texts) - 1)]
        else:
            text = singular if count == 1 else plural
        return self._filled(text, {"count": count, **more})

    def say(self, message: str, /, **placeholders: object) -> str:
        return as_sentence(self.phrase(message, **placeholders))

    def listed(self, items: Sequence[str]) -> str:
        return self._list(items, _BOTH, self.book["lists"]["and"], LIST)

    def either(self, items: Sequence[str]) -> str:
        return self._list(items, _EITHER, self.book["lists"]["or"], "")

    def _list(self, items: Sequence[str], of_two: str, joints: list[str], kind: str) -> str:
        if len(items) == 1:
            return items[0]
        # Make every item a `Phrase`, since only a phrase contracts with the word before it.
        items = [item if isinstance(item, Phrase) else Phrase(item) for item in items]
        if len(items) == 2:
            text, values = self._text(of_two), {"one": items[0], "other": items[1]}
        else:
            first, middle, last = joints or self._joints_like(of_two)
            between = ["", first, *[middle] * (len(items) - 3), last]
            values = {f"item{index}": item for index, item in enumerate(items)}
            text = "".join(
                f"{joint}{{{name}}}" for joint, name in zip(between, values, strict=True)
            )
        return self._filled(f"{text} | kind: {kind}" if kind else text, dict(values))

    def _joints_like(self, of_two: str) -> list[str]:
        comma = self._text(_COMMA)
        return [comma, comma, "".join(piece.text for piece in pieces_of(self._text(of_two)))]

    def series(self, items: Iterable[str]) -> str:
        return self._text(_COMMA).join(items)

    def figure(self, number: float, style: str = "g") -> str:
        english = format(number, style)
        text = english.removesuffix("%").translate(self._symbols)
        return self.book["percent"].replace("{}", text) if english.endswith("%") else text

    def reworded(self, text: str) -> str:
        if not isinstance(text, Message):
            return text
        values = {name: self._value(value) for name, value in text.placeholders.items()}
        if len(text.english) == 1:
            return self.phrase(text.english[0], **values)
        return self.phrase_counted(text.english[0], text.english[1], values.pop("count"), **values)

    def _value(self, value: object) -> Any:
        if isinstance(value, tuple):
            return self.listed([self.reworded(item) for item in value])
        return self.reworded(value) if isinstance(value, str) else value
