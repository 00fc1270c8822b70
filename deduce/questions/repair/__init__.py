"""Which number was mistyped."""
