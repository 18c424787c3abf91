"""How wrong the estimates are, in words, tables and figures."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import partial

import numpy as np

from ..validation.comparison import Comparison
from ..validation.metrics import Metrics
from ..zones import Zones
from .maps import ZoneMap
from .plots import error_by_size, figure, scatter
from .summary import Rows, Summary, columns_of, number

SIZE_CLASSES = 5


def metric_rows(metrics: Metrics, what: str = "people") -> Rows:
    return [
        ("Zones scored", number(metrics.zones)),
        ("Sum of differences", f"{number(metrics.sum_delta)} {what} (all the zones' misses added up)"),
        ("RMSE", f"{number(metrics.rmse)} {what} (a zone's typical miss, with large ones weighing more)"),
        ("Pearson correlation", f"{number(metrics.pearson, 2)} (1 if estimates rise exactly with the counts)"),
        ("AvgRelDelta", f"{number(metrics.avg_rel_delta, 1, '%')} (a zone's mean miss as a share of its count)"),
        ("R²", f"{number(metrics.r2, 2)} (1 is perfect, and 0 no better than the mean)"),
    ]


def metric_columns(metrics: Metrics) -> dict[str, float]:
    return {
        "Zones": metrics.zones,
        "Sum of differences": metrics.sum_delta,
        "RMSE": metrics.rmse,
        "Pearson": metrics.pearson,
        "AvgRelDelta": metrics.avg_rel_delta,
        "R²": metrics.r2,
    }


def left_out(comparison: Comparison) -> list[str]:
    reasons = comparison.left_out()
    return [f"Zones not scored: {reasons}."] if reasons else []


def _scatter_figure(comparison: Comparison) -> str:
    scored = comparison.scored
    _, svg = scatter(comparison.true[scored], comparison.estimate[scored], comparison.rel_delta[scored])
    return figure("True against estimated", svg)


def add_errors(summary: Summary, zones: Zones, comparison: Comparison) -> None:
    summary.tables[comparison.title] = metric_rows(comparison.metrics())
    summary.notes += left_out(comparison)
    summary.figures += [
        lambda: ZoneMap(zones).errors(comparison.title, comparison.rel_delta),
        partial(_scatter_figure, comparison),
        lambda: figure("Error against zone size", error_by_size(zones.area_m2 / 1e6, comparison.rel_delta)),
    ]


def error_columns(zones: Zones, comparison: Comparison) -> dict[str, object]:
    columns = {"Zone": zones.names, "True": comparison.true, "Estimate": comparison.estimate}
    return {**columns, "Error, %": comparison.rel_delta, "Not scored because": comparison.unscored}


def _regressions(comparison: Comparison, urban: np.ndarray | None) -> list[dict[str, object]]:
    """The HRSL paper's coarse-to-fine check. `urban` is 1, 0 or NaN."""
    domains = {"All": np.True_} if urban is None else {"All": np.True_, "Urban": urban == 1, "Rural": urban == 0}
    rows: list[dict[str, object]] = []
    for name, among in domains.items():
        metrics = comparison.metrics(among)
        line = {"Slope": metrics.slope, "Intercept": metrics.intercept, "Regression R²": metrics.regression_r2}
        rows.append({"Domain": name, "Zones": metrics.zones, **line, "Error factor": metrics.error_factor})
    return rows


def _by_size(zones: Zones, comparison: Comparison) -> list[dict[str, object]]:
    known = np.flatnonzero(~np.isnan(comparison.rel_delta))
    ordered = known[np.argsort(zones.area_m2[known], kind="stable")]
    return [
        {
            "Largest area, km²": zones.area_m2[part].max() / 1e6,
            "Zones": len(part),
            "Median error, %": np.median(comparison.rel_delta[part]),
            "AvgRelDelta": np.abs(comparison.rel_delta[part]).mean(),
        }
        for part in np.array_split(ordered, SIZE_CLASSES)
        if len(part)
    ]


def of_evaluation(
    zones: Zones, people: Comparison, dwellings: Comparison | None, regions: np.ndarray | None, urban: np.ndarray | None
) -> Summary:
    metrics = people.metrics()
    summary = Summary(f"{metrics.zones:,} zones scored")
    add_errors(summary, zones, people)
    if not math.isnan(metrics.regression_r2):
        summary.tables[people.title].append(("Error factor", f"{metrics.error_factor:.2f} (the HRSL paper's 1 / √R²)"))
    if dwellings:
        summary.tables["Dwellings"] = metric_rows(dwellings.metrics(), "dwellings")
    parts = {
        "Overall": np.True_,
        **({} if regions is None else {str(name): regions == name for name in np.unique(regions)}),
    }
    rows = [
        {"Region": region, "Of": what, **metric_columns(comparison.metrics(among))}
        for what, comparison in (("People", people), ("Dwellings", dwellings))
        if comparison
        for region, among in parts.items()
    ]
    sheets = {
        "By region": rows,
        "True regressed on estimated": _regressions(people, urban),
        "By zone size": _by_size(zones, people),
    }
    summary.sheets = {title: columns_of(rows) for title, rows in sheets.items() if rows}
    summary.sheets["Zones"] = error_columns(zones, people)
    return summary


def side_by_side(zones: Zones, comparisons: Mapping[str, Comparison]) -> Summary:
    """They must all score the same zones."""
    metrics = {name: comparison.metrics() for name, comparison in comparisons.items()}
    first = next(iter(comparisons.values()))
    summary = Summary(f"{len(metrics)} grids on the same {first.metrics().zones:,} zones", notes=left_out(first))
    summary.tables["AvgRelDelta"] = [(name, number(found.avg_rel_delta, 1, "%")) for name, found in metrics.items()]
    view = ZoneMap(zones)
    summary.figures = [partial(view.errors, name, comparison.rel_delta) for name, comparison in comparisons.items()]
    summary.sheets["Grids"] = columns_of([{"Grid": name, **metric_columns(found)} for name, found in metrics.items()])
    return summary
