"""Boxes, geodesy, zones, cell fractions, polygonising and morphology."""
