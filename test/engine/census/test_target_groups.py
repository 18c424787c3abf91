import numpy as np
import pytest

from hearth.plugin.engine.census.reading import read_census
from hearth.plugin.engine.census.target_groups import as_typed, parse_target_groups
from hearth.plugin.engine.grids.query import PopulationGrid
from hearth.plugin.engine.population.target_groups import copy_with_target_groups, typed_groups
from hearth.plugin.engine.runtime.errors import CensusError, GridError
from hearth.test.builders import CELLS, WGS84, box, columns, read, run_estimate, write_grid, write_raster, zones_of


@pytest.mark.parametrize(
    "text, percents",
    [
        ("", {}),
        ("under five: 17%", {"under_five": 17}),
        (" Under Five = 17 ", {"under_five": 17}),
        ("“under five: 17 percent.”", {"under_five": 17}),
        ("under 5 17%", {"under_5": 17}),
        ("under five - 17%", {"under_five": 17}),
        ("under 5 (17.5%)", {"under_5": 17.5}),
        ("17% under 5, 4,5% pregnant", {"under_5": 17, "pregnant": 4.5}),
        ("moins de 5 ans\u00a0: 17,5\u202f%, enceintes : ,5 %", {"moins_de_5_ans": 17.5, "enceintes": 0.5}),
        ("<5: 17%,5-14: 28%,60+: 1%", {"under_5": 17, "5_14": 28, "60_plus": 1}),
        ("a: 17,b: 20, c: 3,5", {"a": 17, "b": 20, "c": 3.5}),
        ("women, 15–49:\t22%\r\n\r\nniños: 100%;", {"women_15_49": 22, "niños": 100}),
        ("\u200fدون الخامسة: ١٧٫٥٪، حوامل: ٪٤", {"دون_الخامسة": 17.5, "حوامل": 4}),
        ("बच्चे: १७%", {"बच्चे": 17}),
        ("五岁以下：１７％，孕妇：4%", {"五岁以下": 17, "孕妇": 4}),
        ("=SUM(A1): 5%", {"sum_a1": 5}),
    ],
)
def test_shares_are_read_as_people_type_them(text, percents):
    shares = parse_target_groups(text)
    assert shares == pytest.approx({name: percent / 100 for name, percent in percents.items()})
    assert parse_target_groups(as_typed(shares)) == pytest.approx(shares)


@pytest.mark.parametrize(
    "text, words",
    [
        ("under five", "Cannot read"),
        ("under 5", "Cannot read"),
        ("17%", "Cannot read"),
        ("under 5,17%", "Cannot read"),
        ("moins de 5 %", "Cannot read"),
        ("under five: 15-17%", "Cannot read"),
        ("under five: -17%", "Cannot read"),
        ("under five: 17% pregnant: 4%", "Cannot read"),
        ("under five, 17%, pregnant", "Cannot read"),
        ("under five: 0.17", "0.17% or 17%"),
        ("under five: 170%", "at most 100%"),
        ("under five: 0%", "above 0%"),
        ("a b: 3%; A-B: 4%", "twice"),
        ("??: 3%", "cannot name"),
        ("f tl: 50%", "already counts"),
    ],
)
def test_what_is_in_doubt_is_refused(text, words):
    with pytest.raises(CensusError, match=words):
        parse_target_groups(text, counted=["F_TL"])


def groups_in(path, wkt):
    return {name: people[0] for name, people in PopulationGrid(path).people_in(zones_of(wkt)).groups.items()}


def test_a_share_is_carried_with_no_counts_at_all(tmp_path):
    census = read_census(zones_of(*columns(2)), {}, target_groups="under five: 20%")
    result, people = run_estimate(write_grid(tmp_path / "grid.tif", [100, 300]), census, people_per_dwelling=5)
    assert people.tolist() == [[10, 30]]
    assert groups_in(result.population, box(1, 0, 2, 1)) == pytest.approx({"under_five": 6})
    assert "under five: 20%" in census.notes[0]


def test_a_finished_grid_swaps_its_typed_groups_and_keeps_the_counted(tmp_path):
    fields = {"people": [130, 270], "women": [60, 140]}
    census = read_census(zones_of(*columns(2)), fields, "people", target_groups="babies: 4%; old: 5%")
    result, people = run_estimate(write_grid(tmp_path / "grid.tif", [1000, 3000]), census)
    before = result.population.read_bytes()

    totals = copy_with_target_groups(result.population, "babies: 10%", tmp_path / "copy.tif")

    assert totals.by_group == pytest.approx({"women": 200, "babies": 40})
    assert groups_in(tmp_path / "copy.tif", box(0, 0, 1, 1)) == pytest.approx({"women": 60, "babies": 13})
    assert typed_groups(tmp_path / "copy.tif") == "babies: 10%"
    assert np.array_equal(read(tmp_path / "copy.tif"), people)
    assert result.population.read_bytes() == before


def test_a_grid_of_0_2_0_takes_groups_and_another_makers_does_not(stored):
    totals = copy_with_target_groups(stored / "population.tif", "half: 50%", stored / "copy.tif")
    assert totals.by_group["half"] == pytest.approx(read(stored / "copy.tif").sum() / 2)
    with pytest.raises(GridError, match="only people"):
        copy_with_target_groups(write_raster(stored / "other.tif", [[[1.0]]], CELLS, WGS84), "a: 5%", stored / "b.tif")
