"""Hearth's Processing provider: QGIS layers in, an engine call, styled layers out."""
