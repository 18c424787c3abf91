"""Small grids, lines and the integer program that the tests and the benchmark of catchments and sites share."""

import numpy as np
from scipy import optimize, sparse

from hearth.plugin.engine.geometry.geodesy import WGS84, cell_size_m
from hearth.plugin.engine.geometry.lines import Lines
from hearth.plugin.engine.grids.query import PopulationGrid
from hearth.plugin.engine.planning.catchments import Facilities
from hearth.plugin.engine.planning.travel import Positions
from hearth.test.builders import CELL, write_raster

WIDTH_M, HEIGHT_M = cell_size_m(0)


def grid_of(folder, people, west=30, north=0):
    people = np.array([people], np.float32)
    return PopulationGrid(write_raster(folder / "people.tif", people, (west, CELL, 0, north, 0, -CELL), WGS84))


def at(*points, west=30):
    """Places that are so many metres east and south of the corner of a grid on the equator."""
    x, y = np.array(points, float).T
    return Positions(west + x / WIDTH_M * CELL, -y / HEIGHT_M * CELL)


def lines(*strands, west=30):
    return Lines(*Positions.joined(*(at(*strand, west=west) for strand in strands)), np.array(list(map(len, strands))))


def facilities_at(positions):
    return Facilities([f"clinic {number}" for number in range(positions.size)], positions, np.arange(positions.size))


def villages(seed, side=120):
    """People in one or two hundred cells, which are scattered or in clumps."""
    random = np.random.RandomState(seed)
    count = random.randint(60, 200)
    cells = random.rand(count, 2)
    if seed % 2:
        cells = cells[random.randint(0, 12, count)] + random.normal(0, 0.07, (count, 2))
    people = np.zeros((side, side))
    people[tuple((cells.T * side).clip(0, side - 1).astype(int))] = 10 * random.lognormal(0, random.rand(), count)
    return people


def on_paper(people, reach_m):
    """Which inhabited cells are within reach of which, and their people."""
    rows, columns = np.nonzero(people)
    metres = np.hypot((columns - columns[:, None]) * WIDTH_M, (rows - rows[:, None]) * HEIGHT_M)
    return metres <= reach_m, people[rows, columns]


def _solved(reaches, costs, last_row, **bounds):
    """The unknowns are whether each candidate is chosen, and then whether each cell is reached."""
    candidates, cells = reaches.shape
    only_if_chosen = optimize.LinearConstraint(
        sparse.hstack([-sparse.csr_matrix(1.0 * reaches).T, sparse.eye(cells)]), ub=0
    )
    return optimize.milp(
        costs,
        integrality=np.arange(candidates + cells) < candidates,
        bounds=optimize.Bounds(0, 1),
        constraints=[only_if_chosen, optimize.LinearConstraint(last_row, **bounds)],
    ).fun


def most_people(reaches, people, count):
    """The optimum for so many sites. `reaches` has a row for each candidate and a column for each cell."""
    chosen = np.append(np.ones(len(reaches)), 0 * people)
    return -_solved(reaches, np.append(np.zeros(len(reaches)), -people), chosen, ub=count)


def fewest_sites(reaches, people, wanted):
    chosen = np.append(np.ones(len(reaches)), 0 * people)
    return round(_solved(reaches, chosen, np.append(np.zeros(len(reaches)), people), lb=wanted))
