"""The report's maps, as embedded pictures of a size that does not depend on the number of zones."""

from __future__ import annotations

import base64
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal
from scipy import ndimage

from ..geometry.box import Box
from ..geometry.geodesy import CELLS_PER_DEGREE, WGS84, Frame, cell_area_m2, cell_frame, cell_size_m
from ..geometry.zones import Zones
from ..grids.grid_file import GridFile
from ..grids.population_grid import ESTIMATED, KIND, PEOPLE
from ..runtime.gdal_scope import quietly
from ..runtime.language import tr
from ..runtime.scratch import temporary_folder
from .legend import ERROR_COLOURS, ErrorClass, breaks_for, class_labels, colours_for
from .map_marks import MOST_LABELS, SCALE_HEIGHT, labels, scale_bar
from .markup import number
from .plots import figure
from .words import off_by

LONGER_SIDE_PX = 900
LONGER_SIDE_MM = 155  # so that the verdict and its map share a sheet of A4 or Letter
MARGIN_PX = 2  # for the outer border
SPARSE_SHARE = 0.02  # with fewer pixels settled, each is drawn three wide, or a lone farm would be a speck
MOST_ZONES_WITH_BORDERS = 2000  # chosen for legibility: more borders would hide the colours
STRIP_ROWS = 64
PAPER = "#ffffff"
BORDER = "#333333"
UNSEEN = "#b8b8b8"
# Positions in a palette that ends with these two colours.
ON_BORDER, ON_PAPER = -2, -1


def _png(colours: NDArray[np.uint8]) -> bytes:
    height, width, bands = colours.shape
    picture = gdal.GetDriverByName("MEM").Create("", width, height, bands)
    picture.WriteArray(np.moveaxis(colours, -1, 0))
    with temporary_folder() as folder:
        gdal.GetDriverByName("PNG").CreateCopy(f"{folder}/map.png", picture)
        return Path(folder, "map.png").read_bytes()


def _swatch(colour: str) -> str:
    """A square for the key. The borders' colour stands for stripes."""
    square = f'<rect width="12" height="12" stroke="#555" fill="{PAPER if colour == BORDER else colour}"/>'
    stripes = f'<path d="M0 6L6 0M0 12L12 0M6 12L12 6" stroke="{BORDER}"/>' if colour == BORDER else ""
    return f'<svg width="12" height="12">{square}{stripes}</svg>'


def _edges(values: np.ndarray) -> NDArray[np.bool_]:
    """The pixels that differ from the one below or the one to the right."""
    padded = np.pad(values, ((0, 1), (0, 1)), "edge")
    return (values != padded[1:, :-1]) | (values != padded[:-1, 1:])


class ZoneMap:
    """A north-up view of some zones."""

    def __init__(self, zones: Zones) -> None:
        cells = zones.fractions(cell_frame(zones.longitude)).box
        self._middle = (cells.top + cells.bottom) / 2
        width_m, height_m = (float(size) for size in cell_size_m(self._middle))
        self._pixel_m = max(cells.width * width_m, cells.height * height_m) / LONGER_SIDE_PX
        across, down = self._pixel_m / width_m, self._pixel_m / height_m
        self._box = (
            Box(0, 0, round(cells.width / across), round(cells.height / down))
            .grown(MARGIN_PX)
            .moved(MARGIN_PX, MARGIN_PX)
        )
        left = cells.left - MARGIN_PX * across
        top = cells.top - MARGIN_PX * down
        transform = tuple(value / CELLS_PER_DEGREE for value in (left, across, 0, -top, 0, -down))
        self._frame = Frame(WGS84, transform, zones.longitude)
        self._zone = self._paint(zones)
        self._names = zones.names
        self._with_borders = len(zones) < MOST_ZONES_WITH_BORDERS

    def _paint(self, zones: Zones) -> NDArray[np.int_]:
        """The zone with the most of each pixel, or -1."""
        painted = np.full(self._box.shape, -1)
        for pieces in zones.fractions(self._frame).tiles(self._box):
            largest = pieces.by_cell((pieces.owner + 1) * (pieces.rank(pieces.share) == 0))
            painted[pieces.box.within(self._box)] = largest - 1
        return painted

    def figure(
        self, title: str, classes: NDArray[np.int_], key: Mapping[str, str], texts: Sequence[Sequence[str]]
    ) -> str:
        """`classes` holds positions in `key`, or ON_PAPER. `texts` has the lines of each zone's label."""
        classes = np.where(self._zone < 0, ON_PAPER, classes)
        is_edge = _edges(self._zone)
        borders = is_edge if self._with_borders else _edges(self._zone < 0)
        classes[ndimage.maximum_filter(borders, 2) if len(self._names) <= MOST_LABELS else borders] = ON_BORDER
        palette = np.array([list(bytes.fromhex(colour[1:])) for colour in (*key.values(), BORDER, PAPER)], np.uint8)
        encoded = base64.b64encode(_png(palette[classes])).decode()
        height, width = self._box.shape
        written = labels(self._zone, is_edge, texts)
        # QtWebKit, which QGIS 3 has, takes no height from a viewBox, so each drawing is given one.
        picture = (
            f'<div class="map" style="width: {width * LONGER_SIDE_MM / LONGER_SIDE_PX:.1f}mm">'
            f'<img alt="{escape(title)}" src="data:image/png;base64,{encoded}">'
            f'<svg viewBox="0 0 {width} {height}" preserveAspectRatio="xMinYMin">{written}</svg>'
            f'<svg class="scale" viewBox="0 0 {width} {SCALE_HEIGHT}" preserveAspectRatio="xMinYMin" '
            f'style="height: {SCALE_HEIGHT * LONGER_SIDE_MM / LONGER_SIDE_PX:.1f}mm">'
            f"{scale_bar(width, self._pixel_m)}</svg></div>"
        )
        in_use = np.bincount(classes[classes >= 0], minlength=len(key)) > 0
        legend = "".join(
            f'<span class="key">{_swatch(colour)} {escape(label)}</span>'
            for (label, colour), is_used in zip(key.items(), in_use)
            if is_used
        )
        return figure(title, picture + legend, wide=True)

    def errors(self, title: str, kinds: NDArray[np.int_], excess: NDArray[np.float64]) -> str:
        """HTML for a map of the zones by their ErrorClass. Of many, only those that are far off are labelled."""
        is_wrong = ~np.isin(kinds, (ErrorClass.WITHIN, ErrorClass.NOT_SCORED))
        is_labelled = is_wrong if len(kinds) > MOST_LABELS else kinds != ErrorClass.NOT_SCORED
        texts = [(name, off_by(miss)) if shown else () for name, miss, shown in zip(self._names, excess, is_labelled)]
        return self.figure(title, kinds[self._zone], ERROR_COLOURS, texts)

    def means(self, grid: GridFile, band: str) -> NDArray[np.float64]:
        """A band's mean in each pixel, read a strip at a time so that GDAL can let go of what it has decoded."""
        west, across, _, north, _, down = self._frame.transform
        west += 360 * round((grid.dataset.GetGeoTransform()[0] - west) / 360)
        corners = [west, north, west + across * self._box.width, north + down * self._box.height]
        options = {"bandList": [grid.band_numbers[band]], "width": self._box.width, "height": self._box.height}
        with quietly():  # GDAL warns of a view that reaches past the grid, as a margin does
            view = gdal.Translate("", grid.dataset, format="VRT", projWin=corners, resampleAlg="average", **options)
        strips = []
        for top in range(0, self._box.height, STRIP_ROWS):
            strips.append(view.ReadAsArray(0, top, self._box.width, min(STRIP_ROWS, self._box.height - top)))
            grid.forget_blocks()
        return np.vstack(strips)

    def density(
        self,
        path: Path,
        unseen: Sequence[bytes] = (),
        people: NDArray[np.floating] | None = None,
        counted: NDArray[np.bool_] | bool = False,
    ) -> str:
        """HTML for a map of a population grid, striped over the `unseen` polygons (WKB in degrees).

        The zones are labelled with their names and their `people`, after ≈ unless they were `counted`.
        """
        grid = GridFile(path, KIND)
        density = self.means(grid, PEOPLE) / cell_area_m2(self._middle) * 1e6 * (self._zone >= 0)
        breaks = breaks_for(density)
        if np.mean(density > 0) < SPARSE_SHARE:
            density = np.where(density > 0, density, ndimage.maximum_filter(density, 3))
        classes = np.where(density > 0, np.digitize(density, breaks, right=True), ON_PAPER)
        key = dict(zip(class_labels(breaks), colours_for(breaks)))
        classes[self.means(grid, ESTIMATED) == 0] = len(key)
        key[tr("No estimate")] = UNSEEN
        if unseen:
            stripes = np.indices(classes.shape).sum(0) % 10 < 2
            is_unseen = self._paint(Zones("unseen", WGS84, unseen, [""] * len(unseen))) >= 0
            classes[stripes & is_unseen] = len(key)
            key[tr("Unseen (striped)")] = BORDER
        counts = np.full(len(self._names), np.nan) if people is None else people
        signs = np.where(np.broadcast_to(counted, counts.shape), "", "≈ ")
        texts = [
            (name, "" if np.isnan(count) else sign + number(count))
            for name, sign, count in zip(self._names, signs, counts)
        ]
        return self.figure(tr("People per km²"), classes, key, texts)
