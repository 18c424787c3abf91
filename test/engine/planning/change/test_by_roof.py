"""A detector's wavering is told from change by how the ground looks."""

import numpy as np
import pytest

from hearth.plugin.engine.grids.roof_map import RoofMap
from hearth.plugin.engine.planning.change.by_roof import DETECTED, missing_roofs

SHAPE = (36, 36)
HOUSE, NEIGHBOUR = np.s_[10:13, 10:13], np.s_[22:28, 22:28]
AROUND = np.s_[9:14, 9:14]


def shades(seed):
    return np.random.RandomState(seed).randint(0, 4, SHAPE).astype(np.float32)


def date(chance, shade):
    roof, buildings = np.zeros((2, *SHAPE), np.float32)
    roof[NEIGHBOUR] = 1
    roof[HOUSE] = chance
    buildings[11, 11] = chance > 0.5
    return RoofMap(roof, np.ones(SHAPE, bool), buildings, shade)


@pytest.mark.parametrize(
    ("first_chance", "second_chance", "changed_look", "lost"),
    [
        (1, 0, None, 0),  # the picture is the same, so the detector has only missed it
        (1, 0, AROUND, 1),
        (0.7, 0.3, AROUND, 1),
        (0.7, 0.3, np.s_[:], 0),  # everything looks different, so the look says nothing
        (1, 0, np.s_[:], 1),
    ],
)
def test_the_look_of_the_ground_settles_doubts(first_chance, second_chance, changed_look, lost):
    later = shades(0)
    if changed_look is not None:
        later[changed_look] = shades(1)[changed_look]
    missing, _ = missing_roofs(date(first_chance, shades(0)), date(second_chance, later), np.zeros(2), DETECTED, 6.6)
    assert missing.buildings.sum() == lost
