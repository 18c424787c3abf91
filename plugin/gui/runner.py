"""One Processing algorithm in a background task."""

from __future__ import annotations

import time
from html import escape
from typing import Any

from qgis.core import (
    QgsApplication,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProject,
)
from qgis.PyQt.QtCore import QObject, pyqtSignal
from qgis.PyQt.QtWidgets import QProgressBar, QTextBrowser

from ..engine.runtime.language import tr
from .labels import duration

SETTLING_S = 2.0


def project_context() -> QgsProcessingContext:
    """A Processing context for the open project."""
    context = QgsProcessingContext()
    context.setProject(QgsProject.instance())
    return context


class _Feedback(QgsProcessingFeedback):
    told = pyqtSignal(str)

    def __init__(self) -> None:
        super().__init__()
        self.errors: list[str] = []
        self.lines: list[str] = []

    def pushInfo(self, info: str) -> None:
        self.lines.append(info)

    def setProgressText(self, text: str) -> None:
        self.told.emit(text)

    def reportError(self, error: str, fatalError: bool = False) -> None:
        self.errors.append(error.strip())


class Runner(QObject):
    """Runs an algorithm once, and tells of it by signals on the main thread."""

    progressed = pyqtSignal(float)
    told = pyqtSignal(str)
    succeeded = pyqtSignal(dict)
    summarised = pyqtSignal(str)  # as HTML: the summary, else what the algorithm logged, or the fault
    stopped = pyqtSignal(str)  # why, or nothing if it was cancelled

    # QGIS keeps only the C++ halves of a task's context and feedback, so each runner lives here until its task ends.
    _running: set[Runner] = set()  # noqa: RUF012

    def __init__(self, algorithm_id: str, values: dict[str, Any]) -> None:
        super().__init__()
        self.context = project_context()
        self._feedback = _Feedback()
        self._values = values
        self._algorithm = QgsApplication.processingRegistry().algorithmById(algorithm_id)
        self._task: Any = None
        self._first: tuple[float, float] | None = None  # a time and a percent; a resumed run starts with a leap

    def start(self) -> None:
        """Hand the algorithm to QGIS's task manager."""
        task = QgsProcessingAlgRunnerTask(self._algorithm, self._values, self.context, self._feedback)
        if task.isCanceled():  # which is how it reports a failure to prepare
            self._fail()
            return
        self._task = task
        self._running.add(self)
        task.progressChanged.connect(self.progressed)
        self._feedback.told.connect(self.told)
        task.executed.connect(self._ended)
        task.destroyed.connect(lambda: self._running.discard(self))
        QgsApplication.taskManager().addTask(task)

    def show_progress_in(self, bar: QProgressBar) -> None:
        """Keep this bar at the share done, with the time left once that can be guessed."""

        def show(percent: float) -> None:
            seconds = self._seconds_left(percent)
            bar.setValue(int(percent))
            bar.setFormat("%p%" if seconds is None else tr("%p%, about {seconds} left", seconds=duration(seconds)))

        show(0)
        self.progressed.connect(show)

    def answer_in(self, page: QTextBrowser) -> None:
        """Start, and show the summary or the fault."""
        self.summarised.connect(page.setHtml)
        self.start()

    def cancel(self, wait: bool = False) -> None:
        """Ask the task to stop, and perhaps `wait` until it has."""
        if task := self._task:
            task.cancel()
            if wait:
                task.waitForFinished()

    def _seconds_left(self, percent: float) -> float | None:
        """A guess from the pace so far, once there is enough to go by."""
        if percent <= 1:
            return None
        self._first = self._first or (time.monotonic(), percent)
        elapsed = time.monotonic() - self._first[0]
        gained = percent - self._first[1]
        return elapsed * (100 - percent) / gained if elapsed > SETTLING_S and gained > 0 else None

    def _ended(self, ok: bool, results: dict[str, Any]) -> None:
        self._task = None
        if self._feedback.isCanceled():
            self.stopped.emit("")
        elif ok:
            self.succeeded.emit(results)
            told = "".join(f"<p>{escape(line)}</p>" for line in self._feedback.lines)
            self.summarised.emit(results.get("SUMMARY") or told)
        else:
            self._fail()

    def _fail(self) -> None:
        reason = "\n".join(self._feedback.errors)
        self.stopped.emit(reason)
        self.summarised.emit(escape(reason))
