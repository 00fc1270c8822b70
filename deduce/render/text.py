"""Results as text for a person."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import wrap

from deduce.languages.language import ENGLISH
from deduce.models.base import Places, name_of
from deduce.models.hint import Hint
from deduce.models.puzzle import Puzzle
from deduce.models.rating import Rating
from deduce.models.results import Explanation, Result, Verdict
from deduce.models.step import BrokenRule, Step
from deduce.render import common
from deduce.render.gathering import Gatherer
from deduce.render.outline import Detail, Told, outline
from deduce.render.terminal import BOLD, DIM, PLAIN, Terminal, board_lines
from deduce.wording.steps import tallies
from techniques.catalogue import CATALOGUE

WIDTH = 88
_LONGEST_SIDE_SHOWN_OFTEN = 25
_CHART_WIDTH = 60
_HARDEST_DRAWN = 50
_LEGEND = "#3 is shaded, (3) is circled (known to stay unshaded), r1c2 is row 1, column 2."


def paragraph(text: str, lead: str = "") -> list[str]:
    indent = " " * len(lead)
    return wrap(text, WIDTH, initial_indent=lead, subsequent_indent=indent, break_on_hyphens=False)


def step_lines(step: Step, lead: str, terminal: Terminal = PLAIN) -> list[str]:
    title = f"{common.title_of(step)}:"
    lines = paragraph(f"{title} {step.text}", lead)
    lines[0] = lines[0].replace(title, terminal.styled(title, BOLD), 1)
    return [*lines, *_chain_lines(step, " " * len(lead))]


def _chain_lines(step: Step, indent: str, path: str = "") -> Iterator[str]:
    if step.assumption is None or step.broken is None:
        return
    yield from paragraph(step.assumption.text, f"{indent}| ")
    for number, link in enumerate(step.links, 1):
        lead = f"{indent}| {path}{number}) "
        first, *rest = paragraph(common.link_text(link), lead)
        yield from (first, *(f"{indent}|{line[len(indent) + 1 :]}" for line in rest))
        yield from _chain_lines(link, f"{indent}|   ", f"{path}{number}.")
    first, *rest = paragraph(f"Broken rule: {step.broken.text}", f"{indent}| ")
    yield from (first, *(f"{indent}|{line[len(indent) + 1 :]}" for line in rest))


def _numbered(steps: Iterable[Step], terminal: Terminal) -> list[str]:
    return [
        line for n, step in enumerate(steps, 1) for line in step_lines(step, f"{n:2}. ", terminal)
    ]


def _page(result: Result, terminal: Terminal, *blocks: list[str]) -> str:
    name = common.name_of_puzzle(result.puzzle)
    heading = [terminal.styled(name, BOLD)] if name else []
    return "\n\n".join("\n".join(block) for block in (heading, *blocks) if block) + "\n"


def _notes(
    steps: Sequence[Step], terminal: Terminal, broken: Iterable[BrokenRule] = ()
) -> list[str]:
    lines = [_LEGEND, common.TWINS_NOTE]
    lines += [line for note in common.notes_for(steps, broken) for line in paragraph(note)]
    return [terminal.styled(line, DIM) for line in lines]


def explanation_text(
    explanation: Explanation, terminal: Terminal = PLAIN, detail: Detail = "auto"
) -> str:
    if explanation.status == "no-solution":
        return verdict_text(explanation, terminal)
    start, sections = common.start_of(explanation), outline(explanation, detail)
    margin = max((len(section.numbers) for section in sections), default=0)
    gatherer, lines = Gatherer(explanation), []
    for section in sections:
        if section.steps[0].basis != "rules" and explanation.status == "many-solutions":
            earlier = explanation.steps[: section.number - 1]
            if all(step.basis == "rules" for step in earlier):
                lines += ["", "The puzzle has several solutions. From here on, this picks one.", ""]
        lead = f"{section.numbers:>{margin}}. "
        if section.told is Told.IN_FULL:
            lines += step_lines(section.steps[0], lead, terminal)
            continue
        for sentence in (sentences := gatherer.plain(section)):
            lines += paragraph(sentence, lead)
            lead = " " * len(lead)
        shades = [place for step in section.steps for place in step.shade]
        worth_a_board = len(sentences) > 1 or section.told is Told.SKIPPED
        if shades and worth_a_board and section is not sections[-1] and _fits_a_screen(start):
            position = common.after(start, explanation.steps[: section.end])
            lines += ["", *board_lines(position, terminal, concluded=shades), ""]
    lines += paragraph(explanation.closing)
    leads = bool(explanation.mistakes or explanation.repairs)
    return _page(
        explanation,
        terminal,
        paragraph(explanation.message) if leads else [],
        board_lines(start, terminal),
        _notes(explanation.steps, terminal)
        + paragraph(common.SHORT_ROUTE_NOTE if explanation.route == "short" else ""),
        lines,
        board_lines(common.after(start, explanation.steps), terminal) if lines else [],
        [
            *([] if leads else paragraph(explanation.message)),
            f"{common.counted(len(explanation.steps), 'step')}: {explanation.summary}",
        ],
    )


def _fits_a_screen(puzzle: Puzzle) -> bool:
    return max(puzzle.height, puzzle.width) <= _LONGEST_SIDE_SHOWN_OFTEN


def verdict_text(verdict: Verdict, terminal: Terminal = PLAIN) -> str:
    puzzle, blocks = verdict.puzzle.with_marks(), [paragraph(verdict.message)]
    if verdict.broken:
        blocks += [
            board_lines(
                puzzle, terminal, concluded=common.suspects_of(verdict) or verdict.conflict
            ),
            ["Why it has no solution as it stands:"] if verdict.repairs else [],
            _notes(verdict.steps, terminal, [verdict.broken]),
            _numbered(verdict.steps, terminal),
            paragraph(f"Every step was forced, and now a rule is broken. {verdict.broken.text}"),
        ]
    if verdict.status == "many-solutions":
        blocks += [
            board_lines(puzzle.with_marks(solution), terminal, concluded=verdict.differences)
            for solution in verdict.solutions
        ]
    return _page(verdict, terminal, *blocks)


def reading_text(puzzle: Puzzle, terminal: Terminal = PLAIN) -> str:
    """What was made of a picture, for the player to hold against it."""
    unsure = puzzle.unsure or ()
    lines = ["Read from the picture:", *board_lines(puzzle, terminal, concluded=unsure)]
    if unsure:
        lines += paragraph(
            f"Unsure of {ENGLISH.listed(list(map(name_of, unsure)))}. To correct the reading, save "
            "it with `deduce convert PICTURE --output puzzle.txt`, and edit that."
        )
    return "\n".join(lines) + "\n"


def hint_text(hint: Hint, terminal: Terminal = PLAIN) -> str:
    concluded = hint.mistakes or _marked_by(hint.steps[-1:])
    evidence = hint.evidence or hint.look_at
    blocks = [[terminal.styled(line, BOLD) for line in paragraph(hint.message)]]
    unsaid = [rule.text for rule in common.unsaid_rules(hint)]
    blocks.append([line for rule in unsaid for line in paragraph(rule, "Broken rule: ")])
    if hint.mistakes and hint.steps:
        blocks.append([common.why_wrong(hint)])
    if hint.moves:
        blocks = [paragraph(hint.message)] if hint.undecided else []
        blocks += [["Every move available now, easiest first:"], _numbered(hint.moves, terminal)]
    elif len(hint.steps) == 1:
        blocks.append(step_lines(hint.steps[0], "", terminal))
    else:
        blocks.append(_numbered(hint.steps, terminal))
    if hint.repairs and not hint.look_at:
        blocks.append(board_lines(hint.puzzle, terminal, concluded=common.suspects_of(hint)))
    if hint.look_at:
        blocks.append(board_lines(hint.puzzle, terminal, evidence, concluded))
        blocks.append(_notes(hint.moves or hint.steps, terminal, hint.broken))
    return _page(hint, terminal, *blocks)


def _marked_by(steps: Iterable[Step]) -> Places:
    return tuple(place for step in steps for place in step.shade + step.circle)


def rating_text(rating: Rating, terminal: Terminal = PLAIN) -> str:
    if rating.score is None:
        return _page(rating, terminal, paragraph(rating.message))
    counts = tallies(rating.counts, CATALOGUE, ENGLISH)
    facts = {
        "Level": f"{rating.level} (score {rating.score:.2f})",
        "Grade": f"{rating.grade:g} of 10 (how hard it will feel, size included)",
        "Hardest": rating.hardest or "nothing",
        "Steps": f"{', '.join(counts) or 'none'}, up to the last shade",
        "Effort": f"{rating.effort:g} (a routine move costs 1, and harder ones more)",
    }
    if (stage := rating.bottleneck) and rating.openings:
        facts["Openings"] = f"{common.counted(rating.openings, 'square')} to start from"
        when = f"after {stage.progress:.0%} of the shades" if stage.progress else "before any shade"
        facts["Bottleneck"] = f"{stage.technique} at {name_of(stage.squares[0])}, {when}"
        chart = difficulty_chart(rating, terminal.unicode)
        facts["Along the way"] = f"[{chart}] (a bar for each idea needed; fuller is harder)"
    table = [line for name, fact in facts.items() for line in paragraph(fact, f"{name:14}")]
    return _page(rating, terminal, paragraph(rating.message), table)


def difficulty_chart(rating: Rating, unicode: bool) -> str:
    """One bar a stage, on the same scale for every puzzle."""
    bars = "▁▂▃▄▅▆▇█" if unicode else "_.:-=+*#"
    heights = [stage.difficulty for stage in rating.stages]
    group = -(-len(heights) // _CHART_WIDTH)
    peaks = [max(heights[start : start + group]) for start in range(0, len(heights), group)]
    return "".join(bars[min(int(p * len(bars) / _HARDEST_DRAWN), len(bars) - 1)] for p in peaks)
