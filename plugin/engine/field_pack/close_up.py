"""An area with much empty land gets a small scale, at which a village is a blot. A close-up shows its homes."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import cKDTree

from .pages import View
from .paper import INSET_MM

# These are judgements. At 1:10,000 a house is under a millimetre wide.
FROM_SCALE = 10_000
SCALES = (2000, 3000, 4000, 5000, 7500, 10_000)
LEAST_ENLARGEMENT = 2.5
LEAST_SHARE = 0.25  # of the area's buildings; fewer are not worth the place
ENOUGH = 0.9  # of what the widest close-up would hold
MOST_TRIED = 200  # buildings, as the middle of a close-up


def close_up(page: View, x: NDArray[np.floating], y: NDArray[np.floating]) -> View | None:
    """The nearest view of the thickest of these buildings, unless the page shows them well or they are scattered."""
    if page.scale <= FROM_SCALE or not len(x):
        return None
    homes = np.column_stack([x, y])
    tree = cKDTree(homes)
    tried = homes[:: len(homes) // MOST_TRIED + 1]
    held = {}
    for scale in SCALES:
        if scale * LEAST_ENLARGEMENT <= page.scale:
            reach_m = 0.45 * INSET_MM * scale / 1000  # a little under half its width
            counts = tree.query_ball_point(tried, reach_m, p=np.inf, return_length=True)
            held[scale] = homes[tree.query_ball_point(tried[counts.argmax()], reach_m, p=np.inf)]
    most = max(map(len, held.values()))
    if most < LEAST_SHARE * len(homes):
        return None
    scale, shown = next((scale, shown) for scale, shown in held.items() if len(shown) >= ENOUGH * most)
    middle_x, middle_y = ((shown.min(axis=0) + shown.max(axis=0)) / 2).tolist()
    half_m = INSET_MM * scale / 2000
    return View(middle_x - half_m, middle_y - half_m, middle_x + half_m, middle_y + half_m, scale)
