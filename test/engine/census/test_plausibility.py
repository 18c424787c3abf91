import numpy as np
import pytest

from hearth.plugin.engine.census.plausibility import UnusualCountsError
from hearth.plugin.engine.census.reading import read_census
from hearth.test.builders import census_of, columns, run_estimate, write_grid
from hearth.test.census_tables import NAMES, PEOPLE, zones_for


def census(fields, **options):
    """From the first of the fields."""
    return read_census(zones_for(fields), fields, next(iter(fields)), **options)


@pytest.mark.parametrize(
    ("fields", "doubt"),
    [
        ({"OBJECTID": [17, 4, 230, 9]}, "codes or row numbers"),
        ({"pop": [3, 1, 2, 4]}, "codes or row numbers"),
        ({"tract": [77004, 77019, 77032, 77101]}, "codes or row numbers"),
        ({"pop": [250_214_010, 250_173_372, 1200, 950]}, "'zone 0', 'zone 1' more people than could stand"),
        ({"pop": [1200, 99999, 3000, 950]}, "holds 99999 in 'zone 1'"),
        ({"pop": [1200, 9999, 3000, 9999]}, "holds 9999 in 'zone 1', 'zone 3'"),
        ({"pop": [12, 999, 30, 95]}, "holds 999"),
        ({"pop": [18.0, 22.6, 45.1, 14.3]}, "shares"),
        ({"value": [18, 23, 45, 14]}, "shares"),
        ({"pop": [1234] * 5 + [3120] * 4 + [1999, 2410, 3333]}, "holds 1,234 in 5 zones"),
        ({"pop": [1234, 1234, 2871, 2871, 953, 953, 4312, 4312]}, "repeated on each of its parts"),
        ({"pop": [0.5, 0.2, 0.9, 0.4]}, "shares"),
        ({"pop_density": PEOPLE}, "a rate"),
        ({"pop": [1200, 1200, 3000, 950], "name": ["Aba", "Aba", "Céu", "Dori"]}, "each part of 'Aba'.*by 'name'"),
        ({"pop": [2700, 2700, 3950, 3950], "name": NAMES, "district": list("NNSS")}, "Dissolve .* by 'district'"),
        ({"pop": [1200, 1200], "ward": [7, 7], "fid": [1, 2]}, "each part of '7'"),
    ],
)
def test_counts_that_cannot_be_people_stop_until_confirmed(fields, doubt):
    with pytest.raises(UnusualCountsError, match=f"{doubt}.*Accept unusual counts"):
        census(fields)
    assert list(census(fields, confirm_counts=True).counts) == next(iter(fields.values()))


@pytest.mark.parametrize(
    "fields",
    [
        {"pop": [1200, 999, 9999, 12000]},
        {"pop": [10, 20, 30, 40]},
        {"pop": [0, 0, 9, None]},
        {"pop": [1200, 1200, 3000, 950], "name": ["Aba", "Aba", "Céu", "Dori"], "code": ["A1", "B1", "B2", "B3"]},
        {"pop": [1000, 2000, 1000, 2000, 1500, 1500, 2000, 500, 500]},
        {"pop": np.random.default_rng(0).normal(500, 50, 300).round().tolist()},
        {"pop": (np.random.default_rng(0).lognormal(4, 1, 300).round() * 5.3).round().tolist()},
        {"pop": [1234, 1234, 3000, 950], "name": NAMES, "district": list("NNNS")},
        {"pop": [500, 500, 500, 500], "name": NAMES, "country": ["CM"] * 4},
        {"pop": [1200, 1500, 3000, 950], "name": ["Aba", "Aba", "Céu", "Dori"]},
    ],
)
def test_ordinary_counts_ask_nothing(fields):
    assert np.nansum(census(fields).counts) == sum(filter(None, fields["pop"]))


@pytest.mark.parametrize("counts", [[150_000, 210_000], [1, 2], [11.2, 31.5]])
def test_counts_that_do_not_fit_the_buildings_stop_before_anything_is_written(tmp_path, counts):
    grid = write_grid(tmp_path / "grid.tif", np.full((5, 10), 200))
    with pytest.raises(UnusualCountsError, match=r"people in \d+ dwellings"):
        run_estimate(grid, census_of(columns(2, 5, 5), counts))
    assert not (tmp_path / "people.tif").exists()
    _, people = run_estimate(grid, census_of(columns(2, 5, 5), counts, confirmed=True))
    assert people.sum() == pytest.approx(sum(counts))


def test_the_buildings_tell_hamlets_from_whole_percentages(tmp_path):
    counts = census({"pop": [21, 34, 45]}).counts
    hamlets = write_grid(tmp_path / "hamlets.tif", np.full((5, 15), 20))
    _, people = run_estimate(hamlets, census_of(columns(3, 5, 5), counts))
    assert people.sum() == pytest.approx(100)
    towns = write_grid(tmp_path / "towns.tif", np.full((5, 15), 400))
    with pytest.raises(UnusualCountsError, match="percentages"):
        run_estimate(towns, census_of(columns(3, 5, 5), counts))


def test_one_zone_of_factories_or_missed_roofs_asks_nothing(tmp_path):
    grid = write_grid(tmp_path / "grid.tif", np.repeat([[400, 400, 1]], 5, 1).repeat(5, 0))
    _, people = run_estimate(grid, census_of(columns(3, 5, 5), [2, 900, 20_000]))
    assert people.sum() == pytest.approx(20_902)
