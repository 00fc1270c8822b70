"""The page's jobs: answers with their pictures, as slides to step through."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import deduce
from deduce.app.bodies import DrillRequest
from deduce.app.job_results import Reply, reply_about
from deduce.engine.options import budget_of, technique_named
from deduce.errors import OptionError
from deduce.languages.language import ENGLISH, Language, joined
from deduce.models.base import Place, name_of
from deduce.models.hint import Hint
from deduce.models.puzzle import Puzzle
from deduce.models.results import Result, language_of
from deduce.models.step import Note
from deduce.questions.hint.coach import voice_for
from deduce.questions.hint.given_notes import given_notes
from deduce.questions.inquiry import Inquiry
from deduce.questions.note_proofs import proved_note
from deduce.render import common, scenes
from deduce.render.draw_board import bounds_of
from deduce.render.frames import Frame, grid_in, words_beside
from deduce.render.illustrated_lessons import IllustratedFamily, Variation, illustrated_family
from deduce.render.panels import Panel, after, panels_of
from deduce.render.scenes import Scene
from deduce.render.slides import Deck, OutlineEntry
from deduce.render.step_frames import note_frames
from deduce.render.text import difficulty_chart
from deduce.render.tutorial import tutorial_of
from deduce.wording import hints
from deduce.wording.plain_words import PlainWords
from techniques.catalogue import CATALOGUE
from techniques.core.notes import squares_of
from techniques.core.wording_protocol import Voice
from techniques.family_lessons import FAMILY_LESSONS

_DRILL_SIDE = 8
_MOST_STEPS_WITHOUT_AN_OUTLINE = 4


def _reply(deck: Deck, result: Result, **more: object) -> Reply:
    return reply_about(result, json.dumps(deck.as_data() | more))


def _heading_of(hint: Hint) -> str:
    say = language_of(hint).say
    if hint.mistake_count:
        return say("A mistake")
    headings = {"nudge": say("Where to look"), "technique": say("What to use")}
    return headings.get(hint.depth, "") if hint.look_at else ""


def hint(puzzle: Puzzle, **options: Any) -> Reply:
    found, notes = deduce.hint(puzzle, **options), tuple(options.get("notes", ()))
    deck = deck_for(found, voice_for(puzzle, options.get("aim", "move")), notes, options.get("why"))
    return _reply(deck, found, hint=found.model_dump(exclude={"puzzle"}))


def deck_for(
    found: Hint, voice: Voice, notes: tuple[Note, ...] = (), asked: Place | None = None
) -> Deck:
    deck, puzzle, language = Deck(), found.puzzle, language_of(found)
    before = scenes.position(common.without_marks(puzzle, [*found.mistakes, asked]), language)
    before, words = replace(before, notes=notes), PlainWords(grid_in(before), language)
    if found.mistakes or "uniqueness" in found.stopped or not found.steps:
        deck.add(_heading_of(found), _message(found, notes))
    elif asked:
        deck.add(
            language.say("Why {square}?", square=name_of(asked)), _question(before, found, asked)
        )
    leads_on = hints.leads_on(words, len(found.unlocks)) if found.unlocks else ""
    for number, step in enumerate(found.steps, 1):
        panels = panels_of(before, step, str(number) if found.steps[1:] else "", voice)
        if len(found.steps) > _MOST_STEPS_WITHOUT_AN_OUTLINE:
            entry = OutlineEntry(
                heading=panels[-1].numbered_heading, detail="", slide=len(deck.slides)
            )
            deck.outline += [entry] if panels[-1].kind == "idea" or step is found.steps[-1] else []
        for panel in panels:
            is_last = step is found.steps[-1] and panel is panels[-1]
            deck.add_panel(panel, leads_on if is_last else "")
        before = after(before, step)
    return deck


def _message(found: Hint, notes: tuple[Note, ...]) -> Frame:
    """The hint's own message, on the player's board."""
    scene = replace(scenes.hint_scene(found), notes=notes)
    plain = PlainWords(grid_in(scene), scene.language)
    first_rule = [rule.text for rule in found.broken[:1] if rule in common.unsaid_rules(found)]
    # The page tells of several solutions once, by itself, and not with every hint.
    message = joined(found.message.removeprefix(hints.several(plain)).lstrip(), *first_rule)

    def pointing(shown: Scene) -> str:
        if not (found.technique and found.depth == "technique"):
            return message
        technique = CATALOGUE.by_name[found.technique]
        squares = [
            plain.geometry.squares_at(places) for places in (found.evidence, found.puzzle.shaded)
        ]
        named, pointed = (
            hints.clue(words, technique, *squares) for words in (plain, words_beside(shown))
        )
        return message.replace(named, pointed)

    return Frame(replace(scene, caption=message), pointing)


def _question(before: Scene, found: Hint, asked: Place) -> Frame:
    """Shows which square was asked about, before the steps that may start far from it."""
    say, name = before.language.say, name_of(asked)
    if found.steps[-1].basis != "rules":
        text = say("{square} can take either mark.", square=name)
    elif asked in found.steps[-1].shade:
        text = say("{square} must be shaded. Here is why.", square=name)
    else:
        text = say("{square} must stay unshaded. Here is why.", square=name)
    if len(found.steps) > _MOST_STEPS_WITHOUT_AN_OUTLINE:
        how_far = before.language.say_counted(
            "It takes {count} step.", "It takes {count} steps.", len(found.steps)
        )
        text = joined(text, how_far)
    return Frame(replace(before, caption=text, framed=(asked,)))


def note(
    puzzle: Puzzle, *, about: str, notes: tuple[Note, ...], language: Language, **limits: Any
) -> Reply:
    """Why one of the player's notes holds. There are no slides if that cannot be shown."""
    inquiry, deck = Inquiry(puzzle, CATALOGUE, budget_of(**limits), language), Deck()
    given = given_notes(inquiry.grid, notes)
    if about not in given:
        raise OptionError("about: none of the notes has that label")
    # A note stays on the board for a while after one of its own squares has been marked.
    board = inquiry.marked(leaving_out=(own := squares_of(given[about].ways)))
    puzzle = common.without_marks(puzzle, inquiry.places_of(own))
    if not board.broken and (proved := proved_note(inquiry.blank.on(board), about, given)):
        asked = next(each for each in reversed(notes) if each.label == about)
        frames = note_frames(replace(scenes.position(puzzle, language), notes=notes), proved, asked)
        heading = language.say("Why note {label} holds", label=about)
        deck.add_panel(Panel("", "", heading, frames))
    return Reply(200, json.dumps(deck.as_data()).encode())


def walkthrough(puzzle: Puzzle, **options: Any) -> Reply:
    explanation, deck = deduce.explain(puzzle, **options), Deck()
    tutorial = tutorial_of(explanation, None, "auto")
    opening, *panels = tutorial.panels
    has_news = explanation.mistakes or explanation.conflict or explanation.repairs
    deck.add_walkthrough([opening] * bool(has_news or explanation.stopped) + panels)
    repairs = [repair.model_dump() for repair in explanation.repairs]
    return _reply(deck, explanation, repairs=repairs, solution=tutorial.solution)


def rating(puzzle: Puzzle, **options: Any) -> Reply:
    """The rating as text with no picture, so that the player's marks stay in view."""
    rated = deduce.rate(puzzle, **options)
    say = language_of(rated).say
    heading, chart = say("Rating"), ""
    if rated.grade is not None:
        heading = say("Grade {grade:g} of 10", grade=rated.grade)
    if rated.stages:
        chart = say("Along the solve: {chart}", chart=difficulty_chart(rated, unicode=True))
    words = {"heading": heading, "text": rated.message, "note": chart}
    return Reply(200, json.dumps(words).encode(), rated.status == "gave-up")


def lessons(language: Language = ENGLISH) -> Reply:
    def pictures(panels: Iterable[Panel]) -> dict[str, object]:
        deck = Deck()
        for panel in panels:
            deck.add_panel(panel)
        bounds = bounds_of(panel.frames[0].scene)
        slides = [{key: slide[key] for key in ("text", "spoken", "parts")} for slide in deck.slides]
        size = bounds.width, bounds.height
        return {"slides": slides, "parts": deck.shared_parts.markup(), "size": size}

    def with_pictures(lesson: IllustratedFamily | Variation) -> dict[str, object]:
        terms = list(map(language.translated, lesson.terms))
        return lesson._asdict() | {"example": pictures(lesson.example), "terms": terms}

    families = (illustrated_family(lesson, language) for lesson in FAMILY_LESSONS.values())
    shown = [
        with_pictures(family)
        | {
            "near_miss": pictures([family.near_miss]),
            "variations": list(map(with_pictures, family.variations)),
        }
        for family in families
    ]
    return Reply(200, json.dumps(shown).encode())


def drill(request: DrillRequest, language: Language = ENGLISH) -> Reply:
    """A position, with the squares that the technique settles there as its `goal`."""
    technique = technique_named(CATALOGUE, request.technique)
    position = next(deduce.generate(_DRILL_SIDE, seed=request.seed, drill=technique.name))
    (solution,) = deduce.check(position).solutions
    # A what-if drill has no goal: every move there needs a what-if, so any right mark will do.
    goal = None
    if technique.is_named:
        found = deduce.hint(position, all_moves=True)
        steps = [step for step in found.moves + found.steps if step.technique == technique.name]
        goal = sorted(scenes.marks_by(*steps))
    rule = language.translated(technique.rule)
    task = {"technique": technique.name, "rule": rule, "goal": goal, "solution": solution}
    return Reply(200, json.dumps({**position.model_dump(), "drill": task}).encode())
