import numpy as np

from hearth.plugin.engine.report.errors import of_evaluation
from hearth.plugin.engine.report.legend import ErrorClass, error_class
from hearth.plugin.engine.validation.comparison import Comparison
from hearth.test.builders import columns, zones_of

TRUE = np.array([100, 100, 100, 100, 0, 0, np.nan])
ESTIMATE = np.array([250, 160, 90, 10, 43, 0.2, 7])
COMPARISON = Comparison("Errors", TRUE, ESTIMATE, np.array([""] * 6 + ["no true count"]))


def test_people_placed_where_none_live_are_a_class_of_their_own():
    assert [ErrorClass(kind).name for kind in error_class(TRUE, ESTIMATE, COMPARISON.rel_delta)] == (
        ["FAR_OVER", "OVER", "WITHIN", "UNDER", "WHERE_NONE_LIVE", "WITHIN", "NOT_SCORED"]
    )


def test_the_report_counts_and_draws_them():
    summary = of_evaluation(zones_of(*columns(7)), COMPARISON, None, None, None)
    assert "  People placed where none live: 43, in 'zone 4'" in summary.lines()
    assert [draw().count('fill="#5e3c99"') for draw in summary.figures] == [1, 1, 1]
