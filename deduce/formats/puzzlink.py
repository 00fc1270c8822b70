"""puzz.link URLs."""

from deduce.puzzle import Puzzle

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
LARGEST = 36 * 36 - 1
_CODES: dict[int | None, str] = {None: ".", **dict(enumerate(_DIGITS))}


def link_to(puzzle: Puzzle) -> str | None:
    """None if a number is too large for the format."""
    numbers = [number for row in puzzle.grid for number in row]
    if max(filter(None, numbers), default=0) > LARGEST:
        return None
    body = "".join([_CODES.get(number) or _long_code(number or 0) for number in numbers])
    end = "/" if body.endswith(".") else ""
    return f"https://puzz.link/p?hitori/{puzzle.width}/{puzzle.height}/{body}{end}"


def _long_code(number: int) -> str:
    return f"-{_DIGITS[number // 36]}{_DIGITS[number % 36]}"
