"""The vocabulary that techniques are written in. The engine uses these words too.

The grid
    square     an index, `row * width + column`, counted from 0
    squares    a set of squares, held as the bits of one integer
    place      a square as users see it: (row, column), counted from 1
    twins      squares with the same number in one row or column; two of them are a pair

Marks
    mark       a shade or a circle on one square
    circled    known to stay unshaded
    open       neither shaded nor circled yet
    contested  open, with a twin that is open too
    supposed   pencilled in for the sake of an argument
    kept       stopped from being shaded by a supposed shade
    hidden     open, but outside the scope of the argument being made
    loose      of a puzzle: having several solutions

Walls
    wall       shaded squares that touch at corners; it cuts the grid when it closes a loop, the
               border counting as one square
    closer     a square that would close a wall if it were shaded
    clash      two squares clash if they cannot both be shaded: they share a side or close a wall
    bridge     open twins that join the same two walls however they are shaded
    way        one of the two sets of squares that a bridge or a see-saw may have shaded
    firm       of a bridge: joining its walls whatever is supposed
    wide       of a bridge: made of three or four squares, rather than one pair
    span       a candidate for a bridge, before it is known whether its ways join the same walls

Notes
    note       a fact with a label, proved once and then read: one of its ways holds
    see-saw    two sets of squares, of which one is all shaded and the other all unshaded
    tie        twins, or a clash, between two squares of a see-saw

Arguments
    reason     an argument as data: a kind, squares in named roles, and smaller reasons as parts
    cited      used by a reason as evidence
    burden     how much a reason gives a reader to take in; the smaller of two is shown
    move       a reason that marks squares; recorded with its words, it is a step
    beat       one thought of an argument as it is told, within one case
    family     the idea that a technique is a form of
    finder     a function that yields one technique's moves on a board
    named      of a technique: a deduction with one fixed shape, unlike a what-if
    routine    the two moves that follow from a single mark; any other move is an idea
    direct     a move that one rule forces: a routine one, last exit or connectivity
    targets    the squares that a caller wants marks for
    breach     a broken rule
    refuted    of a mark: shown to lead to a breach
    what-if    a move that supposes a mark, and refutes it
    link       a move inside a what-if
    chain      the open squares that a what-if cites, besides the ones that it marks
    scope      the open squares that an argument may use
    lead       a mark that can be refuted, with a scope that is enough to do so

Solving
    thread     the routine moves that follow from one idea
    unlocks    of a move: the shades that it and its thread give
    tier       techniques that are about equally hard to see, so that any of them will do
    stage      a point in a solve where the routine moves have run out
"""
