"""`deduce site`: the page and its engine as static files."""
