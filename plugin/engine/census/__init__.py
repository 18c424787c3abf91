"""Counts as users bring them, made ready for allocation."""
