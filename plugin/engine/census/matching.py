"""The ways in which a sheet's rows could be the zones, and the evidence for each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from enum import IntEnum
from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray

from .count_column import count_columns, numbers_in
from .keys import PAIR_MARK, Key, Side, code_of
from .long_table import Dimension, dimensions_of
from .table import Sheet
from .words import CODE, FILLER, NAME, ROW_NUMBER, is_code, words_of

SIMILAR_NAMES = 0.75  # chosen so that one changed letter in four still agrees
WIDEST_CHILD_CODE = 6  # digits, as in a US census tract
PAIR_SAMPLE = 300  # codes that are searched for a parent's prefix


class Evidence(IntEnum):
    """Why a pair of keys is thought to mean the same places."""

    CHANCE = 0  # small numbers with nothing to back them, or codes that the names contradict
    NAMES = 1  # which a district shares with its chief town
    NUMBERS = 2  # small numbers that both headers call the same thing
    CODES = 3


class TableSide(Side):
    """A sheet, which unlike the zones may have several rows for one place."""

    @cached_property
    def dimensions(self) -> dict[str, Dimension]:
        """The columns that could split a place's people into rows."""
        return dimensions_of(self.sheet)

    @cached_property
    def running_total(self) -> NDArray[np.float64]:
        """The sum of the likeliest counts above each row, and then of them all."""
        columns = count_columns(self.sheet)
        counts = numbers_in(self.sheet, columns[0]) if columns else np.zeros(len(self.sheet))
        return np.concatenate([[0], np.cumsum(counts)])


def _similar(name: str, other: str) -> bool:
    return name in other or other in name or SequenceMatcher(None, name, other).ratio() >= SIMILAR_NAMES


@dataclass(frozen=True, eq=False)
class Match:
    """One key on each side, and the rows that it gives the zones."""

    zones: Side
    table: TableSide
    zone_key: Key
    table_key: Key
    zone_codes: Sequence[str]
    row_codes: Sequence[str]

    @property
    def sheet(self) -> Sheet:
        """The sheet that is matched."""
        return self.table.sheet

    @cached_property
    def rows(self) -> list[int | None]:
        """Each zone's first row, or None."""
        first_rows = {code: row for row, code in reversed(list(enumerate(self.row_codes))) if code}
        return [first_rows.get(code) for code in self.zone_codes]

    @cached_property
    def shared(self) -> set[str]:
        """The codes that both sides have."""
        return set(self.zone_codes) & set(self.row_codes) - {""}

    @cached_property
    def dimensions(self) -> dict[str, Dimension]:
        """The columns that differ between the rows of one zone, if the table is long."""
        differing = {}
        for column, dimension in self.table.dimensions.items():
            pairs = set(zip(self.row_codes, self.table.codes(column)))
            if sum(code in self.shared for code, _ in pairs) > len(self.shared):
                differing[column] = dimension
        return differing

    @cached_property
    def repeated_rows(self) -> list[int]:
        """The first row of each code that a zone has, and that stands for more than one place in the table."""
        cells = [self.sheet.columns[column] for column in self.dimensions]
        times = Counter(zip(self.row_codes, *(map(str, column) for column in cells)))
        repeated = {code for (code, *_), count in times.items() if count > 1}
        return sorted({row for row, code in zip(self.rows, self.zone_codes) if row is not None and code in repeated})

    @cached_property
    def repeated_zones(self) -> list[int]:
        """One zone for each code that the table has, and that several zones share."""
        times = Counter(self.zone_codes)
        last_zones = {code: zone for zone, code in enumerate(self.zone_codes)}
        return sorted(last_zones[code] for code in self.shared if times[code] > 1)

    @property
    def tells_apart(self) -> bool:
        """False for a field such as the province, which repeats throughout."""
        return 2 * max(len(self.repeated_rows), len(self.repeated_zones)) <= len(self.shared)

    @cached_property
    def name_columns(self) -> tuple[str, str] | None:
        """The zones' field and the table's column that hold the places' own names, if both sides have them."""
        pairs = [
            (field, column)
            for field, column in product(self.zones.name_columns, self.table.name_columns)
            if field not in self.zone_key and column not in self.table_key and column not in self.dimensions
            if 2 * len(self.zones.distinct(field)) > len(self.zone_codes)
            if 2 * len(self.table.distinct(column)) > len(self.shared)
        ]

        def merit(pair: tuple[str, str]) -> tuple[int, bool, int]:
            field, column = pair
            overlap = len(self.zones.distinct(field) & self.table.distinct(column))
            return overlap, bool(words_of(field) & NAME and words_of(column) & NAME), len(self.table.distinct(column))

        best = max(pairs, key=merit, default=None)
        return best if best and any(merit(best)[:2]) else None

    @cached_property
    def _names_agree(self) -> dict[int, bool]:
        """For each matched zone whose name can be compared with its row's, which takes the same script."""
        if self.name_columns is None:
            return {}
        ours = self.zones.codes(self.name_columns[0])
        theirs = self.table.codes(self.name_columns[1])
        pairs = {zone: (ours[zone], theirs[row]) for zone, row in enumerate(self.rows) if row is not None}
        return {zone: _similar(a, b) for zone, (a, b) in pairs.items() if a and b and a.isascii() == b.isascii()}

    @cached_property
    def misnamed(self) -> list[int]:
        """The zones whose names show the match to be wrong. A few other spellings or new names do not."""
        if self.name_columns is None:
            return []
        ours = self.zones.codes(self.name_columns[0])
        theirs = self.table.codes(self.name_columns[1])
        differing = [zone for zone, agrees in self._names_agree.items() if not agrees]
        if 2 * len(differing) > len(self._names_agree):
            return differing
        # A zone's name must not stand in another row instead, unless that row is a namesake's.
        matched = [(zone, row) for zone, row in enumerate(self.rows) if row is not None]
        settled = {self.row_codes[row] for zone, row in matched if ours[zone] == theirs[row]}
        astray = {name for name, code in zip(theirs, self.row_codes) if name and code not in settled}
        swapped = {name for name, code in zip(theirs, self.row_codes) if name in astray and code in self.shared}
        return [
            zone
            for zone, row in matched
            # "Ward 1" is similar to "Ward 2", so among the matched rows a likeness is not enough.
            if ours[zone] != theirs[row] and ours[zone] in (swapped if self._names_agree.get(zone, True) else astray)
        ]

    @cached_property
    def evidence(self) -> Evidence:
        """How far the match can be trusted."""
        field, column = self.zone_key[-1], self.table_key[-1]
        if column in self.table.name_columns and not (is_code(field) and is_code(column)):
            return Evidence.NAMES
        if self.misnamed:
            return Evidence.CHANCE
        sides = ((self.zones, self.zone_key), (self.table, self.table_key))
        are_small = any(len(key) == 1 and side.counts_from_one(key[0]) for side, key in sides)
        if len(self.zone_key) == len(self.table_key) == 2:
            are_small = self.table.counts_from_one(column)
        if not are_small or self._names_agree:
            return Evidence.CODES
        same_subject = (words_of(field) & words_of(column)) - ROW_NUMBER - CODE - FILLER
        return Evidence.NUMBERS if same_subject or (is_code(field) and is_code(column)) else Evidence.CHANCE

    @property
    def rank(self) -> tuple[int, ...]:
        """Orders matches from the worst to the best."""
        is_clean = not (self.repeated_rows or self.repeated_zones)
        called_codes = is_code(self.zone_key[-1]) + is_code(self.table_key[-1])
        parts = len(self.zone_key) + len(self.table_key)
        is_trusted = self.evidence > Evidence.CHANCE
        return is_trusted and self.tells_apart, len(self.shared), is_clean, self.evidence, -parts, called_codes


def _is_subtotal(match: Match, row: int) -> bool:
    """Whether a row adds up the zones just under or over it, one of which has its code."""
    running = match.table.running_total
    count = running[row + 1] - running[row]
    end = int(np.searchsorted(running, running[row + 1] + count - 0.5))
    start = int(np.searchsorted(running, running[row] - count + 0.5)) - 1
    for first, last in ((row + 1, end), (start, row)):
        if first >= 0 and last < len(running) and abs(running[last] - running[first] - count) <= 0.5:
            codes = match.row_codes[first:last]
            if len(set(codes)) > 1 and match.row_codes[row] in codes and match.shared.issuperset(codes):
                return True
    return False


def _without_subtotals(match: Match) -> Match:
    """A province's subtotal may have the name of its capital, and is not that zone's row."""
    if not match.repeated_rows or not match.tells_apart or match.dimensions:
        return match
    repeated = {match.row_codes[row] for row in match.repeated_rows}
    codes = ["" if code in repeated and _is_subtotal(match, row) else code for row, code in enumerate(match.row_codes)]
    return replace(match, row_codes=codes)


def match_on(zones: Side, table: TableSide, zone_key: Key, table_key: Key) -> Match:
    """The match that these keys give. A pair is run together where the other side has one column."""

    def codes(side: Side, key: Key, other: Side, other_key: Key) -> list[str]:
        if len(key) <= len(other_key):
            return side.paired(key)
        wanted = other.distinct(other_key[0])
        spellings = [side.run_together(key, width) for width in range(1, WIDEST_CHILD_CODE + 1)]
        spellings.append([code.replace(PAIR_MARK, " ") for code in side.paired(key)])
        return max(spellings, key=lambda found: len(wanted.intersection(found)))

    zone_codes = codes(zones, zone_key, table, table_key)
    row_codes = codes(table, table_key, zones, zone_key)
    return _without_subtotals(Match(zones, table, zone_key, table_key, zone_codes, row_codes))


def _split_codes(whole: Side, split: Side) -> Iterator[tuple[Key, Key]]:
    """Each column of one side that may be two columns of the other, written one after the other."""
    parents = [column for column in split.labels if split.repeats(column)]
    children = [column for column in split.labels if column not in split.name_columns]
    for column in (column for column in whole.labels if column not in whole.name_columns):
        sample = whole.codes(column)[:PAIR_SAMPLE]
        for parent in parents:
            prefixes = split.distinct(parent)
            rests = {code_of(code[cut:]) for code in sample for cut in range(1, len(code)) if code[:cut] in prefixes}
            for child in children:
                combinations = len(prefixes) * len(split.distinct(child))
                are_enough = 2 * combinations > min(len(whole.distinct(column)), len(split.sheet))
                if child != parent and are_enough and rests & split.distinct(child):
                    yield (column,), (parent, child)


def _pairs(zones: Side, table: TableSide, singles: Sequence[Match]) -> Iterator[tuple[Key, Key]]:
    for zone_key, table_key in _split_codes(zones, table):
        yield zone_key, table_key
    for table_key, zone_key in _split_codes(table, zones):
        yield zone_key, table_key
    children = [match for match in singles if match.repeated_rows or match.repeated_zones]
    for parent, child in product(children, repeat=2):
        zone_key = parent.zone_key + child.zone_key
        table_key = parent.table_key + child.table_key
        is_finer = len(table.distinct(table_key[1])) >= len(table.distinct(table_key[0]))
        if is_finer and len(set(zone_key)) == len(set(table_key)) == 2:
            yield zone_key, table_key


def find_matches(zones: Side, table: TableSide, zone_key: Key = (), table_key: Key = ()) -> list[Match]:
    """All the matches in which some zone finds a row, best first. A key that is given is the only one tried."""
    if zone_key and table_key:
        found = [match_on(zones, table, zone_key, table_key)]
    else:
        fields = list(dict.fromkeys([*zones.labels, *zone_key]))
        columns = list(dict.fromkeys([*table.labels, *table_key]))
        singles = [
            match_on(zones, table, (field,), (column,))
            for field, column in product(fields, columns)
            if zones.distinct(field) & table.distinct(column)
        ]

        def is_allowed(ours: Key, theirs: Key) -> bool:
            return zone_key in ((), ours) and table_key in ((), theirs)

        found = [match for match in singles if is_allowed(match.zone_key, match.table_key)]
        if not any(map(_is_whole, found)):
            pairs = [match_on(zones, table, *keys) for keys in _pairs(zones, table, singles) if is_allowed(*keys)]
            most = max((len(match.shared) for match in pairs), default=0)
            found += [match for match in pairs if 2 * len(match.shared) >= most]  # small numbers pair up by chance
    return sorted((match for match in found if match.shared), key=lambda match: match.rank, reverse=True)


def _is_whole(match: Match) -> bool:
    """Whether a match leaves nothing for a key of two columns to better."""
    return len(match.shared) == len(match.zone_codes) and not match.repeated_rows and match.evidence is Evidence.CODES
