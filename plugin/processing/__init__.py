"""One Processing algorithm a file: QGIS layers in, an engine call, styled layers out."""
