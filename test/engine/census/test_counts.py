import numpy as np
import pytest
from pytest import approx

from hearth.plugin.engine.census.counts import NumberFormat, parse_counts, parse_numbers
from hearth.plugin.engine.runtime.errors import CensusError

NAMES = ["Bo", "Kenema", "Kono", "Moyamba"]


@pytest.mark.parametrize(
    ("column", "counts"),
    [
        (["1,234", "12,34,567", "0"], [1234, 1234567, 0]),
        ([" 1 234 567 ", "1\u202f234", "1'234"], [1234567, 1234, 1234]),
        (["1.234", "1.234.567"], [1234, 1234567]),
        (["1,234", "1,234.5"], [1234, 1234.5]),
        (["1.234", "1.234,5"], [1234, 1234.5]),
        (["120,125", "150,5"], [120.125, 150.5]),
        (["120.125", "150.5"], [120.125, 150.5]),
        (["120,125", "0,250"], [120.125, 0.25]),
        (["1.200", "950"], [1200, 950]),
        (["950 (1)", "4,310*", "1200¹", "75 [a]"], [950, 4310, 1200, 75]),
        (["1.2E+03", "１２"], [1200, 12]),
        ([1.234, None, "<Null>", ".."], [1.234, np.nan, np.nan, np.nan]),
    ],
)
def test_the_column_decides_the_number_format(column, counts):
    assert parse_counts(column, NAMES, "pop", "zones") == approx(counts, nan_ok=True)


@pytest.mark.parametrize(
    ("column", "cause"),
    [
        (["1.234"], "could mean 1234"),
        (["1.234", "5678"], "could mean 1234"),
        (["1,5", "2.5"], "is not written like '2.5' of 'Kenema'"),
        ([-9999], "cannot be"),
        (["many"], "is not a"),
        (["12 k"], "is not a"),
        (["12%"], "is not a"),
        (["1_000"], "is not a"),
    ],
)
def test_doubtful_counts_name_the_zone(column, cause):
    with pytest.raises(CensusError, match=f"'pop' of 'Bo' holds '{column[0]}', which {cause}"):
        parse_counts(column, NAMES, "pop", "zones")


def test_where_commas_are_decimal_marks_they_are_not_taken_for_thousands():
    assert list(parse_counts(["1.234", "5.678"], NAMES, "pop", "t", usual=NumberFormat.COMMA)) == [1234, 5678]
    with pytest.raises(CensusError, match="could mean 1234"):
        parse_counts(["1,234", "5,678"], NAMES, "pop", "t", usual=NumberFormat.COMMA)


def test_coordinates_have_no_thousands():
    assert list(parse_numbers(["30,125", "-1,250"], NAMES, "x", "t", grouped=False)) == [30.125, -1.25]
