"""What a table offers, and what joining it would give, for a user to choose from before a run."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from ..runtime.errors import HearthError
from ..runtime.language import tr
from .choice import TableChoice, all_matches, best_match, chosen_sheets
from .count_column import count_columns
from .join import Places, join_places
from .keys import Side, key_text
from .table import Columns, Sheet, read_sheets


@dataclass(frozen=True)
class PreviewRow:
    """One zone of a join. A zone with no row has an empty `row`, and NaN for its count."""

    zone: str
    row: str  # the table's key and name, as written
    count: float


@dataclass
class JoinPreview:
    """The candidates, likeliest first, and the outcome of the present choice."""

    chosen: TableChoice  # with what is clear filled in
    sheets: list[str] = field(default_factory=list)
    table_keys: list[str] = field(default_factory=list)
    zone_keys: list[str] = field(default_factory=list)
    count_columns: list[str] = field(default_factory=list)
    rows: list[PreviewRow] = field(default_factory=list)  # unmatched zones first
    notes: list[str] = field(default_factory=list)
    problem: str = ""  # the message that a run would stop with


def _once(*lists: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(name for names in lists for name in names))


def _offer_columns(preview: JoinPreview, sheet: Sheet) -> None:
    preview.table_keys = _once(Side(sheet).labels, sheet.columns)
    preview.count_columns = count_columns(sheet)


def _fill(preview: JoinPreview, zones: Side, zone_names: Sequence[str], choice: TableChoice) -> None:
    """Each step adds what it learns, so that the lists are there whichever step stops."""
    preview.sheets = [sheet.name for sheet in read_sheets(choice.path)]
    _offer_columns(preview, chosen_sheets(choice)[0])
    possible = all_matches(zones, replace(choice, key="", zone_key=""))
    if possible:
        _offer_columns(preview, possible[0].sheet)
        possible_here = [match for match in possible if match.sheet is possible[0].sheet]
        preview.sheets = _once((match.sheet.name for match in possible), preview.sheets)
        preview.table_keys = _once((key_text(match.table_key) for match in possible_here), preview.table_keys)
        preview.zone_keys = _once((key_text(match.zone_key) for match in possible_here), preview.zone_keys)

    match = best_match(zones, all_matches(zones, choice) if choice.key or choice.zone_key else possible, choice)
    preview.chosen = replace(
        choice, sheet=match.sheet.name, key=key_text(match.table_key), zone_key=key_text(match.zone_key)
    )
    places = Places.of(match, choice.count_column)
    preview.count_columns = _once(count_columns(places.sheet, match.table_key), count_columns(places.sheet))
    labels = ["" if row is None else places.label(row) for row in places.rows]
    preview.rows = [PreviewRow(zone, label, math.nan) for zone, label in zip(zone_names, labels)]

    joined = join_places(places, zone_names, choice)
    preview.chosen = replace(preview.chosen, count_column=joined.count_column)
    preview.rows = [PreviewRow(*cells) for cells in zip(zone_names, labels, joined.counts.tolist())]
    if joined.doubt:
        raise joined.doubt
    preview.notes = joined.notes


def preview_join(fields: Columns, zone_names: Sequence[str], choice: TableChoice) -> JoinPreview:
    """Try a join without stopping: what a run would stop with is returned as `problem`."""
    zones = Side(Sheet(tr("the boundaries"), fields))
    preview = JoinPreview(choice, zone_keys=_once(zones.labels, fields))
    try:
        _fill(preview, zones, zone_names, choice)
    except HearthError as error:
        preview.problem = str(error)
    preview.rows.sort(key=lambda row: bool(row.row))
    return preview
