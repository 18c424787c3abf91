"""The engine's HTTP, sent through QGIS so that its proxy, certificates and timeout apply."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Callable

from qgis.core import QgsApplication, QgsNetworkAccessManager, QgsSettings
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QEventLoop, QTimer, QUrl
from qgis.PyQt.QtNetwork import QNetworkReply, QNetworkRequest

from ...engine.open_data.addresses import Addresses, Service, host_of
from ...engine.open_data.client import Client, Query, Reply
from ...engine.open_data.countries import World
from ...engine.open_data.errors import PassingError, ServiceError
from ...engine.runtime.language import tr

SETTINGS = "hearth/addresses"
BUFFER_BYTES = 1 << 20  # Qt stops reading the socket while it holds this much
CHECK_EVERY_MS = 100
Error = QNetworkReply.NetworkError
Attribute = QNetworkRequest.Attribute
# Trying again cannot mend these.
LASTING_ERRORS = (Error.SslHandshakeFailedError, Error.ProxyAuthenticationRequiredError, Error.ProtocolUnknownError)


def chosen_addresses() -> dict[Service, str]:
    """The addresses that the user has put in place of the usual ones; nothing where they have not."""
    return {service: str(QgsSettings().value(f"{SETTINGS}/{service.name.lower()}") or "") for service in Service}


def choose_addresses(addresses: Mapping[Service, str]) -> None:
    """Keep these in QGIS's settings. They are never kept in a project, which may come from someone else."""
    for service, url in addresses.items():
        QgsSettings().setValue(f"{SETTINGS}/{service.name.lower()}", url.strip())


def _request(query: Query) -> QNetworkRequest:
    request = QNetworkRequest(QUrl(query.url))
    for name, value in query.headers.items():
        request.setRawHeader(name.encode(), value.encode())
    request.setAttribute(Attribute.RedirectPolicyAttribute, QNetworkRequest.RedirectPolicy.ManualRedirectPolicy)
    # A download would push the user's map tiles out of QGIS's cache.
    request.setAttribute(Attribute.CacheLoadControlAttribute, QNetworkRequest.CacheLoadControl.AlwaysNetwork)
    request.setAttribute(Attribute.CacheSaveControlAttribute, False)
    return request


class _Exchange:
    """One request and its reply, on the thread that made it."""

    def __init__(self, query: Query, check_cancelled: Callable[[], None]) -> None:
        self._host = host_of(query.url)
        self._check_cancelled = check_cancelled
        manager = QgsNetworkAccessManager.instance()
        request = _request(query)
        if query.method == "POST":
            self._reply: Any = manager.post(request, query.body)
        else:
            self._reply = manager.head(request) if query.method == "HEAD" else manager.get(request)
        self._reply.setReadBufferSize(BUFFER_BYTES)
        self._loop: Any = QEventLoop()
        self._timer = QTimer()
        for signal in (self._reply.metaDataChanged, self._reply.readyRead, self._reply.finished, self._timer.timeout):
            signal.connect(self._loop.quit)
        self._timer.start(CHECK_EVERY_MS)

    def _wait(self) -> None:
        self._loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        self._check_cancelled()

    def _failure(self) -> ServiceError:
        kind = ServiceError if self._reply.error() in LASTING_ERRORS else PassingError
        return kind(
            tr(
                "Cannot reach {host} ({cause}). Check the connection, and QGIS's proxy under Options > Network.",
                host=self._host,
                cause=self._reply.errorString(),
            )
        )

    def reply(self) -> Reply:
        """As soon as its headers have come."""
        while (status := self._reply.attribute(Attribute.HttpStatusCodeAttribute)) is None:
            if self._reply.isFinished():
                raise self._failure()
            self._wait()
        pairs = self._reply.rawHeaderPairs()
        headers = {name.data().decode("latin-1").lower(): value.data().decode("latin-1") for name, value in pairs}
        return Reply(status, headers, self._chunks(is_refusal=status >= 400))

    def _chunks(self, is_refusal: bool) -> Iterator[bytes]:
        while True:
            if self._reply.isOpen() and self._reply.bytesAvailable():
                yield self._reply.readAll().data()
                self._check_cancelled()
            elif self._reply.isFinished():
                break
            else:
                self._wait()
        if self._reply.error() != Error.NoError and not is_refusal:  # Qt counts a refusal among its errors
            raise self._failure()

    def close(self) -> None:
        """A task's thread has no event loop that would delete the reply later."""
        self._timer.stop()
        self._reply.abort()
        # PyQt would hear of the deletion later, on the main thread, and take it for that of whatever is by then at
        # the same address in memory.
        self._reply.disconnect()
        sip.delete(self._reply)


@contextmanager
def _send(query: Query, check_cancelled: Callable[[], None]) -> Iterator[Reply]:
    exchange = _Exchange(query, check_cancelled)
    try:
        yield exchange.reply()
    finally:
        exchange.close()


def qgis_client(check_cancelled: Callable[[], None], tell: Callable[[str], None]) -> Client:
    """A client for any thread. Making it asks nothing of the network."""
    return Client(_send, Addresses(chosen_addresses()), check_cancelled, tell)


def qgis_world() -> World:
    """The map that QGIS shows when `world` is typed as a coordinate."""
    return World(Path(QgsApplication.pkgDataPath()) / "resources" / "data" / "world_map.gpkg")
