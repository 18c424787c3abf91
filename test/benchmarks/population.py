"""Score allocation and its intervals on real censuses, with the product's own readers and scorer."""

import argparse
import csv
import tempfile
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from hearth.plugin.engine import Method, Request, Settings, estimate_population, people_in
from hearth.plugin.engine.census.census import Census
from hearth.plugin.engine.layers import counts_in, open_layer
from hearth.plugin.engine.population.homes import Homes
from hearth.plugin.engine.population.intervals import calibrate
from hearth.plugin.engine.population.rates import choose_rates
from hearth.plugin.engine.population.sample import Sample
from hearth.plugin.engine.population.zonal_sums import ZonalSums
from hearth.plugin.engine.runtime.gdal_scope import gdal_scope
from hearth.plugin.engine.runtime.progress import silent
from hearth.plugin.engine.validation.comparison import Comparison, compare
from hearth.scripts.headless import headless_qgis, run
from hearth.test.builders import DATA, run_estimate

BOSTON_UNTRAINED_NORTHING = 900_671  # the model learned from the imagery north of this
DRAWS = 20


def census_layer(place, name):
    return f"{DATA / place / 'census.gpkg'}|layername={name}"


def mean_and_range(values):
    return f"{np.mean(values):.3f} ({min(values):.3f} to {max(values):.3f})"


def share_held(true, low, high):
    return np.mean((low - 0.5 <= true) & (true <= high + 0.5))


def coarse_to_fine(title, grid, coarse, fine, field, **parts):
    """The figures are those of the run's own error layer, for all the fine zones and for some `parts` of them."""
    for method in Method:
        request = Request(
            buildings=grid,
            zones=coarse,
            population_field=field,
            reference=fine,
            reference_field=field,
            settings=Settings(method=method),
        )
        with tempfile.TemporaryDirectory() as folder:
            errors = estimate_population(request, folder).errors
            totals = people_in(Path(folder, "population.tif"), fine)
        comparison = Comparison(title, errors["pop_true"], errors["pop_est"], errors["unscored"])
        for part, among in {"all": np.True_, **parts}.items():
            metrics = comparison.metrics(among)
            scored = comparison.scored & among
            held = share_held(comparison.true[scored], totals.low[scored], totals.high[scored])
            figures = f"MAE {metrics.sum_delta / metrics.zones:.0f}, R² {metrics.r2:.2f}, intervals hold {held:.0%}"
            print(f"{title}, {part} ({metrics.zones}), {method.value}: {figures}", flush=True)


def one_in_five(title, grid, layer, field):
    """Hide four counts in five, and score the estimates of the hidden zones of 50 people or more."""
    true = counts_in(layer, field)
    rows = []
    for seed in range(DRAWS):
        hidden = np.random.RandomState(seed).permutation(len(true)) % 5 > 0
        result, _ = run_estimate(grid, Census(layer.zones, np.where(hidden, np.nan, true)))
        comparison = compare(title, true, result.allocation.people, given=~hidden)
        scored = comparison.scored & (true >= 50)
        low, high = result.allocation.bounds
        _, total_low, total_high = result.allocation.total()
        rows.append(
            [
                comparison.metrics(scored).avg_rel_delta,
                share_held(true[scored], low[scored], high[scored]),
                share_held(true.sum(), total_low, total_high),
            ]
        )
    for name, values in zip(("AvgRelDelta", "intervals hold", "the total's interval holds"), np.transpose(rows)):
        print(f"{title}, one zone in five counted, {name}: {mean_and_range(values)}", flush=True)


def boston(grid):
    if not grid.exists():
        run("detect", {"IMAGERY": [str(DATA / "boston/image.tif")], "BUILDINGS": str(grid)})
    fine = census_layer("boston", "block_groups")
    block_groups = open_layer(fine)
    south = np.array([shape.GetEnvelope()[3] < BOSTON_UNTRAINED_NORTHING for shape in block_groups.zones.geometries])
    for level in ("tracts", "districts"):
        coarse_to_fine(f"Boston {level}", grid, census_layer("boston", level), fine, "population", south=south)
    one_in_five("Boston", grid, block_groups, "population")


def lublin(grid):
    fine = census_layer("lublin", "fine_1km")
    if not grid.exists():
        values = {"FOOTPRINTS": str(DATA / "lublin/buildings_osm.gpkg"), "AREA": f"{fine}|subset=has_osm = 1"}
        run("gridfootprints", {**values, "BUILDINGS": str(grid)})
    fields = open_layer(fine).columns
    block = np.array(fields["block"])
    wholly_mapped = ~np.isin(block, block[np.array(fields["has_osm"]) == 0])
    coarse_to_fine("Lublin", grid, census_layer("lublin", "coarse_4km"), fine, "pop", wholly_mapped=wholly_mapped)


def lampung(grid):
    coarse = census_layer("lampung", "coarse")
    if not grid.exists():
        values = {"SETTLEMENT": str(DATA / "lampung/building_count.tif"), "UNITS": 5, "AREA": coarse}
        run("gridsettlement", {**values, "BUILDINGS": str(grid)})
    coarse_to_fine("Lampung", grid, coarse, census_layer("lampung", "fine"), "population")


def nigeria():
    """The clusters have no geometry: each is one cell of settled land, and all lie in one place."""
    with (DATA / "tables/nigeria_microcensus.csv").open(encoding="utf-8-sig") as table:
        rows = list(csv.DictReader(table))
    column = {name: np.array([float(row[name]) for row in rows]) for name in rows[0]}
    true = column["N"]
    area_m2 = column["A"] * 1e4
    types = [column["type"] == kind for kind in np.unique(column["type"])]
    features = np.column_stack([np.log(area_m2), *types, *(column[f"x{n}"] for n in range(1, 7))]).astype(np.float32)
    index = np.arange(len(rows))
    site = SimpleNamespace(settings=Settings(), scattered_features=lambda x, y, progress: features[x])
    results = []
    for seed in range(DRAWS):
        hidden = np.random.RandomState(seed).permutation(len(rows)) % 5 > 0
        sums = ZonalSums(
            counts=np.where(hidden, np.nan, true),
            seen_m2=area_m2,
            unseen_m2=np.zeros(len(rows)),
            blank_m2=np.zeros(len(rows)),
            homes=Homes(*[area_m2] * len(Homes._fields)),
            centroid=np.zeros((len(rows), 2)),
            sample=Sample(zone=index, room=area_m2, x=index, y=index),
            unmapped=np.zeros(len(rows), bool),
            found_m2=area_m2,
        )
        rates = choose_rates(sums, site, silent)
        people = area_m2 * rates.per_unit * (rates.occupancy(features) if rates.occupancy else 1)
        bounds = calibrate(true[~hidden], rates.held_out[~hidden]).bounds(people[hidden])
        results.append(share_held(true[hidden], *bounds))
    print(f"Nigeria, one cluster in five counted, intervals hold: {mean_and_range(results)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--grids", type=Path, help="a folder in which to keep the building grids for the next run")
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, headless_qgis(), gdal_scope():
        for score in (boston, lublin, lampung):
            score((chosen.grids or Path(scratch)) / f"{score.__name__}.tif")
        nigeria()
