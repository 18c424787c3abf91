"""Images of one run that show the same ground, and so may be two dates. A run takes each place from one of them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from osgeo import gdal, ogr

from ..geometry.geodesy import cell_frame
from ..geometry.polygonise import ring_wkb
from ..runtime.language import tr
from .image import Image

LEAST_SHARE = 0.25  # of the smaller image; neighbouring tiles and flight strips share less
MOST_PAIRS_READ = 20
PROBES_A_SIDE = 8  # single pixels, which show whether a pair's common ground is only one's empty collar


class Overlap(NamedTuple):
    """Two images, in the order given."""

    first: Image
    second: Image
    share: float  # of the smaller, that both show

    def warning(self) -> str:
        """What a run will do with them."""
        return tr(
            "'{first}' and '{second}' show the same ground ({share:.0%} of the smaller). One run takes each place from "
            "only one of them, so two dates would be mixed. To see what changed, use 'Change between two dates'.",
            first=self.first.name,
            second=self.second.name,
            share=self.share,
        )


def _corners(image: Image, longitude: float) -> np.ndarray:
    x = np.array([0.0, 1, 1, 0, 0]) * image.pixels.width
    y = np.array([0.0, 0, 1, 1, 0]) * image.pixels.height
    return np.column_stack(cell_frame(longitude).pixels(*image.frame.degrees(x, y)))


def _shows(image: Image, longitude: np.ndarray, latitude: np.ndarray) -> np.ndarray:
    """Whether the image has ground at each of these places."""
    dataset = image.open()
    band = dataset.GetRasterBand(image.bands[0])
    shown = np.zeros(len(longitude), bool)
    for probe, (x, y) in enumerate(zip(*image.frame.pixels(longitude, latitude))):
        if 0 <= x < image.pixels.width and 0 <= y < image.pixels.height:
            window = (int(x), int(y), 1, 1)
            is_valid = band.GetMaskFlags() == gdal.GMF_ALL_VALID or band.GetMaskBand().ReadAsArray(*window).all()
            shown[probe] = is_valid and dataset.ReadAsArray(*window).any()
    return shown


def _share_shown(first: Image, second: Image, common: ogr.Geometry, longitude: float) -> float:
    """Of the ground within both images' edges, how much both show."""
    west, east, north, south = common.GetEnvelope()
    down, across = (np.indices((PROBES_A_SIDE, PROBES_A_SIDE)).reshape(2, -1) + 0.5) / PROBES_A_SIDE
    x, y = west + (east - west) * across, north + (south - north) * down
    places = cell_frame(longitude).degrees(x, y)
    both = _shows(first, *places) & _shows(second, *places)
    return float(min(both.mean() * (east - west) * (south - north) / common.GetArea(), 1))


def widest_overlap(images: Sequence[Image]) -> Overlap | None:
    """The pair of files that share most ground, if any share much. An online layer is there to fill the gaps."""
    files = [image for image in images if not image.may_change]
    if len(files) < 2:
        return None
    longitude = files[0].frame.longitude
    corners = np.array([_corners(image, longitude) for image in files])
    starts, stops = corners.min(1), corners.max(1)
    areas = (stops - starts).prod(1)
    candidates = []
    for first in range(len(files) - 1):
        sides = np.minimum(stops[first], stops[first + 1 :]) - np.maximum(starts[first], starts[first + 1 :])
        shares = sides.clip(0).prod(1) / np.minimum(areas[first], areas[first + 1 :])
        candidates += [(-shares[later], first, first + 1 + later) for later in np.flatnonzero(shares >= LEAST_SHARE)]
    for _, first, second in sorted(candidates)[:MOST_PAIRS_READ]:
        edges = [ogr.CreateGeometryFromWkb(ring_wkb(corners[index])) for index in (first, second)]
        common = edges[0].Intersection(edges[1])
        share = common.GetArea() / min(edge.GetArea() for edge in edges)
        if share >= LEAST_SHARE:
            share *= _share_shown(files[first], files[second], common, longitude)
        if share >= LEAST_SHARE:
            return Overlap(files[first], files[second], share)
    return None
