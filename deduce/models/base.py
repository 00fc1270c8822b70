"""The base of every public model."""

from typing import TypeAlias

from pydantic import BaseModel, ConfigDict

Place: TypeAlias = tuple[int, int]
"""A square as (row, column), counted from 1 at the top left."""
Places: TypeAlias = tuple[Place, ...]


class Model(BaseModel):
    # A command uses few of the models, so each is built on first use.
    model_config = ConfigDict(frozen=True, defer_build=True)


def name_of(place: Place) -> str:
    return f"r{place[0]}c{place[1]}"
