"""The parts of a field pack that QGIS draws: the atlas, and the project for QField."""
