"""Typed and saved grids, CSV and TSV. All guessing about what a person meant is in this package.

A `plain` square of numbers is read at once. Any other text is understood in this order.
First, each line by itself (`scanner` does this, and makes a
`line.Line` of each):

1. `kinds`: is it empty, ruled, a comment, a name, a size, a row, or other text?
2. `slashes`: does it hold several rows, as `123/231/312` does?
3. `labels`, `tokens` and `squares`: has it a label, where do its squares part, and what is in each?

Then each line among its neighbours (`reader` does this, and sees them through `lookahead`):

4. `slips`: is this text a row with a slip in it? That is an error, never a title.
5. `titles`: is this seeming row a title, as `Easy` is?
6. `sizes` and `numbering`: is it the grid's size, a count of puzzles, or the puzzle's number?
7. `folding`: is it a whole puzzle on one line?
8. `extent` and `gaps`: which rows belong to this grid, even across empty lines? `slips` then looks
   at the text that touches them.
9. `headings`: are some of them row or column numbers?
10. `shape` and `letters`: is the rest one rectangle, and which numbers do its letters stand for?

Where two readings are both likely, a rule raises `layout.ambiguous`, and the user's layout decides.

Each rule is a function with a name and an example. tests/test_typed_rules.py runs the examples,
fails if one is missing, and gives them these helpers:

- `line("1 2 3")` is one `Line`, and `rows("1 2", "2 1")` a list of them;
- `ahead("Easy", "1 2", "2 1")` is a `Lookahead` on such lines;
- `cells("1 a")` is a list of squares;
- `show(...)` gives lines, or rows of squares, as text.
"""
