"""From the cores that a detector marks in roofs to whole buildings and their outlines."""
