"""A census from the zones' own fields or a joined table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ..geometry.zones import Zones
from ..runtime.errors import CensusError, listing
from ..runtime.language import tr
from .census import Census
from .choice import TableChoice
from .counts import parse_rates
from .groups import Groups, read_groups, suggest_groups
from .growth import Dates, growth_to_target
from .join import join
from .keys import Side
from .plausibility import check_counts
from .table import Columns, Sheet, find_column
from .target_groups import assumption_note, parse_target_groups
from .words import RATIO, is_by_age, scale_of, words_of

__all__ = ["Dates", "TableChoice", "read_census"]


class _Fields:
    """Columns in the zones' order, by name: a joined table's first, then the zones' own."""

    def __init__(self, zone_names: Sequence[str], sheets: Sequence[Sheet]) -> None:
        self.zone_names = zone_names
        self.main = sheets[0]
        self._sheets = {column: sheet for sheet in reversed(sheets) for column in sheet.columns}

    def find(self, name: str) -> str:
        return find_column(self._sheets, name, self.main.name)

    def counts(self, name: str) -> NDArray[np.float64]:
        column = self.find(name)
        return self._sheets[column].counts(column, self.zone_names)

    def rates(self, name: str) -> NDArray[np.float64]:
        column = self.find(name)
        sheet = self._sheets[column]
        return parse_rates(sheet.columns[column], self.zone_names, column, sheet.name)


def _groups(
    fields: _Fields, named: Sequence[str], counts: NDArray[np.float64], count_field: str
) -> tuple[Groups, list[str]]:
    """The groups, and notes on those left out. A field that the user named stops the run instead."""
    sheet = fields.main
    names = [name for name in named or suggest_groups(sheet.columns) if fields.find(name) != count_field]
    if names and np.isnan(counts).all():
        reason = tr(
            "The sex and age fields {names} cannot be used without counts of all the people. Choose a population field "
            "or a table too.",
            names=listing(names),
        )
        if named:
            raise CensusError(reason)
        return {}, [reason]
    groups, faults = read_groups(names, fields.counts, counts, fields.zone_names)
    reasons = " ".join(list(dict.fromkeys(faults.values()))[:3])
    if faults and named:
        raise CensusError(tr("{reasons} Correct that, or take it out of the sex and age fields.", reasons=reasons))
    notes = []
    if faults:
        notes.append(
            tr("Left out of the sexes and ages: {names}. {reasons}", names=listing(list(faults)), reasons=reasons)
        )
    unknown = [name for name in sheet.columns if is_by_age(name) and name not in (*names, count_field)]
    unknown = [name for name in unknown if sheet.is_numeric(name) and not words_of(name) & RATIO]
    if unknown and count_field and not named:
        notes.append(
            tr(
                "{names} may be counts by age. To carry them through, choose them as sex and age fields.",
                names=listing(unknown),
            )
        )
    return groups, notes


def read_census(
    zones: Zones,
    fields: Columns,
    count_field: str = "",
    table: TableChoice | None = None,
    dwelling_field: str = "",
    group_fields: Sequence[str] | None = (),
    dates: Dates | None = None,
    *,
    confirm_counts: bool = False,
    target_groups: str = "",
) -> Census:
    """The zones' counts, from one of their fields or from a table, checked unless the user confirms them.

    A table's columns can be named as the zones' own fields can, and come first. With no `group_fields`, the columns
    of sexes and ages are found by their names; with None, they are not read. `target_groups` are shares as the
    user typed them.
    """
    own = Sheet(zones.layer, fields)
    notes: list[str] = []
    if table:
        if count_field:
            raise CensusError(tr("Counts come from the population field or from a table, not both. Clear one of them."))
        joined = join(own, zones.names, table)
        columns = _Fields(zones.names, [joined.places.sheet.rows(joined.places.rows), own])
        count_field = joined.count_column
        counts = joined.counts
        notes += joined.notes
    else:
        columns = _Fields(zones.names, [own])
        count_field = count_field and columns.find(count_field)
        counts = columns.counts(count_field) if count_field else np.full(len(zones), np.nan)
    source = table.path.name if table else zones.layer
    if count_field and np.isnan(counts).all():
        empty = tr(
            "Field '{count_field}' of '{source}' is empty in every zone.", count_field=count_field, source=source
        )
        if table:
            raise CensusError(tr("{empty} Fill it in, or choose another population column.", empty=empty))
        notes.append(empty)
    if (scale := scale_of(columns.main.caption(count_field))) > 1:
        notes.append(tr("'{field}' was multiplied by {scale:,}, as its name says.", field=count_field, scale=scale))
    census = Census(zones, counts, confirmed=confirm_counts)
    check_counts(census, None if table else Side(own), count_field, source)

    groups: Groups = {}
    if group_fields is not None:
        groups, group_notes = _groups(columns, group_fields, counts, count_field)
        notes += group_notes
    if shares := parse_target_groups(target_groups, groups):
        notes.append(assumption_note(shares))
    growth: NDArray[np.float64] | float = 1.0
    if dates and dates != Dates(dates.census_year):
        growth, how = growth_to_target(dates, counts, columns.counts, columns.rates)
        notes.append(
            tr(
                "Counts were brought from {census_year:g} to {target_year:g} by {how}.",
                census_year=dates.census_year,
                target_year=dates.target_year,
                how=how,
            )
        )
    dwellings = columns.counts(dwelling_field) if dwelling_field else None
    return replace(census, dwellings=dwellings, groups=groups, target_groups=shares, growth=growth, notes=tuple(notes))
