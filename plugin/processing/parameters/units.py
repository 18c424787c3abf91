"""The units of a settlement raster."""

from __future__ import annotations

from ...engine.runtime.language import tr

UNITS_HELP = tr("What the raster's values are. Where they leave that open, Hearth asks.")
