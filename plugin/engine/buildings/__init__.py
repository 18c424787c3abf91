"""Everything that writes a building grid: detectors and the window runner, footprints, and building rasters."""
