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
from ...geometry.cell_fractions import CellFractions, Rings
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
from ...runtime.progress import Progress, silent, stage
from ...runtime.staging import scratch_beside
from ..accumulator import accumulator_beside
from ..apart import are_far_apart, check_near
from ..mapped_land import MappedLand, fractions_of
from ..packing import Packer
from ..rim import with_rim
from .left_out import FeatureCounts, Reason, no_buildings
from .spots import footprint_spots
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
        points = np.repeat(chosen, self.lengths)
        return self._replace(
            longitude=self.longitude[points],
            latitude=self.latitude[points],
            lengths=self.lengths[chosen],
            owners=self.owners[chosen],
            holes=self.holes[chosen],
        )


def _cut(batch: Mapped, frame: Frame, counts: FeatureCounts) -> tuple[NDArray[np.int64], NDArray[Any]]:
    """The pieces of features in cells, ordered by feature and then by size, and the feature of each."""
    x, y = frame.pixels(batch.longitude, batch.latitude)
    starts = np.cumsum(batch.lengths) - batch.lengths
    fractions = CellFractions(x, y, batch.lengths, batch.owners, batch.holes)
    is_too_large = fractions.areas(len(batch.floors), cell_area_m2(y[starts])) > LARGEST_ROOF_M2
    if is_too_large.any():
        counts.left_out[Reason.TOO_LARGE] += int(is_too_large.sum())
        batch = batch.only_rings(~is_too_large[batch.owners])
        return _cut(batch, frame, counts) if len(batch.lengths) else (np.zeros(0, np.int64), np.zeros(0, PIECE))

    of_polygons = fractions.pieces(fractions.box)
    polygon_x, polygon_y = of_polygons.positions()
    is_point = batch.lengths == 1
    point_m2 = batch.point_m2[batch.owners[is_point]]
    has_area = (point_m2 > 0) & (point_m2 <= LARGEST_ROOF_M2)
    counts.points_without_area += int((~has_area).sum())

    owner = np.append(of_polygons.owner, batch.owners[is_point])
    pieces = np.zeros(len(owner), PIECE)
    pieces["x"] = np.append(polygon_x, np.floor(x[starts[is_point]]))
    pieces["y"] = np.append(polygon_y, np.floor(y[starts[is_point]]))
    polygon_m2 = of_polygons.share * cell_area_m2(polygon_y + 0.5)
    pieces["m2"] = np.append(polygon_m2, np.where(has_area, point_m2, USUAL_ROOF_M2))
    counts.left_out[Reason.UNREADABLE] += len(np.setdiff1d(batch.owners, owner))  # rings that enclose nothing
    order = np.lexsort((pieces["m2"], owner))
    return owner[order], pieces[order]


def _buildings(batch: Mapped, owner: NDArray[np.int64], pieces: NDArray[Any], uses: Uses) -> NDArray[Any]:
    """A row for each feature that has pieces."""
    features, first_piece, piece_counts = np.unique(owner, return_index=True, return_counts=True)
    largest = pieces[first_piece + piece_counts - 1]
    buildings = np.zeros(len(features), BUILDING)
    buildings["x"] = largest["x"]
    buildings["y"] = largest["y"]
    buildings["m2"] = np.add.reduceat(pieces["m2"], first_piece, dtype=float)
    buildings["count"] = 1 if batch.buildings is None else batch.buildings[features]
    buildings["floors"] = batch.floors[features]
    buildings["use"] = uses.add([batch.uses[index] for index in features.tolist()], batch.floors[features])
    buildings["pieces"] = piece_counts
    return buildings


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
    ) -> None:
        self._folder = folder
        self.frame = frame
        self._area = area
        self._counts = counts
        self._files: list[Path] = []
        self._uses = Uses()
        self._land = land
        self.total = 0
        self.somewhere = ""  # where one of the buildings is, for messages

    def add(self, batch: Mapped) -> None:
        """Cut a batch into cells, and keep it."""
        self.frame = self.frame or cell_frame(float(batch.longitude[0]))
        owner, pieces = _cut(batch, self.frame, self._counts)
        if not len(owner):
            return
        buildings = _buildings(batch, owner, pieces, self._uses)
        self.somewhere = place_name(pieces["x"][0] / CELLS_PER_DEGREE, -pieces["y"][0] / CELLS_PER_DEGREE)
        self.total += int(buildings["count"].sum())
        if self._land:
            shares = np.repeat(buildings["count"] / buildings["pieces"], buildings["pieces"])
            self._land.add(pieces["x"], pieces["y"], shares)
        if self._area and (Box.around(pieces["x"], pieces["y"]).grown(1) & self._area.box).empty:
            return
        self._files.append(self._folder / f"{len(self._files)}.npz")
        rings = Rings(*self.frame.pixels(batch.longitude, batch.latitude), batch.lengths, batch.owners, batch.holes)
        by_feature = np.zeros(len(batch.floors), BUILDING)
        by_feature[np.unique(owner)] = buildings
        np.savez(self._files[-1], *rings, buildings=buildings, pieces=pieces, features=by_feature)

    @property
    def lack_sizes(self) -> bool:
        """Whether most of the buildings are points with no roof area."""
        return self._counts.points_without_area > self.total / 2

    def sums(self, progress: Progress) -> Iterator[CellSums]:
        """What all the buildings add to each band but `seen`."""
        usual_floors = self._uses.usual_floors()
        is_home = self._uses.among(HOMES)
        is_not_home = self._uses.among(NOT_HOMES)
        for done, file in enumerate(self._files):
            progress(done / len(self._files))
            with np.load(file) as arrays:
                buildings = arrays["buildings"]
                pieces = arrays["pieces"]
                features = arrays["features"]
                rings = Rings(*(arrays[f"arr_{index}"] for index in range(len(Rings._fields))))
            yield from footprint_spots(rings, features["x"], features["y"], features["m2"])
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
            bands = {name: pieces["m2"] * values[owner] for name, values in per_m2.items()}
            sizes = size_sums(pieces["x"], pieces["y"], roof_m2[owner], pieces["m2"])
            yield CellSums(pieces["x"], pieces["y"], {BUILT: pieces["m2"], **bands, **sizes.bands})
            ones = count_sums(buildings["x"], buildings["y"], roof_m2)
            yield ones._replace(bands={name: values * buildings["count"] for name, values in ones.bands.items()})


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
        buildings = SetAside(folder, frame, counts or FeatureCounts(), area, None if area else among_buildings)
        for batch in batches:
            buildings.add(batch)
        if counts:
            counts.check(layer)
        if not buildings.total:
            raise no_buildings(layer)
        land = area or _seen_land(layer, among_buildings, boundaries, buildings.frame)
        with accumulator_beside(path, Packer(land.box, BANDS)) as accumulator:
            for sums in buildings.sums(stage(progress, 0, 0.3)):
                accumulator.add_sums(sums)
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
            for seen in land.tiles(land.box, stage(progress, 0.3, 0.5)):
                accumulator.add_sums(CellSums(*seen.positions(), {SEEN: seen.share}))
            own: dict[str, Any] = {"measure": Measure.ROOF_AREA, "model": FOOTPRINTS, "settings": {"layer": layer}}
            if buildings.lack_sizes:
                own[SIZES_UNKNOWN] = True
            in_grid = round(accumulator.save(path, {**own, **(record or {})}, stage(progress, 0.5, 1)))
    if counts:
        counts.buildings = in_grid
        counts.left_out[Reason.OUTSIDE] = buildings.total - in_grid
