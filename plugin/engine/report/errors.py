"""How wrong the estimates are, in words, tables and figures."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import partial

import numpy as np
from numpy.typing import NDArray

from ..geometry.zones import Zones
from ..runtime.language import stored, tr
from ..validation.comparison import PLOTS_FROM_THE_OTHERS, Comparison
from ..validation.metrics import Metrics
from .legend import SOMEBODY, ErrorClass, error_class
from .maps import ZoneMap
from .markup import WHICH_WAY
from .plots import error_by_size, figure, scatter
from .summary import Rows, Summary, columns_of, number
from .words import off_by

LARGEST_LISTED = 5
SIZE_CLASSES = 5  # zones are tabled by fifths, from the smallest to the largest


def metric_rows(metrics: Metrics, what: str) -> Rows:
    """The error measures, each with what it means. `what` is the thing counted, in the user's language."""
    return [
        (tr("Zones scored"), number(metrics.zones)),
        (
            tr("Sum of differences"),
            tr("{sum_delta} {what} (all the zones' misses added up)", sum_delta=number(metrics.sum_delta), what=what),
        ),
        (
            tr("RMSE"),
            tr(
                "{rmse} {what} (a zone's typical miss, with large ones weighing more)",
                rmse=number(metrics.rmse),
                what=what,
            ),
        ),
        (
            tr("Pearson correlation"),
            tr("{pearson} (1 if estimates rise exactly with the counts)", pearson=number(metrics.pearson, 2)),
        ),
        (
            tr("AvgRelDelta"),
            tr(
                "{avg_rel_delta} (a zone's mean miss as a share of its count)",
                avg_rel_delta=number(metrics.avg_rel_delta, 1, "%"),
            ),
        ),
        ("R²", tr("{r2} (1 is perfect, and 0 no better than the mean)", r2=number(metrics.r2, 2))),
    ]


def metric_columns(metrics: Metrics) -> dict[str, float]:
    """The error measures as one row of a spreadsheet."""
    return {
        stored("Zones"): metrics.zones,
        stored("Sum of differences"): metrics.sum_delta,
        "RMSE": metrics.rmse,
        stored("Pearson"): metrics.pearson,
        "AvgRelDelta": metrics.avg_rel_delta,
        "R²": metrics.r2,
    }


def left_out(comparison: Comparison) -> list[str]:
    """A note on why some zones were not scored, if any were not."""
    reasons = comparison.left_out()
    return [tr("Zones not scored: {reasons}.", reasons=reasons)] if reasons else []


def _classes(comparison: Comparison) -> NDArray[np.int_]:
    true = np.where(comparison.scored, comparison.true, np.nan)
    return error_class(true, comparison.estimate, comparison.rel_delta)


def _size_figure(zones: Zones, comparison: Comparison) -> str:
    svg = error_by_size(zones.area_m2 / 1e6, comparison.rel_delta, _classes(comparison))
    return figure(tr("Error against zone size"), svg)


def _scatter_figure(comparison: Comparison) -> str:
    scored = comparison.scored
    _, svg = scatter(comparison.true[scored], comparison.estimate[scored], comparison.rel_delta[scored])
    return figure(tr("True against estimated"), svg)


def _largest(zones: Zones, comparison: Comparison, causes: NDArray[np.str_]) -> Rows:
    """The zones that miss the most people, each with its cause if its error is large."""
    miss = np.abs(comparison.excess)
    order = np.argsort(-miss, kind="stable")[:LARGEST_LISTED]
    rows = []
    for zone in order[miss[order] >= SOMEBODY]:
        words = off_by(comparison.excess[zone])
        rows.append(
            (zones.names[zone], tr("{miss}: {cause}", miss=words, cause=tr(causes[zone])) if causes[zone] else words)
        )
    return rows


def add_errors(summary: Summary, zones: Zones, comparison: Comparison, causes: NDArray[np.str_] | None = None) -> None:
    """Add a comparison's largest errors, measures, map and plots to a summary."""
    if causes is not None and (largest := _largest(zones, comparison, causes)):
        summary.tables[tr("The largest errors, and their likeliest causes")] = largest
    summary.tables[comparison.title] = metric_rows(comparison.metrics(), tr("people"))
    misplaced = _classes(comparison) == ErrorClass.WHERE_NONE_LIVE
    if misplaced.any():
        placed = tr(
            "{people:,.0f}, in {names}", people=comparison.estimate[misplaced].sum(), names=zones.listed(misplaced)
        )
        summary.tables[comparison.title].append((tr("People placed where none live"), placed))
    if comparison.title != PLOTS_FROM_THE_OTHERS:  # a survey's own notes say which plots were not counted
        summary.notes += left_out(comparison)
    summary.figures += [
        lambda: ZoneMap(zones).errors(comparison.title, _classes(comparison), comparison.excess),
        partial(_scatter_figure, comparison),
        partial(_size_figure, zones, comparison),
    ]


def error_columns(zones: Zones, comparison: Comparison, causes: NDArray[np.str_] | None = None) -> dict[str, object]:
    """A table of each zone's true count, estimate and error."""
    ways = {stored("too many"): comparison.excess >= SOMEBODY, stored("too few"): comparison.excess <= -SOMEBODY}
    columns: dict[str, object] = {
        stored("Zone"): zones.names,
        stored("True"): comparison.true,
        stored("Estimate"): comparison.estimate,
        stored("Error, %"): comparison.rel_delta,
        stored("Not scored because"): comparison.unscored,
        WHICH_WAY: np.select(list(ways.values()), list(ways), ""),
    }
    return columns if causes is None else {**columns, stored("Likeliest cause"): causes}


def _regressions(comparison: Comparison, urban: NDArray[np.float64] | None) -> list[dict[str, object]]:
    """The HRSL paper's coarse-to-fine check. `urban` is 1, 0 or NaN."""
    domains = {stored("All"): np.ones(len(comparison.true), bool)}
    if urban is not None:
        domains[stored("Urban")] = urban == 1
        domains[stored("Rural")] = urban == 0
    rows: list[dict[str, object]] = []
    for name, among in domains.items():
        metrics = comparison.metrics(among)
        rows.append(
            {
                stored("Domain"): name,
                stored("Zones"): metrics.zones,
                stored("Slope"): metrics.slope,
                stored("Intercept"): metrics.intercept,
                stored("Regression R²"): metrics.regression_r2,
                stored("Error factor"): metrics.error_factor,
            }
        )
    return rows


def _by_size(zones: Zones, comparison: Comparison) -> list[dict[str, object]]:
    known = np.flatnonzero(~np.isnan(comparison.rel_delta))
    ordered = known[np.argsort(zones.area_m2[known], kind="stable")]
    return [
        {
            stored("Largest area, km²"): zones.area_m2[part].max() / 1e6,
            stored("Zones"): len(part),
            stored("Median error, %"): np.median(comparison.rel_delta[part]),
            "AvgRelDelta": np.abs(comparison.rel_delta[part]).mean(),
        }
        for part in np.array_split(ordered, SIZE_CLASSES)
        if len(part)
    ]


def of_evaluation(
    zones: Zones,
    people: Comparison,
    dwellings: Comparison | None,
    regions: NDArray[np.str_] | None,
    urban: NDArray[np.float64] | None,
) -> Summary:
    """Estimates against true counts: overall, by region, by urban (1) and rural (0), and by zone size."""
    metrics = people.metrics()
    summary = Summary(tr("{zones:,} zones scored", zones=metrics.zones))
    add_errors(summary, zones, people)
    if not math.isnan(metrics.regression_r2):
        summary.tables[people.title].append(
            (tr("Error factor"), tr("{error_factor:.2f} (the HRSL paper's 1 / √R²)", error_factor=metrics.error_factor))
        )
    if dwellings:
        summary.tables[tr("Dwellings")] = metric_rows(dwellings.metrics(), tr("dwellings"))
    parts = {stored("Overall"): np.ones(len(zones), bool)}
    if regions is not None:
        parts.update({str(name): regions == name for name in np.unique(regions)})
    rows = [
        {stored("Region"): region, stored("Of"): what, **metric_columns(comparison.metrics(among))}
        for what, comparison in ((stored("People"), people), (stored("Dwellings"), dwellings))
        if comparison
        for region, among in parts.items()
    ]
    sheets = {
        stored("By region"): rows,
        stored("True regressed on estimated"): _regressions(people, urban),
        stored("By zone size"): _by_size(zones, people),
    }
    summary.sheets = {title: columns_of(rows) for title, rows in sheets.items() if rows}
    summary.sheets[stored("Zones")] = error_columns(zones, people)
    return summary


def side_by_side(zones: Zones, comparisons: Mapping[str, Comparison]) -> Summary:
    """Several grids' errors in one table, with a map of each. They must all score the same zones."""
    metrics = {name: comparison.metrics() for name, comparison in comparisons.items()}
    first = next(iter(comparisons.values()))
    summary = Summary(
        tr("{count} grids on the same {zones:,} zones", count=len(metrics), zones=first.metrics().zones),
        notes=left_out(first),
    )
    summary.tables[tr("AvgRelDelta")] = [(name, number(found.avg_rel_delta, 1, "%")) for name, found in metrics.items()]
    view = ZoneMap(zones)
    summary.figures = [
        partial(view.errors, name, _classes(comparison), comparison.excess) for name, comparison in comparisons.items()
    ]
    summary.sheets[stored("Grids")] = columns_of(
        [{stored("Grid"): name, **metric_columns(found)} for name, found in metrics.items()]
    )
    return summary
