"""The map of change in a report, and the classes that it shares with the layer."""

from __future__ import annotations

from contextlib import closing

import numpy as np

from ..geometry.geodesy import CELLS_PER_DEGREE, WGS84
from ..geometry.polygonise import ring_wkb
from ..geometry.zones import Zones
from ..planning.change.compare import Change
from ..planning.change.grid import BUILDINGS_GAINED, BUILDINGS_LOST, SEEN_BOTH, ChangeGrid
from ..runtime.language import tr
from .legend import GAINED_COLOUR, LOST_COLOUR
from .maps import ON_PAPER, UNSEEN, ZoneMap

BOTH_COLOUR = "#7b3294"


def _land(change: Change) -> Zones:
    if change.zones:
        return change.zones
    left, top, right, bottom = change.pair.box
    corners = np.array([(left, -top), (right, -top), (right, -bottom), (left, -bottom), (left, -top)])
    return Zones(change.pair.after.name, WGS84, [ring_wkb(corners / CELLS_PER_DEGREE)], [""])


def change_map(change: Change) -> str:
    """HTML for a map of the cells that gained and lost buildings."""
    view = ZoneMap(_land(change))
    with closing(ChangeGrid(change.path, change.pair.box)) as grid:
        gained, lost, seen = (view.means(grid, band) > 0 for band in (BUILDINGS_GAINED, BUILDINGS_LOST, SEEN_BOTH))
    key = {
        tr("Buildings gained"): GAINED_COLOUR,
        tr("Buildings lost"): LOST_COLOUR,
        tr("Both"): BOTH_COLOUR,
        tr("Not seen both times"): UNSEEN,
    }
    classes = np.select([gained & lost, gained, lost, ~seen], [2, 0, 1, 3], ON_PAPER)
    names = change.zones.names if change.zones else [""]
    return view.figure(tr("Change between the two dates"), classes, key, [(name,) for name in names])
