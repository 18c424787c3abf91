import pytest
from pytest import approx

from hearth.plugin.engine.census.reading import read_census
from hearth.plugin.engine.runtime.errors import CensusError
from hearth.test.builders import columns, zones_of

ZONES = zones_of(*columns(3))
UNUSABLE = [
    ({"male": [-999, 400, 200]}, "cannot be a count"),
    ({"T_00_04": [None, "", "-"]}, "has no value"),
    ({"T_00_04": [0.15, 0.2, 0.1]}, "looks like shares"),
    ({"Female": [52, 49, 51], "Male": [48, 51, 49]}, "add up to 300, and the population to 3,500"),
    ({"F_TL": [5200, 900, 260]}, "more than the whole population in 'zone 0'"),
]


def test_sex_and_age_columns_are_found():
    fields = {"T_TL": [10, 20, None], "F_00_04": [1, 2, None], "M_00_04": [1, 5, None], "date_01_02": list("abc")}
    census = read_census(ZONES, {**fields, "Mujeres": [5, 9, None]}, "T_TL")
    assert list(census.groups) == ["under_5", "F_00_04", "M_00_04", "Mujeres"]
    assert census.per_person(census.groups["under_5"]) == approx([0.2, 0.35, 0.3])
    assert census.notes == ()


@pytest.mark.parametrize(("groups", "why"), UNUSABLE)
def test_a_found_column_that_cannot_be_used_is_left_out_and_says_so(groups, why):
    census = read_census(ZONES, {"pop": [1000, 2000, 500], **groups}, "pop")
    assert census.groups == {}
    assert census.notes[0].startswith("Left out of the sexes and ages")
    assert why in census.notes[0]


@pytest.mark.parametrize(("groups", "why"), UNUSABLE)
def test_a_chosen_column_that_cannot_be_used_stops(groups, why):
    with pytest.raises(CensusError, match=why):
        read_census(ZONES, {"pop": [1000, 2000, 500], **groups}, "pop", group_fields=list(groups))


def test_age_bands_may_be_written_with_spaces():
    census = read_census(ZONES, {"pop": [1000, 2000, 500], "T 00 04": [150, 300, 80]}, "pop")
    assert list(census.groups["under_5"]) == [150, 300, 80]


def test_ages_need_a_population():
    fields = {"T_00_04": [150, 300, 80]}
    assert "cannot be used without counts" in read_census(ZONES, fields).notes[0]
    with pytest.raises(CensusError, match="cannot be used without counts"):
        read_census(ZONES, fields, group_fields=["T_00_04"])


def test_ages_under_other_names_are_pointed_out():
    fields = {"pop": [1000, 2000, 500], "Enfants_00_18": [500, 900, 200]}
    assert "'Enfants_00_18' may be counts by age" in read_census(ZONES, fields, "pop").notes[0]
    assert read_census(ZONES, fields, "pop", group_fields=None).notes == ()
