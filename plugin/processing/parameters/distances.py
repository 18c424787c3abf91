"""The distances within which given shares of people live, as results of an algorithm."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.report.legend import PERCENTILES
from ...engine.runtime.language import tr

if TYPE_CHECKING:
    from ...engine.planning.distances import Curve

KM_OUTPUTS = {f"KM_{percent}": tr("Km within which {percent}% live", percent=percent) for percent in PERCENTILES}


def km_results(curve: Curve | None) -> dict[str, float | None]:
    """The values of KM_OUTPUTS; None where there was nothing to measure to."""
    return {name: curve.km_holding(percent) if curve else None for name, percent in zip(KM_OUTPUTS, PERCENTILES)}
