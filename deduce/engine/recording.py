"""From the engine's deductions to the public steps."""

from collections import Counter
from collections.abc import Iterable

from deduce.models.step import Assumption, BrokenRule, Step
from techniques.catalogue import BY_NAME, CATALOGUE
from techniques.core import words
from techniques.core.grid import Grid
from techniques.core.technique import Breach, Deduction
from techniques.core.words import Voice
from techniques.named import FOLLOW_UPS

_SUMMARY_ORDER = sorted(CATALOGUE, key=lambda t: (t.basis != "rules", t in FOLLOW_UPS))


def step_of(grid: Grid, deduction: Deduction, voice: Voice = words.DOING) -> Step:
    (technique, shade, circle, _), (reason, because, wall, cut_off, chain) = deduction
    places_of = grid.geometry.places_of
    step = Step(
        technique=technique.name,
        basis=technique.basis,
        shade=places_of(shade),
        circle=places_of(circle),
        because=places_of(because),
        text=f"{reason}, so {words.conclusion(grid, shade, circle, voice)}.",
        wall=places_of(wall),
        cut_off=places_of(cut_off),
    )
    if chain is None:
        return step
    mark = "shaded" if chain.shaded else "circled"
    assumption = Assumption.model_validate(
        {
            "square": grid.geometry.places[chain.square],
            "mark": mark,
            "text": f"Suppose {grid.names[chain.square]} is {mark}.",
        }
    )
    links = tuple(step_of(grid, link, words.SUPPOSING) for link in chain.links)
    broken = broken_rule_of(grid, chain.breach)
    return step.model_copy(update={"assumption": assumption, "links": links, "broken": broken})


def broken_rule_of(grid: Grid, breach: Breach) -> BrokenRule:
    return BrokenRule(
        rule=breach.rule,
        squares=grid.geometry.places_of(breach.squares),
        cut_off=grid.geometry.places_of(breach.cut_off),
        text=f"{words.opening(breach.words)}.",
    )


def counts_of(names: Iterable[str]) -> dict[str, int]:
    """Steps by technique: the ideas first, then the follow-ups."""
    counts = Counter(names)
    return {t.name: counts[t.name] for t in _SUMMARY_ORDER if t.name in counts}


def tallies_of(names: Iterable[str]) -> list[str]:
    """As in ["1 sandwich", "5 repeats"]."""
    return [words.counted(n, *BY_NAME[name].counted_as) for name, n in counts_of(names).items()]


def summary_of(names: Iterable[str]) -> str:
    return ", ".join(tallies_of(names)) or "no steps"
