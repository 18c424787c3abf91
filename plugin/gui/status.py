"""The lines above Run: what is still missing, or else what a run would do and how long it would take."""

from __future__ import annotations

import math
from collections.abc import Mapping
from html import escape

from qgis.core import QgsSettings
from qgis.PyQt.QtCore import QObject, QThreadPool, QTimer, pyqtSignal

from ..engine.buildings.choices import Quality
from ..engine.buildings.forecast import Forecast
from ..engine.runtime.language import tr
from ..processing.preflight import Readiness
from .labels import duration

PACE = "hearth/pace"  # how this machine's last long run compared with its forecast
TOTAL_LINK = "hearth:total"
SURVEY_LINK = "hearth:survey"
LONG_RUN_S = 5
SLOW_CHECK_MS = 400  # after which the user is told of it


def note_pace(seconds: float, forecast: Forecast) -> None:
    """Learn from a run that detected how this machine compares with the forecast."""
    if seconds > LONG_RUN_S and forecast.seconds:
        QgsSettings().setValue(PACE, min(max(seconds / forecast.seconds, 0.1), 10))


def _forecast_text(forecast: Forecast, seconds_by_quality: Mapping[Quality, float]) -> str:
    """The time and disk to expect, and the time at each quality where those differ."""
    pace = QgsSettings().value(PACE, 1.0, float)
    text = tr(
        "It should take about {seconds}, and up to {megabytes:,} MB of disk.",
        seconds=duration(pace * forecast.seconds),
        megabytes=max(math.ceil(forecast.megabytes), 1),
    )
    careful = duration(pace * seconds_by_quality[Quality.CAREFUL])
    fast = duration(pace * seconds_by_quality[Quality.FAST])
    if careful == fast:
        return text
    return text + " " + tr("Careful takes {careful}, and fast {fast}.", careful=careful, fast=fast)


def _assumption_html(assumption: str) -> str:
    """That the total will be one, what it is, and the two ways to do better."""
    warning = tr("The total will be an assumption, not a count.")
    basis = tr("It assumes {assumption}.", assumption=assumption)
    offers = {TOTAL_LINK: tr("Give one known total"), SURVEY_LINK: tr("Plan a survey")}
    links = " · ".join(f'<a href="{address}">{escape(label)}</a>' for address, label in offers.items())
    return f"<b>{escape(warning)}</b> {escape(basis)}<br>{links}"


def status_html(readiness: Readiness) -> str:
    """What needs the user's attention is bold."""
    overlap = [readiness.overlap.warning()] if readiness.overlap else []
    if readiness.missing:
        return "<br>".join(f"<b>{escape(line)}</b>" for line in readiness.missing + overlap)
    plans = list(readiness.plans)
    if readiness.forecast:
        plans.append(_forecast_text(readiness.forecast, readiness.seconds_by_quality))
    lines = [escape(" ".join(plans))] if plans else []
    lines += [f"<b>{escape(line)}</b>" for line in overlap]
    if readiness.assumption:
        lines.insert(0, _assumption_html(readiness.assumption))
    return "<br>".join(lines)


class Checker(QObject):
    """Finishes checks in the background, since a large workbook or a folder of scenes takes seconds to open."""

    checked = pyqtSignal(object)  # the last Readiness that was given
    slow = pyqtSignal()
    _finished = pyqtSignal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._awaited: Readiness | None = None
        self._pool = QThreadPool(self)
        self._pool.setMaxThreadCount(1)
        self._patience = QTimer(self)
        self._patience.setSingleShot(True)
        self._patience.setInterval(SLOW_CHECK_MS)
        self._patience.timeout.connect(self.slow)
        self._finished.connect(self._take)

    @property
    def is_busy(self) -> bool:
        """Whether a check is awaited."""
        return self._awaited is not None

    def start(self, readiness: Readiness) -> None:
        """Finish this check, in place of any other."""
        self._awaited = readiness
        self._patience.start()

        def work() -> None:
            if readiness is self._awaited:
                readiness.finish()
                self._finished.emit(readiness)

        self._pool.start(work)

    def abandon(self) -> None:
        """Hear no more of any check, and wait until none is at work."""
        self._awaited = None
        self._patience.stop()
        self._pool.waitForDone()

    def _take(self, readiness: Readiness) -> None:
        if readiness is self._awaited:
            self._awaited = None
            self._patience.stop()
            self.checked.emit(readiness)
