import numpy as np
import pytest
from pytest import approx
from scipy import optimize

from hearth.plugin.engine.planning import sites as planning_sites
from hearth.plugin.engine.planning import walking
from hearth.plugin.engine.planning.access import Access, Trial
from hearth.plugin.engine.planning.catchments import find_catchments
from hearth.plugin.engine.planning.paths import Terrain
from hearth.plugin.engine.planning.reach import Reach
from hearth.plugin.engine.planning.sites import find_sites
from hearth.plugin.engine.planning.travel import Positions
from hearth.plugin.engine.runtime.errors import HearthError
from hearth.test.reach_cases import (
    HEIGHT_M,
    WIDTH_M,
    at,
    facilities_at,
    fewest_sites,
    grid_of,
    lines,
    most_people,
    on_paper,
    villages,
)

needs_milp = pytest.mark.skipif(not hasattr(optimize, "milp"), reason="scipy has it from 1.9")


@pytest.fixture
def row(tmp_path):
    """Four hamlets 618 m apart. The middle of the two largest is the best for one site, and no use for two."""
    people = np.zeros((1, 200))
    people[0, [10, 30, 50, 70]] = 40, 50, 50, 40
    people[0, [20, 40, 60, 190]] = 1
    return grid_of(tmp_path, people)


def columns_of(sites):
    return sorted(np.floor((sites.positions.longitude - 30) * 3600).tolist())


def test_two_sites_do_better_than_the_best_and_the_next_best(row):
    assert columns_of(find_sites(row, Reach(320), count=1)) == [40]
    two = find_sites(row, Reach(320), count=2)
    assert columns_of(two) == [20, 60]
    assert two.curve.tolist() == [0, 91, 182]
    assert two.each().people.tolist() == [91, 91]


def test_a_share_existing_facilities_and_candidates(row):
    assert columns_of(find_sites(row, Reach(320), percent=90)) == [20, 60]
    assert find_sites(row, Reach(320), percent=100).curve[-1] == 184
    existing = at((20.5 * WIDTH_M, 15))
    beside = find_sites(row, Reach(320), count=1, existing=existing)
    assert (columns_of(beside), beside.curve.tolist()) == ([60], [91, 182])
    assert find_sites(row, Reach(320), percent=40, existing=existing).positions.size == 0
    schools = at((9000, 0), (190 * WIDTH_M, 100), (10 * WIDTH_M, 100))
    short = find_sites(row, Reach(320), percent=90, candidates=schools)
    assert (short.candidate.tolist(), short.curve.tolist()) == ([2, 1], [0, 40, 41])
    assert find_sites(row, Reach(320), count=3, candidates=schools.where([0])).positions.size == 0
    assert find_sites(row, Reach(9000), count=3, existing=existing).positions.size == 0


@needs_milp
@pytest.mark.parametrize("seed", range(6))
def test_within_a_percent_of_the_integer_program(tmp_path, seed):
    people = villages(seed)
    reach_m, count = 400 + 60 * seed, 12 - seed
    found = find_sites(grid_of(tmp_path, people), Reach(reach_m), count=count)
    best = most_people(*on_paper(people, reach_m), count)
    assert 0.99 * best <= found.curve[-1] <= 1.0001 * best


@needs_milp
def test_as_few_as_the_integer_program_needs(tmp_path):
    people = villages(3)
    found = find_sites(grid_of(tmp_path, people), Reach(400), percent=85)
    assert found.curve[-1] >= 0.85 * people.sum()
    assert found.positions.size == fewest_sites(*on_paper(people, 400), 0.85 * people.sum())


@pytest.mark.parametrize("percent", [80, 100])
def test_a_search_by_blocks_is_counted_as_catchments_count(tmp_path, monkeypatch, percent):
    """On foot, and across the date line."""
    monkeypatch.setattr(planning_sites, "FEW_CANDIDATES", 50)
    monkeypatch.setattr(planning_sites, "MOST_PAIRS", 20_000)
    monkeypatch.setattr(walking, "LEAST_MARGIN_M", 1000)
    monkeypatch.setattr("hearth.plugin.engine.planning.covering.SMALL_CASE_SHAKES", 50)
    random = np.random.RandomState(0)
    people = random.lognormal(0, 1, (100, 100)) * (random.rand(100, 100) < 0.3)
    grid = grid_of(tmp_path, people, west=179.99)
    road, river = lines([(0, 0), (3000, 2000)], west=179.99), lines([(1500, -5000), (1200, 8000)], west=179.99)
    reach = Reach(1000, terrain=Terrain(road, river, 1.5))
    existing = at((500, 500), west=179.99)
    found = find_sites(grid, reach, percent=percent, existing=existing)
    assert found.curve[-2] < people.sum() * percent / 100 <= found.curve[-1] + 1e-3
    assert (np.diff(found.curve, 2) <= 1e-6).all()
    everything = facilities_at(Positions.joined(existing, found.positions))
    assert found.curve[-1] == approx(find_catchments(grid, everything, reach).reached_and_beyond().people[0])


def test_too_many_sites_are_refused(row, monkeypatch):
    monkeypatch.setattr(planning_sites, "MOST_SITES", 2)
    with pytest.raises(HearthError, match="more than 2 new sites"):
        find_sites(row, Reach(320), percent=100)


def test_moving_a_site(row):
    trial = Trial(Access(row, Reach(320)), at((20.5 * WIDTH_M, 15), (60.5 * WIDTH_M, 15)))
    trial.move(1, *np.ravel(at((40.5 * WIDTH_M, 15))))
    assert (trial.first_curve.tolist(), trial.curve.tolist()) == ([0, 91, 182], [0, 91, 142])
    trial.move(1, 0, 0)
    assert trial.curve.tolist() == [0, 91, 91]
    assert len(trial.homes_of(1)) < len(trial.homes_of(0))


@pytest.mark.parametrize("few_candidates", [1500, 10], ids=["by cell", "by block"])
@pytest.mark.parametrize("asked", [{"count": 1}, {"percent": 100}])
def test_a_site_stands_among_its_people_and_not_in_a_town_that_also_reaches_them(
    tmp_path, monkeypatch, few_candidates, asked
):
    monkeypatch.setattr(planning_sites, "FEW_CANDIDATES", few_candidates)
    people = np.zeros((20, 100))
    people[:, 25:45] = 10
    people[8:13, 80:85] = 1
    found = find_sites(grid_of(tmp_path, people), Reach(2000), existing=at((0, 300)), **asked)
    assert found.curve[-1] == people.sum()
    assert np.ravel(found.positions) == approx(np.ravel(at((82.5 * WIDTH_M, 10.5 * HEIGHT_M))), abs=1.1 / 3600)
