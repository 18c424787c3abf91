"""Buildings and people gained and lost between two dates. `compare.py` is the way in, and docs/change.md the method."""
