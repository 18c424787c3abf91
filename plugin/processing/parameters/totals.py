"""The total of people and its interval, as results of an algorithm."""

from __future__ import annotations

from ...engine.runtime.language import tr

TOTALS = {
    "TOTAL": tr("People in all zones"),
    "TOTAL_LOW": tr("Its 90% interval's low end"),
    "TOTAL_HIGH": tr("Its high end"),
}
