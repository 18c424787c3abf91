"""Counts from a separate table, joined to the zones on a code. No row or zone drops out unreported."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ..runtime.errors import CensusError, listing
from ..runtime.language import tr
from .counts import parse_counts
from .table import Sheet

Columns = Mapping[str, Sequence[object]]

TOTAL_NAMES = ("ttl", "total", "population", "pop", "totalpopulation", "poptotal", "totalpop", "people", "habitants")
WHOLE_NUMBER = re.compile(r"0*(\d+?)(?:\.0*)?")
TOTAL_ROW = re.compile(r"(grand |sub-? ?)?totals?:?", re.IGNORECASE)


class Match(NamedTuple):
    """The fields that join a sheet to the zones."""

    sheet: Sheet
    table_key: str
    zone_key: str


class Joined(NamedTuple):
    columns: dict[str, list[object]]  # one entry a zone
    count_column: str
    notes: list[str]


def code_of(value: object) -> str:
    """Codes match whatever their case, and whether or not a spreadsheet has turned them into numbers."""
    text = "" if value is None else str(value).strip().casefold()
    number = WHOLE_NUMBER.fullmatch(text)
    return number[1] if number else text


def find_column(columns: Columns, name: str, table: str) -> str:
    found = [column for column in columns if column == name] or [
        c for c in columns if c.lower() == name.strip().lower()
    ]
    if not found:
        raise CensusError(
            tr(
                "'{table}' has no column '{name}'. Choose one of {names}.",
                table=table,
                name=name,
                names=listing(list(columns), 20),
            )
        )
    return found[0]


def _key_candidates(columns: Columns, named: str) -> dict[str, set[str]]:
    codes = {
        name: [code for code in map(code_of, values) if code]
        for name, values in columns.items()
        if not named or name.lower() == named.strip().lower()
    }

    def numbers_rows(name: str) -> bool:
        """Two layers' row numbers match perfectly, and mean nothing."""
        in_order = any(codes[name] == [str(n + first) for n in range(len(codes[name]))] for first in (0, 1))
        return in_order and "cod" not in name.lower()

    return {name: set(found) for name, found in codes.items() if named or not numbers_rows(name)}


def suggest_match(zones: Columns, sheets: Sequence[Sheet], zone_key: str = "", table_key: str = "") -> Match:
    """The sheet and pair of fields that share the most distinct codes; among equals, those that are called codes."""
    zone_codes, scored = _key_candidates(zones, zone_key), []
    for sheet in sheets:
        for column, codes in _key_candidates(sheet.columns, table_key).items():
            for field, others in zone_codes.items():
                shared = len(codes & others)
                called_code = ("cod" in column.lower()) + ("cod" in field.lower())
                # A field that repeats on both sides, such as the province, is not what tells rows apart.
                tells_apart = 2 * len(codes) > len(sheet.row_numbers) or bool(table_key)
                if shared and tells_apart:
                    rank = (shared * (1.1 if called_code == 2 else 1), called_code, -len(sheet.row_numbers))
                    scored.append((rank, Match(sheet, column, field)))
    if not scored:
        theirs = tr("No value of '{table_key}'", table_key=table_key) if table_key else tr("No column")
        ours = tr("the field '{zone_key}'", zone_key=zone_key) if zone_key else tr("a field")
        raise CensusError(
            tr(
                "{theirs} in {names} matches {ours} of the boundaries. Check that both are for the same level of "
                "zones, and name the two code fields.",
                theirs=theirs,
                names=listing([sheet.name for sheet in sheets]),
                ours=ours,
            )
        )
    best = max(rank for rank, _ in scored)
    matches = [match for rank, match in scored if rank == best]
    names = list(dict.fromkeys(match.sheet.name for match in matches))
    if len(names) > 1:
        raise CensusError(
            tr("The sheets {names} match the boundaries equally well. Name the one to use.", names=listing(names))
        )
    return matches[0]


def suggest_count_column(sheet: Sheet) -> str:
    plain = {column: re.sub(r"[^a-z]", "", column.lower()) for column in sheet.columns}
    for name in TOTAL_NAMES:
        found = [column for column in plain if plain[column] == name]
        if len(found) == 1:
            return found[0]
        if found:
            break
    raise CensusError(
        tr(
            "It is not clear which column of '{sheet}' holds the population. Name one of {names}.",
            sheet=sheet.name,
            names=listing(list(sheet.columns), 20),
        )
    )


def join(zones: Columns, zone_names: Sequence[str], match: Match, count_column: str = "") -> Joined:
    sheet = match.sheet
    count_column = find_column(sheet.columns, count_column, sheet.name) if count_column else suggest_count_column(sheet)
    written = sheet.columns[match.table_key]
    zone_codes, row_codes = [code_of(value) for value in zones[match.zone_key]], [code_of(value) for value in written]
    in_zones, in_rows = Counter(filter(None, zone_codes)), Counter(filter(None, row_codes))

    faults = []
    for side, values, mine, way_out in (
        (f"'{sheet.name}'", written, in_rows, tr("keep one row for each")),
        (
            tr("the boundaries"),
            zones[match.zone_key],
            in_zones,
            tr("dissolve them by that field, or correct the codes"),
        ),
    ):
        shared = {
            code_of(value): str(value) for value in values if code_of(value) in in_zones and code_of(value) in in_rows
        }
        repeated = [value for code, value in shared.items() if mine[code] > 1]
        if repeated:
            faults.append(
                tr(
                    "Codes repeat in {side}: {names}; {way_out}.",
                    side=side,
                    names=listing(repeated, 20),
                    way_out=way_out,
                )
            )
    if faults:
        raise CensusError(" ".join(faults))

    row_of = {code: row for row, code in enumerate(row_codes) if code}
    rows = [row_of.get(code) for code in zone_codes]
    notes = [
        tr(
            "Joined {count:,} of {other_count:,} zones to '{sheet}', {zone_key} = {table_key}, with the population "
            "from {count_column}.",
            count=len(rows) - rows.count(None),
            other_count=len(rows),
            sheet=sheet.name,
            zone_key=match.zone_key,
            table_key=match.table_key,
            count_column=count_column,
        )
    ]
    if None in rows:
        lacking = [name for name, row in zip(zone_names, rows) if row is None]
        notes.append(tr("Zones with no row in the table, estimated instead: {names}.", names=listing(lacking, 50)))
    left = [row for row, code in enumerate(row_codes) if code not in in_zones]
    totals = {row for row in left if any(TOTAL_ROW.fullmatch(str(v[row]).strip()) for v in sheet.columns.values())}
    left = [row for row in left if row not in totals]
    if totals:
        notes.append(
            tr(
                "Left out as totals: rows {names}.",
                names=", ".join(str(sheet.row_numbers[row]) for row in sorted(totals)),
            )
        )
    if left:
        names = [
            str(written[row]) if row_codes[row] else tr("row {row_numbers}", row_numbers=sheet.row_numbers[row])
            for row in left
        ]
        counts = parse_counts([sheet.columns[count_column][row] for row in left], names, count_column, sheet.name)
        notes.append(
            tr(
                "Rows with no zone, whose {count:,.0f} people are not on the map: {names}.",
                count=np.nansum(counts),
                names=listing(names, 50),
            )
        )
    columns = {name: [None if row is None else values[row] for row in rows] for name, values in sheet.columns.items()}
    return Joined(columns, count_column, notes)
