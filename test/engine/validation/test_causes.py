"""Zones of 2 by 2 cells. Unless a case says otherwise, each has 400 m² of roof and 40 people, rightly estimated."""

import numpy as np
import pytest

from hearth.plugin.engine.grids.building_grid import BuildingGrid
from hearth.plugin.engine.runtime.progress import silent
from hearth.plugin.engine.validation.cause_kinds import ADVICE, Cause
from hearth.plugin.engine.validation.causes import likely_causes
from hearth.plugin.engine.validation.comparison import FROM_THE_OTHERS, compare
from hearth.test.builders import box, columns, write_grid, zones_of


def causes(folder, true, estimate, built=100, seen=1, large=0, others=40.0, shape=None, title="", marked=None):
    def cells(first, rest):
        return np.tile(np.repeat([first, *[rest] * 5], 2), (2, 1))

    path = write_grid(folder / "g.tif", cells(built, 100), seen=cells(seen, 1), built_m2_from_800m2=cells(large, 0))
    first, *rest = columns(6, 2, 2)
    comparison = compare(title, np.array([true, *[40.0] * 5]), np.array([estimate, *[others] * 5]))
    return list(
        likely_causes(
            BuildingGrid(path), zones_of(shape or first, *rest), comparison, silent, marked and zones_of(marked)
        )
    )


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ({"true": 40, "estimate": 8, "seen": 0.2}, Cause.LITTLE_SEEN),
        ({"true": 40, "estimate": 0, "built": 0}, Cause.NO_BUILDINGS),
        ({"true": 40, "estimate": 200, "built": 900, "large": 800}, Cause.LARGE_ROOFS),
        ({"true": 10, "estimate": 40}, Cause.NOT_HOMES),
        ({"true": 0, "estimate": 40}, Cause.NOT_HOMES),
        ({"true": 400, "estimate": 120, "built": 300}, Cause.CROWDED),
        ({"true": 40, "estimate": 8, "built": 20}, Cause.MISSED),
        ({"true": 40, "estimate": 10, "shape": box(0, 0, 1, 1)}, Cause.TINY),
        ({"true": 40, "estimate": 70}, Cause.NEIGHBOURS),
        ({"true": 40, "estimate": 70, "title": FROM_THE_OTHERS}, Cause.BORROWED),
        ({"true": 40, "estimate": 65, "seen": 0.6}, Cause.LITTLE_SEEN),
        ({"true": 40, "estimate": 70, "built": 50}, Cause.UNCLEAR),  # too many, in spite of few roofs
        ({"true": 40, "estimate": 18, "marked": box(0, 0, 1, 2)}, Cause.MARKED),
        ({"true": 40, "estimate": 70, "built": 200, "marked": box(0, 0, 1, 2)}, Cause.NEIGHBOURS),  # marked already
        ({"true": 400, "estimate": 460, "built": 1150}, Cause.NOT_HOMES),
        ({"true": 4000, "estimate": 3000, "built": 900}, Cause.CROWDED),  # only 25% off, but by far the largest miss
    ],
)
def test_each_large_error_gets_the_cause_that_the_evidence_shows(tmp_path, case, cause):
    assert causes(tmp_path, **case) == [cause.value] + [""] * 5
    assert all(ADVICE[cause.value])


def test_an_error_that_all_zones_share_is_put_on_the_rate(tmp_path):
    assert causes(tmp_path, true=40, estimate=90, others=80.0) == [Cause.RATE.value] * 6


def test_a_small_error_gets_none(tmp_path):
    assert causes(tmp_path, true=40, estimate=44) == [""] * 6
