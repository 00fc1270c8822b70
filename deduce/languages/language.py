"""Messages in one language. Every word that a reader sees passes through here."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from deduce.errors import DeduceError

AnyError = TypeVar("AnyError", bound=DeduceError)
_FULL_WIDTH_STOPS = tuple("\u3002\uff01\uff1f\uff09\u300d")
"""Japanese punctuation that includes its own space, so that none is added after it."""


class Language:
    """English, in which each message is written where it is used, and is its own gettext key.

    `Translation` is every other language. Give these methods each message as a literal, so that
    `python -m deduce.languages` finds it; mark one that is kept for later with `to_translate`.
    """

    code = "en"
    name = "English"

    @property
    def is_english(self) -> bool:
        return self.code.partition("-")[0] == "en"

    def texts(self) -> list[str]:
        """All its translations, for choosing fonts that have their characters."""
        return []

    def translated(self, message: str) -> str:
        """The translation of a message that has no placeholders."""
        return message

    def phrase(self, message: str, /, **placeholders: object) -> str:
        return message.format_map(placeholders)

    def phrase_counted(self, singular: str, plural: str, count: int, /, **more: object) -> str:
        return (singular if count == 1 else plural).format(count=count, **more)

    def say(self, message: str, /, **placeholders: object) -> str:
        return as_sentence(message.format_map(placeholders))

    def say_counted(self, singular: str, plural: str, count: int, /, **more: object) -> str:
        return as_sentence(self.phrase_counted(singular, plural, count, **more))

    def listed(self, items: Sequence[str]) -> str:
        """As in "a, b and c"."""
        return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"

    def either(self, items: Sequence[str]) -> str:
        """As in "a, b or c"."""
        return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} or {items[-1]}"

    def series(self, items: Iterable[str]) -> str:
        """As in "a, b, c"."""
        return ", ".join(items)

    def figure(self, number: float, style: str = "g") -> str:
        """A number as this language writes it. `style` is a format specification, as in ".2f"."""
        return format(number, style)

    def reworded(self, text: str) -> str:
        """A `Message` in this language. Any other text stays as it is."""
        return text

    def in_its_words(self, error: AnyError) -> AnyError:
        error.args = tuple(map(self.reworded, error.args))
        return error

    @contextmanager
    def wording_errors(self) -> Iterator[None]:
        try:
            yield
        except DeduceError as error:
            self.in_its_words(error)
            raise


ENGLISH = Language()


class Message(str):
    """English text that remembers how it was made, for code that does not know who will read it.

    A placeholder may be another message, or a tuple, which is listed as in "a, b and c".
    """

    english: tuple[str, ...]
    """The message, or its singular and plural."""
    placeholders: dict[str, object]

    @classmethod
    def of(cls, message: str, /, **placeholders: object) -> "Message":
        return cls._made((message,), message, placeholders)

    @classmethod
    def counted(cls, singular: str, plural: str, count: int, /, **more: object) -> "Message":
        chosen = singular if count == 1 else plural
        return cls._made((singular, plural), chosen, {"count": count, **more})

    @classmethod
    def _made(cls, english: tuple[str, ...], chosen: str, values: dict[str, object]) -> "Message":
        shown = {k: ENGLISH.listed(v) if isinstance(v, tuple) else v for k, v in values.items()}
        made = cls(chosen.format_map(shown))
        made.english, made.placeholders = english, values
        return made


def to_translate(message: str) -> str:
    """Marks a message that is looked up later."""
    return message


def as_sentence(text: str) -> str:
    """The text with a capital, unless it starts with a square's name, which keeps its small r."""
    return str(text) if text[1:2].isdigit() else text[:1].upper() + text[1:]


def joined(*sentences: str) -> str:
    """The sentences as one text, with spaces where they are needed. Empty ones are skipped."""
    if len(sentences) == 1:
        return str(sentences[0])
    text = ""
    for sentence in sentences:
        needs_a_space = text and sentence and not text.endswith(_FULL_WIDTH_STOPS)
        text = f"{text} {sentence}" if needs_a_space else f"{text}{sentence}"
    return text
