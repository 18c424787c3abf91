"""A census from the zones' own fields or a joined table."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

import numpy as np

from ..geometry.zones import Zones
from ..runtime.errors import CensusError, listing
from ..runtime.language import tr
from .census import Census
from .counts import parse_counts
from .groups import suggest_groups, with_under_five
from .growth import growth_at_rate, growth_from_censuses
from .join import Columns, Match, find_column, join, suggest_match
from .table import read_sheets


@dataclass(frozen=True)
class TableChoice:
    """Whatever is left empty is worked out from the contents."""

    path: Path
    sheet: str = ""
    key: str = ""
    zone_key: str = ""
    count_column: str = ""

    def match(self, zones: Columns) -> Match:
        sheets = read_sheets(self.path)
        chosen = [sheet for sheet in sheets if not self.sheet or sheet.name.lower() == self.sheet.strip().lower()]
        if not chosen:
            names = listing([sheet.name for sheet in sheets], 20)
            raise CensusError(
                tr(
                    "'{path}' has no sheet '{sheet}'. Choose one of {names}.",
                    path=self.path.name,
                    sheet=self.sheet,
                    names=names,
                )
            )
        return suggest_match(zones, chosen, self.zone_key, self.key)


@dataclass(frozen=True)
class Dates:
    census_year: float | None = None
    target_year: float | None = None
    growth_percent: float | None = None
    growth_field: str = ""
    other_censuses: str = ""  # such as "2004=pop04, 1985=pop85"


def _growth(dates: Dates, counts: np.ndarray, read: Callable[[str, bool], np.ndarray]) -> tuple[np.ndarray, str]:
    if dates.census_year is None or dates.target_year is None:
        raise CensusError(tr("Bringing counts to another year takes both the census year and the target year."))
    has_rate = dates.growth_percent is not None or bool(dates.growth_field)
    if has_rate == bool(dates.other_censuses.strip()):
        raise CensusError(tr("To reach the target year, give either a growth rate or other censuses."))
    if has_rate:
        percent = read(dates.growth_field, True) if dates.growth_field else np.full(len(counts), np.nan)
        if dates.growth_percent is None and np.isnan(percent[~np.isnan(counts)]).any():
            raise CensusError(
                tr(
                    "Field '{growth_field}' has blanks. Fill them, or give a growth rate for them.",
                    growth_field=dates.growth_field,
                )
            )
        percent = np.where(np.isnan(percent), dates.growth_percent or 0, percent)
        source = (
            tr("the rates in {growth_field}", growth_field=dates.growth_field)
            if dates.growth_field
            else tr("{growth_percent:g}% a year", growth_percent=dates.growth_percent)
        )
        return growth_at_rate(percent, dates.target_year - dates.census_year), source
    censuses = {dates.census_year: counts}
    for entry in filter(str.strip, re.split("[,;]", dates.other_censuses)):
        parts = re.fullmatch(r"\s*(\d{4}(?:\.\d+)?)\s*[=:]\s*(.+?)\s*", entry)
        if not parts or float(parts[1]) in censuses:
            raise CensusError(
                tr(
                    "Cannot use '{entry}'. Write each other census once, as year=field: 2004=pop04.",
                    entry=entry.strip(),
                )
            )
        censuses[float(parts[1])] = read(parts[2], False)
    return growth_from_censuses(censuses, dates.census_year, dates.target_year), tr(
        "each zone's growth between censuses"
    )


def read_census(
    zones: Zones,
    fields: Columns,
    count_field: str = "",
    table: TableChoice | None = None,
    dwelling_field: str = "",
    group_fields: Sequence[str] = (),
    dates: Dates | None = None,
) -> Census:
    """With a table, its columns can be named as the zones' own fields can, and come first."""
    notes: list[str] = []
    source, own_columns = zones.layer, fields
    if table:
        if count_field:
            raise CensusError(tr("Counts come from the population field or from a table, not both. Clear one of them."))
        own_columns, count_field, notes = join(fields, zones.names, table.match(fields), table.count_column)
        source, fields = table.path.name, {**fields, **own_columns}

    def read(name: str, is_rate: bool = False) -> np.ndarray:
        return parse_counts(fields[find_column(fields, name, source)], zones.names, name, source, is_rate)

    counts = read(count_field) if count_field else np.full(len(zones), np.nan)
    if count_field and np.isnan(counts).all():
        notes.append(
            tr("Field '{count_field}' of '{source}' is empty in every zone.", count_field=count_field, source=source)
        )
    names = list(group_fields) or (suggest_groups(own_columns) if count_field else [])
    groups = with_under_five({name: read(name) for name in names if name != count_field})
    growth: np.ndarray | float = 1.0
    if dates and dates != Dates(dates.census_year):
        growth, how = _growth(dates, counts, read)
        notes.append(
            tr(
                "Counts were brought from {census_year:g} to {target_year:g} by {how}.",
                census_year=dates.census_year,
                target_year=dates.target_year,
                how=how,
            )
        )
    return Census(zones, counts, read(dwelling_field) if dwelling_field else None, groups, growth, tuple(notes))
