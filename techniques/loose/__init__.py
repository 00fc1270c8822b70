"""Moves that are not deductions. They finish a puzzle that has several solutions."""
