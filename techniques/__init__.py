"""How people reason about Hitori. Private: programs use the `deduce` package."""
