"""A synthetic village with known counts, for trying Hearth with no data."""
