"""The few ideas that a player has to remember. Every technique is a form of one of them."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Family:
    name: str
    title: str
    idea: str
    look_for: str
    """Advice on where to look. It goes in lessons and nudges, and never in a step."""


FOLLOW_UPS = Family(
    name="follow-ups",
    title="Follow-ups",
    idea="Every mark settles more squares: a shade its neighbours, and a circle its twins.",
    look_for="Start from the marks that you made last.",
)
REPEATS = Family(
    name="repeats",
    title="Repeats in a line",
    idea="Equal numbers that are close together in a row or column leave little choice.",
    look_for="Look for equal numbers that are side by side, or one square apart.",
)
CORNERS_AND_EDGES = Family(
    name="corners-and-edges",
    title="Corners and edges",
    idea="A square in a corner or on an edge has few neighbours, so it is easily cut off.",
    look_for="Look for twins that are side by side in a corner or along an edge.",
)
STAYING_JOINED = Family(
    name="staying-joined",
    title="Staying joined",
    idea="The unshaded squares must stay in one piece, so the last gap in a wall stays open.",
    look_for="Follow shaded squares from corner to corner, and look for a wall with one gap.",
)
EITHER_TWIN = Family(
    name="either-twin",
    title="Either twin",
    idea="You may not know which twin is shaded, but what follows from both is certain.",
    look_for="Look for twins next to a wall, and try each of them shaded.",
)
SEE_SAWS = Family(
    name="see-saws",
    title="See-saws",
    idea="Pairs of twins that clash with each other move together: settle one square, and the "
    "others follow.",
    look_for="Look for pairs of twins that lie close together, or against the same wall.",
)
BRIDGES = Family(
    name="bridges",
    title="Bridges",
    idea="Twins that join two walls, whichever of them is shaded, make those walls as good as one.",
    look_for="Look for twins that lie between two walls, and then for the last gap.",
)
CHAINS = Family(
    name="chains",
    title="Chains",
    idea="Pencil in a mark and follow what it forces. If a rule breaks, the other mark is right.",
    look_for="Try a square whose shade would leave a number with twins unshaded.",
)
CHOICES = Family(
    name="choices",
    title="Choices",
    idea="When a puzzle has several solutions, reasoning alone cannot finish it.",
    look_for="Check the numbers first, since a published puzzle has only one solution.",
)

FAMILIES = {
    family.name: family
    for family in (
        FOLLOW_UPS,
        REPEATS,
        CORNERS_AND_EDGES,
        STAYING_JOINED,
        EITHER_TWIN,
        SEE_SAWS,
        BRIDGES,
        CHAINS,
        CHOICES,
    )
}
