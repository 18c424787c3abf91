import numpy as np
import pytest
from pytest import approx

from hearth.plugin.engine.geometry.geodesy import WGS84
from hearth.plugin.engine.grids.error_model import learned_correlation, margins_of_sums
from hearth.plugin.engine.imagery.image import Image, ImageSource
from hearth.plugin.engine.population.intervals import calibrate
from hearth.plugin.engine.population.sample import Sample, Sampler
from hearth.plugin.engine.population.settings import Method
from hearth.test.builders import CELLS, block_sums, census_of, run_estimate, town, write_grid, write_raster


def test_sheds_are_learned_to_be_empty(tmp_path):
    bands, wkts, true = town()
    grid, census = write_grid(tmp_path / "grid.tif", **bands), census_of(wkts, block_sums(true, 6))
    (result, learned), (_, by_area) = (
        run_estimate(grid, census, method=m) for m in (Method.LEARNED, Method.BUILT_AREA)
    )
    assert result.allocation.rates.method == "Learned occupancy"
    assert np.abs(learned - true).sum() < 0.6 * np.abs(by_area - true).sum()
    assert block_sums(learned, 6) == approx(census.counts)


def test_learning_gives_way_when_a_paper_method_is_right(tmp_path):
    bands, wkts, _ = town()
    grid = write_grid(tmp_path / "grid.tif", **bands)
    for true, method in ((bands["built"] / 10, "By built area"), (5.0 * (bands["built"] > 0), "Equal shares")):
        result, people = run_estimate(grid, census_of(wkts, block_sums(true, 6)))
        assert result.allocation.rates.method.startswith(method)
        assert people == approx(true)


def test_an_uncounted_zone_takes_the_level_of_its_neighbours(tmp_path):
    """All the roofs are alike, so only its place can tell that a zone in the east holds three times as many."""
    _, wkts, _ = town(side=8, zone_cells=12)
    built = np.zeros((96, 96))
    built[6::12, 6::12] = 100
    true = np.tile([10.0] * 4 + [30.0] * 4, 8)
    west, east = 3 * 8 + 1, 4 * 8 + 6
    counts = true.copy()
    counts[[west, east]] = np.nan
    result, _ = run_estimate(write_grid(tmp_path / "grid.tif", built), census_of(wkts, counts))
    assert result.allocation.people[[west, east]] == approx([10, 30], rel=0.1)


def test_too_few_zones_fall_back_and_say_so(tmp_path):
    bands, wkts, true = town(side=3)
    result, _ = run_estimate(write_grid(tmp_path / "grid.tif", **bands), census_of(wkts, block_sums(true, 6)))
    assert result.allocation.rates.method == "By built area"
    assert "takes 15 counted zones with buildings, not 9" in result.allocation.rates.reason


def test_a_covariate_is_learned_from(tmp_path):
    bands, wkts, true = town()
    grid, census = write_grid(tmp_path / "grid.tif", bands["built"]), census_of(wkts, block_sums(true, 6))
    lights = np.where(np.eye(48), -1, true > 0).astype(np.float32)
    covariate = Image(ImageSource(str(write_raster(tmp_path / "lights.tif", [lights], CELLS, WGS84, -1)), "lights"))
    without, with_it = (np.abs(run_estimate(grid, census, covariates=c)[1] - true).sum() for c in ([], [covariate]))
    assert with_it < 0.6 * without


def test_a_zones_held_out_prediction_ignores_its_own_count(tmp_path):
    bands, wkts, true = town()
    grid, counts = write_grid(tmp_path / "grid.tif", **bands), block_sums(true, 6)
    before = run_estimate(grid, census_of(wkts, counts))[0].comparison.estimate
    counts[9] *= 2
    after = run_estimate(grid, census_of(wkts, counts))[0].comparison.estimate
    assert after[9] == approx(before[9])
    assert after[10:] != approx(before[10:])


def test_intervals_hold_nine_uncounted_zones_in_ten(tmp_path):
    bands, wkts, true = town(side=30, zone_cells=3)
    random = np.random.RandomState(1)
    counts = block_sums(true, 3) * random.lognormal(0, 0.3, len(wkts))
    hidden = random.rand(len(wkts)) < 0.7
    census = census_of(wkts, np.where(hidden, np.nan, counts))
    allocation = run_estimate(write_grid(tmp_path / "grid.tif", **bands), census)[0].allocation
    low, high = allocation.bounds
    assert 0.85 < ((low <= counts) & (counts <= high))[hidden].mean() < 0.95
    _, total_low, total_high = allocation.total()
    assert low.sum() < total_low < counts.sum() < total_high < high.sum()


def test_nineteen_errors_give_their_extremes():
    errors = calibrate(100.5 * np.exp(np.linspace(-0.9, 0.9, 19)) - 0.5, np.full(19, 100.0))
    assert (errors.low, errors.high) == approx((-0.9, 0.9))


@pytest.mark.parametrize("count", [0, 1, 20])
def test_an_empty_zone_lowers_the_low_end_and_leaves_the_high_end_as_a_quarter_full_one_would(count):
    held_out = np.full(11, 2500.0)
    others = 2500 * np.exp(np.linspace(-0.5, 0.5, 10))
    empty = calibrate(np.append(others, count), held_out)
    quarter = calibrate(np.append(others, 625), held_out)
    assert empty.high == approx(quarter.high, rel=1e-3)
    assert empty.low < 2 * quarter.low


@pytest.mark.parametrize("zones", [5, 11, 18])
def test_a_few_zones_give_a_high_end_that_one_in_twenty_passes(zones):
    true = 1000 * np.random.RandomState(0).lognormal(0, 0.5, (2000, zones + 1))
    passed = [np.log(row[0] / 1000) > calibrate(row[1:], np.full(zones, 1000.0)).high for row in true]
    assert np.mean(passed) == approx(0.05, abs=0.02)


def test_margins_add_in_quadrature_but_for_their_shared_part():
    margin = margins_of_sums(np.array([3.0, 4.0]), learned_correlation(98), np.array([0, 0]), 1)
    assert margin == approx([np.sqrt(0.95 * 25 + 0.05 * 49)])


def test_the_sample_is_bounded_and_stands_for_every_cell():
    random, sampler = np.random.RandomState(5), Sampler(np.array([True, False]))
    room = random.exponential(1, 50_000)
    for part in np.split(room, 10):
        sampler.add(Sample(np.arange(len(part)) % 2, part, part, part))
    sample = sampler.finish(np.array([room[::2].sum(), 0]))
    assert (len(sample.zone), sample.zone.max()) == (1000, 0)
    assert sample.room @ sample.x == approx((room[::2] ** 2).sum(), rel=0.07)
