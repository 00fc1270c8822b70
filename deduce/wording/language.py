"""Messages in one language. Every sentence of an answer passes through here."""

from collections.abc import Callable, Sequence
from gettext import NullTranslations


class Language:
    """Each message is written in English where it is used, and is its own gettext key."""

    def __init__(self, translations: NullTranslations) -> None:
        # A walkthrough has thousands of messages, so English skips the look-up.
        is_english = type(translations) is NullTranslations
        self.translated: Callable[[str], str] = str if is_english else translations.gettext
        self._translated_for = translations.ngettext
        self._and = self.translated("{others} and {last}").format

    def phrase(self, message: str, /, **placeholders: object) -> str:
        return self.translated(message).format_map(placeholders)

    def phrase_counted(self, singular: str, plural: str, count: int, /, **more: object) -> str:
        return self._translated_for(singular, plural, count).format(count=count, **more)

    def say(self, message: str, /, **placeholders: object) -> str:
        return _as_sentence(self.translated(message).format_map(placeholders))

    def say_counted(self, singular: str, plural: str, count: int, /, **more: object) -> str:
        return _as_sentence(self.phrase_counted(singular, plural, count, **more))

    def noun_for(self, singular: str, plural: str, count: int) -> str:
        return self._translated_for(singular, plural, count)

    def listed(self, items: Sequence[str]) -> str:
        """As in "a, b and c"."""
        if len(items) == 1:
            return items[0]
        return self._and(others=", ".join(items[:-1]), last=items[-1])

    def either(self, items: Sequence[str]) -> str:
        """As in "a, b or c"."""
        if len(items) == 1:
            return items[0]
        return self.phrase("{others} or {last}", others=", ".join(items[:-1]), last=items[-1])


def _as_sentence(text: str) -> str:
    """With a capital, unless it starts with a square's name, which keeps its small r."""
    return text if text[1].isdigit() else text[0].upper() + text[1:]


ENGLISH = Language(NullTranslations())
