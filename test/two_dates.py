"""Footprints of two dates, drawn in cell coordinates, and their building grids."""

import numpy as np

from hearth.plugin.engine.buildings.footprints import grid_from_footprints
from hearth.plugin.engine.planning.change.compare import compare_dates
from hearth.plugin.engine.population.settings import Settings
from hearth.test.builders import box, mapped, zones_of

METRE = 1 / 30.8  # in cells
FIVE = Settings(people_per_dwelling=5)


def houses(count=200, side_cells=10, seed=0):
    """Middles at random, at least 12 m apart."""
    random = np.random.RandomState(seed)
    across = 2 * (side_cells - 1)
    places = np.column_stack(np.divmod(random.permutation(across**2)[:count], across))
    return places / 2 + 0.7 + random.uniform(-0.05, 0.05, (count, 2))


def squares(middles, side_m=8):
    half = side_m * METRE / 2
    return [box(x - half, y - half, x + half, y + half) for x, y in middles]


def grid_of(path, middles, side_m=8, land=(0, 0, 20, 10), **options):
    grid_from_footprints(path.stem, mapped(squares(middles, side_m)), zones_of(box(*land)), path, **options)
    return path


def compared(before, after, **options):
    return compare_dates(before, after, after.with_name("change.tif"), **{"settings": FIVE, **options})


def gained_and_lost(change):
    return [float(figure.value[0]) for figure in change.whole.buildings]
