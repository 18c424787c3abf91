"""Footprints and sharp imagery as one building grid."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any, Callable

import numpy as np
from numpy.typing import NDArray

from ...geometry.box import Box
from ...geometry.cell_fractions import CellFractions
from ...grids.building_grid import (
    BUILT,
    GROUND_APPEARANCE,
    LIVING,
    NOT_HOME,
    ROOF_APPEARANCE,
    SEEN,
    BuildingGrid,
    CellSums,
)
from ...runtime.errors import ZoneError
from ...runtime.language import tr
from ...runtime.parallel import default_threads, in_order
from ...runtime.progress import Progress, stage
from ...runtime.staging import scratch_beside
from ..accumulator import Accumulator, accumulator_beside
from ..apart import elsewhere
from ..building_data import Footprints, Tell
from ..cells import tile_sums, wanted_cells
from ..cores.outlines import Footprint
from ..extent import shown_cells
from ..footprints.gridding import BANDS, HOME, LARGEST_ROOF_M2, LOG_FLOORS, SetAside
from ..footprints.left_out import FeatureCounts, Reason, no_buildings
from ..footprints.uses import HOMES, NOT_HOMES
from ..mapped_land import MappedLand, fractions_of
from ..packing import TILE_CELLS as GRID_TILE_CELLS
from ..packing import Packer
from ..plan import Plan
from ..rim import with_rim
from .added import ADDED_BY
from .lining_up import LineUp
from .matching import Neighbourhood, Source, matched
from .misplaced import SEARCH_CELLS, misplaced_by_m
from .shapes import TILE_CELLS, Shapes, ShapeStore
from .usual_bands import UsualBands, amount_under
from .votes import FURTHEST_M

CONTEXT_CELLS = 8  # around the area, since allocation looks at each cell's surroundings
MARGIN_CELLS = 4  # around a tile, for the buildings that reach into it
FLOOR_BANDS = (LIVING, LOG_FLOORS, HOME, NOT_HOME)
# With this many buildings of each source on the same ground, a step between them shows if there is one,
FEWEST_TO_COMPARE = 30
AGREEING_ANYWAY = 0.8  # unless roofs are drawn in blocks. Then nearly all footprints still lie on roofs.
MOST_SEARCHES = 4  # for footprints that lie far off; a wrong datum moves those of every image

TakeBuildings = Callable[[Source, Shapes], None]


def _at(cells: NDArray[Any], box: Box, shapes: Shapes) -> NDArray[Any]:
    """Each feature's value from an array over a box of cells."""
    column, row = (np.floor(shapes.middles).astype(np.int64) - box[:2]).T
    return cells[row.clip(0, box.height - 1), column.clip(0, box.width - 1)]


class Together(ExitStack):
    """Reads the footprints, takes the outlines that detection finds, and writes the buildings of either.

    Both wait in `folder`, beside the grid's `path`, so memory stays flat.
    """

    def __init__(self, plan: Plan, data: Footprints, path: Path) -> None:
        super().__init__()
        self._plan = plan
        self._data = data
        self._path = path
        self.folder = self.enter_context(scratch_beside(path))
        self.footprints = self.enter_context(closing(ShapeStore(self.folder / "footprints")))
        self._detected = self.enter_context(closing(ShapeStore(self.folder / "detected")))
        self._wanted_box = plan.wanted_box().grown(CONTEXT_CELLS)
        self._shown: Callable[[Box], NDArray[np.bool_]] | None = None  # the imagery's land, if that is the place
        self._uses = {"": 0}
        self._has_floors = False
        self._land = MappedLand()
        self._totals: Counter[str] = Counter()  # buildings in the area, by their name in the record
        self._compared: Counter[tuple[int, Source]] = Counter()  # by image, on the ground that it shows

    def read_footprints(self, progress: Progress, tell: Tell) -> None:
        """Read them all, which shows any fault in them before detection starts."""
        reader = self._data.reader(tell)
        wanted = self._plan.wanted_box()
        any_wanted = False
        for batch in reader.batches(progress):
            shapes = Shapes.of(batch, self._plan.frame, self._uses)
            features = shapes.features
            is_too_large = features["m2"] > LARGEST_ROOF_M2
            reader.counts.left_out[Reason.TOO_LARGE] += int(is_too_large.sum())
            reader.counts.left_out[Reason.UNREADABLE] += int((features["m2"] <= 0).sum())
            shapes = shapes.where((features["m2"] > 0) & ~is_too_large)
            self._has_floors |= bool((shapes.features["floors"] > 0).any())
            rings = shapes.as_rings()
            owner = np.repeat(rings.owners, rings.lengths)
            shares = shapes.features["buildings"] / np.bincount(owner, minlength=shapes.size)
            self._land.add(np.floor(rings.x), np.floor(rings.y), shares[owner])
            any_wanted |= bool(shapes.are_in(wanted.grown(1)).any())
            self.footprints.add(shapes.where(shapes.are_in(self._wanted_box.grown(SEARCH_CELLS))))
        reader.counts.check(self._data.name)
        if not any_wanted:
            if self._land.is_empty:
                raise no_buildings(self._data.name)
            largest = max((Box.around(*ring.T) for ring in self._land.rings()), key=lambda box: box.width * box.height)
            raise elsewhere(self._data.name, largest, self._plan.wanted_names(), wanted)
        for line in reader.counts.lines():
            tell(line)

    def take_outlines(self, outlines: Sequence[Footprint]) -> None:
        """Keep a batch of what detection has found."""
        wkbs, _, confidence, buildings = zip(*outlines)
        self._detected.add(Shapes.of_polygons(wkbs, buildings, confidence, self._plan.frame))

    def _neighbourhoods(self, line_up: LineUp, progress: Progress) -> Iterator[Neighbourhood]:
        """Each tile that has a building in or near it."""
        # Lining up may move a footprint into a tile that held nothing.
        near_footprints = {near for tile in self.footprints.counts for near in tile.grown(1).tiles(TILE_CELLS)}
        tiles = sorted(
            tile for tile in {*near_footprints, *self._detected.counts} if not (tile & self._wanted_box).empty
        )
        for done, tile in enumerate(tiles):
            progress(done / len(tiles))
            around = tile.grown(MARGIN_CELLS)
            footprints = self.footprints.within(around.grown(MARGIN_CELLS))
            outlines = self._detected.within(around)
            if footprints.size or outlines.size:
                footprints = line_up.moved(footprints)
                footprints = footprints.where(footprints.are_in(around & self._wanted_box))
                yield Neighbourhood(tile, around, self._plan.frame, footprints, outlines)

    def _wanted(self, tile: Box) -> NDArray[np.bool_]:
        """Which cells belong to the place that is being mapped."""
        return self._shown(tile) if self._shown else wanted_cells(self._plan.fractions, tile, self._plan.buffer_m)

    def _count(
        self, tile: Box, by_source: Mapping[Source, Shapes], imagery: BuildingGrid, land: CellFractions, line_up: LineUp
    ) -> Iterator[CellSums]:
        """Count a tile's buildings for the record, and give what each source alone adds to the grid."""
        seen_share = imagery.read(tile, [SEEN])[SEEN]
        wanted = self._wanted(tile) & ((seen_share > 0) | wanted_cells(land, tile, 0))
        for source, shapes in by_source.items():
            buildings = shapes.features["buildings"] * _at(wanted, tile, shapes)
            seen = _at(seen_share, tile, shapes) >= 0.5
            self._totals["both" if source is Source.BOTH else f"{source.value}_only"] += round(float(buildings.sum()))
            if source is Source.FOOTPRINTS:
                self._totals["beyond_imagery"] += round(float(buildings[~seen].sum()))
            if source in ADDED_BY:
                x, y = np.floor(shapes.middles).T
                yield CellSums(x, y, {ADDED_BY[source]: buildings})
            self._compared.update((image, source) for image in line_up.image_under(shapes)[seen].tolist())

    def _check_not_misplaced(self, line_up: LineUp) -> None:
        """Look further off for the footprints of the images that have the most roofs without one."""
        doubted = [
            number
            for number in range(len(line_up.images))
            if self._compared[number, Source.IMAGERY] > self._compared[number, Source.BOTH]
        ]
        doubted.sort(key=lambda number: -self._compared[number, Source.IMAGERY])
        for number in doubted[:MOST_SEARCHES]:
            parts = {tile & line_up.cells[number]: count for tile, count in self._detected.counts.items()}
            cells = max((part for part in parts if not part.empty), key=parts.__getitem__)
            if distance_m := misplaced_by_m(self.footprints, self._detected, cells):
                raise ZoneError(
                    tr(
                        "The buildings of '{layer}' lie about {distance_m:,.0f} m from their roofs in '{image}', so "
                        "each would be counted twice. Correct the coordinate reference system or the datum of the one "
                        "that is out of place, or use either alone.",
                        layer=self._data.name,
                        image=line_up.images[number].name,
                        distance_m=round(distance_m, -1),
                    )
                )

    def _check_agreement(self, line_up: LineUp) -> None:
        """Footprints that lie further off than can be measured would count each building twice."""
        for number, image in enumerate(line_up.images):
            both, detected, mapped = (self._compared[number, source] for source in Source)
            is_comparable = both + min(detected, mapped) >= FEWEST_TO_COMPARE
            agrees = number in line_up.by_image or both >= AGREEING_ANYWAY * (both + min(detected, mapped))
            if is_comparable and not agrees:
                raise ZoneError(
                    tr(
                        "The buildings of '{layer}' do not match the roofs in '{image}' at any shift of up to "
                        "{furthest_m} m, so each could be counted twice. Correct the coordinate reference system of "
                        "the one that is out of place, or use either alone.",
                        layer=self._data.name,
                        image=image.name,
                        furthest_m=FURTHEST_M,
                    )
                )

    def _bands(self, appearance: Sequence[str]) -> tuple[str, ...]:
        """Living space that knows no floors and no uses would only stop allocation from discounting large roofs."""
        knows_homes = self._has_floors or not (HOMES | NOT_HOMES).isdisjoint(self._uses)
        own = [name for name in BANDS if knows_homes or name not in FLOOR_BANDS]
        return (*own, *appearance, *ADDED_BY.values())

    def _mapped_land(self) -> CellFractions:
        if mapped_area := self._data.mapped_land():
            return mapped_area.fractions(self._plan.frame)
        rings = self._land.rings()
        boundaries = self._data.boundaries
        return fractions_of(with_rim(rings, boundaries, self._plan.frame) if boundaries else rings)

    def _add_seen(
        self, accumulator: Accumulator, land: CellFractions, imagery: BuildingGrid, usual: UsualBands
    ) -> None:
        """A cell is as well seen as the better source saw it."""
        for pieces in land.tiles(land.box & accumulator.packer.box):
            more = np.minimum(pieces.by_cell(pieces.share), 1) - imagery.read(pieces.box, [SEEN])[SEEN]
            if self._shown:
                more *= self._shown(pieces.box)
            accumulator.add_sums(tile_sums(pieces.box, more > 0, {SEEN: more}))
        for tile in imagery.box.tiles(GRID_TILE_CELLS):
            bands = imagery.read(tile, usual.names)
            usual.add(bands)
            accumulator.add_sums(tile_sums(tile, bands[SEEN] > 0, {SEEN: bands[SEEN]}))

    def write(
        self,
        detected: Path,
        progress: Progress,
        *,
        taught: bool,
        record: Mapping[str, Any],
        take_buildings: TakeBuildings | None = None,
    ) -> None:
        """Write the grid, given the one that was `detected`. `record` is added to its own."""
        imagery = self.enter_context(closing(BuildingGrid(detected)))
        line_up = LineUp(self._plan, self.footprints, self._detected, stage(progress, 0, 0.2))
        self._shown = None if self._plan.area else shown_cells(imagery)
        land = self._mapped_land()
        mapped_box = land.box & (self._wanted_box if self._plan.area else imagery.box)
        box = imagery.box if mapped_box.empty else Box.union([imagery.box, mapped_box])
        usual = UsualBands(
            [name for name in imagery.band_numbers if name.startswith((ROOF_APPEARANCE, GROUND_APPEARANCE))]
        )
        bands = self._bands(usual.names)

        def add_appearance(tile: Box, merged: Mapping[str, NDArray[np.float32]]) -> None:
            own = imagery.read(tile, [BUILT, SEEN, *usual.names])
            for name in usual.names:
                merged[name][:] = usual.scaled(name, own, merged[amount_under(name)])

        buildings = SetAside(self.folder, self._plan.frame, FeatureCounts())
        with accumulator_beside(self._path, Packer(box, bands)) as accumulator:
            neighbourhoods = self._neighbourhoods(line_up, stage(progress, 0.2, 0.7))
            for tile, by_source in self.enter_context(closing(in_order(matched, neighbourhoods, default_threads()))):
                if (shapes := Shapes.joined(list(by_source.values()))).size:
                    buildings.add([shapes.as_mapped(list(self._uses))])
                    accumulator.add(accumulator.packer.pack(self._count(tile, by_source, imagery, land, line_up)))
                if take_buildings:
                    wanted = self._wanted(tile)
                    for source, shapes in by_source.items():
                        take_buildings(source, shapes.where(_at(wanted, tile, shapes)))
            self._check_not_misplaced(line_up)
            self._check_agreement(line_up)
            buildings.add_to(accumulator, stage(progress, 0.7, 0.8))
            self._add_seen(accumulator, land, imagery, usual)
            totals = {
                name: self._totals[name] for name in ("both", "imagery_only", "footprints_only", "beyond_imagery")
            }
            together = {"layer": self._data.name, **totals, "shifts": line_up.shifts(), "taught": taught}
            # A model file's digest beside a band of living space is how allocation knows a grid from Sentinel-2.
            settings = {name: value for name, value in imagery.record["settings"].items() if name != "sha256"}
            own = {**imagery.record, "settings": settings, "together": together}
            accumulator.save(self._path, {**own, **record}, stage(progress, 0.8, 1), finish=add_appearance)
