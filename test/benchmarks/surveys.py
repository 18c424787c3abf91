"""Simulated surveys of real censuses, through the engine's own design and estimator.

A plot is smaller than a census zone, so its true people are simulated: see `simulated_homes`. Each place is read once,
and a survey then costs a draw and a fit.
"""

import argparse
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import sparse

from hearth.plugin.engine import Request, estimate_population
from hearth.plugin.engine.geometry.geodesy import cell_size_m
from hearth.plugin.engine.grids.building_grid import BuildingGrid
from hearth.plugin.engine.layers import counts_in, open_layer
from hearth.plugin.engine.population.ground import Site
from hearth.plugin.engine.population.intervals import calibrate
from hearth.plugin.engine.population.settings import Settings
from hearth.plugin.engine.runtime.gdal_scope import gdal_scope
from hearth.plugin.engine.runtime.progress import silent
from hearth.plugin.engine.survey import fields
from hearth.plugin.engine.survey.drawing import Design
from hearth.plugin.engine.survey.estimator import CountedPlots, learn_rates
from hearth.plugin.engine.survey.frame import SamplingFrame, cut_into_plots
from hearth.plugin.engine.survey.kinds import SETTLED_KINDS, kinds_of
from hearth.plugin.engine.survey.plots import plot_fields, plot_shapes
from hearth.plugin.engine.survey.weighting import Sampling
from hearth.scripts.headless import headless_qgis
from hearth.test.benchmarks.no_counts import fit, using
from hearth.test.benchmarks.real_places import CASES
from hearth.test.builders import write_zones
from hearth.test.surveys import json_wkt

SURVEYS = 200
PLOTS = 40
# For each place: the source that the survey is designed on, and the one that the true homes follow.
SOURCES = {
    "Boston": ("imagery", "footprints"),
    "Lampung": ("building counts", "building counts"),
    "Cameroon": ("footprints", "footprints"),
}
# These were set before any survey was simulated.
HOUSEHOLD = 4  # people, on average
BLOCK_CELLS = 4  # about 120 m
BLOCK_LOG_SD = 0.5  # how far blocks of one zone differ in people per roof
MISSED_SHARE = 0.02
MISSED_CELLS = 5  # the standard deviation of how far a missed home is from the buildings


class Homes(NamedTuple):
    """People by cell and census zone."""

    x: np.ndarray
    y: np.ndarray
    zone: np.ndarray
    people: np.ndarray


def _built_pieces(site, zones):
    for ground in site.by_tile(zones, 0, silent, np.zeros(len(zones), bool), lambda ground: ground):
        used = np.flatnonzero(ground.homes.expected > 0)
        x, y = ground.pieces.positions()
        yield ground, used, (x[used], y[used], ground.pieces.owner[used])


def simulated_homes(site, zones, counts):
    """Each zone's real count, as households scattered over its roofs.

    Roof area draws them, times a random factor for each block. Their number in a cell and their sizes are random too,
    and some are moved off the buildings, as homes that the source missed. The zones' totals stay the real ones.
    """
    random = np.random.RandomState(0)
    pieces = [(*where, ground.homes.built_m2[used]) for ground, used, where in _built_pieces(site, zones)]
    x, y, zone, roof_m2 = map(np.concatenate, zip(*pieces))
    _, block = np.unique((y // BLOCK_CELLS << 32) + x // BLOCK_CELLS, return_inverse=True)
    pull = roof_m2 * random.lognormal(0, BLOCK_LOG_SD, block.max() + 1)[block]
    households = random.poisson(counts[zone] / HOUSEHOLD * pull / np.bincount(zone, pull)[zone])
    x, y, zone = (np.repeat(values, households) for values in (x, y, zone))
    people = 1.0 + random.poisson(HOUSEHOLD - 1, len(x))
    people *= counts[zone] / np.bincount(zone, people)[zone]
    is_missed = random.rand(len(x)) < MISSED_SHARE
    across, down = np.rint(random.normal(0, MISSED_CELLS, (2, len(x))) * is_missed).astype(int)
    return Homes(x + across, y + down, zone, people)


def plot_at(frame, x, y):
    """The plot of the frame that each cell is in, or -1."""
    found = np.full(len(x), -1)
    order = np.argsort(y)
    rows = 256
    for top in range(frame.top.min(), frame.bottom.max(), rows):
        plots = np.flatnonzero((frame.top < top + rows) & (frame.bottom > top))
        left = frame.left.min()
        strip = np.full((rows, frame.right.max() - left + 1), -1, np.int32)
        for plot in plots:
            down = slice(max(frame.top[plot] - top, 0), frame.bottom[plot] - top)
            strip[down, frame.left[plot] - left : frame.right[plot] - left] = plot
        here = order[slice(*np.searchsorted(y[order], [top, top + rows]))]
        found[here] = strip[y[here] - top, (x[here] - left).clip(-1, strip.shape[1] - 1)]
    return found


class Land(NamedTuple):
    """A frame, with what is true of it and what its buildings suggest."""

    frame: SamplingFrame
    true: sparse.csr_matrix  # a row a plot, and a column a census zone
    amounts: list  # such a matrix for each kind of settlement
    grid: Path
    zones: str

    @classmethod
    def of(cls, place, folder):
        surveyed, followed = (
            next(case for case in CASES if (case.place.name, case.source) == (place, source))
            for source in SOURCES[place]
        )
        census = open_layer(surveyed.place.fine)
        zones = census.zones
        site = Site(BuildingGrid(surveyed.grid(folder)), Settings())
        frame = cut_into_plots(site, zones)

        def by_plot(plot, zone, values):
            inside = plot >= 0
            return sparse.csr_matrix((values[inside], (plot[inside], zone[inside])), (len(frame), len(zones)))

        counts = counts_in(census, surveyed.place.field)
        homes = simulated_homes(Site(BuildingGrid(followed.grid(folder)), Settings()), zones, counts)
        pieces = [
            (*where, ground.homes.expected[used], kinds_of(site, ground)[used])
            for ground, used, where in _built_pieces(site, zones)
            if len(used)
        ]
        x, y, zone, expected, kind = map(np.concatenate, zip(*pieces))
        plot = plot_at(frame, x, y)
        amounts = [by_plot(plot, zone, expected * (kind == number)) for number in range(len(SETTLED_KINDS))]
        true = by_plot(plot_at(frame, homes.x, homes.y), homes.zone, homes.people)
        return cls(frame, true, amounts, surveyed.grid(folder), surveyed.place.fine)

    def plot_truth(self):
        return np.asarray(self.true.sum(1)).ravel()


class Score(NamedTuple):
    """Of one survey."""

    error: float  # of the total, relative
    holds: bool
    half_width: float
    zones_held: float
    zone_error: float  # the median zone's


def simulate(land, count, seeds, lost_share=0.0):
    """With `lost_share`, that share of the main plots is not reached, and spares are counted in their place."""
    frame = land.frame
    design = Design(frame, count)
    truth = land.plot_truth()
    amounts = np.column_stack([np.asarray(kind.sum(1)).ravel() for kind in land.amounts])
    zone_truth = np.asarray(land.true.sum(0)).ravel()
    zone_amounts = np.vstack([np.asarray(kind.sum(0)) for kind in land.amounts]).T
    place_m = np.column_stack([frame.left + frame.right, frame.top + frame.bottom]) / 2 * cell_size_m(frame.top.mean())
    by_kind = sparse.hstack(land.amounts, format="csr")
    for seed in seeds:
        draw = design.draw(seed)
        columns = plot_fields(design, draw)
        sampling = Sampling.of({name: values.tolist() for name, values in columns.items()}, columns[fields.PLOT], "")
        lost = ~draw.is_spare & (np.random.RandomState(seed + 1).rand(len(draw.plots)) < lost_share)
        counted = ~draw.is_spare & ~lost
        for stratum in sampling.stratum[lost]:
            counted[np.flatnonzero(draw.is_spare & ~counted & (sampling.stratum == stratum))[:1]] = True
        plots = draw.plots[counted]
        left = zone_amounts - by_kind[plots].toarray().sum(0).reshape(len(land.amounts), -1).T
        rates = learn_rates(
            CountedPlots(
                people=truth[plots],
                imputed=np.zeros(len(plots)),
                amounts=amounts[plots],
                weight=sampling.weights(counted)[counted],
                stratum=sampling.stratum[counted],
                place_m=place_m[plots],
                is_inside=np.ones(len(plots), bool),
            ),
            left.sum(0),
        )
        errors = calibrate(truth[plots], rates.held_out)
        evenly = rates.on_blank_land * frame.zones.area_m2 / frame.zones.area_m2.sum()
        # The zones, and then all of them together.
        estimated, evenly, floor, true = (
            np.append(values, values.sum())
            for values in (left @ rates.factors + evenly, evenly, np.asarray(land.true[plots].sum(0))[0], zone_truth)
        )
        low, high = floor + np.array(rates.error.bounds(estimated, evenly, errors))
        error = (floor + estimated) / np.maximum(true, 1) - 1
        holds = (low <= true) & (true <= high)
        scored = np.flatnonzero(zone_truth >= 50)
        half_width = (high[-1] - low[-1]) / 2 / true[-1]
        yield Score(error[-1], holds[-1], half_width, holds[scored].mean(), np.median(np.abs(error[scored])))


def scaled_by_area(land, count, seeds):
    """The mean error of plots taken at random and scaled up by area, if taken from the frame's list, and at points."""
    truth = land.plot_truth()
    area_m2 = land.frame.area_m2
    ends = np.cumsum(area_m2)
    densities = []
    for seed in seeds:
        random = np.random.RandomState(seed)
        from_a_list = random.randint(len(truth), size=count)
        at_points = np.searchsorted(ends, random.rand(count) * ends[-1])
        densities.append([truth[from_a_list].sum() / area_m2[from_a_list].sum(), (truth / area_m2)[at_points].mean()])
    return np.abs(np.array(densities) * ends[-1] / truth.sum() - 1).mean(0)


def through_the_main_job(land, folder):
    """The first survey again, from a layer of plots to a population grid: its error, half width and CPU seconds."""
    frame = land.frame
    design = Design(frame, PLOTS)
    draw = design.draw(0)
    truth = land.plot_truth()
    columns = {name: values.tolist() for name, values in plot_fields(design, draw).items()}
    columns[fields.PEOPLE] = np.where(draw.is_spare, None, truth[draw.plots]).tolist()
    plots = write_zones(folder / "plots.geojson", list(map(json_wkt, plot_shapes(frame, draw.plots))), **columns)
    began = time.process_time()
    result = estimate_population(Request(buildings=land.grid, zones=land.zones, survey=plots), folder / "out")
    return result.total / truth.sum() - 1, (result.high - result.low) / 2 / truth.sum(), time.process_time() - began


def report(place, land, seeds):
    print(f"{place}: {land.plot_truth().sum():,.0f} people in {len(land.frame):,} plots")
    for count, lost_share in ((PLOTS, 0), (PLOTS, 0.2), (20, 0), (100, 0)):
        error, holds, half_width, zones_held, zone_error = np.array(list(simulate(land, count, seeds, lost_share))).T
        from_a_list, at_points = scaled_by_area(land, count, seeds)
        print(
            f"  {count} plots, {lost_share:.0%} lost: mean error {np.abs(error).mean():.1%} "
            f"(by area {from_a_list:.1%} and {at_points:.1%}), bias {error.mean():+.1%}, "
            f"interval ±{half_width.mean():.0%} holds {holds.mean():.1%}; "
            f"zones {zone_error.mean():.0%} off, held {zones_held.mean():.0%}",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--grids", type=Path, help="a folder in which to keep the building grids for the next run")
    parser.add_argument("--places", nargs="+", choices=SOURCES, default=SOURCES)
    parser.add_argument("--surveys", type=int, default=SURVEYS)
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, headless_qgis(), gdal_scope():
        for name in chosen.places:
            folder = chosen.grids or Path(scratch)
            with using(
                fit(folder, left_out=name)
            ):  # the first estimate, which plots are drawn by, must not know the place
                land = Land.of(name, folder)
                error, half_width, seconds = through_the_main_job(land, Path(scratch))
            report(name, land, range(chosen.surveys))
            (first,) = simulate(land, PLOTS, [0])
            print(
                f"  the first survey: {first.error:+.1%} ±{first.half_width:.1%} here, and {error:+.1%} "
                f"±{half_width:.1%} through the main job, in {seconds:.1f} s of CPU"
            )
            del land  # its files must close before QGIS does


if __name__ == "__main__":
    main()
