"""The translated names of levels, statuses and techniques. English uses the names in the JSON."""

from deduce.languages.language import Language, to_translate
from techniques.catalogue import CATALOGUE
from techniques.core.technique import Technique

_LEVELS = (
    to_translate("easy"),
    to_translate("medium"),
    to_translate("hard"),
    to_translate("expert"),
    to_translate("extreme"),
)
STATUSES = (
    # Translators: In a table, of a puzzle that has exactly one solution.
    to_translate("solved"),
    to_translate("many-solutions"),
    to_translate("no-solution"),
    to_translate("gave-up"),
    to_translate("error"),
)


def level_name(level: str, language: Language) -> str:
    return language.translated(level) if level in _LEVELS else level


def technique_name(name: str, language: Language) -> str:
    technique = CATALOGUE.by_name.get(name)
    return name if language.is_english or not technique else language.translated(technique.title)


def title_within_a_sentence(technique: Technique, language: Language) -> str:
    title = language.translated(technique.title)
    return title.lower() if language.is_english else title
