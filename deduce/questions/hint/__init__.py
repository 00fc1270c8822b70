"""What to tell a player about their own board."""
