"""The base of every public model."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict

Place: TypeAlias = tuple[int, int]
"""A square as (row, column), counted from 1 at the top left."""
Places: TypeAlias = tuple[Place, ...]


class Model(BaseModel):
    # A command uses few of the models, so each is built on first use.
    model_config = ConfigDict(frozen=True, defer_build=True)


AnyModel = TypeVar("AnyModel", bound=Model)


def unchecked(model: type[AnyModel]) -> Callable[[dict[str, Any]], AnyModel]:
    """Makes instances from fields that the engine has just made, and so need no validation.

    This is `model_construct` with its work done once. A walkthrough has hundreds of steps, and
    validating them, or calling that for each, costs nearly as much as finding them.
    """
    defaults = {name: field.default for name, field in model.model_fields.items()}
    every_field, new = set(defaults), object.__new__
    set_values, set_names, set_extra, set_private = (
        vars(BaseModel)[f"__{slot}__"].__set__
        for slot in ("dict", "pydantic_fields_set", "pydantic_extra", "pydantic_private")
    )

    def make(fields: dict[str, Any]) -> AnyModel:
        made = new(model)
        set_values(made, defaults | fields)
        set_names(made, every_field)
        set_extra(made, None)
        set_private(made, None)
        return made

    return make


def name_of(place: Place) -> str:
    return f"r{place[0]}c{place[1]}"
