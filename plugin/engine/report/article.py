"""What a report tells a reader who was not there: its place and date, method, limits, sources and citation."""

from __future__ import annotations

import datetime
from contextlib import suppress

from ..credits import Credit, Role
from ..geometry.zones import Zones
from ..population.intervals import FEWEST_FOR_RANKS
from ..population.rates import BY_MODEL, BY_SHELTER
from ..population.settings import Method
from ..runtime.errors import listing
from ..runtime.language import date_of, tr
from ..runtime.version import release
from ..validation.comparison import AGAINST_REFERENCE, PLOTS_FROM_THE_OTHERS
from .account import ASSUMED_METHODS, Account, Origin
from .assumption import source_of_range, what_is_assumed
from .buildings_text import how_found
from .settings import LABELS
from .summary import Article

PAPER = "Tiecke et al., 2017, arXiv:1712.05839"
# By the method that a population grid's record names.
SHARING = {
    Method.LEARNED.value: tr(
        "People were shared among cells of about 30 m by a model, fitted to the counts, of how many people each kind "
        "of roof and neighbourhood holds. It predicted counts that it had not seen better than simpler rules did."
    ),
    Method.BUILT_AREA.value: tr("People were shared among cells of about 30 m in proportion to their built area."),
    Method.EQUAL_SHARES.value: tr("People were shared equally among the cells of about 30 m that hold a building."),
    "By living space": tr("People were shared among cells of about 30 m in proportion to their living space."),
    BY_MODEL: tr(
        "People were shared among cells of about 30 m by the number of buildings in the countryside, and by their "
        "floor area where roofs cover more of the square kilometre around."
    ),
    BY_SHELTER: tr("People were shared among cells of about 30 m by the number and size of their shelters."),
    "People per dwelling": tr("People were shared among cells of about 30 m in proportion to their dwellings."),
    "People per roof area": tr("People were shared among cells of about 30 m in proportion to their built area."),
}
LIMITS_OF_ORIGIN = {
    Origin.ROOFS: tr(
        "Roofs under trees or cloud, and thatch, are often missed. Rocks and walls can be taken for roofs, and "
        "buildings that touch for one."
    ),
    Origin.SENTINEL2: tr("Sentinel-2 misses most scattered homes, so the map is a poor guide to rural settlement."),
    Origin.CLASSES: tr("Classes of land show neither single buildings nor most lone homes."),
    Origin.FOOTPRINTS: tr("Buildings that the footprints lack, such as newer ones, get nobody."),
    Origin.RASTER: tr("Buildings that the raster lacks get nobody, and the map is no finer than the raster's pixels."),
    Origin.UNKNOWN: tr("Buildings that the building grid lacks get nobody."),
}
# Settings that bear only on some sources of buildings.
SETTINGS_OF_ORIGINS = {
    **{name: {Origin.ROOFS} for name in ("quality", "preset", "upsample", "scaling", "outlines")},
    "device": {Origin.ROOFS, Origin.SENTINEL2},
    "sentinel_offset": {Origin.SENTINEL2},
    "units": {Origin.RASTER},
}


def _homes(account: Account) -> list[str]:
    """Which buildings were taken for homes."""
    settings = account.settings
    sentences = []
    if settings.smallest_dwelling_m2 and account.origin in (Origin.ROOFS, Origin.FOOTPRINTS):
        sentences.append(tr("Roofs under {size:g} m² were not taken for homes.", size=settings.smallest_dwelling_m2))
    if account.m2_per_dwelling:
        sentences.append(tr("Each {area:g} m² that is built was taken for a dwelling.", area=account.m2_per_dwelling))
    if layers := account.titles(Role.NON_RESIDENTIAL):
        sentences.append(tr("The land in {layers} was taken to have no homes.", layers=listing(layers)))
    if settings.buffer_m:
        sentences.append(
            tr("Buildings up to {width:g} m outside the zones went to the nearest.", width=settings.buffer_m)
        )
    return sentences


def _counts(account: Account) -> list[str]:
    """Where the numbers of people came from."""
    sentences = []
    zones = account.all_zones
    if account.counted_zones:
        sentences.append(
            tr("Each zone with a count ({counted:,} of {zones:,}) kept it.", counted=account.counted_zones, zones=zones)
        )
        dates = account.record.get("dates", {})
        if dates.get("census_year") and dates.get("target_year"):
            sentences.append(tr("The counts are of {census_year:g}, projected to {target_year:g}.", **dates))
        elif dates.get("census_year"):
            sentences.append(tr("The counts are of {census_year:g}.", **dates))
        elif year := account.source_year:
            sentences.append(tr("The counts come from data of {year}, and were not projected.", year=year))
    if account.surveyed_areas:
        sentences.append(tr("Counts in {areas:,} surveyed areas taught the rates.", areas=account.surveyed_areas))
    if account.surveyed_people:
        sentences.append(tr("The people counted in them stayed there."))
    if account.zones.design_error:
        sentences.append(
            tr("The areas were plots drawn by chance within kinds of settlement, and were weighted by those chances.")
        )
    if account.zones.total_is_known:
        sentences.append(tr("One total was given for all the zones, and those with no count shared what it left."))
    elif account.rate_is_assumed:
        sentences.append(what_is_assumed(account))
    elif account.uncounted_zones and not (account.surveyed_people and account.is_all_counted):
        sentences.append(tr("Zones with no count were estimated from their buildings, at the rates of counted land."))
    return sentences


def _sharing(account: Account) -> list[str]:
    method = account.record.get("method", "")
    sentences = [SHARING[method]] if method in SHARING else []
    if method == Method.LEARNED.value and (covariates := account.titles(Role.COVARIATE)):
        sentences.append(tr("It also drew on {rasters}.", rasters=listing(covariates)))
    return sentences


def _checking(account: Account) -> list[str]:
    """Where the intervals came from, and what the map was set against."""
    held_out = account.zones.errors.zones
    if account.is_exact:
        sentences = []
    elif account.zones.design_error:
        sentences = [tr("Intervals come from the survey's design, and from how its plots differed from the rates.")]
    elif held_out >= FEWEST_FOR_RANKS:
        sentences = [
            tr("Intervals come from the errors on {zones:,} counts that were held out in turn.", zones=held_out)
        ]
    elif held_out:
        sentences = [
            tr("Intervals blend an assumed factor of 2 with the errors on {zones} held-out counts.", zones=held_out)
        ]
    else:
        sentences = [source_of_range(account)]
    if account.comparison and account.comparison.title == AGAINST_REFERENCE:
        sentences.append(tr("The map was checked against other true counts, which it was not made from."))
    elif account.comparison and account.comparison.title == PLOTS_FROM_THE_OTHERS:
        sentences.append(tr("The method was checked by predicting each surveyed area from the others."))
    elif account.comparison:
        sentences.append(tr("The method was checked by predicting each counted zone from the others."))
    return sentences


def _method(account: Account) -> str:
    sentences = [*how_found(account.buildings), *_homes(account), *_counts(account), *_sharing(account)]
    sentences += _checking(account)
    if account.part_of:
        sentences.insert(0, tr("This is part of one map of {place}, which was made as follows.", place=account.part_of))
    return " ".join(sentences)


def _limits(account: Account) -> list[str]:
    limits = []
    if account.zones.changed:
        limits.append(
            tr("People who crowded into standing buildings since the earlier date, or left them, are not seen.")
        )
    if account.rate_is_assumed:
        limits.append(tr("If the assumed rate is wrong, every estimate is wrong by as much: it does not average out."))
    if account.counted_zones or account.surveyed_areas or account.zones.total_is_known:
        limits.append(
            tr("The counts were taken as exact. Any error in them, or change since, is not in the intervals.")
        )
    return [
        *limits,
        tr("This is a model, not a census. Sums over many cells are far surer than any one cell."),
        LIMITS_OF_ORIGIN[account.origin],
        tr("Flats and dormitories tend to get too few people, and shops, offices and empty houses too many."),
        tr("Dwellings that were not counted are inhabited buildings, so a block of flats is one."),
        tr("The map shows homes as they stood at the date of the building data."),
    ]


def _source_row(credit: Credit, account: Account) -> tuple[str, str, str, str]:
    """What it was used for, what it is, whose it is, and its licence."""
    when = credit.date
    with suppress(ValueError):  # a month or a year stays as it is
        when = date_of(datetime.date.fromisoformat(when))
    unknown = tr("not stated")
    use = tr(credit.role.value) if credit.role else ""
    if credit.role is Role.BOUNDARIES and account.counted_zones and not account.titles(Role.COUNTS):
        use = tr("Boundaries and counts")
    return (
        use,
        ", ".join(filter(None, [credit.title, when])),
        ", ".join(filter(None, [credit.attribution, credit.url])) or unknown,
        credit.licence or unknown,
    )


def _citation(account: Account, title: str) -> str:
    made = tr(
        "{title}. Made on {date} with Hearth {version}, a QGIS plugin, after {paper}.",
        title=title,
        date=date_of(account.made_on),
        version=release(),
        paper=PAPER,
    )
    makers = "; ".join(dict.fromkeys(credit.attribution for credit in account.credits if credit.attribution))
    return made + " " + tr("Data: {makers}.", makers=makers.rstrip(".")) if makers else made


def _idle_settings(account: Account) -> frozenset[str]:
    """The labels of settings that every run is given, but this one did not use."""
    names = ["method"]  # the one that was asked for; the report names the one that was taken
    if "filled" not in account.buildings and account.origin is not Origin.UNKNOWN:
        names += [name for name, origins in SETTINGS_OF_ORIGINS.items() if account.origin not in origins]
        # With a coarser source, it also bears on the homes that were missed.
        if account.origin in (Origin.ROOFS, Origin.FOOTPRINTS) and account.record.get("method") not in ASSUMED_METHODS:
            names += ["people_per_dwelling", "camp"]
    return frozenset(tr(LABELS[name]) for name in names)


def article_on(account: Account, land: Zones) -> Article:
    """For the account of this land."""
    title = tr("Population of {place}", place=account.place)
    if year := account.stated_year:
        title = tr("Population of {place}, {year:g}", place=account.place, year=year)
    byline = [account.part_of, tr("Near {position}", position=land.whereabouts()), date_of(account.made_on)]
    return Article(
        title=title,
        byline=" · ".join(filter(None, byline)),
        method=_method(account),
        limits=_limits(account),
        sources=[_source_row(credit, account) for credit in account.credits],
        citation=_citation(account, title),
        idle_settings=_idle_settings(account),
    )
