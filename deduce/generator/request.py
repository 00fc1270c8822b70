"""What a puzzle is asked to be, checked before any work is done."""

from typing import NamedTuple

from deduce.engine.options import level_rank, technique_named
from deduce.errors import OptionError, PuzzleError
from deduce.models.puzzle import check_size
from techniques.catalogue import CATALOGUE
from techniques.core.technique import Family, Level, Technique


class Request(NamedTuple):
    """Holds techniques by name, so that it can travel to a worker."""

    height: int
    width: int
    level: Level
    seed: int
    needs: str | None
    uses: str | None
    opening: str | None

    def described(self) -> str:
        wishes = {"needs": self.needs, "uses": self.uses, "opens with": self.opening}
        wished = " and ".join(f"{verb} {name}" for verb, name in wishes.items() if name)
        return f"{self.level} {self.height}x{self.width} puzzle" + (
            f" that {wished}" if wished else ""
        )


def request_for(
    size: int | tuple[int, int],
    level: Level | None,
    seed: int,
    needs: str | None,
    uses: str | None,
    opening: str | None,
) -> Request:
    sides = (size, size) if isinstance(size, int) else size
    if not (isinstance(sides, tuple | list) and [type(side) for side in sides] == [int, int]):
        raise OptionError("the size must be a whole number, or (rows, columns)")
    height, width = sides
    try:
        check_size(height, width)
    except PuzzleError as error:
        raise OptionError(str(error)) from None
    needed, used, opener = (
        None if n is None else technique_named(CATALOGUE, n) for n in (needs, uses, opening)
    )
    wished = [technique for technique in (needed, used, opener) if technique]
    level = level or max((t.level for t in wished), key=level_rank, default="medium")
    for technique in wished:
        if technique.basis != "rules" or technique.is_routine:
            why = "every puzzle has it" if technique.is_routine else "it is not a deduction"
            raise OptionError(f"there is no asking for {technique.name}: {why}")
        if level_rank(technique.level) > level_rank(level):
            raise OptionError(f"{technique.name} is {technique.level}, above the level {level}")
    level_rank(level)
    if needed:
        _check_can_be_needed(needed, level)
    if opener and opener.family in (Family.WALL, Family.WHAT_IF):
        raise OptionError(f"{opener.name} is not a pattern that can be seen on an empty grid")
    names = [technique.name if technique else None for technique in (needed, used, opener)]
    return Request(height, width, level, seed, *names)


def _check_can_be_needed(technique: Technique, level: Level) -> None:
    general = "what-if" if level == "extreme" and technique.is_named else technique.case_of
    if general and level_rank(CATALOGUE.by_name[general].level) <= level_rank(level):
        raise OptionError(
            f"no {level} puzzle needs {technique.name}, since {general} makes the same moves. "
            f"Ask for one that uses it (--uses {technique.name})"
        )
