"""Counts from a separate table, joined to the zones. No row or zone drops out unreported."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..runtime.errors import CensusError, listing
from ..runtime.language import tr
from .choice import TableChoice, all_matches, best_match, encoding_hint, misnamed_zones
from .count_column import claim_of, clear_count_column, count_columns, unclear_count_column
from .counts import is_number, text_of
from .keys import Side, key_text
from .long_table import widen
from .matching import Evidence, Match
from .subject import narrowing_cell, narrowing_title, uniform_cells
from .table import Sheet, find_column
from .words import CountClaim, folded, is_code, scale_of, words_of

# Chosen, not fitted. A zone without a row is still estimated, while a row without a zone is people lost.
MOST_ZONES_UNMATCHED = 0.1
MOST_PEOPLE_UNMATCHED = 0.05
TOTAL_ROW = re.compile(r"\b(?:(?:sub)?tota(?:l|ls|le|les|ux|is)|ensemble)\b")
VALUE_WORDS = {"value", "valeur", "valor", "count", "effectif", "number", "nombre"}


def _check_repeats(match: Match) -> None:
    faults = []
    for side, codes, way_out in (
        (
            f"'{match.sheet.name}'",
            [match.table.written(match.table_key, row) for row in match.repeated_rows],
            tr("keep one row for each zone, adding up any finer ones, or choose a key of two columns"),
        ),
        (
            tr("the boundaries"),
            [match.zones.written(match.zone_key, zone) for zone in match.repeated_zones],
            tr("dissolve them by that field, or correct the codes"),
        ),
    ):
        if codes:
            names = listing(codes, 20)
            faults.append(tr("Codes repeat in {side}: {names}; {way_out}.", side=side, names=names, way_out=way_out))
    if faults:
        raise CensusError(" ".join(faults))


def _value_column(match: Match, wanted: str) -> str:
    """The column of a long table that holds its numbers."""
    taken = (*match.table_key, *match.dimensions)
    numeric = count_columns(match.sheet, taken)
    named = [column for column in numeric if folded(column) == folded(text_of(wanted))]
    generic = [
        column
        for column in numeric
        if words_of(column) & VALUE_WORDS and claim_of(match.sheet, column) is CountClaim.SILENT
    ]
    column = named[0] if named else clear_count_column(match.sheet, taken)
    # A doubtful header stays on the columns made from it, so the user chooses among those.
    possible = generic or [name for name in numeric if claim_of(match.sheet, name) >= CountClaim.TOTAL]
    if not column and len(possible) != 1:
        raise unclear_count_column(match.sheet, taken)
    return column or possible[0]


@dataclass(frozen=True)
class Places:
    """A matched sheet with one row for each place."""

    match: Match
    sheet: Sheet
    origins: Sequence[int]  # each row's position in the sheet as delivered

    @classmethod
    def of(cls, match: Match, count_column: str = "") -> Places:
        """The match's sheet, made wide if it is long."""
        _check_repeats(match)
        if not match.dimensions:
            return cls(match, match.sheet, range(len(match.sheet)))
        return cls(match, *widen(match.sheet, match.row_codes, match.dimensions, _value_column(match, count_column)))

    @cached_property
    def rows(self) -> list[int | None]:
        """Each zone's row, or None."""
        positions = {origin: row for row, origin in enumerate(self.origins)}
        return [None if origin is None else positions[origin] for origin in self.match.rows]

    def label(self, row: int) -> str:
        """A row's key and name, as written."""
        match = self.match
        columns = match.table_key + (match.name_columns[1:] if match.name_columns else ())
        return match.table.written(columns, self.origins[row]) or self.sheet.row_name(row)

    def count_column(self, wanted: str) -> str:
        """The named column, or the one that is clearly the population."""
        is_value_column = self.match.dimensions and folded(text_of(wanted)) in map(folded, self.match.sheet.columns)
        if wanted and not (is_value_column and wanted not in self.sheet.columns):
            return find_column(self.sheet.columns, wanted, self.sheet.name)
        if column := clear_count_column(self.sheet, self.match.table_key):
            return column
        raise unclear_count_column(self.sheet, self.match.table_key)


@dataclass(frozen=True)
class Joined:
    """A table in the zones' order."""

    places: Places
    count_column: str
    counts: NDArray[np.float64]  # one entry a zone
    notes: list[str]
    doubt: CensusError | None  # what a run must stop with, if too much is unmatched


def _check_unit(sheet: Sheet, column: str) -> None:
    """A unit that is stated away from the header may be that of any column."""
    phrases = re.split(r"[.;] | and ", sheet.title)
    phrases += uniform_cells(sheet).values() if len(sheet) > 1 else ()
    stated = [phrase for phrase in phrases if scale_of(phrase) > 1 and not is_number(phrase)]
    if stated and scale_of(sheet.caption(column)) == 1:
        raise CensusError(
            tr(
                "'{sheet}' speaks of thousands or millions ('{phrase}'), and the header of '{column}' does not. Add "
                "(thousands) or (millions) to that header, or take those words out.",
                sheet=sheet.name,
                phrase=stated[0],
                column=column,
            )
        )


def _check_everybody(sheet: Sheet, count_column: str) -> None:
    """A table of one sex, age or indicator has the same headers as a table of everybody."""
    if cell := narrowing_cell(sheet):
        raise CensusError(
            tr(
                "Every row of '{sheet}' is for {column} '{text}', so it holds only some of the people. Add the "
                "other rows, or choose '{count_column}' as the population column to map only these.",
                sheet=sheet.name,
                column=cell[0],
                text=cell[1],
                count_column=count_column,
            )
        )
    if title := narrowing_title(sheet):
        raise CensusError(
            tr(
                "'{sheet}' is headed '{title}', so it may hold only some of the people. Use a table of everybody, or "
                "choose '{count_column}' as the population column if it is the one to map.",
                sheet=sheet.name,
                title=title,
                count_column=count_column,
            )
        )


def _read_counts(places: Places, column: str) -> NDArray[np.float64]:
    """Each row's count. Words are a fault only in a row that a zone uses: elsewhere they are units or footnotes."""
    sheet = places.sheet
    used = set(places.rows)
    rows = [row if row in used or _is_count(cell) else None for row, cell in enumerate(sheet.columns[column])]
    only = replace(sheet, columns={column: sheet.columns[column]})
    return only.rows(rows).counts(column, [places.label(row) for row in range(len(sheet))])


def _is_count(cell: object) -> bool:
    text = text_of(cell)
    return is_number(text) and not text.startswith(("-", "−"))


def _total_rows(places: Places, spare: Sequence[int], counts: NDArray[np.float64]) -> set[int]:
    """The spare rows that are called totals, or that add up the zones next to them or all the zones."""
    sheet = places.sheet
    used = np.zeros(len(sheet), bool)
    used[[row for row in places.rows if row is not None]] = True
    people = np.concatenate([[0], np.cumsum(np.where(used, np.nan_to_num(counts), 0))])
    zones = np.concatenate([[0], np.cumsum(used)])
    bounds = [-1, *spare, len(sheet)]
    # A long table's export may have "Total" in every row, as its sex or age.
    a_zone = int(used.argmax())
    texts = [cells for cells in sheet.columns.values() if not TOTAL_ROW.search(folded(text_of(cells[a_zone])))]

    def adds_up(row: int, start: int, end: int) -> bool:
        parts = zones[end] - zones[start]
        rounding = math.sqrt(parts)
        return bool(parts > 1 and abs(people[end] - people[start] - counts[row]) <= rounding)

    totals = set()
    for before, row, after in zip(bounds, spare, bounds[2:]):
        is_called_total = any(TOTAL_ROW.search(folded(text_of(cells[row]))) for cells in texts)
        if is_called_total or adds_up(row, before + 1, row) or adds_up(row, row, after) or adds_up(row, 0, len(sheet)):
            totals.add(row)
    return totals


def _rows_elsewhere(places: Places, spare: Sequence[int]) -> set[int]:
    """The spare rows of a table that covers more than the boundaries do, as a nation's does for one district."""
    match = places.match
    if None in places.rows:
        return set()
    has_codes = match.evidence is Evidence.CODES
    if has_codes and len(spare) > len(places.rows):
        # A row with no code may be the rest of a zone whose code is written once.
        return {row for row in spare if match.row_codes[places.origins[row]]}
    elsewhere: set[int] = set()
    for column in filter(match.table.repeats, match.table.labels):
        codes = [match.table.codes(column)[origin] for origin in places.origins]
        parents = {codes[row] for row in places.rows if row is not None}
        zones_know_it = any(match.zones.distinct(field) == parents for field in match.zones.labels)
        is_in_key = column in match.table_key[:-1]
        if len(parents) < len(places.rows) and (zones_know_it or is_in_key or (has_codes and is_code(column))):
            elsewhere |= {row for row in spare if codes[row] and codes[row] not in parents}
    return elsewhere


def _poor_join(places: Places, lacking: Sequence[str], lost: Sequence[int], lost_share: float) -> CensusError:
    match = places.match
    parts = [
        tr(
            "Joining '{sheet}' on {zone_key} = {table_key} leaves too much unmatched.",
            sheet=places.sheet.name,
            zone_key=key_text(match.zone_key),
            table_key=key_text(match.table_key),
        )
    ]
    if lacking:
        parts.append(
            tr(
                "{count:,} of {zones:,} zones have no row: {names}.",
                count=len(lacking),
                zones=len(places.rows),
                names=listing(lacking, 10),
            )
        )
    if lost:
        names = listing([places.label(row) for row in lost], 10)
        parts.append(tr("{share:.0%} of the people are in rows with no zone: {names}.", share=lost_share, names=names))
    parts.append(
        tr(
            "Correct the codes or names, or choose the table's code column and the boundaries' code field to "
            "accept this join."
        )
    )
    return CensusError(" ".join(parts) + encoding_hint(places.sheet))


def join_places(places: Places, zone_names: Sequence[str], choice: TableChoice) -> Joined:
    """Give each zone its row's count, and account for the zones and rows that are left over."""
    match, sheet = places.match, places.sheet
    column = places.count_column(choice.count_column)
    _check_unit(sheet, column)
    if not choice.count_column:
        _check_everybody(sheet, column)
    counts = _read_counts(places, column)
    zone_counts = np.array([np.nan if row is None else counts[row] for row in places.rows])

    lacking = [name for name, row in zip(zone_names, places.rows) if row is None]
    used = set(places.rows)
    spare = [row for row in range(len(sheet)) if row not in used and not np.isnan(counts[row])]
    totals = _total_rows(places, spare, counts)
    spare = [row for row in spare if row not in totals]
    elsewhere = _rows_elsewhere(places, spare)
    lost = [row for row in spare if row not in elsewhere]
    lost_people = counts[lost].sum()
    lost_share = lost_people / (lost_people + np.nansum(zone_counts)) if lost_people else 0.0
    is_poor = len(lacking) > MOST_ZONES_UNMATCHED * len(zone_names) or lost_share > MOST_PEOPLE_UNMATCHED
    doubt = _poor_join(places, lacking, lost, lost_share) if is_poor and not choice.names_keys else None

    notes = [
        tr(
            "Joined {count:,} of {other_count:,} zones to '{sheet}', {zone_key} = {table_key}, with the population "
            "from {count_column}.",
            count=len(zone_names) - len(lacking),
            other_count=len(zone_names),
            sheet=sheet.name,
            zone_key=key_text(match.zone_key),
            table_key=key_text(match.table_key),
            count_column=column,
        )
        + encoding_hint(sheet)
    ]
    if match.misnamed:
        notes.append(tr("The chosen keys join zones to rows of other names: {names}.", names=misnamed_zones(match)))
    if lacking:
        notes.append(tr("Zones with no row in the table, estimated instead: {names}.", names=listing(lacking, 50)))
    if totals:
        numbers = ", ".join(str(sheet.row_numbers[row]) for row in sorted(totals))
        notes.append(tr("Left out as totals: rows {names}.", names=numbers))
    if spare:
        notes.append(
            tr(
                "Rows with no zone, whose {count:,.0f} people are not on the map: {names}.",
                count=counts[spare].sum(),
                names=listing([places.label(row) for row in spare], 50),
            )
        )
    return Joined(places, column, zone_counts, notes, doubt)


def join(fields: Sheet, zone_names: Sequence[str], choice: TableChoice) -> Joined:
    """Join a table to the zones that have these fields, or stop with the doubt and the way out."""
    zones = Side(fields)
    match = best_match(zones, all_matches(zones, choice), choice)
    joined = join_places(Places.of(match, choice.count_column), zone_names, choice)
    if joined.doubt:
        raise joined.doubt
    return joined
