"""The lesson on each family that a player learns, in the order in which they are taught."""

from collections.abc import Sequence
from dataclasses import dataclass

from techniques.core import families
from techniques.core.families import Family

Places = Sequence[tuple[int, int]]


@dataclass(frozen=True, kw_only=True)
class NearMiss:
    """A position that looks like the family's idea, but where it does not apply."""

    position: str
    """In the text form."""
    text: str
    squares: Places
    """Where to look."""
    shade: Places
    """Pencil marks that break no rule, though a hasty use of the idea would rule them out."""
    circle: Places = ()
    wall: Places = ()


@dataclass(frozen=True, kw_only=True)
class FamilyLesson:
    family: Family
    spotting: str
    """How to search a full grid for it."""
    technique: str
    """The name of its plainest technique, which the example and the first drill use."""
    example: str
    """A position of a whole puzzle, in the text form."""
    square: tuple[int, int] | None = None
    """The square that the example settles, if the technique could settle several."""
    near_miss: NearMiss


_LESSONS = (
    FamilyLesson(
        family=families.FOLLOW_UPS,
        spotting="Make these moves at once, after every mark, until none is left. Most of a "
        "puzzle falls this way, and a player who is stuck has often missed one.",
        technique="twin-shading",
        example="2 1 5 3 6 2/1 2 3 2 4 2/4 3 2 5 6 4/4 2 (6) 4 5 1/3 (5) #3 (4) 1 1/1 4 (1) 2 2 5",
        near_miss=NearMiss(
            position="2 1 5 3 6 2/1 2 3 2 4 2/4 3 2 5 6 4/4 2 (6) 4 5 1/3 (5) #3 (4) 1 1/"
            "1 4 (1) 2 2 5",
            text="The 2 at r6c4 touches the shade at r5c3 only at a corner. That is allowed, so "
            "it gets no circle. Here it turns out to be shaded too.",
            squares=[(5, 3), (6, 4)],
            shade=[(6, 4)],
        ),
    ),
    FamilyLesson(
        family=families.REPEATS,
        spotting="These need no marks, so begin every puzzle with them. Read each row, and then "
        "each column, and stop wherever a number comes back within two squares.",
        technique="sandwich",
        example="2 4 6 4 5 2/1 5 6 4 5 3/2 6 5 3 1 4/4 1 1 6 1 5/2 3 4 5 2 2/5 1 3 4 4 6",
        near_miss=NearMiss(
            position="3 4 2 1 6 5/4 4 5 3 2 2/2 3 5 6 3 1/5 1 1 4 3 6/1 6 3 2 4 3/6 1 6 3 2 2",
            text="Row 3 has two 3s, but two squares lie between them. The 5 at r3c3 is beside "
            "only one of the 3s, so it can be shaded along with the other. This is no "
            "sandwich.",
            squares=[(3, 2), (3, 3), (3, 5)],
            shade=[(3, 3), (3, 5)],
        ),
    ),
    FamilyLesson(
        family=families.STAYING_JOINED,
        spotting="Begin at a shade on the edge, and follow the wall from corner to corner. Where "
        "it stops, see if one more shade would reach an edge, or another wall that does. "
        "Check again whenever a wall grows.",
        technique="connectivity",
        example="4 6 3 5 1 6/1 5 5 6 1 (4)/(5) 3 (4) 2 (6) #6/#2 (1) #3 (3) 4 (2)/"
        "(3) 6 (1) #2 (2) (5)/2 5 (6) (1) #6 (3)",
        near_miss=NearMiss(
            position="#4 (1) 5 2 6 3/(5) 2 (3) 2 6 6/2 (4) #4 (6) 3 1/(6) #5 (4) 5 5 2/"
            "(4) (6) 1 5 2 3/(3) #6 (2) 1 1 4",
            text="Shading r2c2 would make a long wall from the corner. But the wall ends at r4c2, "
            "short of the edge, and the unshaded squares can go round it. So r2c2 may still "
            "be shaded.",
            squares=[(2, 2), (4, 2)],
            shade=[(2, 2)],
            wall=[(1, 1), (2, 2), (3, 3), (4, 2)],
        ),
    ),
    FamilyLesson(
        family=families.CORNERS_AND_EDGES,
        spotting="Like repeats, these need no marks. Look at the 2x2 block in each of the four "
        "corners, and then go once round the edge. For each pair of twins there, ask which shades "
        "would shut a square in.",
        technique="corner-pair",
        example="4 4 1 2 (5) 2/5 1 (2) 6 6 1/3 (2) #4 (1) (4) 3/3 1 (5) 6 6 2/"
        "1 (6) #2 (5) (2) 4/5 5 (4) 3 6 6",
        near_miss=NearMiss(
            position="4 4 6 3 4 5/3 4 5 4 6 2/6 5 2 3 3 2/4 2 4 5 4 3/5 6 3 6 2 2/3 3 2 2 5 4",
            text="Three 4s form an L, but one end of it is the corner square itself. Shading both "
            "ends, r1c1 and r2c2, cuts nothing off. So the 4 at the bend need not be "
            "shaded.",
            squares=[(1, 1), (1, 2), (2, 2)],
            shade=[(1, 1), (2, 2)],
        ),
    ),
    FamilyLesson(
        family=families.EITHER_TWIN,
        spotting="Pick two twins that lie near a wall or an edge. Imagine the first one shaded, "
        "and see which squares that rules out. Do the same for the second. A square that "
        "is ruled out both times can be circled.",
        technique="either-twin",
        example="1 6 (2) 6 (4) 6/(3) 6 6 5 1 2/2 2 6 4 1 3/2 (4) 1 3 2 5/"
        "(4) #1 (3) 5 (6) 1/5 (1) 5 2 2 4",
        near_miss=NearMiss(
            position="2 4 6 4 5 2/1 5 6 4 5 3/2 6 5 3 1 4/4 1 1 6 1 5/2 3 4 5 2 2/5 1 3 4 4 6",
            text="Shading both the 2 at r5c1 and the 1 at r6c2 would cut off the corner. But the "
            "2 can be shaded along with the other 1, at r4c2. A clash with only one twin "
            "proves nothing.",
            squares=[(5, 1), (6, 2), (4, 2)],
            shade=[(5, 1), (4, 2)],
        ),
    ),
    FamilyLesson(
        family=families.SEE_SAWS,
        spotting="Find two pairs of twins that clash at one end, and check if they clash at the "
        "other end too. If so, pencil in their two ways, and try the squares around them "
        "against both.",
        technique="two-pairs",
        example="6 (2) #3 (4) 1 5/3 (4) (1) 5 6 2/(1) #3 (2) 5 6 3/4 (3) 5 (2) 1 4/"
        "(5) #5 (3) #4 (4) 2/6 (5) 4 (3) 2 1",
        square=(1, 5),
        near_miss=NearMiss(
            position="1 2 1 6 5 3/6 2 3 2 5 4/4 3 5 2 6 3/2 2 6 4 4 5/5 6 2 3 3 2/3 6 4 5 2 6",
            text="The 2s in row 2 and the 3s in row 3 clash on the left, where they share a side. "
            "But on the right, r2c4 and r3c6 can both be shaded. That is a third way, so "
            "this is no see-saw.",
            squares=[(2, 2), (2, 4), (3, 2), (3, 6)],
            shade=[(2, 4), (3, 6)],
        ),
    ),
    FamilyLesson(
        family=families.CHAINS,
        spotting="Choose a square with neighbours that have twins, since a shade there forces "
        "more shades. Follow them in pencil, and watch for two that touch or that close "
        "a wall. If nothing happens within a few moves, try another square.",
        technique="fork",
        example="3 (6) 2 5 (1) 3/(1) #5 (5) 3 6 6/3 (2) #6 (1) 5 6/2 3 (6) 3 2 1/"
        "(5) (1) 3 6 2 2/(6) #3 (1) 2 (3) 2",
        near_miss=NearMiss(
            position="2 6 2 4 1 2/3 1 6 1 2 5/5 4 2 6 3 5/6 5 5 2 5 3/6 2 5 6 6 1/2 3 3 1 5 1",
            text="A shade at r1c6 forces one at r3c6, and then the chain stops with no rule "
            "broken. That proves nothing, and in fact r1c6 stays unshaded. Rub out the "
            "pencil marks, and try another square.",
            squares=[(1, 6), (3, 6)],
            shade=[(1, 6), (3, 6)],
            circle=[(1, 5), (2, 6), (3, 5), (4, 6)],
        ),
    ),
    FamilyLesson(
        family=families.BRIDGES,
        spotting="Follow a wall until it stops at a square that has a twin. If that twin would "
        "also lead on to the same next wall, pencil the pair in as a bridge, and keep "
        "following. You are looking for the one gap that is left.",
        technique="bridge",
        example="6 6 4 1 1 5 3/7 5 5 2 1 6 6/(4) 2 (6) 5 (3) 7 (1)/"
        "#1 (1) #3 (6) #7 (3) #3/(3) 2 (7) 5 (6) 2 (4)/(5) 6 3 7 4 1 2/#4 (3) 5 2 7 7 6",
        square=(3, 6),
        near_miss=NearMiss(
            position="2 1 5 3 (6) 2/(1) 2 (3) 2 (4) 2/#4 (3) 2 (5) #6 (4)/(4) 2 (6) #4 (5) 1/"
            "(3) (5) #3 (4) 1 1/#1 (4) (1) 2 2 5",
            text="The 2 at r4c2 would join the shades at r3c1 and r5c3. But its twin at r2c2 "
            "would touch only one of them. So the pair is no bridge, and r6c4 may still be "
            "shaded.",
            squares=[(4, 2), (2, 2), (3, 1), (5, 3), (6, 4)],
            shade=[(2, 2), (6, 4)],
        ),
    ),
)

FAMILY_LESSONS = {lesson.family.name: lesson for lesson in _LESSONS}
