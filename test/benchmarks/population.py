"""Score allocation and its intervals on real censuses."""

import csv
import tempfile
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from hearth.plugin.engine.buildings.footprints import grid_from_footprints
from hearth.plugin.engine.grids.query import PopulationGrid
from hearth.plugin.engine.population.homes import Homes
from hearth.plugin.engine.population.intervals import calibrate
from hearth.plugin.engine.population.rates import choose_rates
from hearth.plugin.engine.population.sample import Sample
from hearth.plugin.engine.population.settings import Method, Settings
from hearth.plugin.engine.population.zonal_sums import ZonalSums
from hearth.plugin.engine.runtime.progress import silent
from hearth.plugin.engine.validation.metrics import measure
from hearth.test.builders import DATA, mapped, read_census, read_layer, run_detect, run_estimate

BOSTON, LUBLIN = DATA / "boston/census.gpkg", DATA / "lublin/census.gpkg"
BOSTON_UNTRAINED_NORTHING = 900_671  # the model learned from the imagery north of this
DRAWS = 20


def spread(values):
    return f"{np.mean(values):.3f} ({min(values):.3f} to {max(values):.3f})"


def held(true, low, high):
    return ((low - 0.5 <= true) & (true <= high + 0.5)).mean()


def coarse_to_fine(title, grid, coarse, fine, **parts):
    for method in Method:
        result, _ = run_estimate(grid, coarse, method=method)
        totals = PopulationGrid(grid.with_name("people.tif")).people_in(fine.zones)
        for part, chosen in {"all": slice(None), **parts}.items():
            true = fine.counts[chosen]
            metrics, holds = measure(true, totals.people[chosen]), held(true, totals.low[chosen], totals.high[chosen])
            figures = f"MAE {metrics.sum_delta / metrics.zones:.0f}, R² {metrics.r2:.2f}, intervals hold {holds:.0%}"
            print(f"{title}, {part} ({metrics.zones}), {method.name} -> {result.allocation.rates.method}: {figures}")


def one_in_five(grid, census):
    rows = []
    for seed in range(DRAWS):
        hidden = np.random.RandomState(seed).permutation(len(census.counts)) % 5 > 0
        allocation = run_estimate(grid, replace(census, counts=np.where(hidden, np.nan, census.counts)))[0].allocation
        scored = hidden & (census.counts >= 50)
        true, (low, high) = census.counts[scored], allocation.bounds
        error = measure(true, allocation.people[scored]).avg_rel_delta
        rows.append(
            [error, held(true, low[scored], high[scored]), held(census.counts.sum(), *np.array(allocation.total()[1:]))]
        )
    for name, values in zip(("AvgRelDelta", "intervals hold", "the total's interval holds"), np.transpose(rows)):
        print(f"Boston, one block group in five counted, {name}: {spread(values)}")


def nigeria():
    """The clusters have no geometry: each is one cell of settled land, and all lie in one place."""
    with (DATA / "tables/nigeria_microcensus.csv").open(encoding="utf-8-sig") as table:
        rows = list(csv.DictReader(table))
    column = {name: np.array([float(row[name]) for row in rows]) for name in rows[0]}
    true, area = column["N"], column["A"] * 1e4
    types = [column["type"] == kind for kind in np.unique(column["type"])]
    features = np.column_stack([np.log(area), *types, *(column[f"x{n}"] for n in range(1, 7))]).astype(np.float32)
    index, places = np.arange(len(rows)), np.zeros((len(rows), 2))
    sample = Sample(index, area, index, index)
    site = SimpleNamespace(settings=Settings(), scattered_features=lambda x, y, progress: features[x])
    results = []
    for seed in range(DRAWS):
        hidden = np.random.RandomState(seed).permutation(len(rows)) % 5 > 0
        zonal_sums = ZonalSums(
            np.where(hidden, np.nan, true),
            area,
            0 * area,
            Homes(*[area] * 4),
            places,
            sample,
            np.zeros(len(rows), bool),
        )
        rates = choose_rates(zonal_sums, site, silent)
        people = area * rates.per_unit * (rates.occupancy(features) if rates.occupancy else 1)
        bounds = calibrate(true[~hidden], rates.held_out[~hidden]).bounds(people[hidden])
        results.append(held(true[hidden], *bounds))
    print(f"Nigeria, one cluster in five counted, intervals hold: {spread(results)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        grid, block_groups = Path(name, "grid.tif"), read_census(BOSTON, "block_groups")
        run_detect(Path(name), DATA / "boston/image.tif")
        south = np.array(
            [shape.GetEnvelope()[3] < BOSTON_UNTRAINED_NORTHING for shape in block_groups.zones.geometries]
        )
        for level in ("tracts", "districts"):
            coarse_to_fine(f"Boston {level}", grid, read_census(BOSTON, level), block_groups, south=south)
        one_in_five(grid, block_groups)

        footprints, fields = read_layer(DATA / "lublin/buildings_osm.gpkg")
        cell_fields = read_layer(LUBLIN, "fine_1km")[1]
        batches = mapped(footprints.geometries, fields["levels"], list(map(str, fields["building"])), footprints.crs)
        grid_from_footprints("Lublin", batches, read_layer(LUBLIN, "fine_1km", "has_osm = 1")[0], grid)
        whole = ~np.isin(cell_fields["block"], cell_fields["block"][cell_fields["has_osm"] == 0])
        fine = read_census(LUBLIN, "fine_1km", "pop")
        coarse_to_fine("Lublin", grid, read_census(LUBLIN, "coarse_4km", "pop"), fine, wholly_mapped=whole)
    nigeria()
