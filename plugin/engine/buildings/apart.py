"""Sources, or parts of one, that lie too far apart to make one grid."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..geometry.box import Box
from ..geometry.geodesy import CELLS_PER_DEGREE, place_name
from ..runtime.errors import ZoneError
from ..runtime.language import tr

# Judgements. A grid is a rectangle, and even its empty tiles take time and disk.
VAST_CELLS = 2.5e8  # a square of nearly 500 km
LEAST_FILLED = 0.01


def whereabouts(cells: Box) -> str:
    """The position of the middle of some cells, as messages give it."""
    x = cells.left + cells.width / 2
    y = cells.top + cells.height / 2
    return place_name(x / CELLS_PER_DEGREE, -y / CELLS_PER_DEGREE)


def are_far_apart(parts: Sequence[Box]) -> bool:
    """Whether a grid around these boxes of cells would be vast and nearly empty."""
    whole = Box.union(parts)
    cells = whole.width * whole.height
    return cells > VAST_CELLS and sum(part.width * part.height for part in parts) < LEAST_FILLED * cells


def check_near(names: str, parts: Sequence[Box]) -> None:
    """Stop if these parts of a source are far apart. `names` is already quoted."""
    if not are_far_apart(parts):
        return
    main = max(parts, key=lambda part: part.width * part.height)
    furthest = max(parts, key=lambda part: np.hypot(part.left - main.left, part.top - main.top))
    raise ZoneError(
        tr(
            "Parts of {names} lie far apart, near {place} and near {other_place}, so the map would be vast and nearly "
            "empty. Give boundaries around the place that you need, or remove what is out of place.",
            names=names,
            place=whereabouts(main),
            other_place=whereabouts(furthest),
        )
    )


def elsewhere(layer: str, cells: Box, names: str, wanted: Box) -> ZoneError:
    """The error for a layer of buildings, around `cells`, that has none where the imagery or the boundaries are."""
    return ZoneError(
        tr(
            "'{layer}' (near {place}) has no buildings in the land of {names} (near {other_place}). Choose buildings "
            "of the same place, correct the coordinate reference system of the layer that is out of place, or use the "
            "imagery alone.",
            layer=layer,
            place=whereabouts(cells),
            names=names,
            other_place=whereabouts(wanted),
        )
    )
