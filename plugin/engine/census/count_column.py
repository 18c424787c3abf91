"""Which of a sheet's columns holds the population."""

from __future__ import annotations

import re

import numpy as np
from numpy.typing import NDArray

from ..runtime.errors import CensusError, listing
from ..runtime.language import tr
from .groups import sex_of
from .subject import title_allows_total
from .table import Sheet
from .words import PEOPLE, PROJECTED, ROW_NUMBER, TOTAL, YEAR, CountClaim, count_claim, is_subgroup, words_of

LIKELIEST = (CountClaim.PEOPLE, CountClaim.TOTAL, CountClaim.QUALIFIED, CountClaim.SILENT, CountClaim.OTHER)
YEAR_NUMBER = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
MOST_GROWTH = 3  # times, between two years of one table; chosen, not fitted


def claim_of(sheet: Sheet, column: str) -> CountClaim:
    """What a column's header says. Text above it can rule it out, but unknown words there count only beside people."""
    whole = count_claim(sheet.caption(column))
    own = count_claim(column)
    above = sheet.caption(column).removesuffix(column)
    is_narrowed = whole is CountClaim.QUALIFIED and count_claim(above) is CountClaim.QUALIFIED
    return whole if whole is CountClaim.OTHER or is_narrowed else max(whole, own)


def count_columns(sheet: Sheet, keys: tuple[str, ...] = ()) -> list[str]:
    """The columns that could hold counts, likeliest first."""

    def could_count(column: str) -> bool:
        # One that is named for people stays on the list when it is empty or garbled, so that its fault is reported.
        return column not in keys and (sheet.is_numeric(column) or claim_of(sheet, column) is CountClaim.PEOPLE)

    return sorted(filter(could_count, sheet.columns), key=lambda column: LIKELIEST.index(claim_of(sheet, column)))


def numbers_in(sheet: Sheet, column: str) -> NDArray[np.float64]:
    """Zeros for what cannot be read, which is reported only if the column is used."""
    try:
        return np.nan_to_num(sheet.counts(column, [""] * len(sheet)))
    except CensusError:
        return np.zeros(len(sheet))


def _parts_of(total: NDArray[np.float64], others: dict[str, NDArray[np.float64]]) -> list[str]:
    """The neighbouring columns that add up to a total, if any do."""
    names = list(others)
    for start in range(len(names)):
        sums = np.cumsum([others[name] for name in names[start:]], 0)
        for length, added in enumerate(sums[1:], 2):
            if np.allclose(added, total, rtol=0, atol=length / 2) and total.any():  # each part may be rounded
                return names[start : start + length]
    return []


def _totals_people(sheet: Sheet, column: str, numeric: list[str]) -> bool:
    """Whether a bare `Total` is people.

    It is not if an unknown column is larger, if it adds up columns that are not people, if it fails to add up those
    that are, or if the title is of something else.
    """
    total = numbers_in(sheet, column)
    others = {name: numbers_in(sheet, name) for name in sheet.columns if name in numeric and name != column}
    unknown = [name for name in others if claim_of(sheet, name) is CountClaim.SILENT]
    if any(others[name].sum() > total.sum() for name in unknown if not words_of(name) & (YEAR | ROW_NUMBER)):
        return False
    parts = _parts_of(total, others)
    if parts and not any(is_subgroup(caption) or words_of(caption) & PEOPLE for caption in map(sheet.caption, parts)):
        return False
    if not parts and any(claim_of(sheet, name) is CountClaim.QUALIFIED for name in others):
        return False
    return title_allows_total(sheet, adds_up_sexes=any(map(sex_of, parts)))


def _outranks(sheet: Sheet, column: str, rival: str) -> bool:
    ours, theirs = numbers_in(sheet, column), numbers_in(sheet, rival)
    if ours.any() and np.array_equal(ours, theirs):
        return True
    if claim_of(sheet, rival) is CountClaim.TOTAL:
        return bool(ours.sum() > theirs.sum())  # a total of households, say
    says_total = [bool(words_of(sheet.caption(name)) & (TOTAL | {"ttl", "ptot"})) for name in (column, rival)]
    is_plainer = says_total == [True, False] or claim_of(sheet, rival) is CountClaim.QUALIFIED
    is_dated = any(map(str.isdigit, rival))
    return is_plainer and not is_dated and bool((ours >= theirs).all())


def _date(sheet: Sheet, column: str) -> tuple[list[str], bool]:
    """The years in a column's header, and whether it is a projection."""
    caption = sheet.caption(column)
    return YEAR_NUMBER.findall(caption)[-1:], bool(words_of(caption) & PROJECTED)


def _is_another_year(sheet: Sheet, column: str, rival: str) -> bool:
    """Whether a column may be the same people at another date, though its header does not say people."""
    if claim_of(sheet, rival) is CountClaim.OTHER or _date(sheet, rival) in (_date(sheet, column), ([], False)):
        return False
    ours, theirs = numbers_in(sheet, column), numbers_in(sheet, rival)
    is_alike = ours.sum() / MOST_GROWTH < theirs.sum() < ours.sum() * MOST_GROWTH
    return bool(is_alike or not words_of(rival)) and not np.array_equal(ours, theirs)


def clear_count_column(sheet: Sheet, keys: tuple[str, ...] = ()) -> str:
    """The one column that is clearly all the people, or nothing. No header with an unknown qualifier is."""
    numeric = count_columns(sheet, keys)
    claiming = [column for column in numeric if claim_of(sheet, column) >= CountClaim.TOTAL]
    plain = [column for column in claiming if claim_of(sheet, column) is CountClaim.PEOPLE]
    totals = [column for column in claiming if claim_of(sheet, column) is CountClaim.TOTAL]
    if not plain and len(totals) == 1:
        clear = [column for column in totals if _totals_people(sheet, column, numeric)]
    else:
        clear = [
            column for column in plain if all(_outranks(sheet, column, rival) for rival in claiming if rival != column)
        ]
    if not clear or any(_is_another_year(sheet, clear[0], rival) for rival in numeric):
        return ""
    return clear[0]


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
