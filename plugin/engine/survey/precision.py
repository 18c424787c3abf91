"""The precision that a number of plots should buy, and the plots that a precision takes.

It is a forecast, from an assumed variation between plots. The survey's own interval comes from its counts.
"""

from __future__ import annotations

import math

import numpy as np
from scipy import special

from ..runtime.errors import HearthError
from ..runtime.language import tr
from . import defaults
from .drawing import Design
from .frame import SamplingFrame
from .strata import BLANK

# Chance alone, as a variance for each person: 1 for the sizes of households, and 1 for a fifth of homes being empty.
CHANCE_VARIANCE = 2
BLANK_VARIATION = 2.0  # a judgement: most plots with no building found are empty, and a few hold a hamlet


def expected_precision(design: Design, variation: float = defaults.VARIATION) -> float:
    """Half the width of the total's 90% interval, as a share of the total."""
    frame = design.frame
    is_blank = frame.kind == BLANK
    people = frame.size.copy()
    if is_blank.any() and not is_blank.all():
        people[is_blank] *= frame.blank_land.share_of_people * people[~is_blank].sum() / people[is_blank].sum()
    plot_variance = (np.where(is_blank, BLANK_VARIATION, variation) * people) ** 2 + CHANCE_VARIANCE * people
    variance = np.sum((1 / design.probability - 1) * plot_variance)
    degrees_of_freedom = max(design.count - len(design.strata), 1)
    return float(special.stdtrit(degrees_of_freedom, 0.95) * math.sqrt(variance) / people.sum())


def plots_for(frame: SamplingFrame, precision: float, variation: float = defaults.VARIATION) -> int:
    """The fewest plots that should give this precision."""

    def reached(count: int) -> float:
        return expected_precision(Design(frame, count), variation)

    too_few = defaults.FEWEST_PLOTS - 1
    enough = min(defaults.MOST_PLOTS, len(frame))
    if reached(enough) > precision:
        raise HearthError(
            tr(
                "A survey takes {most:,} plots at most, which should give ±{best:.1%}. Ask for less precision.",
                most=defaults.MOST_PLOTS,
                best=reached(enough),
            )
        )
    while enough - too_few > 1:
        middle = (too_few + enough) // 2
        if reached(middle) <= precision:
            enough = middle
        else:
            too_few = middle
    return enough
