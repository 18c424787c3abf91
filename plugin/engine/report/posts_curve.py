"""The curve of people reached against new sites, for the report and the dock alike."""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import NDArray

from ..runtime.language import tr
from .plots import Axis, Plot

MOST_DOTS = 40  # more would run together


class _Posts(Axis):
    def ticks(self) -> NDArray[np.floating]:
        """Only whole ones."""
        return np.unique(super().ticks().round())


def posts_curve(reached: NDArray[np.float64], people: float) -> str:
    """SVG of the share of people who are reached with no new site, with the first, with the first two, and so on."""
    posts = np.arange(len(reached))
    percent = 100 * reached / people
    across = _Posts(tr("New sites"), 0, max(posts[-1], 1))
    lowest = 10 * math.floor(percent[0] / 10)
    highest = min(max(10 * math.ceil(percent[-1] / 10), lowest + 10), 100)
    plot = Plot(across, Axis(tr("People within reach, %"), min(lowest, 90), highest))
    dots = "".join(
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3.5" fill="#91017a"/>' for x, y in zip(*plot.place(posts, percent))
    )
    line = plot.line(posts, percent, 'fill="none" stroke="#91017a" stroke-width="2"')
    return plot.svg(line + dots if len(posts) <= MOST_DOTS else line)
