"""The report's maps, as embedded pictures of a size that does not depend on the number of zones."""

from __future__ import annotations

import base64
import tempfile
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal

from ..geometry.box import Box
from ..geometry.geodesy import CELLS_PER_DEGREE, WGS84, Frame, cell_area_m2, cell_frame, cell_size_m
from ..geometry.zones import Zones
from ..grids.population_grid import ESTIMATED, PEOPLE
from ..grids.query import PopulationGrid
from ..runtime.language import tr
from .legend import ERROR_COLOURS, breaks_for, class_labels, colours_for
from .plots import figure

LONGER_SIDE_PX = 900
MOST_ZONES_WITH_BORDERS = 2000  # chosen for legibility: more borders would hide the colours
STRIP_ROWS = 64
PAPER = "#ffffff"
BORDER = "#555555"
UNSEEN = "#b8b8b8"
# Positions in a palette that ends with these two colours.
ON_BORDER, ON_PAPER = -2, -1


def _png(colours: NDArray[np.uint8]) -> bytes:
    height, width, bands = colours.shape
    picture = gdal.GetDriverByName("MEM").Create("", width, height, bands)
    picture.WriteArray(np.moveaxis(colours, -1, 0))
    with tempfile.TemporaryDirectory() as folder:
        gdal.GetDriverByName("PNG").CreateCopy(f"{folder}/map.png", picture)
        return Path(folder, "map.png").read_bytes()


class ZoneMap:
    """A north-up view of some zones."""

    def __init__(self, zones: Zones) -> None:
        cells = zones.fractions(cell_frame(zones.longitude)).box
        self._middle = (cells.top + cells.bottom) / 2
        width_m, height_m = (float(size) for size in cell_size_m(self._middle))
        self._pixel_m = max(cells.width * width_m, cells.height * height_m) / LONGER_SIDE_PX
        across, down = self._pixel_m / width_m, self._pixel_m / height_m
        self._box = Box(0, 0, max(round(cells.width / across), 2), max(round(cells.height / down), 2))
        transform = tuple(value / CELLS_PER_DEGREE for value in (cells.left, across, 0, -cells.top, 0, -down))
        self._frame = Frame(WGS84, transform, zones.longitude)
        self._zone = self._paint(zones)
        self._with_borders = len(zones) < MOST_ZONES_WITH_BORDERS

    def _paint(self, zones: Zones) -> NDArray[np.int_]:
        """The zone with the most of each pixel, or -1."""
        painted = np.full(self._box.shape, -1)
        for pieces in zones.fractions(self._frame).tiles(self._box):
            largest = pieces.by_cell((pieces.owner + 1) * (pieces.rank(pieces.share) == 0))
            painted[pieces.box.within(self._box)] = largest - 1
        return painted

    def _figure(self, title: str, classes: NDArray[np.int_], key: Mapping[str, str]) -> str:
        """`classes` holds positions in `key`, or ON_PAPER."""
        classes = np.where(self._zone < 0, ON_PAPER, classes)
        outline = np.pad(self._zone if self._with_borders else self._zone < 0, ((0, 1), (0, 1)), "edge")
        differs_below = outline[:-1, :-1] != outline[1:, :-1]
        differs_beside = outline[:-1, :-1] != outline[:-1, 1:]
        classes[differs_below | differs_beside] = ON_BORDER
        palette = np.array([list(bytes.fromhex(colour[1:])) for colour in (*key.values(), BORDER, PAPER)], np.uint8)
        encoded = base64.b64encode(_png(palette[classes])).decode()
        swatch = '<svg width="12" height="12"><rect width="12" height="12" stroke="#555" fill="{}"/></svg>'
        legend = "".join(
            f'<span class="key">{swatch.format(colour)} {escape(label)}</span>' for label, colour in key.items()
        )
        note = tr("North is up; the map is {km:,.1f} km wide.", km=self._box.width * self._pixel_m / 1000)
        scale = f'<span class="key">{escape(note)}</span>'
        return figure(title, f'<img alt="{escape(title)}" src="data:image/png;base64,{encoded}">{legend}{scale}')

    def errors(self, title: str, kinds: NDArray[np.int_]) -> str:
        """HTML for a map of the zones, coloured by their ErrorClass."""
        return self._figure(title, kinds[self._zone], ERROR_COLOURS)

    def density(self, path: Path, unseen: Sequence[bytes]) -> str:
        """HTML for a map of a population grid's density, striped over the `unseen` polygons (WKB in degrees)."""
        grid = PopulationGrid(path)
        west, across, _, north, _, down = self._frame.transform
        west += 360 * round((grid.frame.longitude - west) / 360)
        corners = [west, north, west + across * self._box.width, north + down * self._box.height]

        def shrunk(band: str) -> NDArray[np.float64]:
            """Means, a strip at a time so that GDAL can let go of what it has decoded."""
            options = {"bandList": [grid.band_numbers[band]], "width": self._box.width, "height": self._box.height}
            view = gdal.Translate("", grid.dataset, format="VRT", projWin=corners, resampleAlg="average", **options)
            strips = []
            for top in range(0, self._box.height, STRIP_ROWS):
                strips.append(view.ReadAsArray(0, top, self._box.width, min(STRIP_ROWS, self._box.height - top)))
                grid.forget_blocks()
            return np.vstack(strips)

        density = shrunk(PEOPLE) / cell_area_m2(self._middle) * 1e6
        breaks = breaks_for(density)
        classes = np.where(density > 0, np.digitize(density, breaks, right=True), ON_PAPER)
        classes[shrunk(ESTIMATED) == 0] = len(breaks) + 1
        key = {**dict(zip(class_labels(breaks), colours_for(breaks))), tr("No estimate"): UNSEEN}
        if unseen:
            stripes = np.indices(classes.shape).sum(0) % 10 < 2
            is_unseen = self._paint(Zones("unseen", WGS84, unseen, [""] * len(unseen))) >= 0
            classes[stripes & is_unseen] = len(key)
            key[tr("Unseen (striped)")] = BORDER
        return self._figure(tr("People per km²"), classes, key)
