"""The propagation loop, and the ways of picking its next move. It knows no words."""
