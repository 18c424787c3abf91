import numpy as np
from hypothesis import given, strategies

from hearth.plugin.engine.report.legend import MOST_BREAKS, breaks_for, class_labels, colours_for
from hearth.plugin.engine.report.place import place_of


def test_farmland_and_a_city_each_fill_the_scale():
    spread = np.random.RandomState(0).lognormal(0, 1, 5000)
    for typical in (0.2, 30, 20_000):
        densities = np.r_[typical * spread, np.zeros(100_000)]
        breaks = breaks_for(densities)
        shares = np.bincount(np.digitize(densities[densities > 0], breaks)) / len(spread)
        assert len(shares) >= 5 and shares.max() < 0.45


@given(strategies.lists(strategies.floats(1e-5, 1e7), min_size=1, max_size=20))
def test_any_cells_get_a_scale_with_a_colour_for_each_class(amounts):
    breaks = breaks_for(np.array(amounts))
    assert 1 <= len(breaks) <= MOST_BREAKS and breaks == sorted(set(breaks))
    assert len(set(colours_for(breaks))) == len(set(class_labels(breaks))) == len(breaks) + 1


def test_the_place_is_the_smallest_unit_that_holds_every_zone():
    hdx = {
        "ADM0_EN": ["Sierra Leone"] * 2,
        "ADM1_EN": ["South"] * 2,
        "ADM2_EN": ["Bo"] * 2,
        "ADM3_EN": ["Badjia", "Baoma"],
        "type": ["x"] * 2,
    }
    assert place_of("sle_adm3", hdx) == "Bo, Sierra Leone"
    assert place_of("my_wards.csv.gz", {"name": ["A", "B"], "district": [None, None]}) == "my wards"
