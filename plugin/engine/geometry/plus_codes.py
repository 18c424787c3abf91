"""Plus codes (Open Location Code): short names for places, which phones' maps accept without a network."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

DIGITS = np.array(list("23456789CFGHJMPQRVWX"))
STEPS_PER_DEGREE = 8000  # of a code with ten digits: about 14 m


def plus_codes(longitude: NDArray[np.floating], latitude: NDArray[np.floating]) -> list[str]:
    """The ten-digit code of each position, such as 6GCRPR6C+24."""
    degrees = np.column_stack([latitude + 90, (longitude + 180) % 360])
    steps = np.floor(np.round(degrees * STEPS_PER_DEGREE, 4)).astype(
        np.int64
    )  # rounded, as cells' middles lie on steps
    place_values = len(DIGITS) ** np.arange(4, -1, -1)
    digits = DIGITS[steps[:, None, :] // place_values[:, None] % len(DIGITS)].reshape(-1, 10)
    return [f"{code[:8]}+{code[8:]}" for code in map("".join, digits.tolist())]
