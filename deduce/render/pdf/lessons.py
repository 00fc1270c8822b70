"""The lesson on a family, and on one of its variations."""

from collections.abc import Iterable, Iterator, Sequence

from reportlab.platypus import Flowable, KeepTogether

from deduce.languages.language import joined
from deduce.render.illustrated_lessons import IllustratedFamily, Variation
from deduce.render.panels import Panel
from deduce.render.pdf.pages import Bookmark
from deduce.render.pdf.panels import Card, Space, cards_of, in_rows
from deduce.render.pdf.text_styles import Typesetter


def family_pages(
    family: IllustratedFamily, is_first: bool, explained: set[str], setter: Typesetter
) -> Iterator[Flowable]:
    """The family's own lesson, if this `is_first` time that it is needed, and then its variations.
    `explained` holds the terms that the reader has met, and gains those that are told here."""
    say = setter.language.say
    above: list[Flowable] = [
        setter.paragraph(family.title, "heading"),
        setter.paragraph(family.idea, "rule"),
    ]
    yield Space(10)
    if is_first:
        spotting = say("How to find it: {advice}", advice=family.spotting)
        above += [setter.paragraph(spotting), *_terms(family.terms, explained, setter)]
        cards = _example(family.example, say("An example"), setter)
        near_miss = cards_of(family.near_miss, setter, opens_whole=True)
        yield from in_rows([*cards, near_miss], setter, [Bookmark(family.title, 1), *above])
        above = []
    for variation in family.variations:
        is_shown = is_first and variation.name == family.technique
        heading = [*above, setter.paragraph(variation.title, "label")]
        yield from variation_pages(variation, heading, explained, setter, not is_shown)
        above = []


def variation_pages(
    variation: Variation,
    heading: Sequence[Flowable],
    explained: set[str],
    setter: Typesetter,
    has_example: bool = True,
) -> Iterator[Flowable]:
    why = setter.language.say("Why: {proof}", proof=variation.proof)
    above = [
        *heading,
        setter.paragraph(variation.rule),
        setter.paragraph(joined(why, variation.how_to_find), "beside"),
    ]
    if has_example:
        above += _terms(variation.terms, explained, setter)
        yield from in_rows(_example(variation.example, "", setter), setter, above)
    else:
        yield from (KeepTogether(above), Space(8))


def _example(panels: Sequence[Panel], heading: str, setter: Typesetter) -> list[list[Card]]:
    first, *rest = panels
    return [
        cards_of(first, setter, heading, opens_whole=True),
        *(cards_of(panel, setter, "") for panel in rest),
    ]


def _terms(terms: Iterable[str], explained: set[str], setter: Typesetter) -> list[Flowable]:
    new = [term for term in terms if term not in explained]
    explained.update(new)
    return [setter.paragraph(joined(*map(setter.language.translated, new)), "note")] if new else []
