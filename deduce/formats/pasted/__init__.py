"""Tidies the typed and pasted grids that `grid_text` refuses, and hands each back to it.

All guessing about what a person meant is in this package. `pipeline` runs these steps in order.

Each line by itself:

1. `quote_marks` and `cleanup` take away what is no part of a puzzle, and make characters plain.
   `remark_columns` does so for a spreadsheet, and looks at all of its lines to tell.
2. `classify` says what kind of `line` it is. `rows` splits a row into squares, and `inline_grids`
   finds several rows on one line.

Each line among its neighbours, which it sees through a `window`:

3. `answers` passes over the answer to the puzzle above.
4. `notes` drops the words beside rows.
5. `words` tells a title such as `Easy` from a row of letters.
6. `sizes` finds a grid's size, and `lone_numbers` a puzzle's number or a count of puzzles.
7. `extent` finds where the grid ends, even across empty lines.

Each grid:

8. `typos` refuses it if one of its rows may have been passed over as text. `scraps` sees to it
   that a grid with a damaged row fails as a whole.
9. `mark_lines` takes in marks that stand below the rows.
10. `shape` drops row and column numbers, folds a grid on one line, and checks the rectangle.

Where two readings are both likely, a rule raises `refusals.ambiguous`, and the layout decides.
fixtures/pasted-cases.txt has examples for each step, and texts that it must leave alone.
"""
