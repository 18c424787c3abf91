"""The plan as a workbook."""

from __future__ import annotations

from pathlib import Path

from ..report.spreadsheet import write_xlsx
from .layers import Kind
from .plan import Plan

SHEETS = (Kind.FACILITIES, Kind.SITES, Kind.CATCHMENTS, Kind.SETTLEMENTS, Kind.AREAS)  # it opens on the last


def write_workbook(plan: Plan, path: Path) -> None:
    """A sheet for each layer of the plan, with all its fields."""
    write_xlsx(path, {kind.value: plan.layers[kind].table() for kind in SHEETS if kind in plan.layers})
