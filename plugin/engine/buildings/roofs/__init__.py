"""The detector of single roofs, for imagery of 1.5 m or finer."""
