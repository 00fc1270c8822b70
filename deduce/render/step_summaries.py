"""The beats of a section that sums up several steps."""

from deduce.engine.board_setup import grid_of
from deduce.models.base import Place
from deduce.models.results import Explanation, language_of
from deduce.render.common import is_routine
from deduce.render.outline import Section, Told
from deduce.wording import runs
from deduce.wording.plain_words import PlainWords
from deduce.wording.runs import FollowUp
from deduce.wording.steps import counts_of, tallies
from techniques.catalogue import CATALOGUE
from techniques.core.beats import Beat
from techniques.core.squares import NOWHERE, count


class Summariser:
    def __init__(self, explanation: Explanation) -> None:
        self._words = PlainWords(grid_of(explanation.puzzle), language_of(explanation))
        self._squares_at = self._words.geometry.squares_at
        routine = list(filter(is_routine, explanation.steps))
        self._shade_beside: dict[Place, tuple[Place, ...]] = {
            place: step.because for step in routine for place in step.circle
        }
        self._every_circle_is_used = explanation.route == "short"

    def plain(self, section: Section) -> list[str]:
        return [beat.text for beat in self.beats(section, self._words)]

    def beats(self, section: Section, words: PlainWords) -> list[Beat]:
        """A run has a beat for each step that shades, and perhaps one more for its circles. Any
        other section has one beat."""
        steps = section.steps
        circles = self._squares_at([place for step in steps for place in step.circle])
        if section.told is Told.AS_THE_REST:
            return [Beat(runs.the_rest(words, count(circles)), circles)]
        if section.told is Told.SKIPPED:
            ideas = counts_of((s.technique for s in steps if not is_routine(s)), CATALOGUE)
            counted = words.language.series(tallies(ideas, CATALOGUE, words.language))
            shades = self._squares_at([place for step in steps for place in step.shade])
            return [Beat(runs.skipped(words, counted, shades), shades or circles)]
        beats = list(runs.beats(words, self._run(section)))
        if circles and not self._every_circle_is_used:
            text = words.say("Circle every square that is beside a shaded one.")
            beats.append(Beat(text, NOWHERE if beats else circles))
        elif circles and not beats:
            beats.append(Beat(runs.only_circles(words, circles), circles))
        return beats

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
