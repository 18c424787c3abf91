"""A building grid from footprints that someone has already mapped."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from ..building_grid import (
    BUILDINGS_UNDER,
    BUILT,
    BUILT_FROM,
    FIRST_BANDS,
    LIVING,
    ROOF_AREA,
    ROOF_TRAIT,
    SEEN,
    BuildingGridBuilder,
    CellSums,
    count_sums,
    size_sums,
)
from ..errors import ZoneError
from ..geodesy import Frame, cell_area_m2, cell_frame
from ..progress import Progress, silent, stage
from ..staging import scratch_beside
from ..zones import Zones

# OpenStreetMap's building values, which Overture shares. Any other value says nothing of use.
HOMES = "house detached semidetached_house terrace apartments residential dormitory bungalow hut farm cabin tent"
NOT_HOMES = """industrial commercial retail office warehouse supermarket kiosk garage garages carport parking shed roof
barn farm_auxiliary greenhouse stable cowshed hangar service toilets church chapel mosque temple school kindergarten
university college hospital public civic government train_station transportation stadium construction ruins"""
NOT_HOME_SHARE = 0.05  # some people do live in schools and above shops
MOST_FLOORS = 60
TRAITS = (ROOF_TRAIT + "log_floors", ROOF_TRAIT + "home", ROOF_TRAIT + "not_home")
BANDS = (*FIRST_BANDS, *BUILDINGS_UNDER.values(), *BUILT_FROM.values(), LIVING, *TRAITS)


def _floors(floors: np.ndarray, uses: np.ndarray) -> np.ndarray:
    """Floors where they are known, else the median for buildings of that use."""
    known = (floors >= 1) & (floors <= MOST_FLOORS)
    floors = np.where(known, floors, 1.0)
    for use in np.unique(uses[known]):
        floors[(uses == use) & ~known] = np.median(floors[(uses == use) & known])
    return floors


def grid_from_footprints(
    footprints: Zones,
    mapped: Zones,
    path: Path,
    floors: np.ndarray | None = None,
    types: Sequence[str] | None = None,
    progress: Progress = silent,
    frame: Frame | None = None,
) -> None:
    """Land outside `mapped` is unseen. `frame` settles the side of the date line."""
    mapped.check_size()
    count, frame = len(footprints), frame or cell_frame(mapped.longitude)
    uses = np.array([use.strip().lower() for use in types] if types else [""] * count)
    home, not_home = np.isin(uses, HOMES.split()), np.isin(uses, NOT_HOMES.split())
    floors = np.ones(count) if floors is None else _floors(floors, uses)
    per_m2 = {BUILT: np.ones(count), LIVING: floors * np.where(not_home, NOT_HOME_SHARE, 1)}
    per_m2.update(zip(TRAITS, (np.log(floors), home, not_home)))
    land, roofs, found = mapped.coverage(frame), footprints.coverage(frame), False
    with scratch_beside(path) as scratch, closing(BuildingGridBuilder(scratch, land.box, BANDS)) as grid:
        for seen in land.tiles(land.box, stage(progress, 0, 0.8)):
            grid.add(CellSums(*seen.positions(), {SEEN: seen.share}))
            pieces = roofs.pieces(seen.box)
            found = found or bool(pieces.of(seen.by_cell(seen.share)).any())
            x, y = pieces.positions()
            m2 = pieces.share * cell_area_m2(y + 0.5)
            grid.add(CellSums(x, y, {name: m2 * values[pieces.owner] for name, values in per_m2.items()}))
            grid.add(size_sums(x, y, footprints.area_m2[pieces.owner], m2))
        if not found:
            raise ZoneError(
                f"No footprint of '{footprints.layer}' (near {footprints.whereabouts()}) lies in '{mapped.layer}' "
                f"(near {mapped.whereabouts()}). Choose layers of the same place."
            )
        solid = footprints.area_m2 > 0
        x, y = np.floor(frame.pixels(*footprints.inner_points()[solid].T)).astype(np.int64)
        grid.add(count_sums(x, y, footprints.area_m2[solid]))
        record = {"measure": ROOF_AREA, "model": "footprints", "settings": {"layer": footprints.layer}}
        grid.save(path, record, stage(progress, 0.8, 1))
