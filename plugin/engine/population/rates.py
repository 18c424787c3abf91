"""The choice of how people follow buildings, made by predicting counted zones from the others."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Callable

import numpy as np
from scipy import sparse

from ..grids.building_grid import LIVING
from ..runtime.arithmetic import ratio
from ..runtime.errors import GridError
from ..runtime.language import stored, tr
from ..runtime.progress import Progress, stage
from .ground import Site
from .occupancy import Basis, Fit, fit, occupancy
from .settings import Method, Settings
from .zonal_sums import ZonalSums

FEWEST_TO_HOLD_OUT = 3
FEWEST_TO_LEARN = 15
MOST_TRAINING_ZONES = 1000
FOLDS = 5
WINNING_MARGIN = 0.98
PAPER_MEASURES = {Method.BUILT_AREA: "built_m2", Method.EQUAL_SHARES: "settled"}


@dataclass(frozen=True)
class Rates:
    measure: str  # the field of Homes that people follow
    per_unit: np.ndarray  # people for each unit of it, by zone
    held_out: np.ndarray  # people on a zone's seen part, predicted without its count; NaN where not worked out
    method: str
    reason: str
    occupancy: Callable[[np.ndarray], np.ndarray] | None = None  # multiplies the measure, from a cell's features
    errors: dict[str, float] = field(default_factory=dict)  # each method's mean held-out error


def _assumed(zones: int, settings: Settings, measures_roofs: bool) -> Rates:
    measure, rate, method = "dwellings", settings.people_per_dwelling, stored("People per dwelling")
    if settings.roof_m2_per_person:
        if not measures_roofs:
            raise GridError(tr("This building grid measures settled land, not roofs. Clear the roof m² a person."))
        measure, rate, method = (
            "built_m2",
            settings.inhabited_share / settings.roof_m2_per_person,
            stored("People per roof area"),
        )
    reason = tr("no count gives a rate, so Hearth assumed {assumption}", assumption=settings.assumption())
    return Rates(measure, np.full(zones, rate), np.full(zones, np.nan), method, reason)


def _single_rate(zonal_sums: ZonalSums, measure: str, method: str, teaches: np.ndarray) -> Rates:
    amount = getattr(zonal_sums.homes, measure)
    people, taught = np.where(teaches, zonal_sums.counts * zonal_sums.seen_share, 0), amount * teaches
    held_out = amount * ratio(people.sum() - people, taught.sum() - taught)
    if teaches.sum() < FEWEST_TO_HOLD_OUT:
        held_out[:] = np.nan
    rate = np.full(len(amount), people.sum() / taught.sum())
    return Rates(measure, rate, held_out, method, tr("you chose it"))


def cross_validate(
    rooms: sparse.csr_matrix, terms: np.ndarray, people: np.ndarray, places_m: np.ndarray, progress: Progress
) -> tuple[Fit, np.ndarray]:
    """The fit on all zones, and each zone as predicted by a fit that left it out."""
    fold = np.random.RandomState(0).permutation(len(people)) % FOLDS
    held_out = np.empty(len(people))
    for number in range(FOLDS):
        progress(number / FOLDS)
        out = fold == number
        partial = fit(rooms[~out], terms, people[~out], places_m[~out])
        held_out[out] = rooms[out] @ occupancy(terms @ partial.coefficients) * partial.rates(places_m[out])
    return fit(rooms, terms, people, places_m), held_out


def _local_rates(
    zonal_sums: ZonalSums, site: Site, method: Method, training_zones: np.ndarray, progress: Progress
) -> Rates:
    """The paper's methods get the level that neighbours share too, so that only the features are on trial."""
    basis, measure = None, PAPER_MEASURES.get(method, "room")
    if method is Method.LEARNED and zonal_sums.sample:
        sample = zonal_sums.sample.where(np.isin(zonal_sums.sample.zone, training_zones))
        features = site.scattered_features(sample.x, sample.y, stage(progress, 0, 0.5))
        basis, progress = Basis(features, sample.room), stage(progress, 0.5, 1)
        rooms = sparse.csr_matrix(
            (sample.room, (np.searchsorted(training_zones, sample.zone), np.arange(len(sample.zone))))
        )
        terms = basis(features)
    else:
        rooms = sparse.diags(getattr(zonal_sums.homes, measure)[training_zones], format="csr")
        terms = np.zeros((len(training_zones), 0), np.float32)
    places_m, held_out = zonal_sums.middle_m, np.full(len(zonal_sums.counts), np.nan)
    people = (zonal_sums.counts * zonal_sums.seen_share)[training_zones]
    whole, held_out[training_zones] = cross_validate(rooms, terms, people, places_m[training_zones], progress)
    rates = Rates(measure, whole.rates(places_m), held_out, method.value, "")
    if basis is None:
        return rates
    return replace(rates, occupancy=lambda features: occupancy(basis(features) @ whole.coefficients))


def choose_rates(zonal_sums: ZonalSums, site: Site, progress: Progress) -> Rates:
    settings, teaches = site.settings, zonal_sums.checkable & (zonal_sums.homes.settled > 0)
    if not teaches.any():
        return _assumed(len(teaches), settings, site.grid.measures_roofs)
    if settings.method is not Method.LEARNED:
        return _single_rate(zonal_sums, PAPER_MEASURES[settings.method], settings.method.value, teaches)

    training_zones = np.flatnonzero(teaches & (zonal_sums.homes.room > 0))
    if len(training_zones) < FEWEST_TO_LEARN:
        reason = tr(
            "learning occupancy takes {fewest_to_learn} counted zones with buildings, not {count}",
            fewest_to_learn=FEWEST_TO_LEARN,
            count=len(training_zones),
        )
        knows_homes = LIVING in site.grid.band_numbers and len(training_zones) > 0
        measure, name = ("room", stored("By living space")) if knows_homes else ("built_m2", Method.BUILT_AREA.value)
        return replace(_single_rate(zonal_sums, measure, name, teaches), reason=reason)

    training_zones = np.sort(np.random.RandomState(0).permutation(training_zones)[:MOST_TRAINING_ZONES])
    options = {
        method: _local_rates(zonal_sums, site, method, training_zones, stage(progress, number / 3, (number + 1) / 3))
        for number, method in enumerate(Method)
    }
    people = (zonal_sums.counts * zonal_sums.seen_share)[training_zones]
    errors = {
        method: float(np.abs(rates.held_out[training_zones] - people).mean()) for method, rates in options.items()
    }
    best, reason = min(PAPER_MEASURES, key=errors.__getitem__), tr("learned occupancy did not beat it on your counts")
    if errors[Method.LEARNED] < WINNING_MARGIN * errors[best] - 1e-6 * people.mean():
        best, reason = Method.LEARNED, tr("it beat both of the HRSL paper's methods on your counts")
    return replace(options[best], reason=reason, errors={method.value: error for method, error in errors.items()})
