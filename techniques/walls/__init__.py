"""Arguments from the rule that the unshaded squares stay joined."""
