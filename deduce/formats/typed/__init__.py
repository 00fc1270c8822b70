"""Typed and saved grids, CSV and TSV. All guessing about what a person meant is in this package.

A `plain` square of numbers is read at once. Any other text is understood in this order.
First, each line by itself (`scanner` does this, and makes a
`line.Line` of each):

1. `spelling` and `kinds`: in plain characters, is it empty, ruled, a comment, a name, a size, a
   row, or other text?
2. `slashes` and `sentences`: does it hold several rows, as `123/231/312` does, even among words?
3. `labels`, `tokens` and `squares`: has it a label, where do its squares part, and what is in each?

Then each line among its neighbours (`reader` does this, and sees them through `lookahead`):

4. `answers` and `solutions`: is this the answer to the puzzle above? That is passed over.
5. `notes`: is it a row with words beside it?
6. `slips`: is this text a row with a slip in it? That is an error, never a title.
7. `titles` and `words`: is this seeming row a title, as `Easy` is?
8. `sizes` and `numbering`: is it the grid's size, a count of puzzles, or the puzzle's number?
9. `folding`: is it a whole puzzle on one line?
10. `extent` and `gaps`: which rows belong to this grid, even across empty lines? `slips` then looks
    at the text that touches them.
11. `underlines` and `pencilbox`: do marks stand below the rows, and is 0 a blank?
12. `headings`: are some of them row or column numbers?
13. `shape`, `plausibility` and `letters`: is the rest one rectangle, is it likely to be a Hitori,
    and which numbers do its letters stand for?

Where two readings are both likely, a rule raises `refusals.ambiguous`, and the layout decides.

Each rule is a function with a name and an example. tests/formats/test_typed_rules.py runs them,
fails if one is missing, and gives them these helpers:

- `line("1 2 3")` is one `Line`, and `rows("1 2", "2 1")` a list of them;
- `ahead("Easy", "1 2", "2 1")` is a `Lookahead` on such lines;
- `cells("1 a")` is a list of squares;
- `show(...)` gives lines, or rows of squares, as text.
"""
