"""Counts that cannot be people, caught before detection where possible. The user can confirm a truly odd count.

The limits are chosen to lie well beyond any real place, and are not fitted.
"""

from __future__ import annotations

import math
import re
from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from ..runtime.errors import CensusError, listing
from ..runtime.language import tr
from .census import Census
from .keys import Side
from .words import EXTENT, PEOPLE, RATIO, YEAR, is_code, words_of

MOST_PEOPLE_A_M2 = 15  # of land, or of all the roofs: the most crowded camps have one person to 2 m² of roof
FEWEST_TO_JUDGE_CROWDING = 10_000  # fewer may be a village of which one roof was found
FEWEST_PEOPLE_A_DWELLING = 0.05
FEWEST_PEOPLE_A_DWELLING_IF_FRACTIONS = 0.5  # counts in thousands have decimals, and so have percentages
FEWEST_DWELLINGS_TO_JUDGE = 100
FEWEST_IN_A_RUN = 4  # zones whose counts must be consecutive to look like row numbers
FEWEST_TO_JUDGE_REPEATS = 20  # people; smaller counts repeat by chance
LIKELIEST_ODD_REPEAT = 0.02  # a count that another zone would share more often than this proves nothing
BEYOND_CHANCE = 1e-4
LEAST_SHARE_REPEATED = 0.05  # of the people
ID_WORDS = {"id", "fid", "objectid", "oid", "uid"}
# Nines, and their neighbours for "refused" and "not asked"; and the largest values of integer fields.
MISSING_CODE = re.compile(r"9{4,}[6-9]|8{5,}|32767|65535|2147483647|4294967295")
SHORT_MISSING_CODES = (999, 9999)
STANDS_OUT = 3  # times the next largest count


class UnusualCountsError(CensusError):
    """Counts that do not look like people. Confirming them lets the run go on."""


def unusual(doubt: str) -> UnusualCountsError:
    """The error for this doubt, with the way to overrule it."""
    way_out = tr(
        "If the counts are right, tick 'Accept unusual counts' (CONFIRM_COUNTS, or --confirm-counts in the command)."
    )
    return UnusualCountsError(f"{doubt} {way_out}")


def _identifiers(known: NDArray[np.float64], field: str) -> str:
    words = words_of(field)
    is_called_so = bool(words & ID_WORDS) or (is_code(field) and not words & PEOPLE)
    ordered = np.sort(known)
    are_whole = len(known) >= FEWEST_IN_A_RUN and not (known % 1).any()
    are_consecutive = are_whole and (np.diff(ordered) == 1).all()
    # Codes with one prefix, such as 77004 to 77032, differ by far less than places do.
    share_a_prefix = are_whole and np.diff(ordered).all() and ordered[-1] - ordered[0] < 0.01 * ordered[0]
    if is_called_so or are_consecutive or (share_a_prefix and not words & PEOPLE):
        return tr(
            "looks like codes or row numbers, from {low:.0f} to {high:.0f}. Choose the field that holds people.",
            low=ordered[0],
            high=ordered[-1],
        )
    return ""


def _add_up_to_100(known: NDArray[np.float64]) -> bool:
    are_round = not (known % 5).any()  # as guesses are, which may well add up to 100
    are_enough = len(known) > 2 or (len(known) == 2 and (known % 1).any())
    return bool(are_enough and abs(known.sum() - 100) <= 1 and not are_round)


def _shares(known: NDArray[np.float64], field: str) -> str:
    words = words_of(field)
    if words & RATIO or (words & (EXTENT | YEAR) and not words & PEOPLE):
        return tr("is named as a percentage, a rate, a size or a date. Choose the field that holds people.")
    has_fractions = (known % 1).any()
    # Whole numbers that are called people may be hamlets, which the buildings will show.
    are_percent = _add_up_to_100(known) and (has_fractions or not words & PEOPLE)
    if are_percent or (has_fractions and known.max() <= 1):
        return tr(
            "looks like shares, which add up to {total:.4g}. Choose the field that holds people.", total=known.sum()
        )
    return ""


def _missing_codes(census: Census) -> str:
    counts = np.nan_to_num(census.counts)
    largest = counts.max()
    coded = np.array([count % 1 == 0 and bool(MISSING_CODE.fullmatch(f"{count:.0f}")) for count in counts])
    if largest in SHORT_MISSING_CODES:
        others = counts[counts < largest]
        if (counts == largest).sum() > 1 or 0 < STANDS_OUT * others.max(initial=0) < largest:
            coded |= counts == largest
    if not coded.any():
        return ""
    return tr(
        "holds {code:.0f} in {names}, which looks like a code for 'unknown'. Leave unknown counts empty.",
        code=counts[coded][0],
        names=census.zones.listed(coded),
    )


def _are_namesakes(fields: Side, label: str, repeated: list[list[int]]) -> bool:
    """Whether these are just two places of one name, with codes of their own, whose counts happen to be equal."""
    if [len(zones) for zones in repeated] != [2] or label not in fields.name_columns:
        return False
    are_own_names = 2 * len(fields.distinct(label)) > len(fields.sheet)
    return are_own_names and any(is_code(name) and not fields.repeats(name) for name in fields.labels)


def _repeated_on_parts(census: Census, fields: Side, field: str) -> str:
    """Features that share a name or code and also their count: a split zone, or a district's count on its villages."""
    counts = census.counts
    judged = np.flatnonzero(counts >= FEWEST_TO_JUDGE_REPEATS).tolist()
    different = len(np.unique(counts[judged]))
    if different == len(judged):
        return ""
    labels = [name for name in fields.labels if name != field]
    is_one_guess = different == 1 and counts[judged[0]] % 10 == 0
    if is_one_guess and not all(fields.repeats(name) or words_of(name) & ID_WORDS for name in labels):
        return ""
    for label in labels:
        members = defaultdict(list)
        for zone in judged:
            members[fields.codes(label)[zone]].append(zone)
        groups = [zones for code, zones in members.items() if code and len(zones) > 1]
        repeated = [zones for zones in groups if np.ptp(counts[zones]) == 0]
        if 2 * len(repeated) > len(groups) and not _are_namesakes(fields, label, repeated):
            return tr(
                "repeats one count on each part of {names}, so those people would be counted again and again. "
                "Dissolve the boundaries by '{label}'.",
                names=listing([fields.written((label,), zones[0]) for zones in repeated]),
                label=label,
            )
    return ""


def _rounding(count: float) -> int:
    """The step to which a count may have been rounded: 100 for 1,200, and 50 for 950."""
    steps = (digit * 10**power for power in range(7) for digit in (1, 5))
    return max((step for step in steps if count % step == 0), default=1)


def _repeated_beyond_chance(counts: NDArray[np.float64]) -> str:
    """Equal counts with no name to show that they are one zone's parts.

    Two zones share a count by chance about as often as its rounding goes into the gap between the counts around it.
    """
    values, times = np.unique(counts[counts >= FEWEST_TO_JUDGE_REPEATS], return_counts=True)
    if not (times > 1).any():
        return ""
    gaps = np.minimum(np.gradient(values), values) if len(values) > 1 else values
    chances = np.array([_rounding(value) for value in values]) / gaps
    telling = chances <= LIKELIEST_ODD_REPEAT
    extra = np.where(telling, times - 1, 0)
    repeats = int(extra.sum())
    if repeats < 2 or extra @ values < LEAST_SHARE_REPEATED * np.nansum(counts):
        return ""
    expected = chances[telling].sum()
    log_chance = repeats * math.log(expected) - math.lgamma(repeats + 1)  # bounds the tail of a Poisson distribution
    if log_chance > math.log(BEYOND_CHANCE):
        return ""
    worst = np.argmax(extra * values)
    return tr(
        "holds {count:,.0f} in {times} zones, as if one zone's count were repeated on each of its parts. Dissolve the "
        "boundaries into the zones that were counted.",
        count=values[worst],
        times=times[worst],
    )


def _crowding(census: Census) -> str:
    area_m2 = census.zones.area_m2
    crowded = (census.counts > MOST_PEOPLE_A_M2 * area_m2) & (census.counts >= FEWEST_TO_JUDGE_CROWDING) & (area_m2 > 0)
    if not crowded.any():
        return ""
    first = np.flatnonzero(crowded)[0]
    return tr(
        "gives {names} more people than could stand there: {count:,.0f} on {km2:.3g} km². Check the field, and the "
        "boundaries' level and coordinate reference system.",
        names=census.zones.listed(crowded),
        count=census.counts[first],
        km2=area_m2[first] / 1e6,
    )


def check_counts(census: Census, fields: Side | None, field: str, source: str) -> None:
    """Stop on counts that cannot be people, by their name, their values and the zones' areas.

    `fields` are the zones' own, if the counts are one of them.
    """
    known = census.counts[~np.isnan(census.counts)]
    if census.confirmed or not known.any():
        return
    doubt = (
        _identifiers(known, field)
        or _shares(known, field)
        or _missing_codes(census)
        or (_repeated_on_parts(census, fields, field) if fields else "")
        or _repeated_beyond_chance(census.counts)
        or _crowding(census)
    )
    if doubt:
        raise unusual(tr("In '{layer}', field '{field}' {doubt}", layer=source, field=field, doubt=doubt))


def check_plot_counts(census: Census, field: str) -> None:
    """Fewer checks, for plots that were cut to be alike: their counts may well repeat, or follow one another."""
    if not census.confirmed and (doubt := _missing_codes(census) or _crowding(census)):
        raise unusual(tr("In '{layer}', field '{field}' {doubt}", layer=census.zones.layer, field=field, doubt=doubt))


def check_against_buildings(
    census: Census,
    *,
    built_m2: NDArray[np.floating],
    dwellings: NDArray[np.floating],
    seen_share: NDArray[np.floating],
    is_total: bool = False,
) -> None:
    """Stop on counts that are far too many or too few for the buildings found, over all the zones that have both.

    One zone alone proves nothing: it may be a factory, or its roofs may have been missed. With `is_total`, the one
    count is a known total.
    """
    judged = (census.counts > 0) & (built_m2 > 0)
    if census.confirmed or not judged.any():
        return
    people = (census.counts * seen_share)[judged].sum()
    homes = dwellings[judged].sum()
    are_crowded = people >= FEWEST_TO_JUDGE_CROWDING and people > MOST_PEOPLE_A_M2 * built_m2[judged].sum()
    has_fractions = (census.counts[judged] % 1).any()
    fewest = FEWEST_PEOPLE_A_DWELLING_IF_FRACTIONS if has_fractions else FEWEST_PEOPLE_A_DWELLING
    are_empty = homes >= FEWEST_DWELLINGS_TO_JUDGE and people < fewest * homes
    are_percent = _add_up_to_100(census.counts[~np.isnan(census.counts)]) and people < homes
    are_unusual = are_crowded or are_empty or are_percent
    if are_unusual and is_total:
        raise unusual(
            tr(
                "The known total puts {people:,.0f} people in {dwellings:,.0f} dwellings. Check its digits, and that "
                "it is for this area.",
                people=people,
                dwellings=homes,
            )
        )
    if are_unusual:
        raise unusual(
            tr(
                "The counts of '{layer}' put {people:,.0f} people in {dwellings:,.0f} dwellings. Check that they are "
                "people, not codes, percentages or thousands, and that they are for these zones.",
                layer=census.zones.layer,
                people=people,
                dwellings=homes,
            )
        )
