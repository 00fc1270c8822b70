"""Text to puzzles and back.

`reader` finds the format of a file, and `writers` lists the formats that we write. Each format has
a module of its own. `grid_text` is the strict grammar of our own text form, CSV and TSV, and the
package `pasted` tidies the typed grids that this grammar refuses.
"""
