"""Moves that are no deductions. They finish a puzzle that has several solutions."""
