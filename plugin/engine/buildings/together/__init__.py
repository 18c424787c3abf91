"""One building grid from imagery and from buildings that are already mapped. docs/footprints.md has the method."""
