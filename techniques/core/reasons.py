"""An argument as data. Evidence, pictures, JSON and words are all made from it.

A kind of reason is a subclass. Each of its fields is either a role, whose type says what the
argument does with those squares, or a part, which is a smaller reason:

    class Sandwich(Move, kind="sandwich"):
        ends: Cited
        middle: ToCircle
"""

from dataclasses import FrozenInstanceError
from enum import Enum
from operator import attrgetter
from typing import (
    Annotated,
    Any,
    ClassVar,
    Self,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
)

from techniques.core.squares import NOWHERE, Squares, count, union


class Use(Enum):
    """What an argument does with the squares in a role."""

    CITED = "evidence"
    SHOWN = "pointed at, though their numbers and marks do not matter"
    TO_SHADE = "concluded to be shaded"
    TO_CIRCLE = "concluded to stay unshaded"


Cited = Annotated[Squares, Use.CITED]
Shown = Annotated[Squares, Use.SHOWN]
ToShade = Annotated[Squares, Use.TO_SHADE]
ToCircle = Annotated[Squares, Use.TO_CIRCLE]

_set = object.__setattr__


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Reason:
    kind: ClassVar[str]
    roles: ClassVar[dict[str, Use]]
    part_types: ClassVar[dict[str, Any]]
    """The fields that hold a smaller reason, or a tuple of them."""
    own_burden: ClassVar[int] = 2
    """What this kind of argument adds to `Move.burden`, where each square in a role adds 1."""
    _relied_on: ClassVar[list[str]]

    # These five methods stand in for `dataclass`, which would slow down both start-up and the
    # making of each reason. mypy checks the names of the fields.
    def __init__(self, **fields: object) -> None:
        _set(self, "__dict__", fields)

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(tuple(self._fields().values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}(**{self._fields()})"

    def _fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in (*self.roles, *self.part_types)}

    def __init_subclass__(cls, kind: str = "") -> None:
        cls.kind, cls.roles, cls.part_types = kind, {}, {}
        for name, hint in get_type_hints(cls, include_extras=True).items():
            if get_origin(hint) is Annotated:
                cls.roles[name] = get_args(hint)[1]
            elif get_origin(hint) is not ClassVar:
                cls.part_types[name] = hint
        cls._relied_on = [name for name, use in cls.roles.items() if use is not Use.SHOWN]

    @property
    def parts(self) -> list["Reason"]:
        found: list[Reason] = []
        for name in self.part_types:
            held = getattr(self, name)
            found += held if isinstance(held, tuple) else [held]
        return found

    def walk(self) -> list["Reason"]:
        """This reason and all its parts, at any depth."""
        found = [self]
        for part in self.parts if self.part_types else ():
            found += part.walk()
        return found

    @property
    def own_squares(self) -> Squares:
        """The squares that this reason cites or marks itself, apart from its parts."""
        return union(getattr(self, name) for name in self._relied_on)

    @property
    def involved(self) -> Squares:
        """Every square that this reason or a part of it cites or marks."""
        found = NOWHERE
        for name in self._relied_on:
            found |= getattr(self, name)
        for part in self.parts if self.part_types else ():
            found |= part.involved
        return found

    def changed(self, **fields: object) -> Self:
        return type(self)(**vars(self) | fields)


class Move(Reason):
    """A reason that marks squares. Its kind is its technique's name."""

    own_burden: ClassVar[int] = 6
    shade_role: ClassVar[str]
    circle_role: ClassVar[str]
    """The names of the roles that the move shades and circles; empty if it has no such role."""
    evidence_role: ClassVar[str]
    """The name of the one role that holds all the evidence; empty if no single role does."""
    _cited: ClassVar[list[str]]

    def __init_subclass__(cls, kind: str = "") -> None:
        super().__init_subclass__(kind)
        role_for = {use: name for name, use in cls.roles.items()}
        cls.shade_role = role_for.get(Use.TO_SHADE, "")
        cls.circle_role = role_for.get(Use.TO_CIRCLE, "")
        cls._cited = [name for name, use in cls.roles.items() if use is Use.CITED]
        cls.evidence_role = cls._cited[0] if len(cls._cited) == 1 and not cls.part_types else ""
        # Searches read `shade`, `circle` and `squares` constantly, so for speed each becomes a
        # constant or a direct alias of its role.
        for attribute, role in (("shade", cls.shade_role), ("circle", cls.circle_role)):
            setattr(cls, attribute, property(attrgetter(role)) if role else NOWHERE)
        if len(cls._concluded()) == 1:
            setattr(cls, "squares", property(attrgetter(*cls._concluded())))  # noqa: B010

    @classmethod
    def _concluded(cls) -> list[str]:
        return [role for role in (cls.shade_role, cls.circle_role) if role]

    @property
    def shade(self) -> Squares:
        return NOWHERE

    @property
    def circle(self) -> Squares:
        return NOWHERE

    @property
    def squares(self) -> Squares:
        """The squares that it marks."""
        return self.shade | self.circle

    @property
    def because(self) -> Squares:
        """All the squares that the move cites. A square that it marks is included only if one of
        its own `Cited` roles holds the square too, as when one conclusion needs another.
        """
        found = self.involved & ~self.squares if self.part_types else NOWHERE
        for name in self._cited:
            found |= getattr(self, name)
        return found

    @property
    def burden(self) -> int:
        """How much a reader must take in: a cost for the move and each part, plus their squares. Of
        two arguments for the same mark, the one with the smaller burden is shown.
        """
        return sum(
            reason.own_burden + sum(count(getattr(reason, name)) for name in reason.roles)
            for reason in self.walk()
        )

    def only(self, squares: Squares) -> Self:
        """The same argument, marking no squares but these."""
        if not self.squares & ~squares:
            return self
        return self.changed(**{name: getattr(self, name) & squares for name in self._concluded()})

    def joined_with(self, other: "Move") -> Self | None:
        """Both moves as one, if they are the very same argument."""
        if type(other) is not type(self) or self.only(NOWHERE) != other.only(NOWHERE):
            return None
        both = {name: getattr(self, name) | getattr(other, name) for name in self._concluded()}
        return self.changed(**both)
