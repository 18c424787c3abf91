"""QGIS layers to engine values and back, online layers, and styles."""
