"""The tiles that a server sends where it has no imagery, such as a grey square that says so."""

from __future__ import annotations

import hashlib
import threading

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box

TILE_PX = 256
# A notice is a few words on one light colour. Calm water is as flat, but dark.
NOTICE_FLAT_SHARE = 0.75
DARKEST_NOTICE = 100


def _is_notice(tile: NDArray[np.uint8]) -> bool:
    colours = tile[:3, ::8, ::8].reshape(3, -1)
    usual = np.median(colours, axis=1, keepdims=True)
    return bool(usual.min() >= DARKEST_NOTICE and (colours == usual).all(0).mean() >= NOTICE_FLAT_SHARE)


class Placeholders:
    """Remembers the tiles of one zoom, since no two places on the ground look exactly alike. For any thread."""

    def __init__(self) -> None:
        self._first_places: dict[bytes, Box] = {}
        self._repeated: set[bytes] = set()
        self._turn = threading.Lock()

    def hide(self, drawn: NDArray[np.uint8], box: Box) -> int:
        """Clear the placeholders in red, green, blue and alpha over a box of whole tiles, and return their number."""
        loaded = []
        for place in box.tiles(TILE_PX):
            rows, columns = place.within(box)
            tile = drawn[:, rows, columns]
            if tile[3].any():
                loaded.append((place, tile, hashlib.sha256(tile.tobytes()).digest()))
        with self._turn:
            for place, _, digest in loaded:
                if self._first_places.setdefault(digest, place) != place:
                    self._repeated.add(digest)
            hidden = [tile for _, tile, digest in loaded if digest in self._repeated or _is_notice(tile)]
        for tile in hidden:
            tile[:] = 0
        return len(hidden)
