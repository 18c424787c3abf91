"""What teaching, adapting and classifying came to, in words."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ..buildings.classification.classifier import Classifier
from ..buildings.fine_tuning.adapt import Adapted
from ..buildings.fine_tuning.teach import Taught
from ..runtime.language import figure_of, tr
from .summary import Summary


def of_teaching(taught: Taught) -> Summary:
    """Recall and precision before and after teaching, and which model is kept."""
    before, after = taught.before, taught.after
    rows = [
        (
            tr("Recall"),
            tr("{recall:.0%} before, {other_recall:.0%} after", recall=before.recall, other_recall=after.recall),
        ),
        (
            tr("Precision"),
            tr(
                "{precision:.0%} before, {other_precision:.0%} after",
                precision=before.precision,
                other_precision=after.precision,
            )
            if taught.alarms_checked
            else tr("not known"),
        ),
        (
            tr("Other ground taken for roof"),
            tr(
                "{unmarked_cover:.2%} before, {other_unmarked_cover:.2%} after",
                unmarked_cover=before.unmarked_cover,
                other_unmarked_cover=after.unmarked_cover,
            ),
        ),
    ]
    headline = (
        tr("The taught model is better")
        if taught.improved
        else tr("Teaching did not help, so the shipped model is kept")
    )
    summary = Summary(
        headline, {tr("On {buildings:,} buildings, each kept back in turn", buildings=after.buildings): rows}
    )
    if not taught.alarms_checked:
        summary.notes.append(
            tr("To measure precision, mark false alarms too, or give an area in which all buildings are marked.")
        )
    return summary


def of_adapting(adapted: Adapted) -> Summary:
    """The error on known totals before and after adapting, and which model is kept."""
    headline = (
        tr("The adapted model is better")
        if adapted.improved
        else tr("Adapting did not help, so the shipped model is kept")
    )
    rows = [
        (
            tr("Error"),
            tr(
                "{error_before:.0%} before, {error_after:.0%} after",
                error_before=adapted.error_before,
                error_after=adapted.error_after,
            ),
        )
    ]
    return Summary(headline, {tr("On {totals:,} totals, each kept back in turn", totals=adapted.totals): rows})


def of_classes(classifier: Classifier, shares: NDArray[np.float64] | None) -> Summary:
    """The classifier that ran, and each class's share of the land."""
    summary = Summary(tr(classifier.name))
    if classifier.classes and shares is not None:
        summary.tables[tr("Share of the land")] = [
            (tr("{name} (built)", name=name) if number in classifier.built else name, figure_of(share, ".1%"))
            for number, (name, share) in enumerate(zip(classifier.classes.names, shares))
        ]
    if not (classifier.built or classifier.radar_decides):
        summary.notes.append(
            tr("There is no building grid yet. Look at the classes, and run again with the built ones named.")
        )
    return summary
