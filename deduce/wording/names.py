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


def heading_of(technique: Technique, language: Language) -> str:
    """The family, and then the technique. A routine move is one of the rules and needs no family,
    and a technique that gives its family its name needs no second mention."""
    family, title = map(language.translated, (technique.family.title, technique.title))
    if technique.is_routine or not technique.is_taught:
        return title
    if technique.family.name in (technique.name, f"{technique.name}s"):
        return family
    return language.phrase("{family} ({technique})", family=family, technique=title)


def titled_rule(technique: Technique, language: Language) -> str:
    title, rule = language.translated(technique.title), language.translated(technique.rule)
    return language.phrase("{technique}: {text}", technique=title, text=rule)
