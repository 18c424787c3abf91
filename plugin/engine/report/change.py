"""Change between two dates, in words and tables."""

from __future__ import annotations

import numpy as np

from ..planning.change.compare import Change
from ..planning.change.figures import Figures
from ..planning.change.pair import Basis, date_of
from ..planning.change.sums import Figure
from ..runtime.language import stored, tr
from .change_map import change_map
from .summary import Columns, Rows, Summary
from .words import people_with_interval

MOST_ZONES_NAMED = 5
# The share of a date's buildings from which it is said that some were not compared.
NOTABLY_UNSEEN = 0.02
CAVEATS = {
    Basis.FOOTPRINTS: stored(
        "Footprints also change when mappers catch up or correct themselves. The intervals do not allow for that: "
        "check some of the changed buildings on imagery."
    ),
    Basis.IMAGERY: stored(
        "A roof that trees now hide looks lost, and one that was rebuilt in its place looks unchanged. Check some of "
        "the changed buildings on both images."
    ),
    Basis.UNLIKE: stored(
        "The two dates' buildings were found in different ways, or in imagery of different sharpness. Many differences "
        "are then only buildings that one source missed, so the intervals are wide. Like sources give a closer answer."
    ),
    Basis.CELLS: stored(
        "One building grid does not say where in a cell its roofs are, so only 30 m cells were compared. That misses "
        "single houses in a town. For a closer answer, give the images or the footprints themselves."
    ),
    Basis.BUILT_LAND: stored(
        "These sources show built land and not single buildings, so only new or vanished quarters are found, and the "
        "buildings are worked out from their area."
    ),
}


def _ranged(figure: Figure, area: int = 0) -> str:
    value, low, high = (round(float(values[area])) for values in figure)
    return tr("{value:,} ({low:,} to {high:,})", value=value, low=low, high=high)


def _signed(figure: Figure, area: int = 0) -> str:
    value, low, high = (round(float(values[area])) for values in figure)
    return tr("{value:+,} ({low:+,} to {high:+,})", value=value, low=low, high=high)


def _lacks_mapped_area(whole: Figures) -> bool:
    """Whether many buildings lie beyond the other date's footprints, which did not say where they end."""
    return any(
        sums.beyond[0] >= max(NOTABLY_UNSEEN * sums.total[0], 1) for sums in (whole.amounts.gained, whole.amounts.lost)
    )


def _direction(whole: Figures) -> str:
    net = Figure.less(*whole.buildings)
    gained, lost = whole.amounts.gained, whole.amounts.lost
    # What was not compared, and is not in the interval already, could tip the balance.
    more, fewer = (max(sums.total[0] - sums.compared[0] - sums.beyond[0], 0) for sums in (gained, lost))
    if net.low[0] > 0:
        return tr("Yes, it has grown.") if net.low[0] > fewer else tr("The part that was seen both times has grown.")
    if net.high[0] < 0:
        return tr("Yes, it has shrunk.") if -net.high[0] > more else tr("The part that was seen both times has shrunk.")
    if _lacks_mapped_area(whole):
        return tr("That cannot be told until the mapped area is given.")
    if any(figure.low[0] > 0 for figure in whole.buildings):
        return tr("Some buildings have, but the whole has not clearly grown or shrunk.")
    return tr("Not on the ground that was seen both times, beyond the method's own error.")


def _rates(change: Change) -> str:
    if change.has_rates:
        return tr(
            "They follow the buildings: those who lived in lost ones are taken to have left, and new ones to be as "
            "full as the old ones of their zone. People who crowd into standing buildings, or leave them, are not seen."
        )
    return tr(
        "That assumes {assumption}. Give a population grid of the first date, made with counts or a survey, "
        "for figures that rest on those.",
        assumption=change.settings.assumption(),
    )


def _verdict(change: Change) -> Rows:
    whole = change.whole
    gained, lost = whole.people
    rows = [
        (tr("Has the place changed?"), _direction(whole)),
        (
            tr("How many people?"),
            tr("Gained: {gained}. Lost: {lost}.", gained=_ranged(gained), lost=_ranged(lost)) + " " + _rates(change),
        ),
    ]
    if whole.before and whole.after:
        after = people_with_interval(whole.after.people[0], whole.after.low[0], whole.after.high[0])
        answer = tr("{after}, from {before:,.0f}.", after=after, before=whole.before.people[0])
        plans = "" if _lacks_mapped_area(whole) else tr("Plan on the layer 'People per cell, second date'.")
        rows.append((tr("Who lives there at the second date?"), f"{answer} {plans}".strip()))
    if left_out := _left_out(change):
        rows.insert(1, (tr("What is left out?"), " ".join(left_out)))
    checks = [tr(CAVEATS[change.pair.basis])]
    if (veiled := whole.amounts.gained.veiled[0] + whole.amounts.lost.veiled[0]) >= 1:
        text = stored(
            "Changed buildings where one image shows little contrast: {count:,.0f}. Haze or a cloud's shadow may only "
            "hide them, and the intervals allow for that."
        )
        checks.insert(0, tr(text, count=veiled))
    return [*rows, (tr("What to check?"), " ".join(checks))]


def _figures(change: Change) -> Rows:
    whole = change.whole
    gained, lost = whole.buildings
    pair = change.pair
    first, second = (", ".join(filter(None, [grid.name, date_of(grid)])) for grid in (pair.before, pair.after))
    rows = [
        (tr("First date"), first),
        (tr("Second date"), second),
        (tr("Ground seen both times"), tr("{km2:,.2f} km²", km2=whole.amounts.seen_m2[0] / 1e6)),
        (tr("Buildings there at first"), tr("{count:,.0f}", count=whole.amounts.lost.compared[0])),
        (tr("Buildings gained"), _ranged(gained)),
        (tr("Buildings lost"), _ranged(lost)),
        (tr("Net buildings"), _signed(gained.less(lost))),
        (tr("Net people"), _signed(whole.net_people)),
    ]
    if change.shift_m is not None:
        rows.append((tr("Shift taken out"), tr("{metres:.1f} m", metres=change.shift_m)))
    return rows


def _left_out(change: Change) -> list[str]:
    amounts = change.whole.amounts
    notes = []
    for total, compared, text in (
        (
            amounts.lost.total[0],
            amounts.lost.compared[0],
            stored("Buildings of the first date on ground that the second did not see: {count:,.0f}."),
        ),
        (
            amounts.gained.total[0],
            amounts.gained.compared[0],
            stored("Buildings of the second date on ground that the first did not see: {count:,.0f}."),
        ),
    ):
        if total - compared >= max(NOTABLY_UNSEEN * total, 1):
            notes.append(tr(text, count=total - compared))
    if notes:
        notes.append(tr("They were not compared, and count as neither gained nor lost."))
        if _lacks_mapped_area(change.whole):
            notes.append(
                tr(
                    "They may well have changed, so the intervals reach that far. If the footprints are complete in "
                    "an area, such as your zones, give it as the mapped area, and run again."
                )
            )
    if change.whole.after and amounts.gained_unmapped[0] >= 1:
        notes.append(
            tr(
                "Of the people gained, {people:,.0f} live beyond the first date's population map, and so are not in "
                "the second date's. To include them, make the first with wider boundaries.",
                people=amounts.gained_unmapped[0],
            )
        )
    return notes


def _sheet(names: list[str], figures: Figures, area_m2: np.ndarray) -> Columns:
    columns = figures.fields(area_m2)
    headings = {
        "bld_before": stored("Buildings at first"),
        "bld_gain": stored("Buildings gained"),
        "bld_loss": stored("Buildings lost"),
        "pop_gain": stored("People gained"),
        "pop_loss": stored("People lost"),
        "pop_net": stored("Net people"),
        "p_net_lo": stored("Net, low"),
        "p_net_hi": stored("Net, high"),
        "pop_before": stored("People at first"),
        "pop_est": stored("People at the second date"),
        "pop_low": stored("Low"),
        "pop_high": stored("High"),
    }
    return {
        stored("Zone"): names,
        **{heading: columns[name].round() + 0.0 for name, heading in headings.items() if name in columns},
        stored("Share seen both times"): columns["coverage"],
    }


def of_change(change: Change) -> Summary:
    """The answer first, with its intervals and what they rest on."""
    gained, lost = change.whole.buildings
    headline = tr(
        "Buildings gained: {gained:,.0f}. Buildings lost: {lost:,.0f}.", gained=gained.value[0], lost=lost.value[0]
    )
    summary = Summary(
        tr("Only part could be compared. {headline}", headline=headline)
        if _lacks_mapped_area(change.whole)
        else headline,
        tables={tr("Figures, with 90% intervals"): _figures(change)},
        verdict=_verdict(change),
        figures=[lambda: change_map(change)],
    )
    zones, by_zone = change.zones, change.by_zone
    if not (zones and by_zone):
        summary.sheets[stored("Change")] = _sheet([change.pair.after.name], change.whole, change.whole.amounts.seen_m2)
        return summary
    net = by_zone.net_people
    most = [zone for zone in np.argsort(-np.abs(net.value))[:MOST_ZONES_NAMED].tolist() if abs(net.value[zone]) >= 1]
    if most and len(zones) > 1:
        summary.tables[tr("Net people, where most changed")] = [
            (zones.names[zone], _signed(net, zone)) for zone in most
        ]
    summary.sheets[stored("Change")] = _sheet(zones.names, by_zone, zones.area_m2)
    return summary
