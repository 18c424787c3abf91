"""Which of a sheet's columns holds the population."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ..runtime.errors import CensusError, listing
from ..runtime.language import tr
from .table import Sheet
from .words import HOUSEHOLDS, PEOPLE, ROW_NUMBER, TOTAL, YEAR, CountClaim, count_claim, is_subgroup, words_of


def claim_of(sheet: Sheet, column: str) -> CountClaim:
    """What a column's header says. Text above it can rule it out, but unknown words there change nothing."""
    whole = count_claim(sheet.caption(column))
    return whole if whole is CountClaim.OTHER else max(whole, count_claim(column))


def count_columns(sheet: Sheet, keys: tuple[str, ...] = ()) -> list[str]:
    """The columns that could hold counts, likeliest first."""

    def could_count(column: str) -> bool:
        # One that is named for people stays on the list when it is empty or garbled, so that its fault is reported.
        return column not in keys and (sheet.is_numeric(column) or claim_of(sheet, column) is CountClaim.PEOPLE)

    return sorted(filter(could_count, sheet.columns), key=lambda column: -claim_of(sheet, column))


def _numbers(sheet: Sheet, column: str) -> NDArray[np.float64]:
    """Zeros for what cannot be read, which is reported only if the column is used."""
    try:
        return np.nan_to_num(sheet.counts(column, [""] * len(sheet)))
    except CensusError:
        return np.zeros(len(sheet))


def _totals_people(sheet: Sheet, column: str, numeric: list[str]) -> bool:
    """Whether a bare `Total` is people.

    It is not if an unknown column is larger, if it adds up columns that are not people, or if the title is of homes.
    """
    total = _numbers(sheet, column)
    others = {name: _numbers(sheet, name) for name in sheet.columns if name in numeric and name != column}
    unknown = [name for name in others if claim_of(sheet, name) is CountClaim.SILENT]
    if any(others[name].sum() > total.sum() for name in unknown if not words_of(name) & (YEAR | ROW_NUMBER)):
        return False
    names = list(others)
    for start in range(len(names)):
        sums = np.cumsum([others[name] for name in names[start:]], 0)
        for length, added in enumerate(sums[1:], 2):
            if np.allclose(added, total, rtol=0, atol=length / 2) and total.any():  # each part may be rounded
                return any(is_subgroup(sheet.caption(name)) for name in names[start : start + length])
    about = words_of(f"{sheet.name} {sheet.title}")
    return bool(about & PEOPLE or not about & HOUSEHOLDS)


def _outranks(sheet: Sheet, column: str, rival: str) -> bool:
    ours, theirs = _numbers(sheet, column), _numbers(sheet, rival)
    if ours.any() and np.array_equal(ours, theirs):
        return True
    if claim_of(sheet, rival) is CountClaim.TOTAL:
        return bool(ours.sum() > theirs.sum())  # a total of households, say
    says_total = [bool(words_of(sheet.caption(name)) & (TOTAL | {"ttl", "ptot"})) for name in (column, rival)]
    is_dated = any(map(str.isdigit, rival))
    return says_total == [True, False] and not is_dated and bool((ours >= theirs).all())


def clear_count_column(sheet: Sheet, keys: tuple[str, ...] = ()) -> str:
    """The one column that is clearly the population, or nothing."""
    numeric = count_columns(sheet, keys)
    claiming = [column for column in numeric if claim_of(sheet, column) >= CountClaim.TOTAL]
    if len(claiming) == 1 and claim_of(sheet, claiming[0]) is CountClaim.TOTAL:
        return claiming[0] if _totals_people(sheet, claiming[0], numeric) else ""
    for column in claiming:
        rivals = [other for other in claiming if other != column]
        if claim_of(sheet, column) > CountClaim.TOTAL and all(_outranks(sheet, column, rival) for rival in rivals):
            return column
    return ""


def unclear_count_column(sheet: Sheet, keys: tuple[str, ...] = ()) -> CensusError:
    """The stop that lists the candidates."""
    return CensusError(
        tr(
            "It is not clear which column of '{sheet}' holds the population. Choose the population column from "
            "{names}.",
            sheet=sheet.name,
            names=listing(count_columns(sheet, keys) or list(sheet.columns), 20),
        )
    )
