"""The sizes of paper, and the room that each leaves for a map."""

from __future__ import annotations

from enum import Enum

from ..runtime.language import stored

# What a page's furniture takes around its map, in mm. Margins leave room for the coordinates and a printer's edge.
MARGIN_MM = 14
ABOVE_MAP_MM = 27
BELOW_MAP_MM = 84
INSET_MM = 46  # the side of the small map beside the legend


class Paper(Enum):
    """The size of the pages, which stand upright."""

    A4 = stored("A4")
    A3 = stored("A3")
    LETTER = stored("US Letter")

    @property
    def size_mm(self) -> tuple[float, float]:
        """Its width and height."""
        return {Paper.A4: (210, 297), Paper.A3: (297, 420), Paper.LETTER: (215.9, 279.4)}[self]

    @property
    def map_mm(self) -> tuple[float, float]:
        """The width and height of the map on it."""
        width, height = self.size_mm
        return width - 2 * MARGIN_MM, height - ABOVE_MAP_MM - BELOW_MAP_MM
