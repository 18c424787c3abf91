"""A result in four plain answers: how many, how sure, why, and what would improve it."""

from __future__ import annotations

import numpy as np

from ..population.intervals import FEWEST_FOR_RANKS
from ..population.rates import FEWEST_TO_HOLD_OUT, FEWEST_TO_LEARN
from ..runtime.language import tr
from ..validation.cause_kinds import ADVICE
from ..validation.comparison import AGAINST_REFERENCE, PLOTS_FROM_THE_OTHERS, Comparison
from .account import WHOLE, Account, Origin
from .assumption import (
    basis_of_total,
    basis_with_known_total,
    camp_warning,
    source_of_range,
    ways_to_do_better,
    what_is_assumed,
)
from .buildings_text import what_each_added
from .summary import Rows
from .words import people_with_interval

# Judgements. The middle zone's error, in percent, up to which figures for such zones are called good, and fair.
GOOD_PERCENT, FAIR_PERCENT = 15, 35
FEWEST_TO_GRADE = 10  # zones; fewer can be near their counts by luck
NOTABLE_SHARE = 0.05  # of the people, or of the land
STALE_YEARS = 2  # in which a population that grows by 2.5% a year gains that share
MOST_REMEDIES = 3
PLACED_BY = {
    Origin.ROOFS: tr("People were placed by the roofs found in the imagery."),
    Origin.SENTINEL2: tr("People were placed by Sentinel-2, which shows towns but misses most lone homes."),
    Origin.CLASSES: tr("People were placed by the land classed as built, which may leave out lone homes."),
    Origin.FOOTPRINTS: tr("People were placed by the footprints, which may lack newer and smaller homes."),
    Origin.RASTER: tr("People were placed by a raster of buildings, which may lack newer and smaller homes."),
    Origin.UNKNOWN: tr("People were placed by the building grid that was given."),
}


def headline_of(account: Account) -> str:
    """The people, and before them a warning if no count stands behind the number."""
    people = people_with_interval(account.people, *account.interval)
    if year := account.stated_year:
        people = tr("{people} in {year:g}", people=people, year=year)
    elif year := account.source_year:
        people = tr("{people}, from data of {year}", people=people, year=year)
    if account.is_mostly_even and not account.rate_is_assumed:
        return tr("This map shows little of where they live: {people}", people=people)
    if account.is_counted or not account.rate_is_assumed:
        return people
    if account.counted_zones:
        return tr("Partly an assumption: {people}", people=people)
    return tr("An assumption, not a count: {people}", people=people)


def _basis_with_survey(account: Account) -> str:
    if account.part_of:
        return tr("It takes the counts where there are any, and is estimated from the buildings elsewhere.")
    counted = float(account.zones.people[account.zones.counted].sum())
    facts = {
        "counted": counted - account.imputed_people,
        "areas": account.surveyed_areas,
        "zones": account.counted_zones,
    }
    if account.counted_zones:
        found = tr("{counted:,.0f} people were counted, in zones ({zones:,}) and surveyed areas ({areas:,}).", **facts)
    elif account.surveyed_areas == 1:
        found = tr("{counted:,.0f} people were counted, in one surveyed area.", **facts)
    else:
        found = tr("{counted:,.0f} people were counted, in {areas:,} surveyed areas.", **facts)
    if account.imputed_people >= 0.5:
        supposed = tr(
            "Another {people:,.0f} are supposed, in households there that gave no size.", people=account.imputed_people
        )
        found = f"{found} {supposed}"
    if account.is_all_counted:
        return found
    rest = tr("The other {estimated:,.0f} are estimated from the buildings.", estimated=account.people - counted)
    return f"{found} {rest}"


def _basis(account: Account) -> str:
    if account.zones.changed:
        return tr(
            "It is an earlier population map, brought to a later date by the buildings that were gained and lost."
        )
    if account.zones.total_is_known:
        return basis_with_known_total(account)
    if account.surveyed_people and account.uncounted_zones:
        return _basis_with_survey(account)
    if account.rate_is_assumed and not account.counted_zones:
        return basis_of_total(account)
    if not account.counted_zones:
        return tr(
            "It is estimated from the buildings, at the rates of {areas:,} surveyed areas.",
            areas=account.surveyed_areas,
        )
    if account.part_of:
        if account.is_exact:
            return tr("It is the sum of the counts of its zones.")
        if not account.uncounted_zones:
            return tr("It is this area's share of the counts of the zones that it lies in.")
        return tr("It takes the counts where zones have them, and is estimated from the buildings elsewhere.")
    if not account.uncounted_zones and account.is_mostly_even:
        return tr("It is the sum of the counts of its zones.")
    if not account.uncounted_zones:
        return tr("It is the sum of the zones' counts. Hearth worked out only where in each zone the people live.")
    if account.is_exact:
        return tr(
            "It is the sum of the counts of {counted:,} of {zones:,} zones. The others add nobody.",
            counted=account.counted_zones,
            zones=account.all_zones,
        )
    counted = float(account.zones.people[account.zones.counted].sum())
    split = tr(
        "{counted:,.0f} people were counted, in {counted_zones:,} of {zones:,} zones. The other {estimated:,.0f} are "
        "estimated from the buildings.",
        counted=counted,
        counted_zones=account.counted_zones,
        zones=account.all_zones,
        estimated=max(account.people - counted, 0),
    )
    if account.rate_is_assumed:
        return split + " " + what_is_assumed(account)
    return split


def _how_many(account: Account) -> list[str]:
    sentences = [_basis(account), *camp_warning(account)]
    left_out = 1 - account.totals.covered[0]
    if left_out > 1 - WHOLE:
        sentences.append(
            tr("It leaves out {share:.0%} of the land, which has no count and was not seen.", share=left_out)
        )
    return sentences


def _of_total(account: Account) -> str:
    if account.is_counted:
        return tr("The total is as sure as the counts.")
    if account.is_exact:
        return tr("The total stands only if no home was missed.")
    low, high = account.interval
    if account.surveyed_people and account.is_all_counted and not account.part_of:
        return tr(
            "All the buildings were covered. The true total could lie between {low:,.0f} and {high:,.0f}, for "
            "households that gave no size or were not found.",
            low=low,
            high=high,
        )
    held_out = account.zones.errors.zones
    if held_out >= FEWEST_FOR_RANKS or (account.zones.design_error and held_out):
        return tr(
            "Nine times in ten, the true total should lie between {low:,.0f} and {high:,.0f}.", low=low, high=high
        )
    if held_out:
        return tr(
            "The true total could lie between {low:,.0f} and {high:,.0f}. Few counts stand behind that range.",
            low=low,
            high=high,
        )
    if account.zones.errors.shared:
        span = tr("The true total could lie between {low:,.0f} and {high:,.0f}.", low=low, high=high)
        return span + " " + source_of_range(account)
    return tr(
        "The true total could lie between {low:,.0f} and {high:,.0f}, and that range is itself assumed.",
        low=low,
        high=high,
    )


def _of_zones(comparison: Comparison) -> list[str]:
    """How the zones fared against true counts."""
    off = np.abs(comparison.rel_delta[~np.isnan(comparison.rel_delta)])
    if not len(off):
        return []
    facts = {"zones": int(comparison.scored.sum()), "percent": float(np.median(off))}
    if facts["zones"] == 1:
        return [tr("The one zone that could be checked is {percent:,.0f}% off.", **facts)]
    if comparison.title == PLOTS_FROM_THE_OTHERS:
        return [
            tr("Estimated from the others, the typical plot is {percent:,.0f}% off.", **facts),
            tr("Larger areas are surer."),
        ]
    if comparison.title == AGAINST_REFERENCE:
        found = tr("Checked against true counts ({zones:,} zones), the typical zone is {percent:,.0f}% off.", **facts)
    else:
        found = tr(
            "Estimated without its own count ({zones:,} zones), the typical zone is {percent:,.0f}% off.", **facts
        )
    if facts["percent"] > FAIR_PERCENT:
        return [found, tr("Figures for areas of that size are only a rough guide.")]
    if len(off) < FEWEST_TO_GRADE:
        return [found, tr("So few zones are little to judge by.")]
    if facts["percent"] > GOOD_PERCENT:
        return [found, tr("Figures for areas of that size are fair.")]
    return [found, tr("Figures for areas of that size are good.")]


def _how_sure(account: Account) -> list[str]:
    checked = _of_zones(account.comparison) if account.comparison else []
    return [_of_total(account), *(checked or [tr("Nothing independent has checked where the people were placed.")])]


def _main_cause(account: Account) -> str:
    """The value of the Cause that accounts for the most people missed, or nothing."""
    if account.comparison is None or account.causes is None:
        return ""
    if account.comparison.title == PLOTS_FROM_THE_OTHERS:  # the rates allow for whatever makes plots differ
        return ""
    miss = np.abs(account.comparison.excess)
    by_cause = {cause: miss[account.causes == cause].sum() for cause in ADVICE}
    return max(filter(by_cause.get, by_cause), key=by_cause.__getitem__, default="")


def _why(account: Account) -> list[str]:
    sentences = [PLACED_BY[account.origin]]
    if added := what_each_added(account.buildings):
        sentences = [tr("People were placed by two sources of buildings together.")]
        sentences += [] if account.part_of else [added]  # whose figures are the whole run's
    if account.evenly_share >= NOTABLE_SHARE:
        evenly = tr(
            "No home was found for {share:.0%} of the people, so they are spread evenly.", share=account.evenly_share
        )
        sentences = (
            [evenly] if account.is_mostly_even and account.origin is not Origin.SENTINEL2 else [*sentences, evenly]
        )
    if account.comparison and (cause := _main_cause(account)):
        excess = account.comparison.excess[account.comparison.is_large]
        sentences += [
            tr(
                "Zones with far too many: {over:,}. With far too few: {under:,}.",
                over=int((excess > 0).sum()),
                under=int((excess < 0).sum()),
            ),
            tr("The likeliest main cause: {cause}.", cause=tr(cause)),
        ]
    return sentences


def _more_counts(usable: int) -> str:
    if usable >= FEWEST_TO_HOLD_OUT:
        return tr(
            "Count more zones or small areas: {usable} are usable now, and {enough} let Hearth learn which roofs "
            "hold most.",
            usable=usable,
            enough=FEWEST_TO_LEARN,
        )
    return tr(
        "Count the people in some zones or small areas: {fewest} give a first check, and {enough} let Hearth learn "
        "which roofs hold most.",
        fewest=FEWEST_TO_HOLD_OUT,
        enough=FEWEST_TO_LEARN,
    )


def _remedies(account: Account) -> list[str]:
    """Those that would do the most come first."""
    is_all_assumed = account.rate_is_assumed and not account.counted_zones
    remedies = [ways_to_do_better()] if is_all_assumed else []
    is_partly_unseen = max(account.evenly_share, 1 - account.totals.covered[0]) >= NOTABLE_SHARE
    has_footprints = account.origin is Origin.FOOTPRINTS or "together" in account.buildings
    cover = tr("Add imagery or footprints that cover the unseen land.")
    if is_partly_unseen and has_footprints:
        mapped = tr("If the land beyond the footprints is truly empty, give the boundaries as the Mapped area.")
        remedies += [cover, mapped]
    year = account.stated_year or account.source_year
    if year and account.made_on.year - year >= STALE_YEARS:
        remedies.append(
            tr(
                "These are the people of {year:g}. For today's, give the census year, a target year and a growth rate.",
                year=year,
            )
        )
    has_few_counts = account.zones.errors.zones < FEWEST_TO_LEARN and not is_all_assumed
    if account.more_plots:
        remedies.append(account.more_plots)
    elif account.uncounted_zones and not account.is_counted and has_few_counts:
        remedies.append(_more_counts(account.zones.errors.zones))
    if account.origin in (Origin.SENTINEL2, Origin.CLASSES) and "filled" not in account.buildings:
        remedies.append(tr("Use footprints, or imagery of 1.5 m or finer."))
    elif is_partly_unseen:
        remedies.append(cover)
    if cause := _main_cause(account):
        remedies.append(ADVICE[cause].remedy)
    if not account.comparison or account.comparison.title != AGAINST_REFERENCE:
        remedies.append(tr("True counts for a few smaller areas, given as a reference, would check the map."))
    return list(dict.fromkeys(remedies))[:MOST_REMEDIES] or [tr("Counts for smaller zones would sharpen the map.")]


def verdict_on(account: Account) -> Rows:
    """Each question with its answer."""
    answers = {
        tr("How many?"): _how_many(account),
        tr("How sure?"): _how_sure(account),
        tr("Why?"): _why(account),
        tr("What would improve it?"): _remedies(account),
    }
    return [(question, " ".join(sentences)) for question, sentences in answers.items()]
