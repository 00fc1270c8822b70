"""The vocabulary that techniques are written in.

square     an index, `row * width + column`, counted from 0
squares    a set of squares, held as the bits of one integer
twins      squares with the same number in one row or column
circled    known to stay unshaded
open       neither shaded nor circled yet
contested  open, with a twin that is open too
wall       shaded squares that touch at corners; it cuts the grid when it closes a loop, the
           border counting as one square
closer     a square that would close a wall if it were shaded
clash      two squares clash if they cannot both be shaded: they share a side or close a wall
"""
