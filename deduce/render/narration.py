"""The words that go beside a picture. They are made afresh from a step's reason."""

from collections.abc import Mapping
from functools import lru_cache

from deduce.languages.language import Language
from deduce.models import step as step_models
from deduce.models.base import Place
from deduce.models.puzzle import Puzzle
from deduce.models.step import Step
from deduce.render import common
from deduce.wording.decode_reason import typed_reason
from deduce.wording.highlights import Highlights, highlights_for
from deduce.wording.pictured_words import PicturedWords
from deduce.wording.plain_words import PlainWords
from deduce.wording.steps import supposition, text_of
from techniques.catalogue import CATALOGUE
from techniques.core.grid import Grid
from techniques.core.reasons import Move, Reason
from techniques.core.wording_protocol import Voice
from techniques.what_if.refutation import WhatIf

Badges = Mapping[Place, str]


class Narrator:
    """Words steps to go beside their pictures. A step with no reason, or with a reason of an
    unknown kind, keeps its own text.
    """

    def __init__(self, grid: Grid, language: Language) -> None:
        self.grid, self.geometry, self.language = grid, grid.geometry, language
        self.plain = PlainWords(grid, language)

    def move_of(self, step: Step) -> Move | None:
        move = self.reason_of(step.reason)
        return move if isinstance(move, Move) else None

    def reason_of(self, published: step_models.Reason | None) -> Reason | None:
        try:
            return typed_reason(published, CATALOGUE, self.geometry) if published else None
        except (KeyError, TypeError, ValueError):
            return None

    def words(self, highlights: Highlights, voice: Voice = Voice.DOING) -> PicturedWords:
        return PicturedWords(self.grid, self.language, voice, highlights)

    def step(self, step: Step, voice: Voice = Voice.DOING) -> str:
        if (move := self.move_of(step)) is None:
            return step.text
        if isinstance(move, WhatIf):
            highlights = Highlights(framed=move.squares, letters={move.supposed.square: "?"})
        else:
            highlights = highlights_for(move)
        return text_of(move, CATALOGUE.technique_of(move), self.words(highlights, voice))

    def link(self, link: Step, badges: Badges) -> str:
        """The text of a what-if's link. It points at squares only by their badges, since the
        picture may show the whole chain rather than this link.
        """
        if (move := self.move_of(link)) is None:
            return common.link_text(link, self.language)
        text = text_of(move, CATALOGUE.technique_of(move), self._by_badges(badges))
        return common.link_text(link.model_copy(update={"text": text}), self.language)

    def assumption(self, step: Step, badges: Badges) -> str:
        assert step.assumption
        if isinstance(move := self.move_of(step), WhatIf):
            return supposition(move.supposed, self._by_badges(badges))
        return step.assumption.text

    def broken_rule(self, step: Step, badges: Badges) -> str:
        assert step.broken
        if isinstance(move := self.move_of(step), WhatIf):
            return self._by_badges(badges, walls_drawn=True).breach(move.breach)
        return step.broken.text

    def _by_badges(self, badges: Badges, walls_drawn: bool = False) -> PicturedWords:
        letters = {self.geometry.square_at(*place): badge for place, badge in badges.items()}
        return self.words(Highlights(letters=letters, walls_drawn=walls_drawn), Voice.SUPPOSING)


def narrator_for(puzzle: Puzzle, language: Language) -> Narrator:
    return _narrator(puzzle.grid, puzzle.labels, language)


@lru_cache(maxsize=4)
def _narrator(
    rows: tuple[tuple[int | None, ...], ...],
    labels: tuple[tuple[int, str], ...],
    language: Language,
) -> Narrator:
    return Narrator(Grid(rows, dict(labels)), language)
