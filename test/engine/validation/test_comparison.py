"""The measures, and rule 4 of docs/method.md."""

import numpy as np
import pytest
from pytest import approx

from hearth.plugin.engine.report.population import of_estimate
from hearth.plugin.engine.validation.comparison import FROM_THE_OTHERS, compare
from hearth.plugin.engine.validation.metrics import measure
from hearth.test.builders import box, census_of, columns, run_estimate, write_grid


@pytest.fixture
def grid(tmp_path):
    return write_grid(tmp_path / "grid.tif", [100, 100, 200, 200])


def test_the_measures():
    metrics = measure(np.array([10.0, 20, 30]), np.array([20.0, 10, 60]))
    assert metrics == approx((3, 50, np.sqrt(1100 / 3), np.sqrt(4 / 7), 250 / 3, -4.5, 4 / 7, 2 / 7, 80 / 7))
    assert metrics.error_factor == approx(np.sqrt(7) / 2)


def test_zero_is_left_out_of_the_relative_error_alone_and_blanks_out_of_everything():
    comparison = compare("", np.array([0, 10, np.nan, 10]), np.array([5.0, 25, 7, 4]))
    assert comparison.rel_delta == approx([np.nan, -150, np.nan, 60], nan_ok=True)
    assert (comparison.metrics().sum_delta, comparison.metrics().avg_rel_delta) == approx((26, 105))
    assert comparison.left_out() == "1 (no true count)"


def test_one_zone_defines_no_correlation():
    assert measure(np.array([4.0]), np.array([5.0])) == approx((1, 1, 1, np.nan, 25, *[np.nan] * 4), nan_ok=True)


def test_without_a_reference_each_zone_is_predicted_from_the_others(grid):
    comparison = run_estimate(grid, census_of(columns(3), [10, 20, 40]))[0].comparison
    assert comparison.title == FROM_THE_OTHERS
    assert comparison.estimate == approx([20, 50 / 3, 30])


def test_too_few_counts_give_no_error_map_and_say_what_would(grid):
    result, _ = run_estimate(grid, census_of(columns(2), [10, 20]))
    assert result.comparison is None
    assert "A reference layer of true counts would give one" in of_estimate(result, None).html()


@pytest.mark.parametrize(("wkts", "counts"), [(columns(3), [10, 20, 40]), ([box(0, 0, 3, 1)], [70])])
@pytest.mark.parametrize("growth", [1.0, 1.2])
def test_the_counts_themselves_are_no_reference(grid, wkts, counts, growth):
    result, _ = run_estimate(grid, census_of(columns(3), [10, 20, 40], growth=growth), census_of(wkts, counts))
    assert result.comparison.title == FROM_THE_OTHERS
    assert "its count was an input" in of_estimate(result, None).html()


def test_a_survey_is_no_reference_either(grid):
    survey = census_of(columns(2), [10, 30])
    result, _ = run_estimate(grid, census_of([box(0, 0, 4, 1)], [None]), census_of(columns(3), [10, 30, 50]), survey)
    assert result.comparison.rel_delta == approx([np.nan, np.nan, 20], nan_ok=True)


def test_only_independent_covered_polygons_are_scored(grid):
    census = census_of([box(0, 0, 1, 1), box(1, 0, 3, 1)], [10, 30])
    comparison = run_estimate(grid, census, census_of(columns(4), [10, 5, 25, 99]))[0].comparison
    assert comparison.rel_delta == approx([np.nan, -100, 20, np.nan], nan_ok=True)
    assert comparison.left_out() == "1 (its count was an input); 1 (no estimate for all of it)"
