"""Columns of counts by sex and age: which there are, and which can be used."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from ..runtime.errors import CensusError, listing
from ..runtime.language import tr
from .words import FEMALE, FILLER, HDX_GROUP, MALE, PEOPLE, RATIO, TOTAL, is_by_age, words_of

HDX_SEX = re.compile(r"T[_ ]T([FM])|([FM])[_ ]TL", re.IGNORECASE)
UNDER_FIVE = "under_5"
# How far parts may be from their whole, as when they are rounded or from another year. Chosen, not fitted.
SLACK = 0.1
LEAST_SHARE_UNDER_FIVE = 0.005  # no country has less than 2%

Groups = dict[str, NDArray[np.float64]]


def sex_of(column: str) -> str:
    """F or M for a column of all the women or all the men."""
    if hdx := HDX_SEX.fullmatch(column):
        return (hdx[1] or hdx[2]).upper()
    words = words_of(column) - PEOPLE - TOTAL - FILLER
    if len(words) != 1 or words <= {"f", "m"} or is_by_age(column):  # M alone is men in English, women in Spanish
        return ""
    return "F" if words <= FEMALE else "M" if words <= MALE else ""


def suggest_groups(columns: Iterable[str]) -> list[str]:
    """The columns that are named for a sex, or as HDX names its age bands."""
    return [name for name in columns if sex_of(name) or (HDX_GROUP.fullmatch(name) and is_by_age(name))]


def _spelt(name: str) -> str:
    return name.upper().replace(" ", "_")


def _with_under_five(groups: Groups) -> Groups:
    upper = {_spelt(name): counts for name, counts in groups.items()}
    for bands in (["T_00_04"], ["F_00_04", "M_00_04"]):
        if all(band in upper for band in bands):
            return {UNDER_FIVE: np.sum([upper[band] for band in bands], axis=0), **groups}
    return groups


def _fault(name: str, group: NDArray[np.float64], counts: NDArray[np.float64], zone_names: Sequence[str]) -> str:
    known = ~np.isnan(group) & (counts > 0)
    if not known.any():
        return tr("'{field}' has no value in any zone that has a count of people.", field=name)
    are_fractions = 0 < group[known].max() <= 1 and (group[known] % 1).any()
    too_few = _spelt(name).endswith("_00_04") and 0 < group[known].sum() < LEAST_SHARE_UNDER_FIVE * counts[known].sum()
    if words_of(name) & RATIO or are_fractions or too_few:
        return tr("'{field}' looks like shares, not people.", field=name)
    larger = np.flatnonzero(known & (group > counts * (1 + SLACK) + 1)).tolist()
    if larger:
        names = listing([zone_names[zone] for zone in larger])
        return tr("'{field}' is more than the whole population in {names}.", field=name, names=names)
    return ""


def _unbalanced(groups: Groups, counts: NDArray[np.float64]) -> dict[str, str]:
    """A fault for each column of a set that should add up to the population, and does not."""
    sexes = [name for name in groups if sex_of(name)]
    ages = [name for name in groups if _spelt(name).startswith("T_") and is_by_age(name)]
    faults = {}
    for names in (sexes, ages):
        if len(names) < 2:
            continue
        added = np.sum([groups[name] for name in names], axis=0)
        known = ~np.isnan(added) & (counts > 0)
        is_off = known.any() and abs(added[known].sum() / counts[known].sum() - 1) > SLACK
        are_percent = (np.abs(added[known] - 100) <= 1).all()
        are_both_sexes = sorted(map(sex_of, names)) == ["F", "M"]
        if is_off and (are_percent or are_both_sexes):
            fault = tr(
                "{names} add up to {added:,.0f}, and the population to {total:,.0f}.",
                names=listing(names),
                added=added[known].sum(),
                total=counts[known].sum(),
            )
            faults.update(dict.fromkeys(names, fault))
    return faults


def read_groups(
    names: Sequence[str],
    read: Callable[[str], NDArray[np.float64]],
    counts: NDArray[np.float64],
    zone_names: Sequence[str],
) -> tuple[Groups, Mapping[str, str]]:
    """The groups that can be used, with `under_5` where it follows from them, and why each of the others cannot."""
    groups: Groups = {}
    faults = {}
    for name in names:
        try:
            group = read(name)
        except CensusError as error:
            faults[name] = str(error)
            continue
        if fault := _fault(name, group, counts, zone_names):
            faults[name] = fault
        else:
            groups[name] = group
    faults.update(_unbalanced(groups, counts))
    return _with_under_five({name: group for name, group in groups.items() if name not in faults}), faults
