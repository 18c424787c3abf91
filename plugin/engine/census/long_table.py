"""Long tables, which have a row for each zone and group, made wide."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from .counts import text_of
from .table import Sheet
from .words import (
    AGE,
    AGE_BAND,
    FEMALE,
    FILLER,
    HDX_GROUP,
    MALE,
    PEOPLE,
    RURAL,
    TOTAL,
    URBAN,
    YEAR,
    CountClaim,
    count_claim,
    folded,
    is_code,
    scale_of,
    words_of,
)

ALL = ""  # the category that is the sum of the others
ALL_WORDS = TOTAL | {"t", "b", "todas", "les", "deux"}
MOST_CATEGORIES = 400  # single years of age for three sexes, and some to spare

Categories = tuple[str, ...]  # one for each dimension
Counts = dict[Categories, NDArray[np.float64]]


class Dimension(Enum):
    """What tells apart the rows of one zone."""

    HDX_GROUP = auto()
    SEX = auto()
    AGE = auto()
    RESIDENCE = auto()
    YEAR = auto()
    INDICATOR = auto()


def _is_all(text: str) -> bool:
    words = words_of(text)
    has_more = words - ALL_WORDS - FILLER - AGE or any(map(str.isdigit, text))
    return bool(words & ALL_WORDS) and not has_more


def _sex(text: str, has_h: bool) -> str:
    """H and M are men and women in Spanish and Portuguese."""
    words = words_of(text)
    if has_h and words in ({"h"}, {"m"}):
        return "M" if words == {"h"} else "F"
    return "F" if words & FEMALE else "M" if words & MALE else text


def _age(text: str) -> str:
    if band := AGE_BAND.search(folded(text)):
        return f"{int(band['open']):02}plus" if band["open"] else f"{int(band['first']):02}_{int(band['last']):02}"
    return f"{int(text):02}_{int(text):02}" if text.isdecimal() else text


def _dimension(column: str, texts: set[str]) -> Dimension | None:
    parts = [text for text in texts if text and not _is_all(text)]
    header = words_of(column)

    def mostly(fits: Iterable[object]) -> bool:
        return 2 * sum(map(bool, fits)) > len(parts)

    def mostly_among(known: frozenset[str]) -> bool:
        return mostly(words and words <= known for words in map(words_of, parts))

    if mostly(map(HDX_GROUP.fullmatch, parts)):
        return Dimension.HDX_GROUP
    if mostly_among(FEMALE | MALE | {"h"}):
        return Dimension.SEX
    if mostly_among(URBAN | RURAL):
        return Dimension.RESIDENCE
    are_bands = mostly(AGE_BAND.search(folded(text)) for text in parts)
    if (are_bands and not is_code(column)) or header in ({"age"}, {"edad"}, {"idade"}):
        return Dimension.AGE
    if header & YEAR and not header & PEOPLE:
        return Dimension.YEAR
    return Dimension.INDICATOR if any(count_claim(text) is CountClaim.PEOPLE for text in parts) else None


def dimensions_of(sheet: Sheet) -> dict[str, Dimension]:
    """The columns that could split a zone's people into rows."""
    found = {}
    for column, cells in sheet.columns.items():
        values = set(map(str, filter(None, cells)))
        if 1 < len(values) <= MOST_CATEGORIES and (dimension := _dimension(column, set(map(text_of, values)))):
            found[column] = dimension
    if Dimension.HDX_GROUP in found.values():  # its own columns of sex and age say the same again
        return {column: kind for column, kind in found.items() if kind not in (Dimension.SEX, Dimension.AGE)}
    return found


def _categories(sheet: Sheet, dimensions: dict[str, Dimension]) -> list[tuple[Dimension, list[str]]]:
    """Each dimension's category in each row, spelt as HDX does."""
    found = []
    for column, dimension in dimensions.items():
        texts = [text_of(cell) for cell in sheet.columns[column]]
        if dimension is Dimension.HDX_GROUP:
            groups = [HDX_GROUP.fullmatch(text) for text in texts]
            sexes = [group[1].upper().replace("T", ALL) if group else ALL for group in groups]
            ages = [_age(group[2].replace(" ", "_")) if group else text for group, text in zip(groups, texts)]
            found += [(Dimension.SEX, sexes), (Dimension.AGE, [ALL if age.upper() == "TL" else age for age in ages])]
            continue
        spelling = {text: text for text in texts}
        if dimension is Dimension.SEX:
            has_h = {"h", "m"} <= set(map(str.lower, spelling))
            spelling = {text: _sex(text, has_h) for text in spelling}
        elif dimension is Dimension.AGE:
            spelling = {text: _age(text) for text in spelling}
        spelling.update({text: ALL for text in spelling if _is_all(text)})
        found.append((dimension, [spelling[text] for text in texts]))
    return found


def _make_a_whole(dimension: Dimension, parts: set[str]) -> bool:
    """Whether these categories hold everybody once."""
    if dimension is Dimension.SEX:
        return parts == {"F", "M"}
    if dimension is Dimension.RESIDENCE:
        return len(parts) == 2 and all(any(words_of(part) & kind for part in parts) for kind in (URBAN, RURAL))
    if dimension is not Dimension.AGE:
        return False
    bands = [AGE_BAND.fullmatch(part) for part in parts]
    ranges = sorted((int(band["first"] or band["open"]), int(band["last"] or 999)) for band in bands if band)
    starts = [first for first, _ in ranges]
    return len(ranges) == len(parts) and [0, *(last + 1 for _, last in ranges)] == [*starts, 1000]


def _when_absent(dimensions: Sequence[Dimension], categories: Categories) -> float:
    """The count of a zone that has no such row. A town has no rural row, and a hamlet none for the very old."""
    by_kind = dict(zip(dimensions, categories))
    is_part = by_kind.get(Dimension.RESIDENCE) or by_kind.get(Dimension.AGE)
    return 0 if is_part and not by_kind.keys() & {Dimension.YEAR, Dimension.INDICATOR} else np.nan


def _add_totals(counts: Counts, position: int, dimension: Dimension) -> None:
    """Sum over a dimension, wherever the table gives all its parts and not their total."""
    parts_of: dict[Categories, dict[str, NDArray[np.float64]]] = {}
    for categories, values in counts.items():
        total = (*categories[:position], ALL, *categories[position + 1 :])
        parts_of.setdefault(total, {})[categories[position]] = values
    for total, parts in parts_of.items():
        given = parts.pop(ALL, None)
        if not _make_a_whole(dimension, set(parts)):
            continue
        stacked = np.array(list(parts.values()))
        added = stacked.sum(0)
        if given is not None:
            added = np.where(np.isnan(given), added, given)
        counts[total] = added


def _column_name(value_column: str, dimensions: Sequence[Dimension], categories: Categories) -> str:
    by_kind = dict(zip(dimensions, categories))
    sex = by_kind.get(Dimension.SEX, ALL)
    age = by_kind.get(Dimension.AGE, ALL)
    others = [part for kind, part in zip(dimensions, categories) if part and kind not in (Dimension.SEX, Dimension.AGE)]
    if sex or age:
        return " ".join([f"{sex or 'T'}_{age or 'TL'}", *others])
    if Dimension.INDICATOR in by_kind:
        return " ".join(others) or value_column
    return " ".join([value_column, *others])


def widen(
    sheet: Sheet, codes: Sequence[str], dimensions: dict[str, Dimension], value_column: str
) -> tuple[Sheet, list[int]]:
    """A sheet with one row for each code and a column for each group, and the long row that each of its rows began as.

    The columns that are the same throughout each code's rows are kept.
    """
    first_rows: dict[str, int] = {}
    for row, code in enumerate(codes):
        if code:
            first_rows.setdefault(code, row)
    position = {code: index for index, code in enumerate(first_rows)}
    rows = [row for row, code in enumerate(codes) if code]
    long = sheet.rows(rows)
    values = long.counts(value_column, [sheet.row_name(row) for row in rows])
    kinds, by_row = zip(*_categories(long, dimensions))
    counts: Counts = {}
    for row, value, categories in zip(rows, values, zip(*by_row)):
        if categories not in counts:
            counts[categories] = np.full(len(position), _when_absent(kinds, categories))
        counts[categories][position[codes[row]]] = value
    for index, kind in enumerate(kinds):
        _add_totals(counts, index, kind)
    columns: dict[str, Sequence[object]] = {
        name: [cells[row] for row in first_rows.values()]
        for name, cells in sheet.columns.items()
        if name != value_column and all(cells[row] == cells[first_rows[codes[row]]] for row in rows)
    }
    scale = scale_of(sheet.caption(value_column))
    # The values are multiplied out by now, so their name and title must not say thousands again.
    plain_name = "Population" if scale > 1 or not words_of(value_column) & PEOPLE else value_column
    columns.update({_column_name(plain_name, kinds, categories): list(found) for categories, found in counts.items()})
    row_numbers = [sheet.row_numbers[row] for row in first_rows.values()]
    return Sheet(
        sheet.name, columns, row_numbers, title=sheet.title if scale == 1 else "", is_windows_text=sheet.is_windows_text
    ), list(first_rows.values())
