"""Picks the few moments of a game that a coach would go back to."""

from collections.abc import Iterator
from typing import NamedTuple

from deduce.languages.language import joined
from deduce.models.review import MomentKind
from deduce.questions.hint.derivation import burden_of
from deduce.questions.review.history import Position
from deduce.questions.review.judgements import PLAIN_LEVELS, Judged, JudgedGame
from deduce.wording import reviews
from techniques.core.reasons import Move
from techniques.core.squares import NOWHERE, Squares, count, first, just
from techniques.core.technique import LEVELS

_MOST_MOMENTS = 3
_MOST_IDEAS_SEEN_AT_ONCE = 3


class Chosen(NamedTuple):
    kind: MomentKind
    move: int
    text: str
    known: Position
    proof: list[Move]
    square: Squares = NOWHERE


def moments_of(game: JudgedGame) -> list[Chosen]:
    """In the order of play. The best find comes first, so that faults never crowd it out, and the
    others in order of how much they can teach."""
    chosen: list[Chosen] = []
    for find in (_best_find, _mistake, _trial, _pause, _stop, _leap, _hint):
        if len(chosen) < _MOST_MOMENTS and (moment := next(find(game), None)):
            chosen = _with_moment(game, chosen, moment)
    chosen.sort(key=lambda moment: (moment.move, moment.kind == "stop"))
    return chosen or [_finish(game)]


def _with_moment(game: JudgedGame, chosen: list[Chosen], new: Chosen) -> list[Chosen]:
    """A move gets one moment, into which a pause before it is merged. A mistake may share its
    move, since its steps are about its own square and not about the way on."""
    same = [old for old in chosen if old.kind != "mistake" and _is_one_point(old, new)]
    if not same:
        return [*chosen, new]
    if new.kind != "pause":
        return chosen
    pause = reviews.pause_before_it(game.words, game.longest_pause)
    return [old._replace(text=joined(old.text, pause)) if old in same else old for old in chosen]


def _is_one_point(one: Chosen, other: Chosen) -> bool:
    """A game stops after its last move, and not before it, so there the position decides."""
    return one.known == other.known if "stop" in (one.kind, other.kind) else one.move == other.move


def _at(mark: Judged, kind: MomentKind, text: str, proof: list[Move]) -> Chosen:
    return Chosen(kind, mark.made.move, text, mark.known, proof, just(mark.made.square))


def _way_on(game: JudgedGame, proof: list[Move]) -> reviews.WayOn:
    return reviews.WayOn(game.technique_in(proof), just(first(proof[-1].squares)))


def _is_plain(game: JudgedGame, proof: list[Move]) -> bool:
    """A player may well see a few plain ideas at once."""
    is_short = len(game.ideas_in(proof)) <= _MOST_IDEAS_SEEN_AT_ONCE
    return is_short and game.technique_in(proof).level in PLAIN_LEVELS


def _plainer_than(game: JudgedGame, mark: Judged, proof: list[Move]) -> list[Move]:
    """A plain idea that was there when the mark was made, unless its own proof is plain."""
    if _is_plain(game, proof):
        return []
    idea = game.prover.next_idea(mark.known, just(mark.made.square))
    return idea if idea and _is_plain(game, idea) else []


def _best_find(game: JudgedGame) -> Iterator[Chosen]:
    """The hardest idea, and of those the one that unlocks most."""

    def merit(mark: Judged) -> tuple[int, int, int]:
        technique = game.technique_in(mark.proof)
        return LEVELS.index(technique.level), technique.weight, game.unlocked_by(mark)

    if finds := [mark for mark in game.marks if mark.counts_as == "found"]:
        best = max(finds, key=merit)
        square, technique = just(best.made.square), game.technique_in(best.proof)
        text = reviews.best_find(
            game.words, square, best.made.is_shade, technique, game.unlocked_by(best)
        )
        yield _at(best, "best", text, best.proof)


def _mistake(game: JudgedGame) -> Iterator[Chosen]:
    for mark in game.marks:
        if mark.counts_as == "mistake":
            made, square = mark.made, just(mark.made.square)
            text = reviews.mistake(
                game.words,
                square,
                made.is_shade,
                built_on_it=_built_on(game, mark),
                taken_back=made.taken_back,
            )
            proof = min(mark.proof, game.prover.shortest_proof(mark.known, square), key=burden_of)
            if plainer := _plainer_than(game, mark, proof):
                way = reviews.plainer_way(game.words, _way_on(game, plainer))
                text = joined(text, reviews.hard_to_tell(game.words), way)
            yield _at(mark, "mistake", text, proof)


def _built_on(game: JudgedGame, mistake: Judged) -> int:
    """How many wrong marks were made while it stood, on squares that a trail of twins and
    neighbours leads to from it. The trail may pass over squares that the player left unmarked."""
    made, grid = mistake.made, game.inquiry.grid
    trail, ends = just(made.square), made.taken_back or len(game.history.turns) + 1
    later = {
        mark.made.square
        for mark in game.marks
        if mark.verdict == "wrong" and made.move < mark.made.move < ends
    }
    shades, circles = trail & ~game.solution, trail & game.solution
    while shades | circles:
        # Only wrong marks carry the mistake on: a right one needs no mistake to follow.
        shades, circles = (
            grid.twins_of(circles) & ~game.solution & ~mistake.known.marked & ~trail,
            grid.geometry.beside(shades) & game.solution & ~mistake.known.marked & ~trail,
        )
        trail |= shades | circles
    return sum(bool(trail & just(square)) for square in later - {made.square})


def _trial(game: JudgedGame) -> Iterator[Chosen]:
    for mark in game.trial_starts:
        proof = game.prover.way_on(mark.known, just(mark.made.square))
        if proof and _is_plain(game, proof):
            yield _at(mark, "trial", reviews.trial(game.words, _way_on(game, proof)), proof)


def _pause(game: JudgedGame) -> Iterator[Chosen]:
    for mark in game.after_pauses[:1]:
        is_find = mark.counts_as == "found"
        near = just(mark.made.square)
        if proof := mark.proof if is_find else game.prover.way_on(mark.known, near):
            text = reviews.pause(
                game.words,
                game.longest_pause,
                reviews.WayOn(game.technique_in(proof), near) if is_find else _way_on(game, proof),
                was_found=is_find,
                had_a_mistake=mark.made.before != mark.known,
            )
            yield _at(mark, "pause", text, proof)


def _stop(game: JudgedGame) -> Iterator[Chosen]:
    end, last = game.history.end, game.marks[-1].made.square if game.marks else 0
    known = end.right_by(game.solution)
    if to_find := count(game.solution & ~known.shaded):
        proof = game.prover.way_on(known, just(last))
        text = reviews.stop(game.words, to_find, _way_on(game, proof), end != known)
        yield Chosen("stop", len(game.history.turns), text, known, proof)


def _leap(game: JudgedGame) -> Iterator[Chosen]:
    """The longest leap past a plain idea."""
    for mark in sorted(game.own_leaps, key=lambda mark: -burden_of(mark.proof)):
        if plainer := _plainer_than(game, mark, mark.proof):
            leap = reviews.leap(
                game.words,
                just(mark.made.square),
                mark.made.is_shade,
                ideas=len(game.ideas_in(mark.proof)),
                hardest=game.technique_in(mark.proof),
            )
            way = reviews.plainer_way(game.words, _way_on(game, plainer))
            yield _at(mark, "leap", joined(leap, way), plainer)


def _hint(game: JudgedGame) -> Iterator[Chosen]:
    """The easiest idea that a hint gave, which is the next one to learn."""
    hinted = [mark for mark in game.marks if mark.counts_as == "hinted" and mark.verdict == "idea"]
    rank = game.inquiry.catalogue.rank
    for mark in sorted(hinted, key=lambda mark: rank[game.technique_in(mark.proof)]):
        text = reviews.hinted(game.words, just(mark.made.square), game.technique_in(mark.proof))
        yield _at(mark, "hint", text, mark.proof)


def _finish(game: JudgedGame) -> Chosen:
    known = game.history.end.right_by(game.solution)
    return Chosen("finish", len(game.history.turns), reviews.finish(game.words), known, [])
