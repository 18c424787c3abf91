"""What a survey teaches of the uncounted land: with the design's weights if it has one, else as zones do."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..geometry.geodesy import cell_size_m
from ..geometry.zones import Zones
from ..grids.error_model import ErrorModel, MissedMargins
from ..population.allocation import held_out_people, learn_from
from ..population.ground import Site
from ..population.homes import Measure
from ..population.intervals import calibrate
from ..population.missed import Missed, Resolution, missed_homes, resolution_of
from ..population.rates import FEWEST_TO_HOLD_OUT, FEWEST_TO_LEARN, PAPER_MEASURES, Rates, choose_rates
from ..population.weights import Weights
from ..population.zonal_sums import WELL_SEEN, ZonalSums
from ..runtime.arithmetic import ratio
from ..runtime.errors import CensusError
from ..runtime.language import stored, tr
from ..runtime.progress import Progress, silent, stage
from .counts import Survey
from .estimator import CountedPlots, SurveyRates, learn_rates
from .kinds import WeightsByKind
from .parts import Parts
from .weighting import Sampling

BY_SURVEY = stored("By kind of settlement")
# Plots in which nothing was found are few, and may all be empty by luck. So the high end allows for as many more
# people in them as two households have, but for no more than the source could well have missed.
UNLUCKY_PEOPLE = 10
MOST_MISSED = 0.05  # of the people, by a source that finds single buildings: a judgement


@dataclass(frozen=True)
class Evidence:
    """The zones and the survey, with what the building grid holds in each."""

    site: Site
    survey: Survey
    parts: Parts
    zone_sums: ZonalSums
    area_sums: ZonalSums
    part_sums: ZonalSums

    @property
    def zones(self) -> int:
        """How many there are."""
        return len(self.zone_sums.counts)

    @property
    def together(self) -> ZonalSums:
        """The zones and then the surveyed areas."""
        return self.zone_sums.followed_by(self.area_sums)


@dataclass(frozen=True)
class ByKind:
    """What a designed survey found of each kind of settlement."""

    rates: SurveyRates
    plots: CountedPlots
    uncounted: NDArray[np.floating]  # the people estimated outside the plots
    dwellings: NDArray[np.floating]  # there and in the plots


@dataclass(frozen=True)
class Learned:
    """Arrays have one entry a part, unless they say otherwise."""

    rates: Rates  # by zone, and then by surveyed area
    weights: Weights
    weight: NDArray[np.floating]
    missed: Missed
    errors: ErrorModel
    held_out: NDArray[np.float64]  # by zone, and then by surveyed area
    by_kind: ByKind | None = None


def _missed_by_part(missed: Missed, evidence: Evidence) -> Missed:
    """From the same by zone and surveyed area. A zone's missed homes are shared among its parts by their blank land."""
    parts = evidence.parts
    sums = evidence.part_sums
    land_m2 = np.where(parts.by_zone(sums.blank_m2)[parts.zone] > 0, sums.blank_m2, sums.seen_m2 + sums.unseen_m2)
    share = ratio(land_m2, parts.by_zone(land_m2)[parts.zone]) * ~parts.is_surveyed
    below, above, correlation = missed.margins
    return replace(
        missed,
        people=missed.people[parts.zone] * share,
        held_out=missed.held_out[parts.zone] * share,
        share=missed.share[np.where(parts.is_surveyed, evidence.zones + parts.area, parts.zone)],
        margins=MissedMargins(below[parts.zone] * share, above[parts.zone] * share, correlation),
    )


def learn_without_design(evidence: Evidence, scratch: Path, progress: Progress) -> Learned:
    """Each surveyed area teaches as a counted zone does."""
    together = evidence.together
    missed, rates, errors = learn_from(together, evidence.site, stage(progress, 0, 0.2))
    weights = Weights(evidence.site, evidence.parts.shapes, evidence.part_sums, rates, scratch)
    weight = weights.total(stage(progress, 0.2, 1))
    # What was not trained on needs its weight, which is at hand only for the zones.
    zone_weight = np.append(evidence.parts.by_zone(weight), np.full(len(evidence.survey.zones), np.nan))
    implied = np.where(together.homes.settled > 0, zone_weight * rates.per_unit, 0)
    held_out = held_out_people(together, rates, implied, missed)
    return Learned(rates, weights, weight, _missed_by_part(missed, evidence), errors, held_out)


def _first_rates(evidence: Evidence, progress: Progress) -> Rates:
    """What the plots correct: the rates of the counted zones if there are enough, and else the first estimate."""
    site = evidence.site
    together = evidence.together
    if evidence.zone_sums.checkable.sum() >= FEWEST_TO_LEARN:
        counts = np.append(evidence.zone_sums.counts, np.full(len(evidence.survey.zones), np.nan))
        return choose_rates(replace(together, counts=counts), site, progress)
    measure = PAPER_MEASURES.get(site.settings.method, Measure.EXPECTED)
    return Rates(measure, np.ones(len(together.counts)), np.full(len(together.counts), np.nan), BY_SURVEY)


def _places_m(areas: Zones, chosen: NDArray[np.bool_], site: Site) -> NDArray[np.floating]:
    x, y = site.grid.frame.pixels(*areas.inner_points()[chosen].T)
    return np.column_stack([x, y]) * cell_size_m(y.mean())


def _on_blank_land(
    evidence: Evidence, by_kind: ByKind, missed: Missed, is_estimated: NDArray[np.bool_], found: NDArray[np.floating]
) -> Missed:
    """The people of the plots in which nothing was found, spread over the blank land. `missed` bounds the doubt."""
    plots = by_kind.plots
    blank_m2 = evidence.part_sums.blank_m2 * ~evidence.parts.is_surveyed
    share = ratio(blank_m2, np.full(len(blank_m2), blank_m2[is_estimated].sum()))
    people = by_kind.rates.on_blank_land * share
    could_be = MOST_MISSED * (plots.people.sum() + by_kind.uncounted.sum())
    if resolution_of(evidence.site.grid) is not Resolution.ROOFS:
        could_be = max(could_be, (missed.people + missed.margins.above)[is_estimated].sum())
    above = min(UNLUCKY_PEOPLE * plots.stands_for[plots.is_blank].mean(), could_be) * share
    return Missed(people, people, ratio(people, people + found), MissedMargins(np.zeros(len(above)), above))


def learn_with_design(evidence: Evidence, sampling: Sampling, scratch: Path, progress: Progress) -> Learned:
    """The plots' weights set the rates, and the interval."""
    site, survey, parts, sums = evidence.site, evidence.survey, evidence.parts, evidence.area_sums
    first = _first_rates(evidence, stage(progress, 0, 0.2))
    of_plots, plot_dwellings = WeightsByKind(site, survey.zones, sums, first, scratch).by_kind(silent)
    of_plots *= first.per_unit[evidence.zones :, None]
    weights = WeightsByKind(site, parts.shapes, evidence.part_sums, first, scratch)
    of_parts, part_dwellings = weights.by_kind(stage(progress, 0.2, 1))
    suggested = of_parts * first.per_unit[parts.zone, None]

    usable = survey.is_counted & (sums.seen_share >= WELL_SEEN)
    has_buildings = of_plots.any(1)
    if not survey.counts[usable & has_buildings].any():
        raise CensusError(
            tr(
                "Nobody has been counted yet in any plot of '{layer}' that has buildings, so it gives no rate. Add the "
                "counts, and check that the buildings are those of the same place.",
                layer=survey.zones.layer,
            )
        )
    # Plots that lie in counted zones show that those zones were part of the land that they were drawn from.
    is_counted = ~np.isnan(evidence.zone_sums.counts)[parts.zone]
    in_counted = np.setdiff1d(parts.area[parts.is_surveyed], parts.area[~is_counted])
    is_estimated = ~parts.is_surveyed & (~is_counted | (len(in_counted) > 0))
    missed = missed_homes(evidence.together, site)
    has_blank_plots = (usable & ~has_buildings).any()
    in_found_homes = 1 if has_blank_plots else 1 - missed.share[evidence.zones :]
    plots = CountedPlots(
        people=(sums.seen_people * in_found_homes)[usable],
        imputed=np.broadcast_to(survey.imputed, usable.shape)[usable],
        amounts=of_plots[usable],
        weight=sampling.weights(usable)[usable],
        stratum=sampling.stratum[usable],
        place_m=_places_m(survey.zones, usable, site),
        is_inside=np.isin(np.flatnonzero(usable), parts.area),
    )
    uncounted = suggested[is_estimated].sum(0)
    rates = learn_rates(plots, uncounted)
    weights.factors = rates.factors
    by_kind = ByKind(
        rates, plots, uncounted * rates.factors, part_dwellings[is_estimated].sum(0) + plot_dwellings[usable].sum(0)
    )

    missed = _missed_by_part(missed, evidence)
    if has_blank_plots:
        missed = _on_blank_land(evidence, by_kind, missed, is_estimated, suggested @ rates.factors)
    held_out = np.full(len(survey.zones), np.nan)
    if has_buildings[usable].sum() >= FEWEST_TO_HOLD_OUT:
        held_out[usable] = rates.held_out
    errors = calibrate(plots.people, held_out[usable])
    held_out = np.append(np.full(evidence.zones, np.nan), held_out * ratio(survey.counts, sums.seen_people).clip(1))
    reason = tr("the counts of {plots:,} plots, weighted by their chances of being drawn", plots=int(usable.sum()))
    named = replace(first, method=BY_SURVEY, reason=reason)
    return Learned(named, weights, of_parts @ rates.factors, missed, errors, held_out, by_kind)
