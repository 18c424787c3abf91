"""The choice of how people follow buildings, made by predicting counted zones from the others."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Callable

import numpy as np
from scipy import sparse

from ..building_grid import LIVING
from ..errors import GridError
from ..language import stored, tr
from ..progress import Progress, stage
from .ground import Site
from .occupancy import Basis, Fit, fit, occupancy
from .settings import Method, Settings
from .tally import Tally, ratio

FEWEST_TO_HOLD_OUT = 3
FEWEST_TO_LEARN = 15
MOST_TEACHERS = 1000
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


def _single_rate(tally: Tally, measure: str, method: str, teaches: np.ndarray) -> Rates:
    amount = getattr(tally.homes, measure)
    people, taught = np.where(teaches, tally.counts * tally.coverage, 0), amount * teaches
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


def _local_rates(tally: Tally, site: Site, method: Method, teachers: np.ndarray, progress: Progress) -> Rates:
    """The paper's methods get the level that neighbours share too, so that only the features are on trial."""
    basis, measure = None, PAPER_MEASURES.get(method, "room")
    if method is Method.LEARNED and tally.sample:
        sample = tally.sample.where(np.isin(tally.sample.zone, teachers))
        features = site.scattered_features(sample.x, sample.y, stage(progress, 0, 0.5))
        basis, progress = Basis(features, sample.room), stage(progress, 0.5, 1)
        rooms = sparse.csr_matrix((sample.room, (np.searchsorted(teachers, sample.zone), np.arange(len(sample.zone)))))
        terms = basis(features)
    else:
        rooms = sparse.diags(getattr(tally.homes, measure)[teachers], format="csr")
        terms = np.zeros((len(teachers), 0), np.float32)
    places_m, held_out = tally.middle_m, np.full(len(tally.counts), np.nan)
    people = (tally.counts * tally.coverage)[teachers]
    whole, held_out[teachers] = cross_validate(rooms, terms, people, places_m[teachers], progress)
    rates = Rates(measure, whole.rates(places_m), held_out, method.value, "")
    if basis is None:
        return rates
    return replace(rates, occupancy=lambda features: occupancy(basis(features) @ whole.coefficients))


def choose_rates(tally: Tally, site: Site, progress: Progress) -> Rates:
    settings, teaches = site.settings, tally.checkable & (tally.homes.settled > 0)
    if not teaches.any():
        return _assumed(len(teaches), settings, site.grid.measures_roofs)
    if settings.method is not Method.LEARNED:
        return _single_rate(tally, PAPER_MEASURES[settings.method], settings.method.value, teaches)

    teachers = np.flatnonzero(teaches & (tally.homes.room > 0))
    if len(teachers) < FEWEST_TO_LEARN:
        reason = tr(
            "learning occupancy takes {fewest_to_learn} counted zones with buildings, not {count}",
            fewest_to_learn=FEWEST_TO_LEARN,
            count=len(teachers),
        )
        knows_homes = LIVING in site.grid.band_numbers and len(teachers) > 0
        measure, name = ("room", stored("By living space")) if knows_homes else ("built_m2", Method.BUILT_AREA.value)
        return replace(_single_rate(tally, measure, name, teaches), reason=reason)

    teachers = np.sort(np.random.RandomState(0).permutation(teachers)[:MOST_TEACHERS])
    options = {
        method: _local_rates(tally, site, method, teachers, stage(progress, number / 3, (number + 1) / 3))
        for number, method in enumerate(Method)
    }
    people = (tally.counts * tally.coverage)[teachers]
    errors = {method: float(np.abs(rates.held_out[teachers] - people).mean()) for method, rates in options.items()}
    best, reason = min(PAPER_MEASURES, key=errors.__getitem__), tr("learned occupancy did not beat it on your counts")
    if errors[Method.LEARNED] < WINNING_MARGIN * errors[best] - 1e-6 * people.mean():
        best, reason = Method.LEARNED, tr("it beat both of the HRSL paper's methods on your counts")
    return replace(options[best], reason=reason, errors={method.value: error for method, error in errors.items()})
