"""Windows of imagery in, a building grid out."""
