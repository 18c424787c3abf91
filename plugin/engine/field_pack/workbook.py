"""The plan as a workbook."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from ..destination import without_clashes
from ..report.plans import HEADINGS
from ..report.spreadsheet import write_xlsx
from ..runtime.language import stored
from .layers import Column, Kind, PackLayer
from .plan import Plan

SHEETS = (Kind.FACILITIES, Kind.SITES, Kind.CATCHMENTS, Kind.SETTLEMENTS, Kind.AREAS)  # it opens on the last
REPEATED = ("fid", "lon", "lat")  # a row's number in its file, and the position that each sheet ends with


def _rounded(field: str, values: Column) -> Column:
    """People keep one decimal, so that a column still adds up."""
    is_people = field.startswith(("pop_", "est_")) or field == "dwellings"
    return values.round(1) if is_people and values.dtype.kind == "f" else values


def _sheet(layer: PackLayer) -> dict[str, Column]:
    names = np.array(layer.names, object)
    first = {HEADINGS["name"]: names, **({} if layer.pages is None else {stored("Page"): layer.pages})}
    last = dict(zip((HEADINGS["lon"], HEADINGS["lat"]), layer.positions))
    own = {
        field: _rounded(field, values)
        for field, values in layer.columns.items()
        if field not in REPEATED and not np.array_equal(values.astype(object), names)
    }
    headings = without_clashes([HEADINGS.get(field, field) for field in own], [*first, *last])
    return {**first, **dict(zip(headings, own.values())), **last}


def write_workbook(plan: Plan, path: Path) -> None:
    """A sheet for each layer of the plan, and one of the areas' totals, which as a row would be added up again."""
    totals = {HEADINGS.get(field, field): _rounded(field, np.array([total])) for field, total in plan.totals.items()}
    sheets = {kind.value: _sheet(plan.layers[kind]) for kind in SHEETS if kind in plan.layers}
    write_xlsx(path, {stored("Totals"): totals, **sheets})
