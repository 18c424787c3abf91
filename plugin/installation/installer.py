"""Runs pip beside QGIS, and keeps what it brought only if that loads inside QGIS."""

from __future__ import annotations

import importlib
import os
import sys
from collections.abc import Collection
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from qgis.core import QgsNetworkAccessManager
from qgis.PyQt.QtCore import QObject, QProcess, QProcessEnvironment, pyqtSignal
from qgis.PyQt.QtNetwork import QNetworkProxy

from ..engine.runtime.errors import HearthError
from ..engine.runtime.language import tr
from ..engine.runtime.packages import switch_telemetry_off
from ..engine.runtime.replacing import replaced
from ..engine.runtime.scratch import discard, new_folder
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


def _forget(modules: Collection[str]) -> None:
    """A package that failed to load leaves those of its parts that did."""
    for name in [name for name in sys.modules if name.partition(".")[0] in modules]:
        del sys.modules[name]


def try_importing(modules: Collection[str]) -> None:
    """In QGIS's own process. The Python of a macOS bundle refuses libraries that QGIS itself loads (QGIS #62928)."""
    switch_telemetry_off()
    _forget(modules)
    try:
        for module in modules:
            importlib.import_module("scipy.ndimage" if module == "scipy" else module)
    except Exception:
        _forget(modules)
        raise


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
        self._modules: list[str] = []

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
            self._staging = staging = new_folder(packages_folder().parent)
        except (HearthError, OSError) as error:
            self._end(explained(str(error)))
            return
        if not missing:
            self._end("")
            return
        self._modules = list(missing)
        environment = QProcessEnvironment.systemEnvironment()
        own = {
            "PYTHONPATH": os.pathsep.join(sys.path),
            "PYTHONIOENCODING": "utf-8",
            "SYSTEM_VERSION_COMPAT": "0",  # else macOS tells an old Python that it is 10.16, which has no wheels
        }
        for name, value in {**proxy_variables(), **own}.items():
            environment.insert(name, value)
        self._process.setProcessEnvironment(environment)
        self._process.setWorkingDirectory(str(staging))
        self._process.start(str(program), pip_arguments(list(missing.values()), staging, wheels))

    def cancel(self) -> None:
        """Stop, and leave nothing behind."""
        if self.running:
            self._process.kill()
            self._process.waitForFinished()

    def _put_in_place(self) -> str:
        """Returns why the packages could not be kept, or nothing."""
        parts = self._staging.iterdir() if self._staging else ()
        try:
            with replaced({packages_folder() / part.name: part for part in parts}):
                use_packages(True)
                try_importing(self._modules)
        except Exception as error:  # a package may raise anything as it loads
            return explained(str(error))
        return ""

    def _did_not_start(self, error: Any) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._end(self._process.errorString())

    def _finished(self, code: int, status: Any) -> None:
        output = self._process.readAll().data().decode("utf-8", "replace")
        if status == QProcess.ExitStatus.NormalExit and code == 0:
            self._end(self._put_in_place())
        else:
            self._end(explained(output) if status == QProcess.ExitStatus.NormalExit else tr("It was stopped."))

    def _end(self, failure: str) -> None:
        if self._staging:
            discard(self._staging)
        self._staging = None
        self.ended.emit(failure)
