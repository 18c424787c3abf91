import numpy as np
import pytest
from pytest import approx

from hearth.plugin.engine.census.counts import parse_count, parse_counts
from hearth.plugin.engine.census.reading import Dates, TableChoice, read_census
from hearth.plugin.engine.runtime.errors import CensusError
from hearth.test.builders import columns, zones_of

ZONES = zones_of(*columns(3))
CODES = {"id": [1, 2, 3], "pcode": ["007", "SL02", "SL03"], "region": ["N", "N", "S"]}


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("1,234", 1234),
        (" 1 234 567 ", 1234567),
        ("1\u202f234", 1234),
        ("12,34,567", 1234567),
        ("1.234.567", 1234567),
        ("1,234.5", 1234.5),
        ("1.234,5", 1234.5),
        ("12,5", 12.5),
        ("0", 0),
        (1.234, 1.234),
        ("<Null>", np.nan),
        ("", np.nan),
    ],
)
def test_counts_as_typed(text, count):
    assert parse_count(text) == approx(count, nan_ok=True)


@pytest.mark.parametrize(("value", "cause"), [("1.234", "could mean 1234"), (-9999, "cannot be"), ("many", "is not a")])
def test_doubtful_counts_name_the_zone(value, cause):
    with pytest.raises(CensusError, match=f"'pop' of 'Bo' holds '{value}', which {cause}"):
        parse_counts([value], ["Bo"], "pop", "zones")


def joined(tmp_path, text, codes=CODES, **choice):
    (tmp_path / "t.csv").write_text(text, encoding="utf-8")
    return read_census(ZONES, codes, table=TableChoice(tmp_path / "t.csv", **choice))


@pytest.mark.parametrize(
    "text",
    [
        "code,T_TL\nSL03,30\n007,1000\nSL02,20\n",
        '\ufeffcode,T_TL\r\n#adm1+code,#population\r\nsl03 ,30\r\n7,"1,000"\r\nSL02,20\r\n,\r\nTotal,1050\r\n',
        "Census 2020, provisional\n\nNo;Code;Population\n1;SL03;30,0\n2;7.0;1 000\n3;SL02;20,0\n",
        "region\tcode\tTotal\t\nS\tSL03\t30\t\nN\t007\t1000\t\nN\tSL02\t20\t\n",
    ],
)
def test_tables_as_delivered(tmp_path, text):
    census = joined(tmp_path, text)
    assert list(census.counts) == [1000, 20, 30]
    assert "not on the map" not in " ".join(census.notes)


def test_unmatched_codes_are_reported_on_both_sides(tmp_path):
    census = joined(tmp_path, "code,T_TL\nSL03,30\nSL02,20\nSL09,1500\n")
    assert census.counts == approx([np.nan, 20, 30], nan_ok=True)
    assert census.notes[1:] == (
        "Zones with no row in the table, estimated instead: 'zone 0'.",
        "Rows with no zone, whose 1,500 people are not on the map: 'SL09'.",
    )


@pytest.mark.parametrize(
    ("text", "codes", "message"),
    [
        ("code,T_TL\nSL03,30\nSL02,20\nSL02,5\n", CODES, r"Codes repeat in 't.csv': 'SL02'"),
        ("code,T_TL\nA,30\nB,20\n", {"code": ["A", "B", "B"]}, "Codes repeat in the boundaries: 'B'"),
        ("no,T_TL\n1,30\n2,20\n3,5\n", CODES, "No column in 't.csv' matches"),
        ("code,pop2004,pop2015\nSL03,30,35\n", CODES, "not clear which column"),
        ("code,T_TL\nSL03,1,030\nSL02,20\n007,5\n", CODES, "Row 2 of 't.csv' has more values"),
    ],
)
def test_doubtful_joins_are_refused(tmp_path, text, codes, message):
    with pytest.raises(CensusError, match=message):
        joined(tmp_path, text, codes)


def test_sex_and_age_columns_are_found():
    fields = {"T_TL": [10, 20, None], "F_00_04": [1, 2, None], "M_00_04": [1, 5, None], "date_01_02": list("abc")}
    census = read_census(ZONES, fields, "T_TL")
    assert list(census.groups) == ["under_5", "F_00_04", "M_00_04"]
    assert census.per_person(census.groups["under_5"]) == approx([0.2, 0.35, 0.3])


@pytest.mark.parametrize(
    ("dates", "expected"),
    [
        (Dates(2020, 2022, growth_percent=10), [484, 121, 60.5]),
        (Dates(2020, 2021, growth_percent=2, growth_field="rate"), [420, 99, 51]),
        (Dates(2020, 2025, other_censuses="2010=p10"), [800, 100, 50 * 2.5**0.5]),
        (Dates(2020, 2005, other_censuses="2010=p10, 2000=p00"), [50, 100, 50 * (125 * 200) ** 0.5 / 500]),
    ],
)
def test_counts_reach_the_target_year(dates, expected):
    fields = {"pop": [400, 100, 50], "p10": [100, 100, None], "p00": [25, 100, 7], "rate": ["5%", -1, None]}
    assert read_census(ZONES, fields, "pop", dates=dates).people == approx(expected)


@pytest.mark.parametrize("dates", [Dates(2020, 2025), Dates(None, 2025, 2), Dates(2020, 2025, other_censuses="p10")])
def test_half_given_dates_are_refused(dates):
    with pytest.raises(CensusError, match="year"):
        read_census(ZONES, {"pop": [1, 2, 3]}, "pop", dates=dates)
