"""The total of people and its interval, as results of an algorithm."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.runtime.language import tr

if TYPE_CHECKING:
    pass

TOTALS = {
    "TOTAL": tr("People in all zones"),
    "TOTAL_LOW": tr("Its 90% interval's low end"),
    "TOTAL_HIGH": tr("Its high end"),
}
