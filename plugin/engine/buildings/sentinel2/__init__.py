"""The detector of built land, for Sentinel-2."""
