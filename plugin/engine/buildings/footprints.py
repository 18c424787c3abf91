"""A building grid from footprints, or points, that someone has already mapped."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..geometry.cell_fractions import CellFractions
from ..geometry.geodesy import Frame, cell_area_m2, cell_frame, place_name
from ..geometry.zones import Zones
from ..grids.building_grid import (
    BUILDINGS_UNDER,
    BUILT,
    BUILT_FROM,
    FIRST_BANDS,
    FOOTPRINTS,
    LIVING,
    ROOF_APPEARANCE,
    ROOF_AREA,
    SEEN,
    CellSums,
    count_sums,
    size_sums,
)
from ..runtime.errors import ZoneError
from ..runtime.language import tr
from ..runtime.progress import Progress, silent, stage
from ..runtime.staging import scratch_beside
from .accumulator import Accumulator
from .packing import Packer

# OpenStreetMap's building values, which Overture shares. Any other value says nothing of use.
HOMES = "house detached semidetached_house terrace apartments residential dormitory bungalow hut farm cabin tent"
NOT_HOMES = """industrial commercial retail office warehouse supermarket kiosk garage garages carport parking shed roof
barn farm_auxiliary greenhouse stable cowshed hangar service toilets church chapel mosque temple school kindergarten
university college hospital public civic government train_station transportation stadium construction ruins
agricultural education medical outbuilding religious"""
NOT_HOME_SHARE = 0.05  # some people do live in schools and above shops
MOST_FLOORS = 60
POINT_M2 = 60.0
BATCHES_AT_ONCE = 10
APPEARANCE = (ROOF_APPEARANCE + "log_floors", ROOF_APPEARANCE + "home", ROOF_APPEARANCE + "not_home")
BANDS = (*FIRST_BANDS, *BUILDINGS_UNDER.values(), *BUILT_FROM.values(), LIVING, *APPEARANCE)


class Mapped(NamedTuple):
    """A batch of buildings, as rings in degrees laid end to end. A point is a ring of one."""

    longitude: np.ndarray
    latitude: np.ndarray
    lengths: np.ndarray
    owners: np.ndarray
    holes: np.ndarray
    floors: np.ndarray  # this and the rest are by building; NaN or "" where unknown
    uses: Sequence[str]
    point_m2: np.ndarray


class _Placed(NamedTuple):
    x: np.ndarray  # by building
    y: np.ndarray
    m2: np.ndarray
    floors: np.ndarray
    uses: np.ndarray
    parts: np.ndarray  # how many pieces it has
    piece_x: np.ndarray
    piece_y: np.ndarray
    piece_m2: np.ndarray


def _placed(batch: Mapped, frame: Frame, uses: dict[str, int]) -> _Placed:
    x, y = frame.pixels(batch.longitude, batch.latitude)
    count, starts = len(batch.floors), np.cumsum(batch.lengths) - batch.lengths
    fractions = CellFractions(x, y, batch.lengths, batch.owners, batch.holes)
    pieces, dots = fractions.pieces(fractions.box), np.flatnonzero(batch.lengths == 1)
    at_x, at_y = (np.append(at, np.floor(of_dots[starts[dots]])) for at, of_dots in zip(pieces.positions(), (x, y)))
    owner = np.append(pieces.owner, batch.owners[dots])
    dot_m2 = batch.point_m2[batch.owners[dots]]
    piece_m2 = np.append(
        pieces.share * cell_area_m2(at_y[: len(pieces.cell)] + 0.5), np.where(dot_m2 > 0, dot_m2, POINT_M2)
    )
    order = np.lexsort((piece_m2, owner))
    parts = np.bincount(owner, minlength=count)
    largest, solid = order[np.cumsum(parts)[parts > 0] - 1], parts > 0  # a building counts where most of it is
    codes = np.array([uses.setdefault(use.strip().lower(), len(uses)) for use in batch.uses], np.int32)
    at_x, at_y, m2 = at_x.astype(np.int32), at_y.astype(np.int32), np.bincount(owner, piece_m2, count)
    by_building = at_x[largest], at_y[largest], m2[solid], batch.floors[solid], codes[solid], parts[solid]
    return _Placed(*by_building, at_x[order], at_y[order], piece_m2[order].astype(np.float32))


def _floors(floors: np.ndarray, uses: np.ndarray) -> np.ndarray:
    """Floors where they are known, else the median for buildings of that use."""
    known = (floors >= 1) & (floors <= MOST_FLOORS)
    typical = np.ones(uses.max(initial=0) + 1)
    for use in np.unique(uses[known]):
        typical[use] = np.median(floors[known][uses[known] == use])
    return np.where(known, floors, typical[uses])


def _sums(placed: _Placed, uses: dict[str, int]) -> Iterator[CellSums]:
    home, not_home = (np.isin(list(uses), kinds.split())[placed.uses] for kinds in (HOMES, NOT_HOMES))
    floors, owner = _floors(placed.floors, placed.uses), np.arange(len(placed.parts)).repeat(placed.parts)
    per_m2 = {
        LIVING: floors * np.where(not_home, NOT_HOME_SHARE, 1),
        **dict(zip(APPEARANCE, (np.log(floors), home, not_home))),
    }
    x, y, m2 = placed.piece_x, placed.piece_y, placed.piece_m2
    yield CellSums(
        x, y, {BUILT: m2, **{name: m2 * values.astype(np.float32)[owner] for name, values in per_m2.items()}}
    )
    yield size_sums(x, y, placed.m2[owner], m2)
    yield count_sums(placed.x, placed.y, placed.m2)


def grid_from_footprints(
    layer: str,
    batches: Iterable[Mapped],
    mapped: Zones,
    path: Path,
    progress: Progress = silent,
    frame: Frame | None = None,
) -> None:
    """Land outside `mapped` is unseen. `frame` settles the side of the date line."""
    mapped.check_size()
    frame, uses, last = frame or cell_frame(mapped.longitude), {"": 0}, None
    land, placed = mapped.fractions(frame), (_placed(batch, frame, uses) for batch in batches)
    with (
        scratch_beside(path) as scratch,
        closing(Accumulator(scratch / "sums", Packer(land.box, BANDS))) as accumulator,
    ):
        while some := list(islice(placed, BATCHES_AT_ONCE)):
            last = _Placed(*map(np.concatenate, zip(*some)))
            for sums in _sums(last, uses):
                accumulator.add_sums(sums)
        if not accumulator.has(BUILT):
            near = (
                tr(" (near {place})", place=place_name(last.x[0] / 3600, -last.y[0] / 3600))
                if last and len(last.x)
                else ""
            )
            raise ZoneError(
                tr(
                    "No footprint of '{layer}'{near} lies in '{other_layer}' (near {place}). Choose layers of the "
                    "same place.",
                    layer=layer,
                    near=near,
                    other_layer=mapped.layer,
                    place=mapped.whereabouts(),
                )
            )
        for seen in land.tiles(land.box, stage(progress, 0, 0.3)):
            accumulator.add_sums(CellSums(*seen.positions(), {SEEN: seen.share}))
        accumulator.save(
            path, {"measure": ROOF_AREA, "model": FOOTPRINTS, "settings": {"layer": layer}}, stage(progress, 0.3, 1)
        )
