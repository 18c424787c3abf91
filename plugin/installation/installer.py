"""Runs pip beside QGIS, checks that what it brought loads, and only then puts it in place."""

from __future__ import annotations

import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from qgis.core import QgsNetworkAccessManager
from qgis.PyQt.QtCore import QObject, QProcess, QProcessEnvironment, pyqtSignal
from qgis.PyQt.QtNetwork import QNetworkProxy

from ..engine.runtime.errors import HearthError
from ..engine.runtime.language import tr
from .folders import packages_folder, use_packages
from .pip import explained, pip_arguments, python_program, wanted


def proxy_variables() -> dict[str, str]:
    """QGIS's own proxy. In the environment, its password shows in no list of processes."""
    manager = QgsNetworkAccessManager.instance()
    manager.setupDefaultProxyAndCache()
    proxy = manager.fallbackProxy()
    if not proxy.hostName():  # none, or the system's, which pip finds itself
        return {}
    scheme = "socks5h" if proxy.type() == QNetworkProxy.ProxyType.Socks5Proxy else "http"
    login = f"{quote(proxy.user(), safe='')}:{quote(proxy.password(), safe='')}@" if proxy.user() else ""
    address = f"{scheme}://{login}{proxy.hostName()}:{proxy.port()}"
    direct = ",".join(urlsplit(url).hostname or url for url in manager.noProxyList() if url)
    variables = {"http_proxy": address, "https_proxy": address, "no_proxy": direct}
    return {**variables, **{name.upper(): value for name, value in variables.items()}}


class Installer(QObject):
    """One installation at a time, in a process of its own."""

    ended = pyqtSignal(str)  # why it failed, or nothing

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process = QProcess(self)
        self._process.setProcessChannelMode(QProcess.ProcessChannelMode.MergedChannels)
        self._process.finished.connect(self._finished)
        self._process.errorOccurred.connect(self._did_not_start)
        self._staging: Path | None = None
        self._steps: list[list[str]] = []

    @property
    def running(self) -> bool:
        """Whether an installation is under way."""
        return self._staging is not None

    def start(self, gpu: bool, wheels: Path | None) -> None:
        """Install whatever is missing, from a folder of `wheels` or else from the network."""
        try:
            missing = wanted(gpu)
            program = python_program()
            packages_folder().mkdir(parents=True, exist_ok=True)
            self._staging = staging = Path(tempfile.mkdtemp(prefix=".installing-", dir=packages_folder().parent))
        except (HearthError, OSError) as error:
            self._end(explained(str(error)))
            return
        environment = QProcessEnvironment.systemEnvironment()
        own = {
            "PYTHONPATH": os.pathsep.join([str(staging), *sys.path]),
            "PYTHONIOENCODING": "utf-8",
            "ORT_DISABLE_TELEMETRY": "1",
        }
        for name, value in {**proxy_variables(), **own}.items():
            environment.insert(name, value)
        self._process.setProcessEnvironment(environment)
        self._process.setProgram(str(program))
        self._process.setWorkingDirectory(str(staging))
        check = ["-c", f"import {', '.join(missing).replace('scipy', 'scipy.ndimage')}"]
        self._steps = [pip_arguments(list(missing.values()), staging, wheels), check] if missing else []
        self._next()

    def cancel(self) -> None:
        """Stop, and leave nothing behind."""
        if self.running:
            self._process.kill()
            self._process.waitForFinished()

    def _next(self) -> None:
        if self._steps:
            self._process.setArguments(self._steps.pop(0))
            self._process.start()
            return
        try:
            for part in self._staging.iterdir() if self._staging else ():
                shutil.rmtree(packages_folder() / part.name, ignore_errors=True)
                part.replace(packages_folder() / part.name)
        except OSError as error:
            self._end(explained(str(error)))
            return
        use_packages(True)
        self._end("")

    def _did_not_start(self, error: Any) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._end(self._process.errorString())

    def _finished(self, code: int, status: Any) -> None:
        output = self._process.readAll().data().decode("utf-8", "replace")
        if status == QProcess.ExitStatus.NormalExit and code == 0:
            self._next()
        else:
            self._end(explained(output) if status == QProcess.ExitStatus.NormalExit else tr("It was stopped."))

    def _end(self, failure: str) -> None:
        if self._staging:
            shutil.rmtree(self._staging, ignore_errors=True)
        self._staging = None
        self.ended.emit(failure)
