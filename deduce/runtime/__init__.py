"""Support that knows nothing of Hitori's logic: limits, extras, workers, files and safe text."""
