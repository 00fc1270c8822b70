"""Words and small facts that every kind of output shares."""

from collections.abc import Iterable, Iterator, Sequence

from deduce.languages.language import Language, joined, to_translate
from deduce.models.base import Places, name_of
from deduce.models.hint import Hint
from deduce.models.puzzle import Puzzle
from deduce.models.results import Explanation, Verdict, language_of
from deduce.models.step import Beat, BrokenRule, Reason, Step
from deduce.runtime.safe_text import plain
from deduce.wording.names import heading_of
from techniques.catalogue import CATALOGUE
from techniques.core.bridges import BridgedWall, CrossedBridge
from techniques.core.see_saws import SeeSaw
from techniques.core.subarguments import Wall
from techniques.core.technique import Technique

WALL_NOTE = to_translate(
    "A wall is a run of shaded squares that touch at corners. One that reaches from edge to edge, "
    "or closes a loop, cuts the grid in two. The four edges count as one wall."
)
BRIDGE_NOTE = to_translate(
    "A bridge is a few squares that must be shaded in one of two ways, and that join the same two "
    "walls either way. Those walls are then as good as one."
)
SEE_SAW_NOTE = to_translate(
    "A see-saw is two sets of squares. One set is all shaded and the other all unshaded, though it "
    "is not yet known which is which."
)
LABELS_NOTE = to_translate(
    "A fact with a letter is a note: it is proved once, and later steps just read it. Pencil it on "
    "your grid."
)
SHORT_ROUTE_NOTE = to_translate(
    "Every square beside a shaded one stays unshaded, but only those that a later step needs are "
    "circled."
)
TWINS_NOTE = to_translate("Twins are equal numbers in one row or column.")
NAMES_NOTE = to_translate(
    "r1c2 is row 1, column 2. A circled square is one known to stay unshaded."
)


def name_of_puzzle(puzzle: Puzzle) -> str:
    """Its title, or else its id; empty if it has neither."""
    return plain(puzzle.title or ("" if puzzle.id is None else puzzle.id))


def size_of(puzzle: Puzzle) -> str:
    return f"{puzzle.height}x{puzzle.width}"


def technique_of(step: Step) -> Technique | None:
    """The step's technique; None if the trace is from a version with techniques unknown here."""
    return CATALOGUE.by_name.get(step.technique)


def is_routine(step: Step) -> bool:
    technique = technique_of(step)
    return technique is not None and technique.is_routine


def title_of(step: Step, language: Language) -> str:
    technique = technique_of(step)
    return heading_of(technique, language) if technique else plain(step.technique)


def own_text(step: Step) -> str:
    """The step's argument, without the proofs of the notes that it makes first."""
    return told(step.beats) if step.notes else step.text


def told(beats: Iterable[Beat]) -> str:
    return joined(*(beat.text for beat in beats))


def titled_text(step: Step, language: Language) -> str:
    return language.phrase(
        "{technique}: {text}", technique=title_of(step, language), text=own_text(step)
    )


def link_text(link: Step, language: Language) -> str:
    """The text of a link in a what-if, led by its technique's name unless it is a direct move."""
    technique = technique_of(link)
    return link.text if technique and technique.is_direct else titled_text(link, language)


def broken_rule_text(text: str, language: Language) -> str:
    return language.say("Broken rule: {sentence}", sentence=text)


def dead_end(broken: BrokenRule, language: Language) -> str:
    return joined(language.say("Every step was forced, and now a rule is broken."), broken.text)


def tally_of(explanation: Explanation) -> str:
    return language_of(explanation).phrase_counted(
        "{count} step: {summary}",
        "{count} steps: {summary}",
        len(explanation.steps),
        summary=explanation.summary,
    )


def unsaid_rules(hint: Hint) -> tuple[BrokenRule, ...]:
    """The broken rules that the hint's message leaves out. At depth `technique` the message states
    the first; otherwise it states none.
    """
    return hint.broken[1:] if hint.depth == "technique" else hint.broken


def why_wrong(hint: Hint) -> str:
    """Introduces the steps that give one of the wrong squares its right mark."""
    last = hint.steps[-1]
    square = next(place for place in last.shade + last.circle if place in hint.mistakes)
    return language_of(hint).say_counted(
        "Take it back. Here is why, for {square}:",
        "Take them back. Here is why, for {square}:",
        len(hint.mistakes),
        square=name_of(square),
    )


def suspects_of(result: Verdict | Hint) -> Places:
    """The squares that its repairs would change, likeliest first."""
    changed = (change.square for repair in result.repairs for change in repair.changes)
    return tuple(dict.fromkeys(changed))


def reasons_in(reason: Reason | None) -> Iterator[Reason]:
    """The reason and all its parts, at any depth."""
    if reason:
        yield reason
        for part in reason.parts:
            yield from reasons_in(part)


def speaks_of_walls(steps: Iterable[Step], broken: Iterable[BrokenRule | None] = ()) -> bool:
    """Whether the text of these steps or broken rules uses the word "wall". A square that is simply
    boxed in is explained without that word.
    """

    def has_a_wall(step: Step) -> bool:
        if step.reason is None:
            return bool(step.wall) or speaks_of_walls(step.links)
        return any(
            r.kind in (Wall.kind, BridgedWall.kind) and "boxed_in" not in r.roles
            for r in reasons_in(step.reason)
        )

    return any(map(has_a_wall, steps)) or any(rule and rule.rule == "cut-off" for rule in broken)


def terms_for(
    steps: Sequence[Step], language: Language, broken: Iterable[BrokenRule | None] = ()
) -> list[str]:
    """What a wall, a bridge, a see-saw and a note are, if these steps speak of them."""
    reasons = [step.reason for step in steps] + [n.reason for step in steps for n in step.notes]
    kinds = {part.kind for reason in reasons for part in reasons_in(reason)}
    is_needed = {
        WALL_NOTE: speaks_of_walls(steps, broken),
        BRIDGE_NOTE: any("bridge" in kind for kind in kinds),
        SEE_SAW_NOTE: bool(kinds & {SeeSaw.kind, CrossedBridge.kind}),
        LABELS_NOTE: any(step.uses for step in steps),
    }
    return [language.translated(term) for term, needed in is_needed.items() if needed]


def without_marks(puzzle: Puzzle, wrong: Iterable[tuple[int, int] | None]) -> Puzzle:
    dropped = set(wrong)
    return puzzle.with_marks(
        tuple(place for place in puzzle.shaded if place not in dropped),
        tuple(place for place in puzzle.circled if place not in dropped),
    )


def start_of(explanation: Explanation) -> Puzzle:
    """The position from which the steps run."""
    if explanation.status == "no-solution":
        return explanation.puzzle.with_marks()
    return without_marks(explanation.puzzle, explanation.mistakes)


def after(puzzle: Puzzle, steps: Iterable[Step]) -> Puzzle:
    shaded, circled = list(puzzle.shaded), list(puzzle.circled)
    for step in steps:
        shaded += step.shade
        circled += step.circle
    return puzzle.with_marks(tuple(shaded), tuple(circled))
