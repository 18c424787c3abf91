"""Write footprints and points as a building grid.

A building's floors may depend on the whole layer, and so may the land that is seen. So the buildings are first cut
into cells and set aside on disk, and are summed only when all have been read.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...geometry.box import Box
from ...geometry.cell_fractions import CellFractions, Rings, TileRuns
from ...geometry.geodesy import CELLS_PER_DEGREE, Frame, cell_area_m2, cell_frame, place_name
from ...geometry.zones import Zones
from ...grids import roof_map
from ...grids.building_grid import (
    BUILDINGS_UNDER,
    BUILT,
    BUILT_FROM,
    FIRST_BANDS,
    FOOTPRINTS,
    LIVING,
    NOT_HOME,
    NOT_HOME_SHARE,
    ROOF_APPEARANCE,
    SEEN,
    SIZES_UNKNOWN,
    USUAL_ROOF_M2,
    CellSums,
    Measure,
    count_sums,
    size_sums,
)
from ...runtime.errors import ZoneError
from ...runtime.language import tr
from ...runtime.parallel import on_all_cores
from ...runtime.progress import Progress, counted_off, silent, stage
from ...runtime.staging import scratch_beside
from ..accumulator import Accumulator, accumulator_beside
from ..apart import are_far_apart, check_near
from ..mapped_land import MappedLand, fractions_of
from ..packing import Packer
from ..rim import with_rim
from .left_out import FeatureCounts, Reason, no_buildings
from .spots import footprint_spots, middles_of
from .uses import HOMES, NOT_HOMES, Uses, filled_floors

LOG_FLOORS = ROOF_APPEARANCE + "log_floors"
HOME = ROOF_APPEARANCE + "home"
SUMS = (*FIRST_BANDS, *BUILDINGS_UNDER.values(), *BUILT_FROM.values(), LIVING, LOG_FLOORS, HOME, NOT_HOME)
BANDS = (*SUMS, *roof_map.BANDS)
LARGEST_ROOF_M2 = 1e6  # beyond the largest factories and greenhouses

# As set aside on disk. A building's pieces follow one another, and it is counted in the cell of the largest.
BUILDING = np.dtype(
    [("x", "i4"), ("y", "i4"), ("m2", "f8"), ("count", "f4"), ("floors", "f4"), ("use", "i4"), ("pieces", "i4")]
)
PIECE = np.dtype([("x", "i4"), ("y", "i4"), ("m2", "f4")])


class Mapped(NamedTuple):
    """A batch of features, as rings in degrees laid end to end. A point is a ring of one."""

    longitude: NDArray[np.floating]
    latitude: NDArray[np.floating]
    lengths: NDArray[np.integer]  # this and the next two are by ring
    owners: NDArray[np.integer]
    holes: NDArray[np.bool_]
    floors: NDArray[np.floating]  # this and the rest are by feature; NaN or "" where unknown
    uses: Sequence[str]
    point_m2: NDArray[np.floating]
    buildings: NDArray[np.floating] | None = None  # how many equal buildings each feature holds, if not 1

    def only_rings(self, chosen: NDArray[np.bool_]) -> Mapped:
        """The same features, with only these of their rings."""
        x, y, lengths, owners, holes = Rings(
            self.longitude, self.latitude, self.lengths, self.owners, self.holes
        ).where(chosen)
        return self._replace(longitude=x, latitude=y, lengths=lengths, owners=owners, holes=holes)


class _Cut(NamedTuple):
    """A batch in cells. Its buildings have yet to get the codes of their uses."""

    buildings: NDArray[Any]
    pieces: NDArray[Any]
    features: NDArray[np.int64]  # by building
    uses: list[str]  # by building
    rings: Rings  # in cell coordinates
    counts: FeatureCounts


def _pieces(batch: Mapped, rings: Rings, counts: FeatureCounts) -> tuple[NDArray[np.int64], NDArray[Any]]:
    """The pieces of features in cells, ordered by feature, and the feature of each."""
    x, y = rings.x, rings.y
    starts = np.cumsum(rings.lengths) - rings.lengths
    fractions = rings.fractions()
    is_too_large = fractions.areas(len(batch.floors), cell_area_m2(y[starts])) > LARGEST_ROOF_M2
    if is_too_large.any():
        counts.left_out[Reason.TOO_LARGE] += int(is_too_large.sum())
        rings = rings.where(~is_too_large[rings.owners])
        return _pieces(batch, rings, counts) if len(rings.lengths) else (np.zeros(0, np.int64), np.zeros(0, PIECE))

    of_polygons = fractions.pieces(fractions.box)
    polygon_x, polygon_y = of_polygons.positions()
    is_point = rings.lengths == 1
    point_m2 = batch.point_m2[rings.owners[is_point]]
    has_area = (point_m2 > 0) & (point_m2 <= LARGEST_ROOF_M2)
    counts.points_without_area += int((~has_area).sum())

    owner = np.append(of_polygons.owner, rings.owners[is_point])
    pieces = np.zeros(len(owner), PIECE)
    pieces["x"] = np.append(polygon_x, np.floor(x[starts[is_point]]))
    pieces["y"] = np.append(polygon_y, np.floor(y[starts[is_point]]))
    polygon_m2 = of_polygons.share * cell_area_m2(polygon_y + 0.5)
    pieces["m2"] = np.append(polygon_m2, np.where(has_area, point_m2, USUAL_ROOF_M2))
    enclose_nothing = np.count_nonzero(np.bincount(rings.owners)) - np.count_nonzero(np.bincount(owner))
    counts.left_out[Reason.UNREADABLE] += int(enclose_nothing)
    order = np.argsort(owner, kind="stable")
    return owner[order], pieces.take(order)


def _cut(batch: Mapped, frame: Frame) -> _Cut:
    """There is a building for each feature that has pieces."""
    counts = FeatureCounts()
    rings = Rings(*frame.pixels(batch.longitude, batch.latitude), batch.lengths, batch.owners, batch.holes)
    owner, pieces = _pieces(batch, rings, counts)
    first_piece = np.flatnonzero(np.diff(owner, prepend=-1))
    features = owner[first_piece]
    buildings: NDArray[Any] = np.zeros(len(features), BUILDING)
    buildings["pieces"] = np.diff(first_piece, append=len(owner))
    is_largest = pieces["m2"] == np.maximum.reduceat(pieces["m2"], first_piece).repeat(buildings["pieces"])
    largest = np.maximum.reduceat(is_largest * np.arange(len(owner)), first_piece)  # the last of equals
    buildings["x"] = pieces["x"][largest]
    buildings["y"] = pieces["y"][largest]
    buildings["m2"] = np.add.reduceat(pieces["m2"], first_piece, dtype=float)
    buildings["count"] = 1 if batch.buildings is None else batch.buildings[features]
    buildings["floors"] = batch.floors[features]
    return _Cut(buildings, pieces, features, list(map(batch.uses.__getitem__, features.tolist())), rings, counts)


class SetAside:
    """The buildings of a layer, cut into cells and kept in a folder, with what is known of them as a whole.

    Batches that lie clear of `area` are dropped. `land` is told where the buildings stand.
    """

    def __init__(
        self,
        folder: Path,
        frame: Frame | None,
        counts: FeatureCounts,
        area: CellFractions | None = None,
        land: MappedLand | None = None,
        with_roof_map: bool = True,
    ) -> None:
        self._folder = folder
        self.frame = frame
        self._area = area
        self._counts = counts
        self._files: list[Path] = []
        self._uses = Uses()
        self._land = land
        self._with_roof_map = with_roof_map
        self.total = 0
        self.somewhere = ""  # where one of the buildings is, for messages

    def add(self, batches: Iterable[Mapped]) -> None:
        """Cut batches into cells, and keep them."""

        def framed(batch: Mapped) -> tuple[Mapped, Frame]:
            self.frame = self.frame or cell_frame(float(batch.longitude[0]))
            return batch, self.frame

        for cut in on_all_cores(lambda job: _cut(*job), map(framed, batches)):
            self._counts.add(cut.counts)
            if len(cut.buildings):
                self._keep(cut)

    def _keep(self, cut: _Cut) -> None:
        buildings, pieces = cut.buildings, cut.pieces
        buildings["use"] = self._uses.add(cut.uses, buildings["floors"].astype(float))
        self.somewhere = place_name(pieces["x"][0] / CELLS_PER_DEGREE, -pieces["y"][0] / CELLS_PER_DEGREE)
        self.total += int(buildings["count"].sum())
        if self._land:
            shares = np.repeat(buildings["count"] / buildings["pieces"], buildings["pieces"])
            self._land.add(pieces["x"], pieces["y"], shares)
        if self._area and (Box.around(pieces["x"], pieces["y"]).grown(1) & self._area.box).empty:
            return
        self._files.append(self._folder / f"{len(self._files)}.npz")
        shapes = cut.rings if self._with_roof_map else middles_of(cut.rings, cut.features)
        np.savez(self._files[-1], *shapes, buildings=buildings, pieces=pieces, features=cut.features)

    @property
    def lack_sizes(self) -> bool:
        """Whether most of the buildings are points with no roof area."""
        return self._counts.points_without_area > self.total / 2

    def add_to(self, accumulator: Accumulator, progress: Progress) -> None:
        """Add all the buildings to each of the accumulator's bands but `seen`."""
        usual_floors = self._uses.usual_floors()
        is_home = self._uses.among(HOMES)
        is_not_home = self._uses.among(NOT_HOMES)

        def sums_in(file: Path) -> Iterator[CellSums]:
            with np.load(file) as arrays:
                buildings = arrays["buildings"]
                pieces = arrays["pieces"]
                if self._with_roof_map:
                    rings = Rings(*(arrays[f"arr_{index}"] for index in range(len(Rings._fields))))
                    features: NDArray[Any] = np.zeros(rings.owners.max() + 1, BUILDING)
                    features[arrays["features"]] = buildings
                    yield from footprint_spots(rings, features["x"], features["y"], features["m2"])
                else:
                    x, y = buildings["x"], buildings["y"]
                    yield roof_map.middle_marks(x, y, arrays["arr_0"] - x, arrays["arr_1"] - y)
            use = buildings["use"]
            floors = filled_floors(buildings["floors"], usual_floors[use])
            per_m2 = {
                LIVING: floors * np.where(is_not_home[use], NOT_HOME_SHARE, 1),
                LOG_FLOORS: np.log(floors),
                HOME: is_home[use],
                NOT_HOME: is_not_home[use],
            }
            owner = np.repeat(np.arange(len(buildings)), buildings["pieces"])
            roof_m2 = buildings["m2"] / buildings["count"]
            m2 = pieces["m2"].copy()
            bands = {name: m2 * values[owner] for name, values in per_m2.items() if name in accumulator.packer.bands}
            sizes = size_sums(pieces["x"], pieces["y"], roof_m2[owner], m2)
            yield CellSums(pieces["x"], pieces["y"], {BUILT: m2, **bands, **sizes.bands})
            ones = count_sums(buildings["x"], buildings["y"], roof_m2)
            yield ones._replace(bands={name: values * buildings["count"] for name, values in ones.bands.items()})

        accumulator.add_each(sums_in, counted_off(self._files, progress))


def _seen_sums(land: TileRuns) -> list[CellSums]:
    pieces = land.pieces()
    return [CellSums(*pieces.positions(), {SEEN: pieces.share})]


def _seen_land(layer: str, among_buildings: MappedLand, boundaries: Zones | None, frame: Frame | None) -> CellFractions:
    """For footprints that do not say where they end. Of regions far apart, only those at the boundaries are kept."""
    rings = among_buildings.rings()
    if boundaries and frame:
        rings = with_rim(rings, boundaries, frame)
        wanted = boundaries.fractions(frame).box
        boxes = [Box.around(*ring.T) for ring in rings]
        near = [ring for ring, box in zip(rings, boxes) if not (box & wanted).empty]
        if near and are_far_apart(boxes):
            return fractions_of(near)
    check_near(f"'{layer}'", [Box.around(*ring.T) for ring in rings])
    return fractions_of(rings)


def grid_from_footprints(
    layer: str,
    batches: Iterable[Mapped],
    mapped: Zones | None,
    path: Path,
    progress: Progress = silent,
    frame: Frame | None = None,
    counts: FeatureCounts | None = None,
    record: Mapping[str, Any] | None = None,
    boundaries: Zones | None = None,
    with_roof_map: bool = True,
) -> None:
    """Write the building grid. Land outside `mapped` is unseen; with None, the buildings show what was mapped.

    `frame` settles the side of the date line. `counts` is what the reader of `batches` fills in: it is completed and
    checked here. `progress` starts once the batches are read. `record` is added to the grid's own. `boundaries`
    are those of the run, if it has any.
    """
    area = None
    if mapped:
        mapped.check_size()
        frame = frame or cell_frame(mapped.longitude)
        area = mapped.fractions(frame)
    with scratch_beside(path) as folder:
        among_buildings = MappedLand()
        buildings = SetAside(
            folder, frame, counts or FeatureCounts(), area, None if area else among_buildings, with_roof_map
        )
        buildings.add(batches)
        if counts:
            counts.check(layer)
        if not buildings.total:
            raise no_buildings(layer)
        land = area or _seen_land(layer, among_buildings, boundaries, buildings.frame)
        with accumulator_beside(
            path, Packer(land.box, BANDS if with_roof_map else (*SUMS, *roof_map.MIDDLES.bands))
        ) as accumulator:
            buildings.add_to(accumulator, stage(progress, 0, 0.3))
            if mapped and not accumulator.has(BUILT):
                raise ZoneError(
                    tr(
                        "No footprint of '{layer}' (near {place}) lies in '{other_layer}' (near {other_place}). Choose "
                        "layers of the same place.",
                        layer=layer,
                        place=buildings.somewhere,
                        other_layer=mapped.layer,
                        other_place=mapped.whereabouts(),
                    )
                )
            accumulator.add_each(_seen_sums, land.tile_runs(land.box, stage(progress, 0.3, 0.5)))
            own: dict[str, Any] = {"measure": Measure.ROOF_AREA, "model": FOOTPRINTS, "settings": {"layer": layer}}
            own["among_buildings"] = not mapped  # whether that is all that says where they end
            if buildings.lack_sizes:
                own[SIZES_UNKNOWN] = True
            in_grid = round(accumulator.save(path, {**own, **(record or {})}, stage(progress, 0.5, 1)))
    if counts:
        counts.buildings = in_grid
        counts.left_out[Reason.OUTSIDE] = buildings.total - in_grid
