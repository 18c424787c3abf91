"""Plots as SVG, for the report and the dock alike."""

from __future__ import annotations

import math
from dataclasses import dataclass
from html import escape

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..runtime.language import figure_of, tr
from .legend import ERROR_COLOURS, ErrorClass, error_class

WIDTH, HEIGHT = 440, 320
LEFT, RIGHT, TOP, BOTTOM = 72, 420, 10, 274  # of the plotting area, in the picture's pixels
DOT_COLOURS = [*ERROR_COLOURS.values()]
DOT_COLOURS[ErrorClass.WITHIN] = "#6f7f78"  # the map's near-white would not show as a dot
BAND = 'fill="#888" fill-opacity="0.22"'
GUIDE = 'fill="none" stroke="#888"'
HEADROOM = 1.03  # keeps the largest dot off the plot's edge


def figure(title: str, content: str, wide: bool = False) -> str:
    """HTML for a picture under its caption, half the page's width unless `wide`. `content` is markup already."""
    opening = '<figure class="wide">' if wide else "<figure>"
    return f"{opening}<figcaption>{escape(title)}</figcaption>{content}</figure>"


@dataclass(frozen=True)
class Axis:
    """One side of a plot, with its range."""

    title: str
    low: float
    high: float
    rooted: bool = False  # a square-root scale opens up small values, and keeps a ±50% band straight
    signless: bool = False  # where words tell the two directions apart

    def along(self, values: NDArray[np.floating]) -> NDArray[np.floating]:
        """How far along the axis each value lies, from 0 to 1."""
        share = np.clip((values - self.low) / ((self.high - self.low) or 1), 0, 1)
        return np.sqrt(share) if self.rooted else share

    def ticks(self) -> NDArray[np.floating]:
        """A few round values to label."""
        span = (self.high - self.low) or 1
        if self.rooted:
            return np.unique([float(f"{span * share:.1g}") for share in (0, 0.05, 0.25, 0.6)])
        power = 10.0 ** math.floor(math.log10(span / 6))
        step = next(times * power for times in (1, 2, 5, 10) if times * power >= span / 6)
        return np.arange(math.ceil(self.low / step), math.floor(self.high / step) + 1) * step


@dataclass(frozen=True)
class Plot:
    """Two axes, and the SVG marks that can be drawn between them."""

    across: Axis
    up: Axis

    def place(self, x: ArrayLike, y: ArrayLike) -> tuple[NDArray[np.floating], NDArray[np.floating]]:
        """The picture's pixel coordinates for these values."""
        across = self.across.along(np.asarray(x, float))
        up = self.up.along(np.asarray(y, float))
        return np.interp(across, (0, 1), (LEFT, RIGHT)), np.interp(up, (0, 1), (BOTTOM, TOP))

    def line(self, x: ArrayLike, y: ArrayLike, style: str) -> str:
        """A line through the points. `style` is SVG attributes."""
        points = " ".join(f"{left:.1f},{top:.1f}" for left, top in zip(*self.place(x, y)))
        return f'<polyline points="{points}" {style}/>'

    def dots(self, x: NDArray[np.float64], y: NDArray[np.float64], kinds: NDArray[np.int_]) -> str:
        """Dots coloured by ErrorClass, one a spot so that thousands stay light. The wrong ones lie on top."""
        left, top = np.rint(self.place(x, y))
        is_wrong = kinds != ErrorClass.WITHIN
        spots = np.unique(np.column_stack([is_wrong, kinds, left, top]).astype(int), axis=0)  # sorted, too
        radius = 3 if len(spots) < 300 else 2
        return "".join(
            f'<circle cx="{a}" cy="{b}" r="{radius}" fill="{DOT_COLOURS[kind]}"/>' for _, kind, a, b in spots
        )

    def sides(self, above: str, below: str) -> str:
        """Words in the top left and bottom right corners."""
        style = 'fill="#555" font-style="italic"'
        return (
            f'<text x="{LEFT + 8}" y="{TOP + 14}" {style}>{escape(above)}</text>'
            f'<text x="{RIGHT}" y="{BOTTOM - 8}" text-anchor="end" {style}>{escape(below)}</text>'
        )

    def svg(self, marks: str) -> str:
        """The whole picture: these marks, the axes and their labels."""

        def text(x: float, y: float, anchor: str, words: str, turn: str = "") -> str:
            return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="#222" {turn}>{escape(words)}</text>'

        def label(value: float) -> str:
            return figure_of(value, ",.0f" if value == round(value) else ".3g")

        xs, ys = self.across.ticks(), self.up.ticks()
        lefts, tops = self.place(xs, ys)
        parts = [text(x, BOTTOM + 17, "middle", label(value)) for value, x in zip(xs, lefts)]
        parts += [
            text(LEFT - 5, y + 4, "end", label(value)) for value, y in zip(np.abs(ys) if self.up.signless else ys, tops)
        ]
        parts.append(text((LEFT + RIGHT) / 2, HEIGHT - 8, "middle", self.across.title))
        parts.append(text(-(TOP + BOTTOM) / 2, 13, "middle", self.up.title, 'transform="rotate(-90)"'))
        parts.append(f'<polyline points="{LEFT},{TOP} {LEFT},{BOTTOM} {RIGHT},{BOTTOM}" fill="none" stroke="#222"/>')
        return (
            f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" font-size="13" font-family="sans-serif">{marks}{"".join(parts)}</svg>'
        )


def scatter(
    true: NDArray[np.float64], estimate: NDArray[np.float64], rel_delta: NDArray[np.float64]
) -> tuple[Plot, str]:
    """Estimated against true people: the plot, for finding a clicked dot, and its SVG."""
    most = HEADROOM * max(true.max(), estimate.max(), 1)
    across = Axis(tr("True people (shaded: within 50%)"), 0, most, rooted=True)
    up = Axis(tr("Estimated people"), 0, most, rooted=True)
    plot = Plot(across, up)
    band = plot.line([0, most / 1.5, most, most], [0, most, most, most / 2], BAND)
    diagonal = plot.line([0, most], [0, most], GUIDE)
    sides = plot.sides(tr("Too many"), tr("Too few"))
    return plot, plot.svg(band + diagonal + sides + plot.dots(true, estimate, error_class(true, estimate, rel_delta)))


def error_by_size(area_km2: NDArray[np.float64], rel_delta: NDArray[np.float64], kinds: NDArray[np.int_]) -> str:
    """SVG of each zone's relative error against its area."""
    most = HEADROOM * area_km2.max()
    across = Axis(tr("Zone area, km²"), 0, most, rooted=True)
    up = Axis(tr("Off by, % (200 or more at the top)"), -100, 200, signless=True)
    plot = Plot(across, up)
    known = kinds != ErrorClass.NOT_SCORED
    heights = np.where(kinds == ErrorClass.WHERE_NONE_LIVE, up.high, -np.nan_to_num(rel_delta))
    band = plot.line([0, most, most, 0], [-50, -50, 50, 50], BAND)
    return plot.svg(
        band + plot.sides(tr("Too many"), tr("Too few")) + plot.dots(area_km2[known], heights[known], kinds[known])
    )


def distance_curve(km: NDArray[np.float64], percent: NDArray[np.int_]) -> str:
    """SVG of the share of people who live within each distance."""
    plot = Plot(Axis(tr("Distance, km"), 0, max(km[-1], 0.1)), Axis(tr("People within it, %"), 0, 100))
    return plot.svg(plot.line(km, percent, 'fill="none" stroke="#91017a" stroke-width="2"'))
