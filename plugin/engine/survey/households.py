"""From the submissions of an export to the people of each plot. No position goes further than this."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..census.groups import UNDER_FIVE
from ..census.plausibility import unusual
from ..geometry.zones import Zones
from ..runtime.arithmetic import ratio
from ..runtime.errors import CensusError, listing
from ..runtime.language import stored, tr
from . import fields
from .export import Submissions, quotable
from .form import LARGEST_HOUSEHOLD
from .placing import NOWHERE, Placed, place
from .repeats import WITHOUT_ANSWER, are_recounts, are_repeats, hours_of, were_revisited

# All are judgements.
MOST_IN_DOUBT = 0.1  # of the households: more that disagree with the plots, or have no size and no status, stop a run
FEWEST_IN_DOUBT = 3  # submissions
POOLING_HOUSEHOLDS = 3  # a plot's mean household leans towards the survey's, which counts as this many
LARGEST_FAMILY = 30  # a household that is larger than this,
TIMES_THE_USUAL = 5  # and than so many of the median one, needs age groups that bear it out
WITHOUT_PEOPLE = (fields.EMPTY, fields.NOT_HOME, fields.PLOT_EMPTY, fields.PLOT_UNREACHABLE)


class Listing(NamedTuple):
    """Arrays have one entry a plot, with NaN for one that was not counted."""

    people: NDArray[np.floating]
    imputed: NDArray[np.floating]
    households: NDArray[np.floating]
    is_unreachable: NDArray[np.bool_]
    groups: dict[str, NDArray[np.float64]]
    submissions: dict[str, int]
    notes: list[str]


def _check_answers(submissions: Submissions, confirmed: bool) -> None:
    people = submissions.people
    facts = {"file": submissions.name}
    if (both := np.isin(submissions.status, WITHOUT_PEOPLE) & (people > 0)).any():
        raise CensusError(
            tr(
                "'{file}' has people where the status says nobody lives there ({rows}). Correct one of the two.",
                rows=submissions.listed(both),
                **facts,
            )
        )
    if (lost := (submissions.plot == "") & np.isnan(submissions.latitude)).any():
        raise CensusError(
            tr(
                "'{file}' has submissions with neither a plot nor a position ({rows}). Write the plot's name in a "
                "column 'plot', or delete those rows.",
                rows=submissions.listed(lost),
                **facts,
            )
        )
    if confirmed:
        return
    by_age = np.nansum([np.zeros(len(people)), *submissions.groups.values()], axis=0)
    usual = np.median(people[people > 0]) if (people > 0).any() else 0
    stands_out = (people > max(LARGEST_FAMILY, TIMES_THE_USUAL * usual)) & (by_age != people)
    if (slips := stands_out | (people > LARGEST_HOUSEHOLD)).any():
        raise unusual(
            tr(
                "'{file}' has households so large that they look like a slip or a code for 'unknown' ({rows}). Correct "
                "them, or leave unknown sizes empty.",
                rows=submissions.listed(slips),
                **facts,
            )
        )
    if _are_many(unsaid := (submissions.status == "") & np.isnan(people)):
        raise unusual(
            tr(
                "'{file}' has submissions with no size and no status ({rows}): empty dwellings, or households "
                "that gave no answer. Write 0 for an empty one, or 'refused' or 'absent' in a column 'status'.",
                rows=submissions.listed(unsaid),
                **facts,
            )
        )


def _are_many(doubtful: NDArray[np.bool_]) -> bool:
    return bool(
        doubtful.sum() > MOST_IN_DOUBT * len(doubtful) and doubtful.sum() >= min(FEWEST_IN_DOUBT, len(doubtful))
    )


def _check_places(submissions: Submissions, placed: Placed, plots: Zones, confirmed: bool) -> None:
    is_out = placed.plot == NOWHERE
    if (unknown := is_out & np.isnan(submissions.latitude)).any():
        raise CensusError(
            tr(
                "'{file}' names a plot that is not in '{layer}', such as '{name}' ({rows}). Correct the name, or "
                "choose the layer with all the plots.",
                file=submissions.name,
                rows=submissions.listed(unknown),
                layer=plots.layer,
                name=quotable(str(submissions.plot[unknown][0])),
            )
        )
    astray = is_out | placed.is_far
    if is_out.all() or (_are_many(astray) and not confirmed):
        doubt = tr(
            "{astray:,} of the {all:,} submissions in '{file}' lie outside their plots in '{layer}' ({rows}). "
            "Choose the plots that the teams were sent to, and check that latitude and longitude are not swapped.",
            astray=int(astray.sum()),
            all=len(astray),
            file=submissions.name,
            layer=plots.layer,
            rows=submissions.listed(astray),
        )
        raise CensusError(doubt) if is_out.all() else unusual(doubt)


def _check_recounts(submissions: Submissions, placed: Placed, plots: Zones) -> None:
    if (again := are_recounts(submissions, placed)).any():
        raise unusual(
            tr(
                "'{file}' seems to count {names} twice: another team, or a later visit, has like households at the "
                "same doors ({rows}). Delete one of the two counts, or reject it in review.",
                file=submissions.name,
                names=plots.listed(np.isin(np.arange(len(plots)), placed.plot[again])),
                rows=submissions.listed(again),
            )
        )


def _check_draw(submissions: Submissions, draws: Collection[str], layer: str) -> None:
    """Every draw has a P01, so the names alone would not show that they are other plots."""
    if draws and (others := sorted(set(submissions.draw.tolist()) - {"", *draws})):
        raise CensusError(
            tr(
                "'{file}' comes from the form of another draw ({theirs}) than '{layer}' ({ours}). Choose the plots "
                "that were drawn with that form.",
                file=submissions.name,
                theirs=listing([quotable(code) if code[0] != "D" else code[:7] for code in others]),
                layer=layer,
                ours=listing(sorted(draws)),
            )
        )


def _with_totals(groups: dict[str, NDArray[np.floating]]) -> dict[str, NDArray[np.floating]]:
    """With the children under five, and each sex, where the form's bands give them."""
    bands = {name.lower(): people for name, people in groups.items()}
    wholes = {
        UNDER_FIVE: ["f_00_04", "m_00_04"],
        "F_TL": [name for name in fields.AGE_GROUPS if name.startswith("f")],
        "M_TL": [name for name in fields.AGE_GROUPS if name.startswith("m")],
    }
    sums = {
        whole: np.sum([bands[name] for name in names], axis=0)
        for whole, names in wholes.items()
        if set(names) <= set(bands)
    }
    return {**sums, **groups}


def _ages_disagree(homes: Submissions) -> NDArray[np.bool_]:
    """The households that have all the form's bands of age, which do not add up to their size."""
    bands = [people for name, people in homes.groups.items() if name.lower() in fields.AGE_GROUPS]
    if len(bands) < len(fields.AGE_GROUPS):
        return np.zeros(len(homes.people), bool)
    return np.asarray((np.nansum(bands, axis=0) != homes.people) & (homes.people > 0) & ~np.isnan(bands).all(0))


def _group_shares(homes: Submissions, plot: NDArray[np.int64], plots: int) -> dict[str, NDArray[np.floating]]:
    """In each plot, by the households whose members were all given. NaN where there is none."""
    if not homes.groups:
        return {}
    members = np.array(list(homes.groups.values()))
    is_given = ~np.isnan(members).all(0) & (np.nan_to_num(members).max(0) <= homes.people) & ~_ages_disagree(homes)
    people = np.bincount(plot[is_given], homes.people[is_given], plots)
    if not people.any():
        return {}
    return {
        name: np.where(people > 0, ratio(np.bincount(plot[is_given], own[is_given], plots), people), np.nan)
        for name, own in _with_totals({name: np.nan_to_num(own) for name, own in homes.groups.items()}).items()
    }


def _notes(submissions: Submissions, placed: Placed) -> list[str]:
    disagree = _ages_disagree(submissions) & ~np.isin(submissions.status, WITHOUT_ANSWER)
    sentences = {
        tr("Counted by their size, which their age groups do not add up to: {rows} of '{file}'."): disagree,
        tr(
            "Counted in the plot that they lie in, and not the one that they name: {rows} of '{file}'."
        ): placed.is_moved,
        tr("Left out, because they lie outside the plots: {rows} of '{file}'."): placed.plot == NOWHERE,
        tr("Counted in the plot that they name, though recorded far from it: {rows} of '{file}'."): placed.is_far,
    }
    return [
        sentence.format(file=submissions.name, rows=submissions.listed(chosen))
        for sentence, chosen in sentences.items()
        if chosen.any()
    ]


def list_households(export: Submissions, plots: Zones, draws: Collection[str], confirmed: bool) -> Listing:
    """A household that gave no size is taken to be like the others of its plot. `draws` are the plots' codes."""
    says_nothing = (export.plot == "") & (export.status == "") & np.isnan(export.people) & np.isnan(export.latitude)
    is_repeat = are_repeats(export) & ~export.is_rejected
    submissions = export.where(~(says_nothing | is_repeat | export.is_rejected))
    if not len(submissions.row):
        raise CensusError(tr("'{file}' has no submission that is filled in and not rejected.", file=export.name))
    _check_draw(submissions, draws, plots.layer)
    _check_answers(submissions, confirmed)
    placed = place(submissions, plots)
    _check_places(submissions, placed, plots, confirmed)
    if not confirmed:
        _check_recounts(submissions, placed, plots)
    revisited = were_revisited(submissions, placed)
    kept = (placed.plot != NOWHERE) & ~revisited
    homes = submissions.where(kept)
    plot = placed.plot[kept]

    def by_plot(values: NDArray[Any]) -> NDArray[np.floating]:
        return np.bincount(plot, values, len(plots)).astype(float)

    has_size = homes.people > 0
    lacks_size = ~np.isin(homes.status, WITHOUT_PEOPLE) & ~has_size
    lacks_size &= np.isnan(homes.people) | np.isin(homes.status, WITHOUT_ANSWER)
    if lacks_size.any() and not has_size.any():
        raise CensusError(tr("No household in '{file}' has a size. Check the column of sizes.", file=export.name))
    listed = by_plot(np.nan_to_num(homes.people))
    mean_size = listed.sum() / max(has_size.sum(), 1)
    imputed = by_plot(lacks_size) * (listed + POOLING_HOUSEHOLDS * mean_size) / (by_plot(has_size) + POOLING_HOUSEHOLDS)

    # A plot that could not be reached may have been counted on another day, or been left half done.
    was_given_up = np.zeros(len(plots), bool)
    hours = hours_of(homes)
    order = np.argsort(hours, kind="stable") if not np.isnan(hours).any() else np.arange(len(hours))
    for own, status in zip(plot[order], homes.status[order]):
        was_given_up[own] = status == fields.PLOT_UNREACHABLE
    people = np.where((by_plot(np.ones(len(plot))) > 0) & ~was_given_up, listed + imputed, np.nan)

    tallies = {
        stored("Households with a size"): has_size,
        stored("Households with no size, taken to be like their neighbours"): lacks_size,
        stored("Empty dwellings and other buildings"): np.isin(homes.status, WITHOUT_PEOPLE[:2])
        | ((homes.people == 0) & ~lacks_size),
        stored("Sent twice, and left out"): is_repeat,
        stored("Rejected in review, and left out"): export.is_rejected,
        stored("Replaced by a later visit"): revisited,
        stored("Outside the plots, and left out"): placed.plot == NOWHERE,
    }
    return Listing(
        people=people,
        imputed=np.where(np.isnan(people), 0, imputed),
        households=np.where(np.isnan(people), np.nan, by_plot(has_size | lacks_size)),
        is_unreachable=was_given_up,
        groups={
            name: (shares * people).astype(float) for name, shares in _group_shares(homes, plot, len(plots)).items()
        },
        submissions={what: int(chosen.sum()) for what, chosen in tallies.items() if chosen.any()},
        notes=_notes(submissions, placed),
    )
