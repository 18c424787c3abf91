import numpy as np
import pytest
from pytest import approx

from hearth.test.builders import zones_of
from hearth.test.countries import polygon_at


@pytest.mark.parametrize("seed", range(5))
def test_a_ragged_zone_keeps_its_shape_across_the_date_line(seed):
    angle = np.linspace(0, 2 * np.pi, 30, endpoint=False)
    radius = np.random.RandomState(seed).uniform(30, 100, 30)
    star = list(zip(radius * np.cos(angle), radius * np.sin(angle)))
    across, inland = (zones_of(polygon_at((west, -17), star)) for west in (179.995, 30))
    assert across.area_m2 == approx(inland.area_m2, rel=1e-6)
