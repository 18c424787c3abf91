"""The choice of how people follow buildings, made by predicting counted zones from the others."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Callable

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ..grids.building_grid import LIVING
from ..runtime.arithmetic import ratio
from ..runtime.errors import GridError
from ..runtime.language import stored, tr
from ..runtime.progress import Progress, stage
from .first_estimate.sources import Source, source_of
from .ground import Site
from .homes import Measure
from .occupancy import Basis, Fit, fit, occupancy
from .settings import Method, Settings
from .zonal_sums import ZonalSums

FEWEST_TO_HOLD_OUT = 3  # so that each zone is predicted from more than one other
FOLDS = 5
FEWEST_TO_LEARN = 15  # three zones a fold
MOST_TRAINING_ZONES = 1000  # the fit's time grows with the cube of this
WINNING_MARGIN = 0.98  # a judgement: in a near tie, the simpler method is kept
PAPER_MEASURES = {Method.BUILT_AREA: Measure.BUILT_M2, Method.EQUAL_SHARES: Measure.SETTLED}
# The names of the two first estimates that need no figure from the user.
BY_MODEL = stored("People by building size and density")
BY_SHELTER = stored("People by shelter size")

Occupancy = Callable[[NDArray[np.float32]], NDArray[np.floating]]


@dataclass(frozen=True)
class Rates:
    """How people follow buildings. Arrays have one entry a zone."""

    measure: Measure
    per_unit: NDArray[np.floating]  # people for each unit of the measure
    held_out: NDArray[np.floating]  # people on the seen part, predicted without the count; NaN where not worked out
    method: str  # its name, for reports
    reason: str = ""
    occupancy: Occupancy | None = None  # multiplies the measure, from a cell's features
    errors: dict[str, float] = field(default_factory=dict)  # each method's mean held-out error


def choose_rates(sums: ZonalSums, site: Site, progress: Progress) -> Rates:
    """The rates of the user's method, or of the best method that the counts are enough for."""
    settings = site.settings
    informative = sums.checkable & (sums.homes.settled > 0)
    if not informative.any():
        return _assumed(len(informative), settings, source_of(site.grid))
    if settings.method is not Method.LEARNED:
        return _single_rate(sums, PAPER_MEASURES[settings.method], settings.method.value, informative)

    training_zones = np.flatnonzero(informative & (sums.homes.room > 0))
    if len(training_zones) >= FEWEST_TO_LEARN:
        drawn = np.random.RandomState(0).permutation(training_zones)[:MOST_TRAINING_ZONES]
        return _best_method(sums, site, np.sort(drawn), progress)

    if LIVING in site.grid.band_numbers and len(training_zones) > 0:
        rates = _single_rate(sums, Measure.ROOM, stored("By living space"), informative)
    else:
        rates = _single_rate(sums, Measure.BUILT_M2, Method.BUILT_AREA.value, informative)
    reason = tr(
        "learning occupancy takes {fewest_to_learn} counted zones with buildings, not {count}",
        fewest_to_learn=FEWEST_TO_LEARN,
        count=len(training_zones),
    )
    return replace(rates, reason=reason)


def _assumed(zones: int, settings: Settings, source: Source) -> Rates:
    if not settings.has_own_rate:
        method = BY_SHELTER if settings.camp else BY_MODEL
    elif not settings.roof_m2_per_person:
        method = stored("People per dwelling")
    elif source is Source.COUNTS:
        raise GridError(
            tr(
                "These buildings come with no roof sizes. Clear the roof m² a person, and give people per dwelling or "
                "choose 'A camp of shelters'."
            )
        )
    elif source is not Source.SETTLED_LAND:
        method = stored("People per roof area")
    else:
        raise GridError(tr("This building grid measures settled land, not roofs. Clear the roof m² a person."))
    reason = tr("no count gives a rate, so Hearth assumes {assumption}", assumption=settings.assumption())
    return Rates(Measure.EXPECTED, np.ones(zones), held_out=np.full(zones, np.nan), method=method, reason=reason)


def _single_rate(sums: ZonalSums, measure: Measure, method: str, training: NDArray[np.bool_]) -> Rates:
    """One rate for all zones. Each is held out by taking its own people and amount from the totals."""
    amount = sums.homes.amount(measure)
    training_people = np.where(training, sums.seen_people, 0)
    training_amount = amount * training
    held_out = amount * ratio(training_people.sum() - training_people, training_amount.sum() - training_amount)
    if training.sum() < FEWEST_TO_HOLD_OUT:
        held_out[:] = np.nan
    per_unit = np.full(len(amount), training_people.sum() / training_amount.sum())
    return Rates(measure, per_unit, held_out, method, reason=tr("you chose it"))


def _best_method(sums: ZonalSums, site: Site, training_zones: NDArray[np.int64], progress: Progress) -> Rates:
    people = sums.seen_people[training_zones]
    candidates = {}
    errors = {}
    for number, method in enumerate(Method):
        step = stage(progress, number / len(Method), (number + 1) / len(Method))
        candidates[method] = _local_rates(sums, site, method, training_zones, step)
        errors[method] = float(np.abs(candidates[method].held_out[training_zones] - people).mean())

    best = min(PAPER_MEASURES, key=errors.__getitem__)
    reason = tr("learned occupancy did not beat it on your counts")
    rounding = 1e-6 * people.mean()
    if errors[Method.LEARNED] < WINNING_MARGIN * errors[best] - rounding:
        best = Method.LEARNED
        reason = tr("it beat both of the HRSL paper's methods on your counts")
    return replace(candidates[best], reason=reason, errors={method.value: error for method, error in errors.items()})


def _local_rates(
    sums: ZonalSums, site: Site, method: Method, training_zones: NDArray[np.int64], progress: Progress
) -> Rates:
    """The paper's methods get the level that neighbours share too, so that only the features are on trial."""
    measure = PAPER_MEASURES.get(method, Measure.ROOM)
    basis = None
    if method is Method.LEARNED and sums.sample:
        sample = sums.sample.where(np.isin(sums.sample.zone, training_zones))
        features = site.scattered_features(sample.x, sample.y, stage(progress, 0, 0.5))
        progress = stage(progress, 0.5, 1)
        basis = Basis(features, sample.room)
        terms = basis(features)
        row = np.searchsorted(training_zones, sample.zone)
        rooms = sparse.csr_matrix((sample.room, (row, np.arange(len(row)))))
    else:
        terms = np.zeros((len(training_zones), 0), np.float32)
        rooms = sparse.diags(sums.homes.amount(measure)[training_zones], format="csr")

    people = sums.seen_people[training_zones]
    places_m = sums.centroid_m
    held_out = np.full(len(places_m), np.nan)
    model, held_out[training_zones] = cross_validate(rooms, terms, people, places_m[training_zones], progress)
    rates = Rates(measure, model.rates(places_m), held_out, method.value)
    if basis is None:
        return rates
    return replace(rates, occupancy=lambda features: occupancy(basis.scores(features, model.coefficients)))


def cross_validate(
    rooms: sparse.csr_matrix,
    terms: NDArray[np.float32],
    people: NDArray[np.floating],
    places_m: NDArray[np.floating],
    progress: Progress,
) -> tuple[Fit, NDArray[np.floating]]:
    """The fit on all zones, and each zone as predicted by a fit that left it out."""
    fold = np.random.RandomState(0).permutation(len(people)) % FOLDS
    held_out = np.empty(len(people))
    for number in range(FOLDS):
        progress(number / FOLDS)
        out = fold == number
        model = fit(rooms[~out], terms, people[~out], places_m[~out])
        occupied_room = rooms[out] @ occupancy(terms @ model.coefficients)
        held_out[out] = occupied_room * model.rates(places_m[out])
    return fit(rooms, terms, people, places_m), held_out
