"""Fit the first estimate, and score it on each real place with that place left out of the fit."""

import argparse
import csv
import math
import pickle
import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import numpy as np
from scipy import optimize

from hearth.plugin.engine import Settings
from hearth.plugin.engine.census.census import Census
from hearth.plugin.engine.grids.building_grid import BuildingGrid
from hearth.plugin.engine.layers import counts_in, open_layer
from hearth.plugin.engine.population.allocation import allocate
from hearth.plugin.engine.population.first_estimate import model
from hearth.plugin.engine.population.first_estimate.known_total import held_to_total
from hearth.plugin.engine.population.first_estimate.model import Model, Spread, TwoRates
from hearth.plugin.engine.population.first_estimate.sources import Source, source_of
from hearth.plugin.engine.population.ground import Site
from hearth.plugin.engine.population.intervals import EXPONENTS, errors_of, students_bound
from hearth.plugin.engine.population.zonal_sums import sum_by_zone
from hearth.plugin.engine.runtime.arithmetic import ratio
from hearth.plugin.engine.runtime.gdal_scope import gdal_scope
from hearth.plugin.engine.runtime.progress import silent
from hearth.scripts.headless import headless_qgis
from hearth.test.benchmarks.population import share_held
from hearth.test.benchmarks.real_places import BOSTON, CAMEROON, CASES, LUBLIN
from hearth.test.builders import DATA

NEARLY_ALL_SEEN = 0.9
LEAST_PART = 0.05  # of a place's estimate, for its town or its countryside to count as an example
NIGERIAN_RURAL_TYPE = "5"  # taken to be: it is the last of the five, and over half of the clusters
ANY_ROOF_M2 = 200  # as the temperate roof, where it has no bearing
SHIPPED_WITHIN = 0.02


class Example(NamedTuple):
    """A place as one source shows it. Arrays have one entry a zone."""

    place: str
    title: str
    source: Source
    true: np.ndarray
    terms: np.ndarray  # two rows: the people at a country rate of 1, and at a town rate of 1
    built_m2: np.ndarray
    buildings: np.ndarray

    def predicted(self, fitted):
        """Two rows: the people of the country, and of the town."""
        rates = fitted.settled_land if self.source is Source.SETTLED_LAND else fitted.roofs
        return np.array(rates)[:, None] * self.terms

    @property
    def town_m2_a_building(self):
        """A measure of how urban each zone is that needs no rates."""
        return ratio(self.terms[1], self.terms[0] + 1e-9)


def with_rates(rates, temperate_roof_m2):
    return Model(rates, rates, temperate_roof_m2, {})


def using(fitted):
    return mock.patch.object(model, "FITTED", fitted)


@cache
def example_of(case, folder, temperate_roof_m2):
    """The engine's own sums, with one rate at a time."""
    path = case.grid(folder)
    kept = path.with_suffix(f".{temperate_roof_m2}.pickle")
    if kept.exists():
        return Example(*pickle.loads(kept.read_bytes()))
    layer = open_layer(case.place.fine)
    site = Site(BuildingGrid(path), Settings())
    terms = []
    for rates in (TwoRates(1, 0), TwoRates(0, 1)):
        with using(with_rates(rates, temperate_roof_m2)):
            sums = sum_by_zone(
                site, layer.zones, uncounted(layer.zones).counts, buffer_m=0, learn=False, progress=silent
            )
        terms.append(sums.homes.expected)
    seen = sums.seen_share >= NEARLY_ALL_SEEN
    true = counts_in(layer, case.place.field) * sums.seen_share
    by_zone = (true, np.array(terms), sums.homes.built_m2, sums.homes.dwellings)
    example = Example(case.place.name, case.source, source_of(site.grid), *(values[..., seen] for values in by_zone))
    kept.write_bytes(pickle.dumps(tuple(example)))
    return example


def uncounted(zones):
    return Census(zones, np.full(len(zones), np.nan))


@cache
def nigeria():
    """The clusters have no geometry, so each is wholly town or wholly country, by its type."""
    with (DATA / "tables/nigeria_microcensus.csv").open(encoding="utf-8-sig") as table:
        rows = list(csv.DictReader(table))
    true, hectares = (np.array([float(row[name]) for row in rows]) for name in "NA")
    land_m2 = hectares * 1e4
    buildings = land_m2 / model.FITTED.usual_roof_m2(np.zeros(1))
    cover = np.array([row["type"] != NIGERIAN_RURAL_TYPE for row in rows], float)
    terms = [
        with_rates(rates, ANY_ROOF_M2).people(Source.SETTLED_LAND, buildings=buildings, floor_m2=land_m2, cover=cover)
        for rates in (TwoRates(1, 0), TwoRates(0, 1))
    ]
    return Example("Nigeria", "settled land", Source.SETTLED_LAND, true, np.array(terms), land_m2, buildings)


def summarised(example):
    """Only summary figures may be taken from Cameroon: here, totals for thirds by roof size and by how urban."""
    if example.place != CAMEROON.name:
        return example
    measures = (ratio(example.built_m2, example.buildings), example.town_m2_a_building)
    size, urban = (np.digitize(values, np.quantile(values, [1 / 3, 2 / 3])) for values in measures)
    members = np.arange(9) == (3 * size + urban)[:, None]
    return example._replace(true=example.true @ members, terms=example.terms @ members)


def place_weights(examples):
    """Each place weighs the same, however many sources show it."""
    places = [example.place for example in examples]
    return np.array([1 / places.count(place) for place in places])


def fit_rates(examples):
    """The two rates' ratio is that which fits best within places and between them. Their level is the mean."""
    examples = [summarised(example) for example in examples]
    weights = place_weights(examples)

    def loss_and_level(log_ratio):
        levels = []
        deviances = []
        for example in examples:
            expected = np.array([1, math.exp(log_ratio)]) @ example.terms
            true = example.true[expected > 0]
            expected = expected[expected > 0]
            levels.append(math.log(true.sum() / expected.sum()))
            deviances.append(2 * true @ np.log((true + 1e-9) / expected) / true.sum() - 2 * levels[-1])
        level = np.average(levels, weights=weights)
        return np.average(deviances + np.square(levels - level), weights=weights), level

    log_ratio = optimize.minimize_scalar(lambda x: loss_and_level(x)[0], bounds=(-8, 0), method="bounded").x
    country = math.exp(loss_and_level(log_ratio)[1])
    return TwoRates(country, country * math.exp(log_ratio))


def teaches_roofs(example):
    """Sources whose sizes were made up from the temperate roof, and Sentinel-2, only test the rates."""
    return example.source is Source.ROOFS or example.title == "building counts"


def fit_both(examples, temperate_roof_m2):
    roofs = fit_rates([example for example in examples if teaches_roofs(example)])
    land = fit_rates([example for example in examples if example.source is Source.SETTLED_LAND])
    return Model(roofs, land, temperate_roof_m2, {})


def between_places(scored, within):
    """The factor that all zones share, from examples that were each predicted by a fit without their place.

    Their errors include what is left of those `within` a place. An interval adds that, so it is taken out here.
    """
    by_part = {}
    sizes = []
    for example, (in_country, in_town) in scored:
        # A user's area may be all town or all country, whose errors a whole province would offset.
        predicted = in_country + in_town
        is_town = in_town > in_country
        for name, part in (("town", is_town), ("country", ~is_town)):
            if predicted[part].sum() >= LEAST_PART * predicted.sum():
                error = math.log(example.true[part].sum() / predicted[part].sum())
                by_part.setdefault((example.place, name), []).append(error)
                sizes.append(predicted[part].sum())
    bound = students_bound(np.array([np.sqrt(np.mean(np.square(errors))) for errors in by_part.values()]))
    included = within.high * within.widening(np.median(sizes))
    return math.exp(math.sqrt(bound**2 - included**2))


def within_places(scored, exponent):
    """Once each place has its true total: the factor that holds 90% of zones, and how badly this exponent fits."""
    figures = []
    for example, parts in scored:
        predicted = parts.sum(0) * example.true.sum() / parts.sum()
        found = predicted > 0
        widening = errors_of(Spread(place=2, zone=2, exponent=exponent)).widening(predicted[found])
        scaled = np.abs(np.log((example.true[found] + 0.5) / (predicted[found] + 0.5))) / widening
        figures.append([np.quantile(scaled, 0.9), scaled.mean(), np.log(widening).mean()])
    bound, scale, log_widening = np.average(figures, 0, place_weights([example for example, _ in scored]))
    return math.exp(bound), math.log(scale) + log_widening  # the second is Laplace's likelihood


def fit_spreads(examples, temperate_roof_m2):
    """A place that lacks a kind of source lends its error with its best one. No kind is surer than roofs."""
    places = {example.place for example in examples}
    without = {
        place: fit_both([example for example in examples if example.place != place], temperate_roof_m2)
        for place in places
    }

    def scored(chosen):
        return [(example, example.predicted(without[example.place])) for example in chosen]

    held_out = scored(example for example in examples if example.source is not Source.SENTINEL2)
    exponent = min(EXPONENTS, key=lambda exponent: within_places(held_out, exponent)[1])
    spreads = {}
    for source in Source:
        kind = Source.BUILT_AREA if source is Source.SENTINEL2 else source  # the network learned from its one place
        chosen = [example for example in examples if example.source is kind]
        if kind is not Source.SETTLED_LAND:
            has_kind = {example.place for example in chosen}
            chosen += [example for example in examples if teaches_roofs(example) and example.place not in has_kind]
        within = Spread(place=2, zone=within_places(scored(chosen), exponent)[0], exponent=exponent)
        least = spreads[Source.ROOFS].place if spreads else 1
        spreads[source] = within._replace(place=max(between_places(scored(chosen), errors_of(within)), least))
    return spreads


def fit(folder, left_out=""):
    """The whole model, from every place but one."""
    cases = [case for case in CASES if case.place.name != left_out]
    temperate = [case for case in cases if case.place in (BOSTON, LUBLIN) and case.source == "footprints"]
    measured = [example_of(case, folder, ANY_ROOF_M2) for case in temperate]
    roof_m2 = round(np.mean([example.built_m2.sum() / example.buildings.sum() for example in measured]))
    examples = [example_of(case, folder, roof_m2 if case.place in (BOSTON, LUBLIN) else ANY_ROOF_M2) for case in cases]
    examples += [nigeria()] * (left_out != "Nigeria")
    return fit_both(examples, roof_m2)._replace(spreads=fit_spreads(examples, roof_m2))


def row(title, *, true, people, low, high, held, zoning="", flat="", with_total=""):
    inside = "yes" if low <= true <= high else "**no**"
    cells = (
        f"{true:,.0f}",
        flat,
        f"{people / true:.2f}",
        inside,
        f"{high / low:.1f}",
        f"{held:.0%}",
        zoning,
        with_total,
    )
    print(f"| {title} |", " | ".join(cells), "|", flush=True)


def share_held_with_total(allocation, true):
    """Of the seen zones, once they are given their true total. The others are given their counts."""
    sums = allocation.zonal_sums
    seen = sums.seen_share >= NEARLY_ALL_SEEN
    census = replace(allocation.census, counts=np.where(seen, np.nan, true), total=true.sum())
    held = replace(allocation, census=census, shares=held_to_total(allocation.shares, sums, census))
    return share_held(true[seen], *(bound[seen] for bound in held.bounds))


def score(case, folder):
    """Through the engine's own allocation, with the land cut in three ways."""
    layer = open_layer(case.place.fine)
    site = Site(BuildingGrid(case.grid(folder)), Settings())
    fine, *others = (
        allocate(site, uncounted(zones), folder, silent)[0]
        for zones in (layer.zones, open_layer(case.place.coarse).zones, layer.zones.dissolved())
    )
    seen_share = fine.zonal_sums.seen_share
    true = counts_in(layer, case.place.field) * seen_share
    seen = seen_share >= NEARLY_ALL_SEEN
    people, low, high = fine.total()
    change = max(np.abs(np.divide(other.total()[1:], (low, high)) - 1).max() for other in others)
    held_with_total = [
        share_held_with_total(allocation, counts_in(open_layer(zones), case.place.field))
        for allocation, zones in ((fine, case.place.fine), (others[0], case.place.coarse))
    ]
    row(
        f"{case.place.name}, {case.source}{'*' * case.is_derived}",
        true=true.sum(),
        people=people,
        low=low,
        high=high,
        held=share_held(true[seen], *(bound[seen] for bound in fine.bounds)),
        with_total=", ".join(f"{share:.0%}" for share in held_with_total),
        zoning=f"{change:.1%}",
        flat=f"{5 * fine.zonal_sums.homes.dwellings.sum() / true.sum():.2f}",
    )


def score_nigeria(fitted):
    example = nigeria()
    people = example.predicted(fitted).sum(0)
    errors = errors_of(fitted.spreads[example.source])
    low, high = errors.bounds(people.sum())
    held = share_held(example.true, *errors.bounds(people))
    row("Nigeria, settled land", true=example.true.sum(), people=people.sum(), low=low, high=high, held=held)


def figures_of(fitted):
    return [*fitted.roofs, *fitted.settled_land, fitted.temperate_roof_m2, *np.ravel(list(fitted.spreads.values()))]


def main(folder, places):
    fitted = fit(folder)
    print(fitted, flush=True)
    print("| Source | People | At five | Estimate | Inside | Span | Zones inside | Zoning | With the total |")
    for place in places or [*dict.fromkeys(case.place.name for case in CASES), "Nigeria"]:
        without = fit(folder, left_out=place)
        with using(without):
            for case in CASES:
                if case.place.name == place:
                    score(case, folder)
            if place == "Nigeria":
                score_nigeria(without)
    if not np.allclose(figures_of(model.FITTED), figures_of(fitted), rtol=SHIPPED_WITHIN, atol=0):
        raise SystemExit("FITTED in first_estimate/model.py is not the fit above.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--grids", type=Path, help="a folder in which to keep the grids and sums for the next run")
    parser.add_argument("places", nargs="*", help="those to score; by default all")
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, headless_qgis(), gdal_scope():
        main(chosen.grids or Path(scratch), chosen.places)
