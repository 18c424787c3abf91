"""A census's own field for urban and rural zones."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..runtime.errors import CensusError
from ..runtime.language import tr


def parse_urban(values: Sequence[object], field: str) -> NDArray[np.float64]:
    """1 for urban, 0 for rural and NaN for a blank. Numeric codes are refused unless they are 1 and 0."""
    words = ["" if value is None else str(value).strip().lower().removesuffix(".0") for value in values]
    meanings = {
        "": np.nan,
        **dict.fromkeys(("u", "1", "true", "yes"), 1.0),
        **dict.fromkeys(("r", "0", "false", "no"), 0.0),
    }
    for word in set(words) - set(meanings):
        if not word.startswith(("urb", "rur")):
            raise CensusError(
                tr("Field '{field}' holds '{word}'. Use urban and rural, U and R, or 1 and 0.", field=field, word=word)
            )
        meanings[word] = float(word.startswith("urb"))
    return np.array([meanings[word] for word in words])
