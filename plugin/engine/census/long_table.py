"""Long tables, which have a row for each zone and group, made wide."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from .counts import text_of
from .layout import FILLED
from .table import Sheet
from .words import (
    AGE_BAND,
    FEMALE,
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
    is_all,
    is_code,
    qualifiers,
    scale_of,
    words_of,
)

ALL = ""  # the category that is the sum of the others
ADDED = "(rows added up)"  # a sum of categories that may overlap, which the user can choose
# Those whom the usual sexes, ages, or urban and rural leave out.
REST = re.compile(
    r"(?:(?:age|sexe?|edad|idade|sexo) )?(?:(?:not|non|no|nao|sin|sem) (?:stated|reported|specified|known|declar\w+"
    r"|[ed]*s?pecifi\w+|precise|determin\w+|inform\w+)|unknown|unspecified|undeclared|inconnue?|indetermine|ignorad[oa]"
    r"|desconocid[oa]|n[ds]|others?|autres?|otros?|outros?|intersex\w*|non ?binary|transgender|diverse?"
    r"|(?:peri|semi) ?urba\w+|nomad\w*|kuchi)"
)
NIL = ("-", "–", "—")
MOST_PARTS = 20  # of a split that Hearth knows only by its total; chosen, not fitted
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
    OTHER = auto()  # known only by having a total


def _is_rest(category: str) -> bool:
    return bool(REST.fullmatch(folded(category).replace("-", " ")))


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
    parts = [text for text in texts if text and not is_all(text) and not _is_rest(text)]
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


def _has_totals_throughout(cells: Sequence[object], values: set[str]) -> bool:
    """Whether `Total` is as common as any other value, unlike a last row in a column of names."""
    times = Counter(map(str, filter(None, cells)))
    totals = sum(times[value] for value in values if is_all(value) and words_of(value) & TOTAL)
    return totals > 1 and totals >= max(times.values())


def dimensions_of(sheet: Sheet) -> dict[str, Dimension]:
    """The columns that could split a zone's people into rows."""
    found = {}
    for column, cells in sheet.columns.items():
        if column.endswith(FILLED):
            continue
        values = set(map(str, filter(None, cells)))
        if 1 < len(values) <= MOST_CATEGORIES and (dimension := _dimension(column, set(map(text_of, values)))):
            found[column] = dimension
        elif 1 < len(values) <= MOST_PARTS and _has_totals_throughout(cells, values):
            found[column] = Dimension.OTHER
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
        spelling.update({text: ALL for text in spelling if is_all(text)})
        found.append((dimension, [spelling[text] for text in texts]))
    return found


def _make_a_whole(dimension: Dimension, parts: set[str]) -> bool:
    """Whether these categories hold everybody once."""
    parts = {part for part in parts if not _is_rest(part)}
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


def _fill_nils(counts: Counts, stated: dict[Categories, NDArray[np.bool_]], dimensions: Sequence[Dimension]) -> None:
    """Nobody lives in a part that has a dash or no row, if the zone has a figure for another part.

    A town has no rural people, and a hamlet none who are very old.
    """
    can_be_empty = [kind in (Dimension.RESIDENCE, Dimension.AGE) for kind in dimensions]

    def whole_of(categories: Categories) -> Categories:
        return tuple(ALL if is_part else category for is_part, category in zip(can_be_empty, categories))

    has_figure: dict[Categories, NDArray[np.bool_]] = {}
    for categories, values in counts.items():
        whole = whole_of(categories)
        has_figure[whole] = ~np.isnan(values) | has_figure.get(whole, False)
    for categories, values in counts.items():
        if any(map(_is_rest, categories)):
            values[~stated[categories]] = 0
        elif categories != whole_of(categories):
            values[~stated[categories] & has_figure[whole_of(categories)]] = 0


def _may_make_a_whole(dimension: Dimension, parts: set[str]) -> bool:
    """Whether these categories hold everybody, but beside unknown ones that may count some of them again."""
    if dimension is Dimension.AGE:
        return _make_a_whole(dimension, {part for part in parts if AGE_BAND.fullmatch(part)})
    return dimension in (Dimension.SEX, Dimension.RESIDENCE) and len(parts) > 2


def _add_totals(counts: Counts, position: int, dimension: Dimension) -> None:
    """Sum over a dimension, wherever the table gives all its parts and not their total."""
    parts_of: dict[Categories, dict[str, NDArray[np.float64]]] = {}
    for categories, values in counts.items():
        total = (*categories[:position], ALL, *categories[position + 1 :])
        parts_of.setdefault(total, {})[categories[position]] = values
    for total, parts in parts_of.items():
        given = parts.pop(ALL, None)
        added = np.sum(list(parts.values()), 0)
        if _make_a_whole(dimension, set(parts)):
            counts[total] = added if given is None else np.where(np.isnan(given) & (added > 0), added, given)
        elif given is None and _may_make_a_whole(dimension, set(parts)):
            counts[(*total[:position], ADDED, *total[position + 1 :])] = added


def _column_name(value_column: str, dimensions: Sequence[Dimension], categories: Categories) -> str:
    if ADDED in categories:
        others_only = tuple(ALL if category == ADDED else category for category in categories)
        return f"{_column_name(value_column, dimensions, others_only)} {ADDED}"
    by_kind = dict(zip(dimensions, categories))
    sex = by_kind.get(Dimension.SEX, ALL)
    age = by_kind.get(Dimension.AGE, ALL)
    others = [part for kind, part in zip(dimensions, categories) if part and kind not in (Dimension.SEX, Dimension.AGE)]
    if sex or age:
        return " ".join([f"{sex or 'T'}_{age or 'TL'}", *others])
    if Dimension.INDICATOR in by_kind:
        return " ".join(others) or value_column
    return " ".join([value_column, *others])


def _total_name(column: str, caption: str, dimensions: Sequence[Dimension]) -> str:
    """What to call the values once they are multiplied out. It says people only where the table does."""
    words = words_of(caption)
    if scale_of(caption) == 1 and words_of(column) & PEOPLE and qualifiers(column) == qualifiers(caption):
        return column
    are_people = words & PEOPLE or {Dimension.SEX, Dimension.AGE} & set(dimensions)
    unknown = sorted(qualifiers(caption) - {"k"})
    return " ".join(["Population" if are_people else "Total", *unknown])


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
    stated: dict[Categories, NDArray[np.bool_]] = {}
    for row, value, categories in zip(rows, values, zip(*by_row)):
        if categories not in counts:
            counts[categories] = np.full(len(position), np.nan)
            stated[categories] = np.zeros(len(position), bool)
        counts[categories][position[codes[row]]] = value
        stated[categories][position[codes[row]]] = text_of(sheet.columns[value_column][row]) not in NIL
    _fill_nils(counts, stated, kinds)
    for index, kind in enumerate(kinds):
        _add_totals(counts, index, kind)
    columns: dict[str, Sequence[object]] = {
        name: [cells[row] for row in first_rows.values()]
        for name, cells in sheet.columns.items()
        if name != value_column and all(cells[row] == cells[first_rows[codes[row]]] for row in rows)
    }
    scale = scale_of(sheet.caption(value_column))
    plain_name = _total_name(value_column, sheet.caption(value_column), kinds)
    columns.update({_column_name(plain_name, kinds, categories): list(found) for categories, found in counts.items()})
    row_numbers = [sheet.row_numbers[row] for row in first_rows.values()]
    title = sheet.title if scale == 1 else ""  # the values are multiplied out, so it must not say thousands again
    wide = Sheet(
        sheet.name, columns, row_numbers, title=title, is_windows_text=sheet.is_windows_text, heading=sheet.heading
    )
    return wide, list(first_rows.values())
