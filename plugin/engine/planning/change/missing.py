"""What one date has and the other lacks, by cell: from the first date the loss, and from the second the gain."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Missing(NamedTuple):
    """Arrays over a box of cells."""

    buildings: NDArray[np.floating]
    share: NDArray[np.floating]  # of the cell's roofs
    doubtful: NDArray[np.floating]  # buildings that differ too faintly to be called changed; they measure the noise
    compared: NDArray[np.floating]  # all the date's buildings on ground that the other saw too
    seen: NDArray[np.floating]  # the share of the cell that both saw
