"""A survey's design in words and tables."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..runtime.language import stored, tr
from ..survey import defaults, fields
from ..survey.drawing import Design, Draw
from ..survey.frame import visits_to
from ..survey.precision import expected_precision
from ..survey.strata import BLANK
from .markup import Columns, Rows, number
from .summary import Summary

COUNTS_TO_COMPARE = (10, 20, 40, 80, 160, 320)
MINUTES_A_VISIT = 5
MINUTES_A_HECTARE = 4  # of walking, in lines 50 m apart at 3 km/h
LEAST_UNSEEN_SHARE = 0.005
FEWEST_TO_TRUST = 20  # plots: with fewer, the survey's own interval is itself a rough guess


def _plus_or_minus(share: float) -> str:
    return "±" + number(100 * share, int(0 < share < 0.095), "%")


def _precision_rows(design: Design, variation: float) -> Rows:
    frame = design.frame
    counts = sorted({design.count, *(min(count, len(frame)) for count in COUNTS_TO_COMPARE)})
    return [
        (
            tr("All {count:,} plots", count=count) if count == len(frame) else tr("{count:,} plots", count=count),
            _plus_or_minus(expected_precision(Design(frame, count), variation)),
        )
        for count in counts
    ]


def _strata_rows(design: Design, draw: Draw) -> Rows:
    spares = np.bincount(design.stratum[draw.plots[draw.is_spare]], minlength=len(design.strata))
    return [
        (
            fields.stratum_in_words(stratum.name).capitalize(),
            tr("{drawn:,} of {all:,}; spares: {spares:,}", drawn=stratum.drawn, all=len(stratum.plots), spares=spare),
        )
        for stratum, spare in zip(design.strata, spares.tolist())
    ]


def _work_rows(design: Design, draw: Draw) -> Rows:
    frame = design.frame
    main = draw.plots[~draw.is_spare]
    hectares = frame.area_m2[draw.plots] / 1e4
    visits = visits_to(frame.buildings[draw.plots], frame.built_m2[draw.plots])
    hours = (MINUTES_A_VISIT * visits + MINUTES_A_HECTARE * hectares) / 60
    return [
        (
            tr("Buildings to visit"),
            tr("{some:,.0f} of {all:,.0f}", some=frame.buildings[main].sum(), all=frame.buildings.sum()),
        ),
        (tr("Hectares to search on foot"), number(hectares[~draw.is_spare].sum(), 1)),
        (tr("Team-hours for both, without travel"), number(math.ceil(hours[~draw.is_spare].sum()))),
        (tr("Largest plot or spare, hectares"), number(hectares.max(), 1)),
        (tr("Longest plot or spare, hours"), number(hours.max(), 1)),
    ]


def _verdict(design: Design, variation: float) -> Rows:
    if design.count == len(design.frame):
        return [(tr("How precise?"), tr("These plots cover all the seen land, so this is a full count."))]
    forecast = tr(
        "About {usual} of the total, nine times in ten. That assumes that plots differ by {variation:.0%} in their "
        "people for the same buildings. With half that, expect {best}; with half as much again, {worst}.",
        usual=_plus_or_minus(expected_precision(design, variation)),
        variation=variation,
        best=_plus_or_minus(expected_precision(design, variation / 2)),
        worst=_plus_or_minus(expected_precision(design, variation * 1.5)),
    )
    return [(tr("How precise?"), forecast)]


def _notes(design: Design, draw: Draw) -> list[str]:
    frame = design.frame
    notes = []
    unseen_share = frame.unseen_m2 / (frame.unseen_m2 + frame.area_m2.sum())
    if unseen_share >= LEAST_UNSEEN_SHARE:
        notes.append(
            tr(
                "{share:.0%} of the area was not seen. It has no plots, and the survey will say nothing of its people.",
                share=unseen_share,
            )
        )
    if (frame.kind == BLANK).all():
        notes.append(tr("No building was found anywhere, so plots are drawn by area, and may do much worse than this."))
    elif not (frame.kind == BLANK).any():
        notes.append(tr("Every plot of the area has buildings, so none is drawn on land where nothing was found."))
    if design.count < min(FEWEST_TO_TRUST, len(frame)):
        notes.append(tr("With under {count} plots, the survey's own interval will be rough.", count=FEWEST_TO_TRUST))
    if draw.is_spare.any():
        notes.append(
            tr(
                "If a plot cannot be reached, count the first unused spare of its stratum. Never swap a plot because "
                "it is empty, far or crowded."
            )
        )
    return notes


def _sheet(columns: Mapping[str, NDArray[Any]]) -> Columns:
    return {
        stored("Plot"): columns[fields.PLOT],
        stored("Zone"): columns[fields.ZONE],
        stored("Kind"): columns[fields.KIND],
        stored("Buildings"): columns[fields.BUILDINGS].round(),
        stored("Hectares"): columns[fields.AREA_M2] / 1e4,
        stored("Weight"): columns[fields.WEIGHT],
    }


def of_design(
    design: Design, draw: Draw, columns: Mapping[str, NDArray[Any]], variation: float = defaults.VARIATION
) -> Summary:
    """What the plots should buy, what they cost, and how they were drawn. `columns` are the layer's."""
    return Summary(
        tr("Plots to count: {count:,}. Spares: {spares:,}.", count=design.count, spares=int(draw.is_spare.sum())),
        tables={
            tr("Precision to expect"): _precision_rows(design, variation),
            tr("Plots by kind of settlement"): _strata_rows(design, draw),
            tr("Work"): _work_rows(design, draw),
        },
        notes=_notes(design, draw),
        sheets={stored("Plots"): _sheet(columns)},
        verdict=_verdict(design, variation),
    )
