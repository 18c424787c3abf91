"""The land near people, cut into faces by the seeds' cells, the zones' boundaries and the lines to follow."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr
from scipy import spatial

from ...geometry.cell_fractions import Rings, ranges
from ...geometry.containment import containing
from ...geometry.faces import Faces
from ...geometry.lines import Lines, segments_of
from ...geometry.polygonise import ring_wkb
from ...geometry.repair import polygons_in, repaired
from ...geometry.rings import rings_of
from ...geometry.zones import Zones
from ...grids.query import PopulationGrid
from ...grids.tally import Tally
from ...grids.zone_outlines import fingerprints, unpack_outlines
from ...runtime.progress import Progress, stage
from ..ground_scale import GroundScale
from ..grouping import best_of
from .blocks import SOMEBODY, Land
from .limits import Limits
from .seeds import OPEN_REACH, Seeds

SMALLEST_HOLE = 3  # in block widths, and a judgement: less wild land among the areas is shared out with the rest
PROBE_CELLS = 2  # the spacing of the points by which lines are looked for
MARGIN_CELLS = 4  # around the grid's own zones: more than simplifying their outline can cut off


def _mapped_land(grid: PopulationGrid, scale: GroundScale) -> Rings:
    """One simple outline around all that the grid covers, so that areas do not run far out to sea."""
    if not grid.boundaries:
        box = grid.box
        x = np.array([box.left, box.right, box.right, box.left, box.left], float)
        y = np.array([box.top, box.top, box.bottom, box.bottom, box.top], float)
        return Rings(x, y, np.array([5]), np.array([0]), np.array([False]))
    rings = unpack_outlines(grid.boundaries.outlines, np.arange(len(grid.boundaries.outlines)))
    margin = MARGIN_CELLS + grid.buffer_m / scale.typical_m.min()
    grown = ogr.Geometry(ogr.wkbMultiPolygon)
    for ring, is_hole in zip(np.split(np.column_stack([rings.x, rings.y]), np.cumsum(rings.lengths)), rings.holes):
        if not is_hole:
            for polygon in polygons_in(repaired(ring_wkb(ring)).SimplifyPreserveTopology(1).Buffer(margin, 1)):
                grown.AddGeometry(polygon)
    points, lengths, owners, holes = rings_of(
        [bytes(grown.UnionCascaded().SimplifyPreserveTopology(1).ExportToWkb(ogr.wkbNDR))]
    )
    return Rings(points[:, 0], points[:, 1], lengths, owners, holes)


def _near(segments: NDArray[np.floating], seeds: Seeds, reach: float) -> NDArray[np.floating]:
    """Those that can cross land which is not wild. A country's roads may be given for one district."""
    ends = segments * seeds.stretch
    length = np.hypot(*(ends[:, 1] - ends[:, 0]).T)
    distance, _ = spatial.cKDTree(seeds.points[~seeds.is_wild]).query(ends.mean(axis=1))
    return segments[(length > 0) & (distance <= reach + length / 2)]


def _may_cross(segments: NDArray[np.floating], others: NDArray[np.floating]) -> NDArray[np.bool_]:
    """True for each segment that one of the others touches, and for some that they only pass near."""
    step = others[:, 1] - others[:, 0]
    parts = np.ceil(np.hypot(*step.T) / PROBE_CELLS)
    other, part = ranges(np.zeros(len(others)), parts)
    probes = others[other, 0] + step[other] * ((part + 0.5) / parts[other])[:, None]
    reach = np.hypot(*(segments[:, 1] - segments[:, 0]).T) / 2 + PROBE_CELLS
    distance, _ = spatial.cKDTree(probes).query(segments.mean(axis=1), distance_upper_bound=reach.max())
    return distance < reach


def _with_coastal_buffer(
    zone: NDArray[np.int64], tally: Tally, own_fingerprints: Sequence[str], given_fingerprints: Sequence[str]
) -> NDArray[np.int64]:
    """Faces beyond the zones go to the zone that the grid gave their people to, if that is one of those given."""
    given = {fingerprint: number for number, fingerprint in enumerate(given_fingerprints)}
    as_given = np.array([given.get(fingerprint, -1) for fingerprint in own_fingerprints])
    parts = tally.parts.where(tally.parts.people > SOMEBODY)
    largest = best_of(parts.people, parts.polygon, len(zone))
    return np.where(zone >= 0, zone, np.append(as_given[parts.zone], -1)[largest])


def cut_land(
    grid: PopulationGrid,
    seeds: Seeds,
    *,
    zones: Zones | None,
    lines: Sequence[Lines],
    limits: Limits,
    progress: Progress,
) -> tuple[Land, Tally]:
    """The faces, and who lives in each. They hold everybody, in the zones or not."""
    scale = GroundScale(grid)
    frame = grid.cell_frame
    outlines = zones.rings(frame) if zones else _mapped_land(grid, scale)
    drawn = [segments_of(outlines.x, outlines.y, outlines.lengths), *(layer.segments(frame) for layer in lines)]
    near = _near(np.concatenate(drawn), seeds, OPEN_REACH * scale.cells_in(limits.open_m))
    borders = seeds.borders()
    progress(0.2)
    at_risk = _may_cross(borders, near)
    faces = Faces.between(crossing=np.concatenate([borders[at_risk], near]), clear=borders[~at_risk])
    tally = grid.tally(faces.rings, len(faces.areas), stage(progress, 0.6, 0.95))
    points = faces.inner_points()
    seed = seeds.nearest(points)
    zone = containing(outlines, *points.T)
    if zones and grid.buffer_m and grid.boundaries:
        zone = _with_coastal_buffer(zone, tally, grid.boundaries.fingerprints, fingerprints(outlines, len(zones)))
    is_wild = seeds.is_wild[seed] & (faces.areas * scale.typical_m.prod() > (SMALLEST_HOLE * limits.open_m) ** 2)
    return Land(faces, seed, np.where(is_wild, -1, zone), tally.people), tally
