"""Drawing plots from the frame, each with a known probability.

A stratum's plots are laid end to end along the frame's curve, each as long as its probability, and one is taken at
every whole step from a random start. So every stretch of the land gets its share, and no two plots come in a clump.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import defaults
from .frame import SamplingFrame
from .strata import stratify

CERTAIN = 1 - 1e-9


class Draw(NamedTuple):
    """The main plots, stratum by stratum along the curve; then the spares, stratum by stratum in their order of use."""

    plots: NDArray[np.intp]  # positions in the frame
    is_spare: NDArray[np.bool_]


def inclusion_probabilities(size: NDArray[np.floating], count: int) -> NDArray[np.floating]:
    """In proportion to size, and summing to `count`. A plot too large for that is certain."""
    is_certain = np.zeros(len(size), bool)
    while not is_certain.all():
        others = size * (count - is_certain.sum()) / size[~is_certain].sum()
        if (others[~is_certain] < CERTAIN).all():
            return np.where(is_certain, 1, others)
        is_certain |= others >= CERTAIN
    return np.ones(len(size))


class _Line:
    """One stratum's plots that are left to chance, laid end to end."""

    def __init__(self, plots: NDArray[np.intp], probability: NDArray[np.floating]) -> None:
        self.certain = plots[probability == 1]
        self._plots = plots[probability < 1]
        self._probability = probability[probability < 1]
        self._ends = np.cumsum(self._probability)
        self.count = round(self._ends[-1]) if len(self._ends) else 0

    def taken_from(self, start: float) -> NDArray[np.intp]:
        """The plots at `start`, which is under 1, and at each whole step after it."""
        return self._plots[np.searchsorted(self._ends[:-1], start + np.arange(self.count), "right")]

    def spares(self, start: float, wanted: int, random: np.random.RandomState) -> NDArray[np.intp]:
        """Half a step on from the main plots, each plot has the same chance as there, and so can stand for any."""
        taken = self.taken_from(start)
        between = random.permutation(np.setdiff1d(self.taken_from((start + 0.5) % 1), taken))
        if len(between) >= wanted:
            return between[:wanted]
        # Where much of the stratum is drawn, half a step often stays on the same plot.
        rest = np.flatnonzero(~np.isin(self._plots, np.append(taken, between)))
        race = random.standard_exponential(len(rest)) / self._probability[rest]
        return np.append(between, self._plots[rest[race.argsort()]])[:wanted]


class Design:
    """The strata and every plot's probability, for a survey of `count` plots or of the whole frame if that is less."""

    def __init__(
        self, frame: SamplingFrame, count: int = defaults.PLOTS, spare_share: float = defaults.SPARE_SHARE
    ) -> None:
        self.frame = frame
        self.count = min(count, len(frame))
        self.strata = stratify(frame.kind, frame.size, count, frame.blank_land.share_of_plots)
        self.stratum = np.zeros(len(frame), np.intp)  # by plot, as a position in `strata`
        self.probability = np.zeros(len(frame))
        for number, stratum in enumerate(self.strata):
            self.stratum[stratum.plots] = number
            self.probability[stratum.plots] = inclusion_probabilities(frame.size[stratum.plots], stratum.drawn)
        self._lines = [_Line(stratum.plots, self.probability[stratum.plots]) for stratum in self.strata]
        self._spare_share = spare_share

    def draw(self, seed: int) -> Draw:
        """One draw. The same seed gives the same plots on any machine."""
        random = np.random.RandomState(seed)  # numpy promises never to change this one's stream
        main = []
        spares = []
        for line, start in zip(self._lines, random.random_sample(len(self._lines))):
            main.append(np.union1d(line.taken_from(start), line.certain))
            spares.append(line.spares(start, math.ceil(self._spare_share * line.count), random))
        plots = np.concatenate([*main, *spares])
        return Draw(plots, np.arange(len(plots)) >= sum(map(len, main)))
