"""What a survey found, in words and tables. It is given counts by plot, and never a household's position."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ..runtime.arithmetic import ratio
from ..runtime.language import stored, tr
from ..survey.advice import MORE_PLOTS, still_to_count, where_more_help
from ..survey.allocating import SurveyedAllocation
from ..survey.fields import NONE_FOUND, stratum_in_words
from ..survey.kinds import SETTLED_KINDS
from ..survey.learning import ByKind
from .summary import Rows, Summary, number

NOTABLE_SHARE = 0.2  # of the estimate
STANDS_OUT = 3  # times a plot's estimate
SWAYING_SHARE = 0.1  # of the total
UNFINISHED_SHARE = 0.25  # of the main plots
WIDEST_IN_PERCENT = 0.5  # a wider interval is too lopsided to give as ±
LEAST_SHARE_SHOWN = 0.005  # of the estimate, for a kind of settlement to have a row


def _facts(allocation: SurveyedAllocation) -> Rows:
    survey = allocation.survey
    counted = survey.is_counted
    is_spare = survey.sampling.is_spare if survey.sampling else np.zeros(len(counted), bool)
    areas = tr("{counted:,} of {all:,}", counted=int((counted & ~is_spare).sum()), all=int((~is_spare).sum()))
    rows = [(tr("Plots counted"), areas)]
    if (counted & is_spare).any():
        rows.append((tr("Spares counted"), number(int((counted & is_spare).sum()))))
    rows.append((tr("People in them"), number(float(np.nansum(survey.counts)))))
    if survey.household_size:
        rows.append((tr("People a household"), number(survey.household_size, 1)))
    return rows + [(tr(what), number(count)) for what, count in survey.submissions.items()]


def _rates_by_kind(allocation: SurveyedAllocation, by_kind: ByKind) -> Rows:
    rows = []
    for kind, name in enumerate(SETTLED_KINDS):
        people = by_kind.uncounted[kind] + by_kind.plots.amounts[:, kind].sum() * by_kind.rates.factors[kind]
        if people >= LEAST_SHARE_SHOWN * allocation.total()[0] and by_kind.dwellings[kind]:
            rate = tr(
                "{rate:,.1f} people a building (plots: {plots:,})",
                rate=people / by_kind.dwellings[kind],
                plots=int((by_kind.plots.amounts.argmax(1)[~by_kind.plots.is_blank] == kind).sum()),
            )
            rows.append((tr(name).capitalize(), rate))
    if (blank := by_kind.plots.is_blank).any():
        found = tr(
            "{people:,.0f} counted (plots: {plots:,}), which suggests {others:,.0f} on other such land",
            people=by_kind.plots.people[blank].sum(),
            plots=int(blank.sum()),
            others=by_kind.rates.on_blank_land,
        )
        rows.append((tr(NONE_FOUND).capitalize(), found))
    return rows


def _one_rate(allocation: SurveyedAllocation) -> Rows:
    sums = allocation.evidence.area_sums
    dwellings = sums.homes.dwellings[sums.checkable].sum()
    rate = ratio(sums.seen_people[sums.checkable].sum(), dwellings)
    return [(tr("In the surveyed areas"), tr("{rate:,.1f} people a building", rate=float(rate)))] if dwellings else []


def more_plots(allocation: SurveyedAllocation) -> str:
    """Where more plots would help most, and by how much. Nothing if there is no design, or nothing left to count."""
    by_kind = allocation.learned.by_kind
    sampling = allocation.survey.sampling
    if not by_kind or not sampling or by_kind.uncounted.sum() < 1 or allocation.is_known.all():
        return ""
    survey = allocation.survey
    left = still_to_count(sampling, survey.is_counted, survey.is_unreachable)
    if left.sum() > min(MORE_PLOTS, UNFINISHED_SHARE * (~sampling.is_spare).sum()):
        return tr(
            "The survey is not finished. Count the main plots that are left ({plots:,}): {names}.",
            plots=int(left.sum()),
            names=survey.zones.listed(left),
        )
    advice = where_more_help(by_kind.rates, sampling, survey.is_counted, survey.is_unreachable)
    if not advice.plots:
        return ""
    where = ", ".join(
        tr("{plots:,} in '{stratum}'", plots=plots, stratum=stratum_in_words(stratum))
        for stratum, plots in advice.plots.items()
    )
    total, low, high = allocation.total()
    now = (high - low) / 2 / total
    sentences = [tr("More plots would help most as follows: {where}.", where=where)]
    if now <= WIDEST_IN_PERCENT:
        narrower = tr(
            "That would narrow the interval from ±{now:.1%} to about ±{then:.1%}.", now=now, then=now * advice.narrowing
        )
        sentences.append(narrower)
    if advice.next_plots.any():
        names = [survey.zones.names[plot] for plot in np.flatnonzero(advice.next_plots)]
        sentences.append(tr("Begin with {names}.", names=", ".join(names)))
    return " ".join(sentences)


def _sway_the_total(allocation: SurveyedAllocation) -> NDArray[np.bool_]:
    """Plots so full that one slip of the pen could be behind much of the estimate."""
    survey = allocation.survey
    people = np.nan_to_num(survey.counts)
    expected = allocation.learned.held_out[len(allocation.people) :]
    excess = survey.weights * (people - expected)
    return np.asarray((people > STANDS_OUT * expected) & (excess > SWAYING_SHARE * (survey.weights @ people)))


def _notes(allocation: SurveyedAllocation) -> list[str]:
    survey = allocation.survey
    notes = list(survey.notes)
    was_due = ~survey.sampling.is_spare if survey.sampling else np.False_
    if (missing := ~survey.is_counted & (was_due | survey.is_unreachable)).any():
        notes.append(
            tr(
                "Not counted, and so estimated like other land: {names}.",
                names=survey.zones.listed(missing),
            )
        )
    if (unseen := survey.is_counted & ~allocation.evidence.area_sums.checkable).any():
        notes.append(
            tr(
                "Kept as counted, but giving no rate for want of seen buildings: {names}.",
                names=survey.zones.listed(unseen),
            )
        )
    if (sways := _sway_the_total(allocation)).any():
        notes.append(
            tr(
                "Check the count of {names}: it is several times what the other plots suggest, and sways the total.",
                names=survey.zones.listed(sways),
            )
        )
    by_kind = allocation.learned.by_kind
    if by_kind and by_kind.rates.unreached_share >= NOTABLE_SHARE:
        notes.append(
            tr(
                "About {share:.0%} of the estimate is for land that no counted plot stands for, so its interval is "
                "wider, and partly assumed.",
                share=by_kind.rates.unreached_share,
            )
        )
    return notes


def add_survey(summary: Summary, allocation: SurveyedAllocation) -> None:
    """Add what was counted, the rates that were learned, and a sheet of the plots."""
    survey = allocation.survey
    by_kind = allocation.learned.by_kind
    summary.tables[tr("The survey")] = _facts(allocation)
    if rates := _rates_by_kind(allocation, by_kind) if by_kind else _one_rate(allocation):
        summary.tables[tr("Rates learned")] = rates
    summary.notes += _notes(allocation)
    columns: dict[str, object] = {
        stored("Plot"): survey.zones.names,
        stored("People"): survey.counts,
        stored("Of whom supposed"): np.where(survey.is_counted, survey.imputed, np.nan),
        stored("Households"): np.broadcast_to(survey.households, survey.counts.shape),
        stored("Buildings"): allocation.evidence.area_sums.homes.dwellings,
    }
    if survey.sampling:
        columns[stored("Stratum")] = [stratum_in_words(stratum) for stratum in survey.sampling.stratum.tolist()]
        columns[stored("Weight")] = np.where(survey.is_counted, survey.weights, np.nan)
    summary.sheets[stored("Plots")] = columns
