"""Plots as SVG, for the report and the dock alike."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

import numpy as np

from ..runtime.language import figure_of, tr
from .legend import ERROR_COLOURS, WITHIN, error_class

WIDTH, HEIGHT = 440, 320
LEFT, RIGHT, TOP, BOTTOM = 72, 420, 10, 274
DOT_COLOURS = [*ERROR_COLOURS.values()]
DOT_COLOURS[WITHIN] = "#6f7f78"


def figure(title: str, content: str) -> str:
    return f"<figure><figcaption>{escape(title)}</figcaption>{content}</figure>"


@dataclass(frozen=True)
class Axis:
    title: str
    low: float
    high: float
    rooted: bool = False  # a square-root scale opens up small values, and keeps a ±50% band straight

    def along(self, values: np.ndarray) -> np.ndarray:
        share = np.clip((values - self.low) / ((self.high - self.low) or 1), 0, 1)
        return np.sqrt(share) if self.rooted else share

    def ticks(self) -> np.ndarray:
        span = (self.high - self.low) or 1
        if self.rooted:
            return np.unique([float(f"{span * share:.1g}") for share in (0, 0.05, 0.25, 0.6)])
        power = 10.0 ** math.floor(math.log10(span / 6))
        step = next(times * power for times in (1, 2, 5, 10) if times * power >= span / 6)
        return np.arange(math.ceil(self.low / step), math.floor(self.high / step) + 1) * step


@dataclass(frozen=True)
class Plot:
    across: Axis
    up: Axis

    def place(self, x: np.ndarray | Sequence[float], y: np.ndarray | Sequence[float]) -> tuple[np.ndarray, np.ndarray]:
        along, up = self.across.along(np.asarray(x, float)), self.up.along(np.asarray(y, float))
        return LEFT + along * (RIGHT - LEFT), BOTTOM + up * (TOP - BOTTOM)

    def line(self, x: np.ndarray | Sequence[float], y: np.ndarray | Sequence[float], style: str) -> str:
        return f'<polyline points="{" ".join(f"{a:.1f},{b:.1f}" for a, b in zip(*self.place(x, y)))}" {style}/>'

    def dots(self, x: np.ndarray, y: np.ndarray, rel_delta: np.ndarray) -> str:
        """One for each spot that has any, so that thousands of zones stay light. The wrong ones lie on top."""
        kinds = error_class(rel_delta)
        spots = np.unique(np.column_stack([kinds != WITHIN, kinds, *np.rint(self.place(x, y))]).astype(int), axis=0)
        radius = 3 if len(spots) < 300 else 2
        return "".join(
            f'<circle cx="{a}" cy="{b}" r="{radius}" fill="{DOT_COLOURS[kind]}"/>' for _, kind, a, b in spots
        )

    def svg(self, marks: str) -> str:
        def text(x: float, y: float, anchor: str, words: str, turn: str = "") -> str:
            return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="#222" {turn}>{escape(words)}</text>'

        def label(value: float) -> str:
            return figure_of(value, ",.0f" if value == round(value) else ".3g")

        xs, ys = self.across.ticks(), self.up.ticks()
        parts = [text(x, BOTTOM + 17, "middle", label(value)) for value, x in zip(xs, self.place(xs, xs)[0])]
        parts += [text(LEFT - 5, y + 4, "end", label(value)) for value, y in zip(ys, self.place(ys, ys)[1])]
        parts.append(text((LEFT + RIGHT) / 2, HEIGHT - 8, "middle", self.across.title))
        parts.append(text(-(TOP + BOTTOM) / 2, 13, "middle", self.up.title, 'transform="rotate(-90)"'))
        parts.append(f'<polyline points="{LEFT},{TOP} {LEFT},{BOTTOM} {RIGHT},{BOTTOM}" fill="none" stroke="#222"/>')
        return (
            f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" font-size="13" font-family="sans-serif">{marks}{"".join(parts)}</svg>'
        )


BAND, GUIDE = 'fill="#888" fill-opacity="0.22"', 'fill="none" stroke="#888"'


def scatter(true: np.ndarray, estimate: np.ndarray, rel_delta: np.ndarray) -> tuple[Plot, str]:
    most = 1.03 * max(true.max(), estimate.max(), 1)
    plot = Plot(
        Axis(tr("True people (shaded: within 50%)"), 0, most, True), Axis(tr("Estimated people"), 0, most, True)
    )
    band = plot.line([0, most / 1.5, most, most], [0, most, most, most / 2], BAND)
    return plot, plot.svg(band + plot.line([0, most], [0, most], GUIDE) + plot.dots(true, estimate, rel_delta))


def error_by_size(area_km2: np.ndarray, rel_delta: np.ndarray) -> str:
    most = 1.03 * area_km2.max()
    plot = Plot(Axis(tr("Zone area, km²"), 0, most, True), Axis(tr("Error, % (-200 or less at the foot)"), -200, 100))
    known = ~np.isnan(rel_delta)
    band = plot.line([0, most, most, 0], [-50, -50, 50, 50], BAND)
    return plot.svg(band + plot.dots(area_km2[known], rel_delta[known], rel_delta[known]))


def distance_curve(km: np.ndarray, percent: np.ndarray) -> str:
    plot = Plot(Axis(tr("Distance, km"), 0, max(km[-1], 0.1)), Axis(tr("People within it, %"), 0, 100))
    return plot.svg(plot.line(km, percent, 'fill="none" stroke="#91017a" stroke-width="2"'))
