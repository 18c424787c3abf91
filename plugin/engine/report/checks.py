"""The HRSL paper's checks on buildings, and its distances, in words and tables."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from ..analysis.distances import Curve
from ..validation.agreement import Agreement, combination_labels
from ..validation.households import HouseholdShares
from ..validation.labelled import DetectionScore
from .legend import PERCENTILES
from .plots import distance_curve, figure
from .summary import Summary, columns_of, number


def of_detection(scores: Mapping[str, DetectionScore], cell_arcsec: int) -> Summary:
    summary = Summary(f"Detection against labelled footprints, in cells of {cell_arcsec} arc-seconds")
    for name, score in scores.items():
        summary.tables[name] = [
            ("Precision", f"{number(score.precision, 3)} (of the cells found settled, those that are)"),
            ("Recall", f"{number(score.recall, 3)} (of the settled cells, those found)"),
            ("Coverage", f"{number(score.coverage, 3)} (of the labelled cells, those seen)"),
        ]
    rows = [
        {
            "Domain": name,
            "Precision": s.precision,
            "Recall": s.recall,
            "Coverage": s.coverage,
            "Found": s.hits,
            "False": s.alarms,
            "Missed": s.misses,
        }
        for name, s in scores.items()
    ]
    summary.sheets["Detection"] = columns_of(rows)
    return summary


def of_households(shares: HouseholdShares) -> Summary:
    """Takes no positions, because they are confidential."""
    figures = {
        "Households on seen land": shares.scored,
        "Within 100 m of a settled cell, %": shares.within_100_m,
        "Within 500 m, %": shares.within_500_m,
        "Left out: on unseen land or with no position": shares.left_out,
    }
    rows = [(label, number(value, 1 if "%" in label else 0)) for label, value in figures.items()]
    headline = f"{shares.within_100_m:.1f}% of households are within 100 m of a settled cell"
    return Summary(headline, {"Households": rows}, sheets={"Households": columns_of([figures])})


def of_agreement(agreement: Agreement) -> Summary:
    labels, km2 = combination_labels(agreement.names), agreement.km2
    rows = [(label, f"{area:,.2f} km² ({area / km2.sum():.1%})") for label, area in zip(labels, km2)]
    summary = Summary(f"All agree on {(km2[0] + km2[-1]) / km2.sum():.1%} of the land compared", {"Settled in": rows})
    summary.notes.append(f"Hearth stands alone in {agreement.patch_count:,} areas of two cells or more.")
    if len(agreement.patches) < agreement.patch_count:
        summary.notes.append(f"The largest {len(agreement.patches):,} are in the layer to review.")
    summary.sheets["Combinations"] = {"Settled in": labels, "km²": km2, "% of the land": 100 * km2 / km2.sum()}
    return summary


def of_verdicts(totals: Mapping[str, np.ndarray]) -> Summary:
    """Each verdict's areas, km², percent of the land and percent of the settled land."""
    rows = [
        (verdict.capitalize(), f"{areas:,.0f}: {land:.2f}% of the land, {settled:.2f}% of the settled land")
        for verdict, (areas, _, land, settled) in totals.items()
    ]
    columns = dict(zip(("Areas", "km²", "% of the land", "% of the settled land"), np.transpose(list(totals.values()))))
    return Summary(
        "Disagreements", {"Areas by verdict": rows}, sheets={"Verdicts": {"Verdict": list(totals), **columns}}
    )


def of_distances(headline: str, target: str, curve: Curve | None) -> Summary:
    if curve is None:
        return Summary(headline, notes=["With nothing to measure to, there are no distances."])
    rows = [(f"{percent}% live within", f"{curve.km_holding(percent):,.2f} km") for percent in PERCENTILES]
    percent = np.arange(101)
    km = np.array([curve.km_holding(float(share)) for share in percent])
    summary = Summary(headline, {f"Distance to the nearest {target}": rows})
    summary.figures.append(lambda: figure(f"People by distance to the nearest {target}", distance_curve(km, percent)))
    summary.sheets["Distances"] = {"People, %": percent[1:], "Within, km": km[1:]}
    return summary
