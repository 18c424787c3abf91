"""The HRSL paper's checks on buildings, and its distances, in words and tables."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ..planning.distances import Curve
from ..planning.urban import Clusters
from ..runtime.language import stored, tr
from ..validation.agreement import Agreement, combination_labels
from ..validation.households import HouseholdShares
from ..validation.labelled import DetectionScore
from .legend import PERCENTILES
from .plots import distance_curve, figure
from .summary import Summary, columns_of, number


def of_detection(scores: Mapping[str, DetectionScore], cell_arcsec: int) -> Summary:
    """Precision and recall against labelled footprints, for each domain."""
    summary = Summary(
        tr("Detection against labelled footprints, in cells of {cell_arcsec} arc-seconds", cell_arcsec=cell_arcsec)
    )
    for name, score in scores.items():
        summary.tables[tr(name)] = [
            (
                tr("Precision"),
                tr("{precision} (of the cells found settled, those that are)", precision=number(score.precision, 3)),
            ),
            (tr("Recall"), tr("{recall} (of the settled cells, those found)", recall=number(score.recall, 3))),
            (
                tr("Coverage"),
                tr("{coverage} (of the labelled cells, those seen)", coverage=number(score.seen_share, 3)),
            ),
        ]
    rows = [
        {
            stored("Domain"): name,
            stored("Precision"): score.precision,
            stored("Recall"): score.recall,
            stored("Coverage"): score.seen_share,
            stored("Found"): score.hits,
            stored("False"): score.alarms,
            stored("Missed"): score.misses,
        }
        for name, score in scores.items()
    ]
    summary.sheets[stored("Detection")] = columns_of(rows)
    return summary


def of_households(shares: HouseholdShares) -> Summary:
    """How near surveyed households are to settled cells. It takes no positions, because they are confidential."""
    figures = {
        stored("Households on seen land"): shares.scored,
        stored("Within 100 m of a settled cell, %"): shares.within_100_m,
        stored("Within 500 m, %"): shares.within_500_m,
        stored("Left out: on unseen land or with no position"): shares.left_out,
    }
    rows = [(tr(label), number(value, 1 if "%" in label else 0)) for label, value in figures.items()]
    headline = tr(
        "{within_100_m:.1f}% of households are within 100 m of a settled cell", within_100_m=shares.within_100_m
    )
    return Summary(headline, {tr("Households"): rows}, sheets={stored("Households"): columns_of([figures])})


def of_agreement(agreement: Agreement) -> Summary:
    """The land that each combination of settlement layers calls settled."""
    labels = combination_labels(agreement.names)
    km2 = agreement.km2
    rows = [
        (label, tr("{area:,.2f} km² ({other_area:.1%})", area=area, other_area=area / km2.sum()))
        for label, area in zip(labels, km2)
    ]
    agreed = (km2[0] + km2[-1]) / km2.sum()  # settled in none of the layers, or in all
    summary = Summary(tr("All agree on {km2:.1%} of the land compared", km2=agreed), {tr("Settled in"): rows})
    summary.notes.append(
        tr("Hearth stands alone in {patch_count:,} areas of two cells or more.", patch_count=agreement.patch_count)
    )
    if len(agreement.patches) < agreement.patch_count:
        summary.notes.append(tr("The largest {count:,} are in the layer to review.", count=len(agreement.patches)))
    summary.sheets[stored("Combinations")] = {
        stored("Settled in"): labels,
        "km²": km2,
        stored("% of the land"): 100 * km2 / km2.sum(),
    }
    return summary


def of_verdicts(totals: Mapping[str, NDArray[np.float64]]) -> Summary:
    """Reviewed disagreements. `totals` has each verdict's areas, km², and percent of the land and the settled land."""
    rows = [
        (
            tr(verdict).capitalize(),
            tr(
                "{areas:,.0f}: {land:.2f}% of the land, {settled:.2f}% of the settled land",
                areas=areas,
                land=land,
                settled=settled,
            ),
        )
        for verdict, (areas, _, land, settled) in totals.items()
    ]
    headers = (stored("Areas"), "km²", stored("% of the land"), stored("% of the settled land"))
    columns = dict(zip(headers, np.transpose(list(totals.values()))))
    return Summary(
        tr("Disagreements"),
        {tr("Areas by verdict"): rows},
        sheets={stored("Verdicts"): {stored("Verdict"): list(totals), **columns}},
    )


def of_distances(headline: str, target: str, curve: Curve | None) -> Summary:
    """People by distance to the nearest `target`. There is no curve where there was nothing to measure to."""
    if curve is None:
        return Summary(headline, notes=[tr("With nothing to measure to, there are no distances.")])
    rows = [
        (
            tr("{percent}% live within", percent=percent),
            tr("{km_holding:,.2f} km", km_holding=curve.km_holding(percent)),
        )
        for percent in PERCENTILES
    ]
    percent = np.arange(101)
    km = np.array([curve.km_holding(float(share)) for share in percent])
    summary = Summary(headline, {tr("Distance to the nearest {target}", target=target): rows})
    summary.figures.append(
        lambda: figure(tr("People by distance to the nearest {target}", target=target), distance_curve(km, percent))
    )
    summary.sheets[stored("Distances")] = {stored("People, %"): percent[1:], stored("Within, km"): km[1:]}
    return summary


def of_clusters(clusters: Clusters, curve: Curve | None) -> Summary:
    """The urban share, and people by distance to the nearest cluster if there is one."""
    headline = tr("{urban_percent:.1f}% of people live in urban clusters", urban_percent=clusters.urban_percent)
    summary = of_distances(headline, tr("urban cluster"), curve)
    urban = {stored("Clusters"): [clusters.number.max()], stored("Urban share, %"): [clusters.urban_percent]}
    summary.sheets = {stored("Urban"): urban, **summary.sheets}
    return summary
