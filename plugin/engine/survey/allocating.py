"""From a census and a survey to the people of every zone, with the surveyed people kept where they were counted."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..census.census import Census
from ..grids.population_grid import Given, ZoneTable
from ..grids.surveyed import Surveyed
from ..population.allocation import Allocation, learns_occupancy, sum_census
from ..population.ground import Site
from ..population.rules import Shares, share_out
from ..population.weights import Weights
from ..population.zonal_sums import WELL_SEEN, ZonalSums, sum_by_zone
from ..runtime.arithmetic import ratio
from ..runtime.errors import GridError
from ..runtime.language import tr
from ..runtime.progress import Progress, stage
from .counts import Survey
from .learning import Evidence, Learned, learn_with_design, learn_without_design
from .parts import Parts, counts_of_parts, cut_out, shares_of_counts


@dataclass(frozen=True)
class SurveyedAllocation(Allocation):
    """The people of every zone, as sums over its parts."""

    evidence: Evidence
    learned: Learned
    of_parts: Allocation
    share_of_count: NDArray[np.floating]  # by part: its share of its surveyed area's people

    @property
    def survey(self) -> Survey:
        """The surveyed areas and their counts."""
        return self.evidence.survey

    @property
    def rows(self) -> Allocation:
        """The same people by the rows of the population grid's table."""
        return self.of_parts

    def _by_zone(self, values: NDArray[np.floating]) -> NDArray[np.floating]:
        """NaN for a zone of which no part has a value."""
        parts = self.evidence.parts
        return np.where(parts.by_zone(np.isfinite(values) * 1.0) > 0, parts.by_zone(np.nan_to_num(values)), np.nan)

    @cached_property
    def people(self) -> NDArray[np.floating]:
        """The count, or else those who were surveyed and the estimate for the rest."""
        return np.where(self.counted, self.census.people, self._by_zone(self.of_parts.people))

    @cached_property
    def dwellings(self) -> NDArray[np.floating]:
        """As for any zone."""
        return self._by_zone(self.of_parts.dwellings)

    @property
    def is_known(self) -> NDArray[np.bool_]:
        """The zones that came with a count, and those that the survey covers."""
        return self.counted | self.evidence.parts.is_covered

    @property
    def surveyed(self) -> NDArray[np.floating]:
        """The people whom the survey counted in each zone."""
        return self.evidence.parts.by_zone(self._of_areas(self.survey.counts))

    def _of_areas(self, amounts: NDArray[np.floating]) -> NDArray[np.floating]:
        """By part, from amounts by surveyed area."""
        return self.evidence.parts.of_areas(amounts) * self.share_of_count

    @cached_property
    def groups(self) -> dict[str, NDArray[np.floating]]:
        """The people of each sex and age group in each zone."""
        return {name: self._by_zone(self.of_parts.people * shares) for name, shares in self.table.group_shares.items()}

    def _group_shares(self) -> dict[str, NDArray[np.floating]]:
        """By part. The census's groups rule; without any, a surveyed area has its own, and other land their mean."""
        parts, survey = self.evidence.parts, self.survey
        shares = {}
        for name, mean in ({} if self.census.groups else survey.mean_shares()).items():
            own = np.where(survey.counts > 0, ratio(survey.groups[name], survey.counts), np.nan)
            shares[name] = np.append(np.where(np.isnan(own), mean, own), mean)[parts.area]
        of_zones = {name: values[parts.zone] for name, values in self.census.group_shares.items()}
        counted = {name.lower() for name in shares}  # such a group replaces a target group of the same name
        return {**shares, **{name: values for name, values in of_zones.items() if name.lower() not in counted}}

    def _for_queries(self) -> Surveyed:
        parts, survey = self.evidence.parts, self.survey
        row = np.arange(len(parts.zone))
        # A counted zone is exact, so its parts keep what they were given.
        is_open = parts.is_surveyed & ~self.counted[parts.zone]
        _, first, group = np.unique(np.where(is_open, -1 - parts.area, row), return_index=True, return_inverse=True)
        imputed_share = ratio(np.broadcast_to(survey.imputed, survey.counts.shape), survey.counts)
        by_kind = self.learned.by_kind
        return Surveyed(
            zone=parts.zone,
            first_row=first[group],
            imputed_share=parts.of_areas(imputed_share) * is_open,
            design=by_kind.rates.error if by_kind else None,
        )

    @cached_property
    def table(self) -> ZoneTable:
        """What the population grid keeps of all this, with a row for each part."""
        return replace(
            self.of_parts.table,
            group_shares=self._group_shares(),
            given=[Given.of(self.census), Given.of(self.survey)],
            surveyed=self._for_queries(),
        )


def _sum_survey(site: Site, survey: Survey, learn: bool, progress: Progress) -> ZonalSums:
    """Drawn plots with far more people than roofs are evidence like any other, and are not set aside as unmapped."""
    unmapped = np.zeros(len(survey.zones), bool) if survey.sampling else None
    sums = sum_by_zone(site, survey.zones, survey.people, buffer_m=0, learn=learn, progress=progress, unmapped=unmapped)
    if not (survey.is_counted & (sums.seen_share >= WELL_SEEN)).any():
        raise GridError(
            tr(
                "No counted area of '{layer}' is at least half seen, so it can teach nothing. Use imagery that "
                "covers the surveyed areas, or leave the survey out.",
                layer=survey.zones.layer,
            )
        )
    return sums


def _without_outdated(census: Census, surveyed: NDArray[np.floating]) -> Census:
    """A zone in which the survey found more people than its count has outgrown it, and is estimated afresh."""
    outgrown = surveyed > census.people + 0.5
    if not outgrown.any():
        return census
    note = tr(
        "The survey found more people in {names} than the count of the whole zone, so that count was not used.",
        names=census.zones.listed(outgrown),
    )
    return replace(census, counts=np.where(outgrown, np.nan, census.counts), notes=(*census.notes, note))


def _without_traces(shares: Shares, parts: Parts) -> Shares:
    """A plot at the imagery's edge may have an unseen sliver. Part of a person there would colour whole cells."""
    on_seen_land = shares.in_buildings + shares.on_seen
    trace = np.where(parts.is_surveyed & (shares.on_unseen < 0.5) & (on_seen_land > 0), shares.on_unseen, 0)
    more = 1 + ratio(trace, on_seen_land)
    return Shares(shares.in_buildings * more, shares.on_seen * more, shares.on_unseen - trace)


def _census_of_parts(census: Census, parts: Parts, sums: ZonalSums, shares: Shares) -> Census:
    """A zone's counted dwellings follow its people. With no people, they stay on the land that is left of it."""
    dwellings = None
    if census.dwellings is not None:
        of_zone = parts.by_zone(shares.total)[parts.zone]
        share = np.where(of_zone > 0, ratio(shares.total, of_zone), ~parts.is_surveyed)
        dwellings = (census.dwellings * census.growth)[parts.zone] * share
    return Census(parts.shapes, sums.counts.astype(float), dwellings)


def allocate_with_survey(
    site: Site, census: Census, survey: Survey, scratch: Path, progress: Progress
) -> tuple[SurveyedAllocation, Weights]:
    """Each zone's people, and the weights to spread them by."""
    learn = learns_occupancy(site, census) if survey.sampling else learns_occupancy(site, census, survey)
    zone_sums = sum_census(site, census, learn, stage(progress, 0, 0.25))
    area_sums = _sum_survey(site, survey, learn, stage(progress, 0.25, 0.3))
    parts = cut_out(census.zones, survey, site.grid.frame)
    part_sums = sum_by_zone(
        site,
        parts.shapes,
        np.full(len(parts.zone), np.nan),
        buffer_m=site.settings.buffer_m,
        learn=False,
        progress=stage(progress, 0.3, 0.55),
        unmapped=np.where(parts.is_surveyed, parts.of_areas(area_sums.unmapped) > 0, zone_sums.unmapped[parts.zone]),
    )

    share_of_count = shares_of_counts(site, census.zones, survey.zones, parts, part_sums)
    surveyed = parts.of_areas(survey.counts) * share_of_count
    census = _without_outdated(census, parts.by_zone(surveyed))
    zone_sums = replace(zone_sums, counts=census.people)
    part_sums = replace(part_sums, counts=counts_of_parts(parts, part_sums, of_zones=census.people, surveyed=surveyed))

    evidence = Evidence(site, survey, parts, zone_sums, area_sums, part_sums)
    if survey.sampling:
        learned = learn_with_design(evidence, survey.sampling, scratch, stage(progress, 0.55, 1))
    else:
        learned = learn_without_design(evidence, scratch, stage(progress, 0.55, 1))
    implied = learned.weight * learned.rates.per_unit[parts.zone]
    shares = share_out(part_sums, weight=learned.weight, implied=implied, missed=learned.missed)
    shares = _without_traces(shares, parts)
    of_parts = Allocation(
        census=_census_of_parts(census, parts, part_sums, shares),
        zonal_sums=part_sums,
        rates=learned.rates,
        weight=learned.weight,
        shares=shares,
        held_out=np.full(len(implied), np.nan),
        errors=learned.errors,
        missed=learned.missed,
        area_cells=parts.shapes.fractions(site.grid.frame).areas(len(implied)),
    )
    allocation = SurveyedAllocation(
        census=census,
        zonal_sums=zone_sums,
        rates=learned.rates,
        weight=parts.by_zone(learned.weight),
        shares=Shares(*map(parts.by_zone, shares)),
        held_out=learned.held_out[: len(census.zones)],
        errors=learned.errors,
        missed=learned.missed,
        area_cells=parts.by_zone(of_parts.area_cells),
        evidence=evidence,
        learned=learned,
        of_parts=of_parts,
        share_of_count=share_of_count,
    )
    return allocation, learned.weights
