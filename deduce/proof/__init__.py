"""Re-proves a saved trace from the three rules. It imports nothing from `techniques`."""
