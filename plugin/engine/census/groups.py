"""Columns of counts by sex and age."""

from __future__ import annotations

import re
from collections.abc import Iterable

import numpy as np

GROUP_NAME = re.compile(
    r"[FM][_ ]TL|T[_ ]T[FM]|(fe)?males?|[FMT][_ ]\d\d[_ ]\d\d?|[FMT][_ ]\d\d+[_ ]?plus", re.IGNORECASE
)
UNDER_FIVE = "under_5"


def suggest_groups(columns: Iterable[str]) -> list[str]:
    """The columns that are named as HDX names sexes and age bands."""
    return [name for name in columns if GROUP_NAME.fullmatch(name)]


def with_under_five(groups: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    upper = {name.upper().replace(" ", "_"): counts for name, counts in groups.items()}
    for bands in (["T_00_04"], ["F_00_04", "M_00_04"]):
        if all(band in upper for band in bands):
            return {UNDER_FIVE: np.sum([upper[band] for band in bands], axis=0), **groups}
    return groups
