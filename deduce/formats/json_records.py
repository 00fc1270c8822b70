"""JSON, JSON Lines, and arrays as programs print them. A record is one whole value of these."""

import json
import re
from collections.abc import Iterator
from functools import partial
from itertools import accumulate, islice
from typing import Any, cast

from deduce.errors import PuzzleError
from deduce.formats import plausibility
from deduce.formats.answer_forms import pairs_in
from deduce.formats.cells import Cell, Entry, cell_of, cells_of, errors_at, square_side
from deduce.formats.letters import puzzle_with_letters
from deduce.formats.lines import Lines
from deduce.formats.pasted.answers import mentions_an_answer
from deduce.formats.pasted.classify import lines_in
from deduce.formats.pasted.cleanup import in_plain_characters
from deduce.formats.pasted.line import Kind
from deduce.formats.refusals import LongListError, at_line, at_place, error_at_line, with_id
from deduce.formats.saved_games import games_in, history_in
from deduce.languages.language import Message
from deduce.models.puzzle import HISTORY_KEYS, Puzzle, check_size
from deduce.runtime import limits

_GRID_KEYS = ("grid", "board", "values", "puzzle")
_OPENING = re.compile(
    r"""\s*(?:[\w.\[\] ]{1,60}=\s*(?:new [\w\[\]]{1,20}\s*)?)?(?:[\w.]{1,20}\()?"""
    r"""([\[{(](?=\s*(?:[\[{]|\([^)]{0,9}[, ]|$))|\{(?=\s*["'}])|\[(?=\s*(?:\]|["'][^"']{3})))"""
)
_AFTER_A_LABEL = re.compile(
    r"""[^{]{1,100}?([\[{(](?=\s*[\[{(]\s*(?:["']?(?:[\d#.]++|[A-Za-z]|null|None)["']?[, ]+){2})"""
    r"""|(?<=: )\[(?=\s*$)|(?<=: )\{(?="))"""
)
"""After any other words, it takes a row of three: pairs are more likely a list of squares."""
_REMARK = re.compile(r"(?<=\])[^\[\]\n]*+$")
_PAIR = r"\s*+[\[(]\s*+[0-9]++[,\s]++[0-9]++\s*+[\])],?"
_LONG_LIST = re.compile(rf"[\[(](?:{_PAIR}){{{limits.LONGEST_SIDE + 1},}}+\s*+[\])][;\s]*+")
_MOST_VALUES_SEARCHED = 200
_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')
_BRACKET = re.compile(r"[\[\]{}()]")
_NO_BRACKETS = re.compile(r"[^\[\]{}()]+")
_DEPTH = dict.fromkeys("[{(", 1) | dict.fromkeys("]})", -1)


def starts_a_record(line: str) -> bool:
    return _opening_of(line) is not None


def name_of_an_array(line: str) -> str | None:
    """What stands before an array, as in `answer = [[` or `Monday: [[`. None if the line
    starts no array."""
    start = _opening_of(line)
    return None if start is None or '"' in line[start:200] else line[:start].strip(" =")


def read_record(line: str, lines: Lines) -> Iterator[Entry]:
    """Raises if the record's end cannot be found, since then nothing after it can be read."""
    number, first = lines.number, line[_opening_of(line) :]
    try:
        record = _record_from(first, lines)
    except PuzzleError as error:
        if lines.are_json_lines:
            return iter([at_line(number, error)])
        raise at_line(number, error) from None
    lines.are_json_lines |= lines.number == number and line.lstrip().startswith("{")
    if len(record) <= limits.LONGEST_LINE and _LONG_LIST.fullmatch(record):
        return iter([_long_list(number, record)])
    return errors_at(partial(at_line, number), _entries_in(record))


def _long_list(line_number: int, record: str) -> PuzzleError:
    problem = Message.of("this is a list of squares, and no answer to a puzzle above it")
    error = LongListError(error_at_line(line_number, problem).args[0])
    error.pairs = pairs_in(record)
    return error


def stray_line(line: str, lines: Lines) -> PuzzleError | None:
    """Among JSON Lines, other text is a damaged record, and no title or typed grid."""
    if lines.are_json_lines and line.strip() and not line.lstrip().startswith(("#", "//", "```")):
        return error_at_line(
            lines.number, Message.of("{text} is not a JSON puzzle", text=repr(line[:30]))
        )
    return None


def _opening_of(line: str) -> int | None:
    """Where a record starts on this line, if one does."""
    match = _OPENING.match(line[:200]) or _AFTER_A_LABEL.match(line[:200])
    return match.start(1) if match else None


def _record_from(first: str, lines: Lines) -> str:
    """The record's text: this line, and as many more as it takes for its brackets to close."""
    parts, depth, size, bracket_count, line = [], 0, 0, 0, first
    while True:
        parts.append(line)
        size += len(line) + 1
        if len(line) > limits.MOST_RECORD_PARTS and line.count("[") > limits.MOST_RECORD_PARTS:
            bracket_count += len(line)
        elif _BRACKET.search(line):
            brackets = _NO_BRACKETS.sub("", _STRING.sub("", line))
            steps = map(_DEPTH.__getitem__, brackets[: limits.MOST_RECORD_PARTS])
            depths = list(accumulate(steps, initial=depth))
            if max(depths) > limits.DEEPEST_JSON:
                raise _too_deep()
            depth, bracket_count = depths[-1], bracket_count + len(brackets)
        if size > limits.LONGEST_RECORD or len(parts) + bracket_count > limits.MOST_RECORD_PARTS:
            raise PuzzleError(
                Message.of(
                    "this record has more than {characters:,} characters, or more than {parts:,} "
                    "lines and brackets; write a large collection as JSON Lines",
                    characters=limits.LONGEST_RECORD,
                    parts=limits.MOST_RECORD_PARTS,
                )
            )
        if depth <= 0 or (line := next(lines, "\0")) == "\0":
            return "\n".join(parts)
        # In a file of one record a line, a record that was cut short must not swallow the rest.
        like_the_first = line[:2] == first[:2] in ('{"', "[[")
        expects_more = not lines.are_json_lines and parts[-1].endswith(("[", "},", "]],"))
        if like_the_first and not expects_more:
            lines.put_back(line)
            return "\n".join(parts)


def _too_deep() -> PuzzleError:
    return PuzzleError(
        Message.of("brackets are nested more than {limit} deep", limit=limits.DEEPEST_JSON)
    )


def _entries_in(record: str) -> Iterator[Entry]:
    try:
        yield from _entries_of(_loaded(record))
    except PuzzleError as error:
        yield error


def _entries_of(value: Any) -> Iterator[Entry]:
    value = games_in(value) or value
    if isinstance(value, dict) and not any(key in value for key in _GRID_KEYS):
        lists = [item for item in value.values() if _is_collection(item)]
        value = lists[0] if len(lists) == 1 else value
    if not _is_collection(value):
        yield puzzle_from(value)
        return
    has_no_key = all(
        isinstance(item, dict) and item.keys().isdisjoint(_GRID_KEYS) for item in value
    )
    if has_no_key and not any(map(_other_grids, value[:10])):
        raise PuzzleError(
            Message.of(
                'none of the {found:,} objects has "grid", "board", "values" or "puzzle"',
                found=len(value),
            )
        )
    for index, item in enumerate(value, 1):
        try:
            yield puzzle_from(item)
        except PuzzleError as error:
            yield at_place(Message.of("puzzle {number}", number=index), error)


def _is_collection(value: object) -> bool:
    if not (isinstance(value, list) and value):
        return False
    return any(
        isinstance(item, dict) or (isinstance(item, list) and item and isinstance(item[0], list))
        for item in value[:2]
    )


def _loaded(record: str) -> Any:
    try:
        return json.loads(record)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        failure = error
    if len(record) <= limits.LONGEST_LINE:
        try:
            return json.loads(_as_json(record))
        except (ValueError, RecursionError):
            pass
    raise _not_json(failure)


def _not_json(error: ValueError) -> PuzzleError:
    if not isinstance(error, json.JSONDecodeError):
        return PuzzleError(Message.of("this is not valid JSON: a number is far too large"))
    problem = error.msg.lower().removesuffix(" at")
    if error.lineno == 1:
        return PuzzleError(
            Message.of(
                "this is not valid JSON: {problem}, at character {character}",
                problem=problem,
                character=error.colno,
            )
        )
    return PuzzleError(
        Message.counted(
            "this is not valid JSON: {problem}, {count} line further down, at "
            "character {character}",
            "this is not valid JSON: {problem}, {count} lines further down, at "
            "character {character}",
            error.lineno - 1,
            problem=problem,
            character=error.colno,
        )
    )


def _as_json(printed: str) -> str:
    """Rewrites as JSON an array that Python, NumPy, C or Java printed, with any remark after it."""
    text = _REMARK.sub("", printed) if printed.startswith("[") else printed
    text = re.sub(r"\bNone\b", "null", text.replace("'", '"')).rstrip(",; \n")
    if ":" not in text:
        text = in_plain_characters(text)
        text = re.sub(r",\s*dtype=\w+", "", text).translate(str.maketrans("{}()", "[][]"))
        text = text[:-1] if text.count("]") == text.count("[") + 1 and text.endswith("]") else text
        text = re.sub(r"(?<=[0-9])\.(?![0-9])", "", text)
        text = re.sub(r'(?<=[0-9\]"l])\s++(?=[0-9\["n])', ",", text)
    return re.sub(r",\s*+(?=[\]}])", "", text)


def puzzle_from(value: object) -> Puzzle:
    """From an array of rows, or an object that holds one; or from a result that we wrote."""
    if isinstance(value, dict) and isinstance(value.get("puzzle"), dict):
        value = value["puzzle"] | history_in(value)
    data = value if isinstance(value, dict) else {"grid": value}
    if data.keys().isdisjoint(_GRID_KEYS):
        data = _with_its_one_grid(data)
    known = ("id", "title", "shaded", "circled", "labels", "unsure", "doubts", *HISTORY_KEYS)
    fields = {key: data[key] for key in known if data.get(key) is not None}
    # Another program's "format" is one more unknown key, but a later number is a later version.
    if type(data.get("format")) is int:
        fields["format"] = data["format"]
    try:
        grid = next((data[key] for key in _GRID_KEYS if key in data), None)
        if grid is None:
            raise PuzzleError(Message.of('the object has no "grid", "board", "values" or "puzzle"'))
        try:
            return Puzzle.model_validate(fields | {"grid": _sized(grid)})
        except PuzzleError:
            for key in fields.keys() & {"shaded", "circled"}:
                fields[key] = _whole_places(fields[key])
            return puzzle_with_letters(_cells(_sized(grid)), **fields)
    except PuzzleError as error:
        name = fields.get("id")
        usable = isinstance(name, str | int) and len(repr(name)) <= limits.LONGEST_TITLE
        raise with_id(error, cast(str | int, name) if usable else None) from None


def _with_its_one_grid(data: dict[str, Any]) -> dict[str, Any]:
    """For an object with no key that we know for a grid."""
    grids = _other_grids(data)
    if len(grids) > 1:
        raise PuzzleError(
            Message.of(
                'both {key} and {other_key} could be the puzzle. Rename one of them "grid"',
                key=json.dumps(grids[0][0][:30]),
                other_key=json.dumps(grids[1][0][:30]),
            )
        )
    for key, holder in grids:
        return data | holder | {"grid": holder[key]}
    return data


def _other_grids(data: dict[str, Any]) -> list[tuple[str, dict[str, Any]]]:
    """Each key that holds a grid other than an answer, with the object that has that key."""
    searched = islice(_keys_within(data), _MOST_VALUES_SEARCHED)
    return [(key, holder) for key, holder in searched if _is_a_grid(holder[key])]


def _keys_within(data: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    for key, value in data.items():
        if not mentions_an_answer(key):
            yield from _keys_within(value) if isinstance(value, dict) else [(key, data)]


def _is_a_grid(value: object) -> bool:
    """Rows of three or more numbers count even if they are damaged, so that the error is told.
    Text or a flat list must make an ordinary puzzle."""
    first = value[0] if isinstance(value, list) and value else None
    has_rows = isinstance(first, list) and len(first) > 2 and int in map(type, first)
    try:
        cells = _cells(_sized(value))
        grid = puzzle_with_letters(cells).grid
    except PuzzleError:
        return has_rows
    if plausibility.doubt_about_the_squares(cells) or plausibility.doubt_about_the_shape(cells):
        return False
    return has_rows or plausibility.is_ordinary(grid)


def _whole_places(marks: object) -> object:
    """Makes whole numbers of places such as ["3", 1.0]. The model refuses anything else."""
    if not (isinstance(marks, list) and all(isinstance(place, list) for place in marks)):
        return marks
    return [
        [(cell_of(str(part)) or Cell()).number for part in place[:3]] for place in marks[:20_000]
    ]


def _sized(grid: object) -> list[Any]:
    if isinstance(grid, str):
        grid = re.split("[/\n]", grid.strip())
    if not isinstance(grid, list):
        raise PuzzleError(Message.of("the grid must be a list of rows"))
    side = square_side(len(grid))
    if side and all(isinstance(item, int) for item in grid):
        grid = [grid[start : start + side] for start in range(0, len(grid), side)]
    if widths := [len(row) for row in grid[:1000] if isinstance(row, list)]:
        check_size(len(grid), max(widths))
    return grid


def _cells(grid: list[Any]) -> list[list[Cell]]:
    check_size(len(grid), limits.SHORTEST_SIDE)
    rows = []
    for r, row in enumerate(grid, 1):
        typed = lines_in(r, row[:1000]) if isinstance(row, str) else []
        if len(typed) == 1 and typed[0].kind is Kind.ROW:
            rows.append(cells_of(typed[0].tokens))
        elif isinstance(row, list):
            rows.append([_cell(item, r, c) for c, item in enumerate(row, 1)])
        else:
            raise PuzzleError(
                Message.of(
                    "row {row} is {text}, not a list of numbers", row=r, text=json.dumps(row)[:30]
                )
            )
    return rows


def _cell(item: object, row: int, column: int) -> Cell:
    if item is None:
        return Cell()
    if type(item) is int:
        return Cell(item)
    if isinstance(item, float | str) and (
        cell := cell_of(in_plain_characters(str(item)[:99]).strip())
    ):
        return cell
    raise PuzzleError(
        Message.of(
            "row {row}, column {column} holds {text}, but a square must be a whole number, or null "
            "for a blank",
            row=row,
            column=column,
            text=json.dumps(item)[:30],
        )
    )
