"""A run's result in plain words, as text for the log and as HTML for the dock and the report."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from html import escape
from pathlib import Path

import numpy as np

from .building_grid import BUILDINGS_UNDER
from .estimate import Estimate
from .population.allocation import Allocation
from .population.homes import m2_per_dwelling
from .population.intervals import FEWEST_FOR_RANKS
from .population.query import Totals
from .population.rates import FEWEST_TO_HOLD_OUT
from .population.tally import WELL_SEEN
from .staging import staged
from .validation.comparison import Comparison
from .validation.metrics import Metrics

Rows = list[tuple[str, str]]
PAGE = Path(__file__).resolve().parents[2] / "resources" / "report.html"


@dataclass
class Summary:
    headline: str
    tables: dict[str, Rows] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def lines(self) -> list[str]:
        lines = [self.headline]
        for title, rows in self.tables.items():
            lines += [title, *(f"  {label}: {value}" for label, value in rows)]
        return lines + self.notes

    def html(self) -> str:
        parts = [f"<h3>{escape(self.headline)}</h3>"]
        for title, rows in self.tables.items():
            cells = "".join(
                f"<tr><td>{escape(label)}&nbsp;&nbsp;</td><td>{escape(value)}</td></tr>" for label, value in rows
            )
            parts.append(f"<p><b>{escape(title)}</b></p><table>{cells}</table>")
        return "".join(parts + [f"<p>{escape(note)}</p>" for note in self.notes])

    def save(self, path: Path) -> None:
        with staged(path) as partial:
            partial.write_text(PAGE.read_text(encoding="utf-8").replace("{summary}", self.html()), encoding="utf-8")


def _number(value: float, decimals: int = 0, unit: str = "") -> str:
    return "not defined" if math.isnan(value) else f"{value:,.{decimals}f}{unit}"


def _people(total: float, low: float, high: float) -> str:
    interval = f" (90% interval {low:,.0f} to {high:,.0f})" if high - low >= 1 else ""
    return f"{total:,.0f} people{interval}"


def _metric_rows(metrics: Metrics) -> Rows:
    return [
        ("Zones scored", _number(metrics.zones)),
        ("Sum of differences", _number(metrics.sum_delta, unit=" people")),
        ("RMSE", _number(metrics.rmse, unit=" people")),
        ("Pearson correlation", _number(metrics.pearson, 2)),
        ("AvgRelDelta", _number(metrics.avg_rel_delta, 1, "%")),
        ("R²", _number(metrics.r2, 2)),
    ]


def _left_out(comparison: Comparison) -> list[str]:
    reasons = comparison.left_out()
    return [f"Zones not scored: {reasons}."] if reasons else []


def of_comparison(comparison: Comparison, regions: Mapping[str, Metrics]) -> Summary:
    tables = {"All zones": _metric_rows(comparison.metrics())}
    tables.update({f"Region {name}": _metric_rows(metrics) for name, metrics in regions.items()})
    return Summary(comparison.title, tables, _left_out(comparison))


def of_totals(totals: Totals) -> Summary:
    """For one area."""
    rows = [("Dwellings", totals.dwellings[0]), ("People spread evenly, for want of buildings", totals.evenly[0])]
    rows += [(name, people[0]) for name, people in totals.groups.items()]
    known = [(label, _number(value)) for label, value in rows if not math.isnan(value)]
    summary = Summary(_people(totals.people[0], totals.low[0], totals.high[0]), {"In the area": known} if known else {})
    if totals.covered[0] < 0.995:
        summary.notes.append(
            f"The grid has an estimate for only {totals.covered[0]:.0%} of the area; the rest is not counted."
        )
    return summary


def zone_flags(allocation: Allocation) -> dict[str, np.ndarray]:
    """What a planner should know about some zones' numbers, with the zones that it holds for."""
    counted, coverage = allocation.counted, allocation.tally.coverage
    return {
        "no building found: people spread evenly": allocation.shares.on_seen > 0,
        "less than half seen: the unseen part's people are spread evenly": counted & (coverage < WELL_SEEN),
        "no count and partly unseen: the estimate is for the seen part only": ~counted
        & (coverage > 0)
        & (coverage < 0.995),
        "no count and no building found": ~counted & (coverage > 0) & (allocation.weight == 0),
        "no count and not seen: no estimate": np.isnan(allocation.people),
    }


def _run_rows(result: Estimate, device: str | None) -> Rows:
    allocation, grid, settings = result.allocation, result.site.grid, result.site.settings
    tally, rates, errors, counted = allocation.tally, allocation.rates, allocation.errors, int(allocation.counted.sum())
    if allocation.dwellings_per_person is not None:
        dwellings = "from the dwelling field"
    else:
        dwellings = f"{settings.inhabited_share:.0%} of the buildings"
        if BUILDINGS_UNDER[5] in grid.band_numbers:
            dwellings += f" of {settings.smallest_dwelling_m2:g} m² or more"
        if not grid.counts_buildings:
            dwellings += f", at an assumed {m2_per_dwelling(grid, settings):g} m² each"
    rows = [
        ("Zones", f"{counted:,} counted, {len(allocation.counted) - counted:,} without a count"),
        ("Land seen", f"{tally.seen_m2.sum() / (tally.seen_m2 + tally.unseen_m2).sum():.1%}"),
        ("Dwellings", f"{np.nansum(allocation.dwellings):,.0f} ({dwellings})"),
        ("Method", f"{rates.method}: {rates.reason}"),
        ("Model", str(grid.record.get("model", "unknown"))),
        ("Device", device or "none: an existing building grid was used"),
    ]
    if not allocation.counted.all():
        basis = f"calibrated on {errors.zones:,} held-out zones"
        if errors.zones < FEWEST_FOR_RANKS:
            basis = "an assumed factor of 2" + (f", adjusted by {errors.zones} held-out zones" if errors.zones else "")
        rows.append(("Intervals", basis))
    return rows


def of_estimate(result: Estimate, device: str | None) -> Summary:
    """`device` is the one that detected, if any did."""
    allocation, comparison = result.allocation, result.comparison
    summary = Summary(_people(*allocation.total()), notes=list(allocation.census.notes))
    if comparison:
        summary.tables[comparison.title] = _metric_rows(comparison.metrics())
    summary.tables["This run"] = _run_rows(result, device)
    if allocation.rates.errors:
        rows = [(method, _number(error, unit=" people")) for method, error in allocation.rates.errors.items()]
        summary.tables["Mean error on counted zones held out"] = rows
    if result.reference and result.reference is not comparison:
        summary.notes.append("The reference gives no independent check. " + "".join(_left_out(result.reference)))
    summary.notes += (
        _left_out(comparison)
        if comparison
        else [
            "There is no error map, because nothing independent can check the estimates. A reference layer of true "
            f"counts would give one, and so would counts for at least {FEWEST_TO_HOLD_OUT} well-seen zones."
        ]
    )
    for flag, zones in zone_flags(allocation).items():
        if zones.any():
            summary.notes.append(f"{flag.capitalize()} in {allocation.census.zones.listed(zones)}.")
    return summary
