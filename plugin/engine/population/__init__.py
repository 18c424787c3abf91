"""A building grid and zones in, people out."""
