"""People in homes that the source of buildings did not find. docs/method.md says what each step is for."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import special

from ..grids.building_grid import BuildingGrid
from ..grids.error_model import ASSUMED_LOG_ERROR, ASSUMPTION_ZONES, MissedMargins, learned_correlation
from ..runtime.arithmetic import ratio
from ..runtime.language import tr
from .first_estimate.sources import Source, source_of
from .ground import Site
from .homes import ROOF_M2_PER_DWELLING
from .intervals import FEWEST_FOR_RANKS, NORMAL_95, middle_90
from .rates import FEWEST_TO_HOLD_OUT, FOLDS, MOST_TRAINING_ZONES
from .settings import HOUSEHOLD
from .zonal_sums import ZonalSums

# These are assumptions, fitted to no data. Without counts, blank land holds as many people as the homes found, within
# these densities: the lower keeps a desert nearly empty, and the upper keeps a city's people out of its parks.
ASSUMED_PER_KM2 = (2.0, 50.0)
ASSUMED_HIGH_PER_KM2 = 100.0  # the least high end of that assumption's interval: settled farmland
DENSITY_LOG_SD = np.log(10) / NORMAL_95  # the assumed density could be out by a factor of 10,
RATE_LOG_SD = np.log(3) / NORMAL_95  # and the assumed people per dwelling by a factor of 3
ASSUMED_ZONE_ERROR = 0.5  # of a typical zone's count, until there are enough zones to measure it

# The candidates for the people on a km² of blank land, at the assumed people per dwelling. They are 2% apart.
CANDIDATES = np.geomspace(1e-3, 1e6, 1001)
AREA_EXPONENTS = (1.0, 0.5, 0.0)  # people in proportion to a zone's area, between, or the same in every zone
LEAST_LAND_M2 = 1.0  # a zone with less is all non-residential


class Resolution(Enum):
    """How well a source of buildings shows a lone home."""

    ROOFS = auto()  # it finds single buildings
    BUILT_LAND = auto()  # it maps built land, and may miss lone homes
    SENTINEL2 = auto()  # it is known to miss most of them


def resolution_of(grid: BuildingGrid) -> Resolution:
    """Of a grid that has been read."""
    if source_of(grid) is Source.SENTINEL2:
        return Resolution.SENTINEL2
    return Resolution.ROOFS if grid.counts_buildings else Resolution.BUILT_LAND


@dataclass(frozen=True)
class Missed:
    """The people on each zone's seen land who live in homes that were not found."""

    people: NDArray[np.floating]  # expected, whatever the zone's own count
    held_out: NDArray[np.floating]  # the same, learned without that count
    share: NDArray[np.floating]  # of a count
    margins: MissedMargins
    notes: tuple[str, ...] = ()  # what was learned or assumed, in sentences for the user

    @classmethod
    def nobody(cls, zones: int) -> Missed:
        """For a source that finds every home."""
        none = np.zeros(zones)
        return cls(people=none, held_out=none, share=none, margins=MissedMargins(below=none, above=none))

    def scaled(self, factors: NDArray[np.floating]) -> Missed:
        """With each zone's people and margins multiplied."""
        margins = self.margins._replace(below=self.margins.below * factors, above=self.margins.above * factors)
        return replace(self, people=self.people * factors, margins=margins)


def possible_built_m2(sums: ZonalSums, grid: BuildingGrid) -> NDArray[np.floating]:
    """The roofs found, and those that Sentinel-2 could well have missed: what a count can fairly be doubted against."""
    if resolution_of(grid) is not Resolution.SENTINEL2:
        return sums.homes.built_m2
    roof_m2_a_person = ROOF_M2_PER_DWELLING / HOUSEHOLD
    return sums.homes.built_m2 + sums.blank_m2 / 1e6 * ASSUMED_HIGH_PER_KM2 * roof_m2_a_person


def missed_homes(sums: ZonalSums, site: Site) -> Missed:
    """From what the source is known to miss, and from counted zones in which it found nothing."""
    resolution = resolution_of(site.grid)
    if resolution is Resolution.ROOFS:
        missed = Missed.nobody(len(sums.counts))
    elif resolution is Resolution.SENTINEL2:
        missed = _on_blank_land(sums)
    else:
        # Nothing is known of such a source, so the people that it may have missed only raise the interval's high end.
        nobody = Missed.nobody(len(sums.counts))
        missed = replace(nobody, margins=nobody.margins._replace(above=_on_blank_land(sums).people))
    return _with_holes(_with_blank_zones(missed, sums), sums)


class _Density(NamedTuple):
    """People on a km² of blank land."""

    low: float
    middle: float
    high: float
    relative: float  # the middle, were the homes found to hold just the assumed number of people


def _on_blank_land(sums: ZonalSums) -> Missed:
    found = sums.homes.expected
    blank_km2 = sums.blank_m2 / 1e6
    if not blank_km2.any():
        return Missed.nobody(len(found))
    assumed = float(np.clip(found.sum() / blank_km2.sum(), *ASSUMED_PER_KM2))
    usable = np.flatnonzero(sums.checkable & (found + blank_km2 > 0))
    training = np.random.RandomState(0).permutation(usable)[:MOST_TRAINING_ZONES]
    people = sums.seen_people

    def learned_from(zones: NDArray[np.int64]) -> _Density:
        return _learn_density(people[zones], found[zones], blank_km2[zones], assumed)

    density = learned_from(training)
    held_out = density.middle * blank_km2
    for fold in range(min(FOLDS, len(training))):
        out = training[fold::FOLDS]
        held_out[out] = learned_from(np.setdiff1d(training, out)).middle * blank_km2[out]

    if len(training):
        note = tr(
            "Sentinel-2 misses most lone homes. From your counts, the land on which it found none holds about "
            "{density:,.1f} people a km². They are spread evenly, and not placed.",
            density=density.middle,
        )
    else:
        note = tr(
            "Sentinel-2 misses most lone homes. With no count to learn from, Hearth assumed {density:,.1f} people a "
            "km² on the land where it found none. They are spread evenly, and not placed.",
            density=density.middle,
        )
    low = np.where(sums.homes.settled > 0, density.low, 0)  # a zone in which nothing was found may be empty
    return Missed(
        people=density.middle * blank_km2,
        held_out=held_out,
        share=ratio(density.relative * blank_km2, found + density.relative * blank_km2),
        margins=MissedMargins((density.middle - low) * blank_km2, (density.high - density.middle) * blank_km2),
        notes=(note,),
    )


def _learn_density(
    people: NDArray[np.floating], found: NDArray[np.floating], blank_km2: NDArray[np.floating], assumed: float
) -> _Density:
    """Fit people = rate × `found` + density × `blank_km2`, starting from a rate of 1 and the `assumed` density.

    The posterior is worked out over candidates for density / rate, each with the rate that keeps the counts' total.
    The likelihood is Poisson's, widened to the zones' real scatter. It follows sums, so one zone whose homes were all
    missed adds its people to the blank land and no more.
    """
    if not len(people):
        factor = float(np.exp(NORMAL_95 * DENSITY_LOG_SD))
        return _Density(assumed / factor, assumed, max(assumed * factor, ASSUMED_HIGH_PER_KM2), relative=assumed)
    total = max(people.sum(), 0.5)  # half a person keeps the logarithms finite where every count is 0
    room = found + CANDIDATES[:, None] * blank_km2
    rate = total / room.sum(1)
    deviance = 2 * special.kl_div(people, rate[:, None] * room).sum(1)
    assumed_dispersion = ASSUMED_ZONE_ERROR**2 * total / len(people)
    freedom = max(len(people) - 2, 0)
    dispersion = (deviance.min() + ASSUMPTION_ZONES * assumed_dispersion) / (freedom + ASSUMPTION_ZONES)

    log_density = np.log(rate * CANDIDATES)
    prior = (np.log(rate) / RATE_LOG_SD) ** 2 + ((log_density - np.log(assumed)) / DENSITY_LOG_SD) ** 2
    posterior = special.softmax(-(deviance / dispersion + prior) / 2)
    below = np.cumsum(posterior) - posterior / 2
    low, middle, high = np.interp([0.05, 0.5, 0.95], below, log_density)
    # The candidates all keep the total, which is itself uncertain.
    total_error = NORMAL_95 * np.sqrt(dispersion / total)
    return _Density(
        low=float(np.exp(middle - np.hypot(middle - low, total_error))),
        middle=float(np.exp(middle)),
        high=float(np.exp(middle + np.hypot(high - middle, total_error))),
        relative=float(np.interp(0.5, below, CANDIDATES)),
    )


class _Likeness(NamedTuple):
    """The people that some zones are expected to hold, by the counted zones among them. Others have 0."""

    people: NDArray[np.floating]
    held_out: NDArray[np.floating]
    low: NDArray[np.floating]  # the interval's ends
    high: NDArray[np.floating]
    vast: NDArray[np.bool_]  # larger than all the examples together
    examples: int


def _like_the_counted(alike: NDArray[np.bool_], known: NDArray[np.floating], sums: ZonalSums) -> _Likeness | None:
    """`known` is the missed people of each counted zone. None unless some counted zone among those `alike` has any."""
    land_m2 = sums.seen_m2 + sums.unseen_m2
    alike = alike & (land_m2 >= LEAST_LAND_M2)
    examples = alike & (sums.checkable | sums.unmapped)
    known = np.where(examples, known, 0)
    if not known.any():
        return None
    searched_share = np.where(sums.unmapped, 1, sums.seen_share)

    def sizes(exponent: float) -> NDArray[np.floating]:
        """As shares of the size of all the examples."""
        size = alike * searched_share * land_m2**exponent
        return size / size[examples].sum()

    def from_the_others(size: NDArray[np.floating]) -> NDArray[np.floating]:
        return (known.sum() - known) * ratio(size, 1 - size * examples).clip(0, 1)

    count = int(examples.sum())
    exponents = AREA_EXPONENTS if count >= FEWEST_TO_HOLD_OUT else AREA_EXPONENTS[:1]
    size = min(map(sizes, exponents), key=lambda size: np.abs(from_the_others(size) - known)[examples].sum())
    # A vast zone may be a lake. It gets no more than the examples hold together, and only its high end goes on rising.
    people = known.sum() * np.minimum(size, 1)
    low, high = middle_90(known[examples] / people[examples])
    # A few examples do not show the whole range. One leaves a factor of 4, as for any people spread evenly.
    doubt = float(np.exp(2 * ASSUMED_LOG_ERROR / np.sqrt(count))) if count < FEWEST_FOR_RANKS else 1
    return _Likeness(
        people=people,
        held_out=from_the_others(size),
        low=people * min(low / doubt, 1),
        high=people * max(high * doubt, 1) * np.sqrt(np.maximum(size, 1)),
        vast=size > 1,
        examples=count,
    )


def _with_blank_zones(missed: Missed, sums: ZonalSums) -> Missed:
    """A zone in which nothing was found is like the counted zones in which nothing was found."""
    blank = np.where(sums.unmapped, sums.found_m2 == 0, sums.homes.settled == 0)
    like = _like_the_counted(blank, np.where(sums.unmapped, sums.counts, sums.seen_people), sums)
    if like is None:
        return missed
    blank &= ~(like.vast & (missed.people > like.people))  # the density of blank land is the better guide there
    uncounted = np.isnan(sums.counts)
    estimated = blank & uncounted & (like.people > 0)
    missed = replace(
        missed,
        people=np.where(estimated, like.people, missed.people),
        held_out=np.where(blank & sums.checkable, like.held_out, missed.held_out),
    )
    if not estimated.any():
        return missed

    below = np.where(estimated, like.people - like.low, missed.margins.below)
    above = np.where(estimated, like.high - like.people, missed.margins.above)
    # A grid keeps one correlation for these margins: that of the kind of zone that has most of them.
    mostly_these = above[estimated].sum() >= above[uncounted & ~estimated].sum()
    correlation = learned_correlation(like.examples) if mostly_these else missed.margins.correlation
    note = tr(
        "No building was found in {examples:,} counted zones, yet people live there. So {zones:,} uncounted zones "
        "with none were estimated from those. Their people are spread evenly, and not placed.",
        examples=like.examples,
        zones=int(estimated.sum()),
    )
    return replace(missed, margins=MissedMargins(below, above, correlation), notes=(*missed.notes, note))


def _with_holes(missed: Missed, sums: ZonalSums) -> Missed:
    """A zone with as few footprints as the counted zones that proved unmapped may be unmapped too."""
    cover = ratio(sums.found_m2, sums.seen_m2 + sums.unseen_m2)
    holes = sums.unmapped & (cover > 0)
    if not holes.any():
        return missed
    sparse = (cover > 0) & (cover <= cover[holes].max())
    like = _like_the_counted(sparse, np.where(holes, sums.counts, 0), sums)
    if like is None:
        return missed
    above = np.maximum(missed.margins.above, like.high * np.isnan(sums.counts))
    return replace(missed, margins=missed.margins._replace(above=above))
