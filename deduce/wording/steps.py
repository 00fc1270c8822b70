"""The text of a step, and of a run of steps."""

from collections import Counter
from collections.abc import Iterable, Mapping

from deduce.languages.language import Language
from deduce.wording.arguments import Teller
from deduce.wording.plain_words import PlainWords
from techniques.core.beats import Beat
from techniques.core.board import Mark
from techniques.core.catalogue import Catalogue
from techniques.core.notes import Argument
from techniques.core.squares import just
from techniques.core.suppositions import Supposition
from techniques.core.technique import Technique


def beats_of(argument: Argument, technique: Technique, words: PlainWords) -> list[Beat | str]:
    """A plain string is a beat about all the squares of the move."""
    move = argument.move
    if isinstance(move, Supposition):
        return list(Teller(words, move, argument.read).beats())
    assert technique.tell
    return list(technique.tell(move, words))


def supposition(mark: Mark, words: PlainWords) -> str:
    square = words.names(just(mark.square))
    if mark.shaded:
        return words.say("Suppose {square} is shaded.", square=square)
    return words.say("Suppose {square} stays unshaded.", square=square)


def counts_of(names: Iterable[str], catalogue: Catalogue) -> dict[str, int]:
    """How many steps use each technique: ideas first, then routine moves, then non-deductions."""

    def place(name: str) -> tuple[bool, bool, int]:
        if (technique := catalogue.by_name.get(name)) is None:
            return False, False, len(catalogue.rank)
        return not technique.is_taught, technique.is_routine, catalogue.rank[technique]

    counts = Counter(names)
    return {name: counts[name] for name in sorted(counts, key=place)}


def tallies(counts: Mapping[str, int], catalogue: Catalogue, language: Language) -> list[str]:
    """As in ["1 sandwich", "5 repeats"]."""
    found = []
    for name, number in counts.items():
        technique = catalogue.by_name.get(name)
        noun = language.phrase_counted(*technique.counted_as, number) if technique else name
        # Translators: As in "5 repeats". Each technique has a noun for this.
        found.append(language.phrase("{count} {steps}", count=number, steps=noun))
    return found


def summary_of(names: Iterable[str], catalogue: Catalogue, language: Language) -> str:
    counts = counts_of(names, catalogue)
    return language.series(tallies(counts, catalogue, language)) or language.phrase("no steps")
