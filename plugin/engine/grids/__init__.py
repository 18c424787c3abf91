"""The two grids on which everything meets: their GeoTIFF format, the building grid and the population grid."""
