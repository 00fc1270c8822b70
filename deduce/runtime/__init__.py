"""What any program needs: limits, optional extras, workers and safe text."""
