"""QGIS's layouts and projects may be used only on the main thread, so a task hands it one short step at a time."""

from __future__ import annotations

from concurrent.futures import Future, wait
from typing import Any, Callable, TypeVar

from qgis.PyQt import sip
from qgis.PyQt.QtCore import QCoreApplication, QObject, Qt, QThread, pyqtSignal, pyqtSlot

Result = TypeVar("Result")

POLL_S = 0.1
LONGEST_CLEANUP_S = 5


class _Step(QObject):
    """One call, which lives until the main thread has made it."""

    posted = pyqtSignal()

    def __init__(self, call: Callable[[], Any]) -> None:
        super().__init__()
        self._call = call
        self.future: Future[Any] = Future()

    @pyqtSlot()
    def run(self) -> None:
        self.deleteLater()
        if self.future.set_running_or_notify_cancel():
            try:
                self.future.set_result(self._call())
            except Exception as error:  # it is raised again in the task
                self.future.set_exception(error)


def _is_main_thread() -> bool:
    return bool(QThread.currentThread() == QCoreApplication.instance().thread())


def _posted(call: Callable[[], Result]) -> Future[Result]:
    step = _Step(call)
    future = step.future
    step.moveToThread(QCoreApplication.instance().thread())
    step.posted.connect(step.run, Qt.ConnectionType.QueuedConnection)  # type: ignore[call-arg, arg-type]
    sip.transferto(step, step)
    step.posted.emit()
    return future


def on_main_thread(call: Callable[[], Result], check_cancelled: Callable[[], None]) -> Result:
    """The result of a call. The wait ends if `check_cancelled` raises, as QGIS may be waiting for the task to stop."""
    if _is_main_thread():
        return call()
    future = _posted(call)
    try:
        while not wait([future], POLL_S).done:
            check_cancelled()
    finally:
        if not future.cancel():
            wait([future])
    return future.result()


def clean_up_on_main_thread(call: Callable[[], None]) -> None:
    """Have a call made even after a cancel. If the main thread is busy, it makes the call when it is free."""
    if _is_main_thread():
        call()
    else:
        wait([_posted(call)], LONGEST_CLEANUP_S)
