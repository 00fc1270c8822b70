"""How the checker says that something in a trace does not hold."""

from collections.abc import Iterable

from deduce.languages.language import Message, to_translate
from deduce.models.base import Place, name_of
from deduce.proof.rules import Rules


class FlawError(Exception):
    """Something in a trace does not hold. `path` is the step, and the links within it."""

    def __init__(self, problem: Message, path: tuple[int, ...] = ()) -> None:
        super().__init__(problem)
        self.problem, self.path = problem, path


def require(holds: object, problem: str, **placeholders: object) -> None:
    """Raises `FlawError` unless `holds`. The caller marks `problem` with `to_translate`."""
    if not holds:
        raise FlawError(Message.of(problem, **placeholders))


def require_on_grid(rules: Rules, squares: Iterable[Place]) -> None:
    for square in squares:
        require(
            square in rules.squares,
            to_translate("{square} is off the grid"),
            square=name_of(square),
        )
