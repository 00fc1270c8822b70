"""The words for a section that sums up several steps."""

from deduce.models.base import Place
from deduce.models.results import Explanation, language_of
from deduce.render.common import is_routine
from deduce.render.narration import narrator_for
from deduce.render.outline import Section, Told
from deduce.wording import runs
from deduce.wording.highlights import Highlights
from deduce.wording.plain_words import PlainWords
from deduce.wording.runs import FollowUp
from deduce.wording.steps import counts_of, tallies
from techniques.catalogue import CATALOGUE
from techniques.core.notes import letter
from techniques.core.squares import members, union


class Summariser:
    def __init__(self, explanation: Explanation) -> None:
        self._narrator = narrator_for(explanation.puzzle, language_of(explanation))
        self._squares_at = self._narrator.geometry.squares_at
        routine = list(filter(is_routine, explanation.steps))
        self._shade_beside: dict[Place, tuple[Place, ...]] = {
            place: step.because for step in routine for place in step.circle
        }
        self._every_circle_is_used = explanation.route == "short"

    def plain(self, section: Section) -> list[str]:
        return self._sentences(section, self._narrator.plain)

    def pictured(self, section: Section) -> tuple[list[str], Highlights]:
        run = self._run(section) if section.told is Told.AS_A_RUN else []
        shades = [square for follow_up in run for square in members(follow_up.twins)]
        highlights = Highlights(
            framed=self._squares_at([place for step in section.steps for place in step.shade]),
            highlighted=union(follow_up.kept for follow_up in run),
            letters={square: letter(index) for index, square in enumerate(shades)},
        )
        return self._sentences(section, self._narrator.words(highlights)), highlights

    def _run(self, section: Section) -> list[FollowUp]:
        return [
            FollowUp(
                kept=self._squares_at(step.because),
                twins=self._squares_at(step.shade),
                beside=self._squares_at(self._shade_beside.get(step.because[0], ())),
            )
            for step in section.steps
            if step.shade
        ]

    def _sentences(self, section: Section, words: PlainWords) -> list[str]:
        steps = section.steps
        if section.told is Told.AS_THE_REST:
            return [runs.the_rest(words, sum(len(step.circle) for step in steps))]
        if section.told is Told.SKIPPED:
            ideas = counts_of((s.technique for s in steps if not is_routine(s)), CATALOGUE)
            counted = words.language.series(tallies(ideas, CATALOGUE, words.language))
            shades = self._squares_at([place for step in steps for place in step.shade])
            return [runs.skipped(words, counted, shades)]
        run, circles = self._run(section), [place for step in steps for place in step.circle]
        told = list(runs.sentences(words, run))
        if circles and not self._every_circle_is_used:
            told.append(words.say("Circle every square that is beside a shaded one."))
        elif circles and not run:
            told.append(runs.only_circles(words, self._squares_at(circles)))
        return told
