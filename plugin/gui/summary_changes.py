"""The newest run beside the one before it, read from their layers so that it also works in a reopened project."""

from __future__ import annotations

from html import escape
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..engine.report.legend import SOMEBODY
from ..engine.report.summary import number
from ..engine.report.words import off_by
from ..engine.runtime.errors import HearthError
from ..engine.runtime.language import tr
from ..processing.io.error_rows import ErrorRows
from ..processing.io.features import Features
from .run_layers import runs

ZONES_SHOWN = 3
NO_CHANGE = 0.005  # the largest share that prints as 0%
Row = tuple[str, str, str]  # a label, before and after


def _most_changed(before: NDArray[np.float64], after: NDArray[np.float64]) -> list[int]:
    change = np.nan_to_num(np.abs(after - before))
    return [zone for zone in np.argsort(-change, kind="stable")[:ZONES_SHOWN] if change[zone] >= SOMEBODY]


def _figures(zones: Features, field: str) -> NDArray[np.float64]:
    return np.array(zones.column(field), float)


def _total(zones: Features, field: str) -> str:
    return number(float(np.nansum(_figures(zones, field))))


def _people_changes(before: Features, after: Features) -> list[Row]:
    earlier, later = (_figures(zones, "pop_est") for zones in (before, after))
    return [(after.names[zone], number(earlier[zone]), number(later[zone])) for zone in _most_changed(earlier, later)]


def _error_changes(before: ErrorRows, after: ErrorRows) -> tuple[str, list[Row]]:
    """A verdict and its rows, or nothing unless both runs were scored on the same counts."""
    first, second = np.argsort(before.ids), np.argsort(after.ids)
    if not np.array_equal(before.true[first], after.true[second]):
        return "", []
    true = after.true[second]
    earlier = before.estimate[first] - true
    later = after.estimate[second] - true
    mean_before, mean_after = (float(np.abs(excess).mean()) for excess in (earlier, later))
    far_before, far_after = (
        int(np.sum(np.abs(excess) > np.maximum(true / 2, SOMEBODY))) for excess in (earlier, later)
    )
    rows = [
        (tr("Mean miss in a zone"), number(mean_before), number(mean_after)),
        (tr("Zones over 50% off"), number(far_before), number(far_after)),
    ]
    rows += [
        (after.names[second[zone]], off_by(earlier[zone]), off_by(later[zone]))
        for zone in _most_changed(earlier, later)
    ]
    change = (mean_after - mean_before) / max(mean_before, SOMEBODY)
    if abs(change) < NO_CHANGE:
        return tr("The error is as it was."), rows
    if change < 0:
        return tr("Better: the error fell by {share:.0%}.", share=-change), rows
    return tr("Worse: the error rose by {share:.0%}.", share=change), rows


def _changes(earlier: dict[str, Any], later: dict[str, Any]) -> str:
    before, after = (Features(run["ESTIMATES"]).without_shapes() for run in (earlier, later))
    rows = [
        (label, _total(before, field), _total(after, field))
        for label, field in ((tr("People"), "pop_est"), (tr("Dwellings"), "dwellings"))
    ]
    verdict = ""
    details: list[Row] = []
    if "ERRORS" in earlier and "ERRORS" in later:
        verdict, details = _error_changes(ErrorRows.of(earlier["ERRORS"]), ErrorRows.of(later["ERRORS"]))
    rows += details or _people_changes(before, after)
    verdict = verdict or tr("The two cannot be checked against the same counts.")
    head = (
        f'<tr><td></td><th align="right">{escape(tr("Before"))}</th><th align="right">{escape(tr("After"))}</th></tr>'
    )
    line = '<tr><td>{}</td><td align="right">{}</td><td align="right">{}</td></tr>'
    body = "".join(line.format(*map(escape, row)) for row in rows)
    title = f"<p><b>{escape(tr('Since the last run.'))}</b> {escape(verdict)}</p>"
    return f'{title}<table width="100%" cellpadding="1">{head}{body}</table>'


def _on_same_zones(one: dict[str, Any], other: dict[str, Any]) -> bool:
    first, second = one["ESTIMATES"], other["ESTIMATES"]
    return bool(first.featureCount() == second.featureCount() and first.extent() == second.extent())


def before_and_after() -> str:
    """HTML for what changed since the last run on the same zones. Nothing if the project has no such run."""
    usable = [run for run in runs() if "ESTIMATES" in run and run["ESTIMATES"].isValid()]
    earlier = next((run for run in usable[1:] if _on_same_zones(run, usable[0])), None)
    try:
        return _changes(earlier, usable[0]) if earlier else ""
    except HearthError:  # the earlier run's layers have lost their files or fields
        return ""
