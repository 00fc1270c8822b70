"""The moves of a game that the page saved or exported. docs/page.md has the format."""

from typing import Any

from deduce.models.puzzle import HISTORY_KEYS


def games_in(value: object) -> list[Any]:
    """Those of an exported shelf, whose `values` are settings and no grid."""
    match value:
        case {"kind": "hitori-deduce.shelf", "games": list(games)}:
            return games
    return []


def history_in(game: dict[str, Any]) -> dict[str, Any]:
    """A `Puzzle`'s fields for those moves. Only a review checks them, since every other question
    is about the puzzle as the game began."""
    metadata = game["metadata"] if isinstance(game.get("metadata"), dict) else {}
    match metadata.get("log"), game.get("moves"), game.get("made"), metadata.get("trial"):
        case [_, *_] as log, _, _, _ if all(isinstance(e, list) and len(e) > 2 for e in log):
            return {key: [entry[at] for entry in log] for at, key in enumerate(HISTORY_KEYS)}
        case _, list(moves), int(made), int(before_trial):
            origins = ["player" if at < before_trial else "trial" for at in range(len(moves))]
            return {"moves": moves[:made], "origins": origins[:made]}
        case _, list(moves), int(made), _:
            return {"moves": moves[:made]}
    return {key: game[key] for key in HISTORY_KEYS if key in game}
