"""Target groups on a finished population grid, which keeps a share of each for every zone."""

from __future__ import annotations

import json
import shutil
from pathlib import Path
from typing import NamedTuple

import numpy as np
from osgeo import gdal

from ..census.target_groups import as_typed, parse_target_groups
from ..grids.query import PopulationGrid
from ..runtime.errors import GridError
from ..runtime.language import tr
from ..runtime.staging import staged

RECORD_KEY = "target_groups"  # tells the groups that were typed from those that a census counted


class GroupTotals(NamedTuple):
    """The people of a whole grid."""

    everybody: float
    by_group: dict[str, float]  # the census's groups, then the typed ones
    typed: dict[str, float]  # the shares of those, from 0 to 1


def typed_groups(population: str | Path) -> str:
    """The grid's target groups, as text for the user to edit."""
    return as_typed(PopulationGrid(population).record.get(RECORD_KEY, {}))


def copy_with_target_groups(population: str | Path, text: str, copy: Path) -> GroupTotals:
    """Copy a grid with these target groups in place of any that were typed before. The census's groups stay."""
    grid = PopulationGrid(population)
    if not grid.zones:
        raise GridError(
            tr(
                "'{name}' holds only people, and has no place for groups. Choose a population grid as Hearth wrote it.",
                name=grid.name,
            )
        )
    table = grid.table()
    typed_before = grid.record.get(RECORD_KEY, {})
    counted = {name: shares for name, shares in table["group_shares"].items() if name not in typed_before}
    typed = parse_target_groups(text, counted)
    groups = {**counted, **{name: [share] * len(table["people"]) for name, share in typed.items()}}
    grid.close()
    with staged(copy) as partial:
        shutil.copyfile(population, partial)
        dataset = gdal.Open(str(partial), gdal.GA_Update)
        dataset.SetMetadataItem("HEARTH_RECORD", json.dumps({**grid.record, RECORD_KEY: typed}))
        dataset.SetMetadataItem("TABLE", json.dumps({**table, "group_shares": groups}, separators=(",", ":")), "HEARTH")
        del dataset
    people = grid.zones.people
    by_group = {name: float(np.nansum(people * np.array(shares, float))) for name, shares in groups.items()}
    return GroupTotals(float(np.nansum(people)), by_group, typed)
