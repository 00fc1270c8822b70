"""A review as text, as an illustrated page, and summed up over many games."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from deduce.languages.language import Language, joined
from deduce.models.puzzle import Puzzle
from deduce.models.results import language_of
from deduce.models.review import FamilyTally, Moment, Review
from deduce.render import common, scenes, text
from deduce.render.frames import Frame
from deduce.render.line_breaks import padded, width_of
from deduce.render.panels import Panel, after, panels_of
from deduce.render.terminal import BOLD, PLAIN, Terminal, board_lines
from deduce.render.tutorial import RULES, Tutorial, keys_to
from techniques.core.families import FAMILIES
from techniques.core.wording_protocol import Voice


def position_at(review: Review, moment: Moment) -> Puzzle:
    return review.puzzle.with_marks(moment.shaded, moment.circled)


def voice_of(review: Review) -> Voice:
    circles = any(mark.mark == "circled" and mark.origin != "hint" for mark in review.marks)
    return Voice.DOING if circles else Voice.SHADING_ONLY


def review_text(review: Review, terminal: Terminal = PLAIN) -> str:
    if review.status != "solved":
        return text.verdict_text(review, terminal)
    language, blocks = language_of(review), [text.paragraph(review.message)]
    for moment in review.moments:
        blocks.append([terminal.styled(moment.title, BOLD), *text.paragraph(moment.text)])
        if moment.steps:
            marked = [*moment.steps[-1].shade, *moment.steps[-1].circle]
            blocks.append(board_lines(position_at(review, moment), terminal, concluded=marked))
            blocks.append(text.numbered_steps(moment.steps, language, terminal))
    blocks.append(family_table(review.families, language))
    if steps := [step for moment in review.moments for step in moment.steps]:
        blocks.append(text.legend(steps, language, terminal))
    return text.page(review, terminal, *blocks)


def family_table(tallies: Iterable[FamilyTally], language: Language) -> list[str]:
    """The lines of a table that adds up the tallies. There are none if it would be empty."""
    totals = {name: Counter[str]() for name in FAMILIES}
    for tally in tallies:
        totals[tally.family].update(found=tally.found, hinted=tally.hinted, missed=tally.missed)
    rows = [
        [language.translated(FAMILIES[name].title), *map(str, total.values())]
        for name, total in totals.items()
        if total
    ]
    if not rows:
        return []
    phrase = language.phrase
    # Translators: Headings in a table of how often a player used each family of ideas.
    headings = [phrase("family"), phrase("found"), phrase("from a hint"), phrase("passed by")]
    widths = [max(map(width_of, column)) for column in zip(headings, *rows, strict=True)]

    def line(cells: list[str]) -> str:
        figures = zip(cells[1:], widths[1:], strict=True)
        right_aligned = (" " * (width - width_of(cell)) + cell for cell, width in figures)
        return "  ".join([padded(cells[0], widths[0]), *right_aligned])

    key = language.say(
        "An idea is passed by if it was the easiest way on, and the player paused, leapt, began a "
        "trial or went wrong instead."
    )
    has_misses = any(total["missed"] for total in totals.values())
    return [line(headings), *map(line, rows), *(["", *text.paragraph(key)] if has_misses else [])]


def illustrated_review(review: Review) -> Tutorial:
    language, puzzle = language_of(review), review.puzzle
    blank = scenes.position(puzzle.with_marks(), language)
    opening = joined(review.message, *(_tally_in_words(t, language) for t in review.families))
    panels = [_position("game", language.say("The game"), replace(blank, caption=opening))]
    for number, moment in enumerate(review.moments, 1):
        panels += _panels_of(review, moment, number)
    solution = review.solutions[0] if review.status == "solved" else None
    steps = [step for moment in review.moments for step in moment.steps]
    keys = keys_to(frame.scene for panel in panels for frame in panel.frames)
    terms = map(language.translated, (common.NAMES_NOTE, common.TWINS_NOTE))
    return Tutorial(
        title=common.name_of_puzzle(puzzle) or language.say("Review of a Hitori game"),
        facts=language.phrase("{rows} by {columns}", rows=puzzle.height, columns=puzzle.width),
        introduction=[
            language.translated(RULES),
            joined(*terms, *common.terms_for(steps, language)),
            joined(*map(language.translated, keys)),
        ],
        panels=panels,
        solution=solution,
        link=review.link,
        language=language,
    )


def _position(anchor: str, heading: str, scene: scenes.Scene) -> Panel:
    return Panel(anchor, "", heading, [Frame(scene)], starts_over=True)


def _panels_of(review: Review, moment: Moment, number: int) -> Iterator[Panel]:
    scene = scenes.position(position_at(review, moment), language_of(review))
    framed = (moment.square,) if moment.square else ()
    yield _position(
        f"moment-{number}", moment.title, replace(scene, caption=moment.text, framed=framed)
    )
    for count, step in enumerate(moment.steps, 1):
        for panel in panels_of(scene, step, "", voice_of(review)):
            anchor = f"moment-{number}-{count}-{panel.anchor}".removesuffix("-")
            yield panel._replace(anchor=anchor, challenge=None)
        scene = after(scene, step)


def _tally_in_words(tally: FamilyTally, language: Language) -> str:
    return language.say(
        "{family}: {found} found, {hinted} from a hint, {missed} passed by.",
        family=language.translated(FAMILIES[tally.family].title),
        found=tally.found,
        hinted=tally.hinted,
        missed=tally.missed,
    )
