"""HTTP as a polite guest: redirects that are checked, and retries that wait as long as the server asks."""

from __future__ import annotations

import json
import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field, replace
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import Any, Callable, NamedTuple, TypeVar
from urllib.parse import urljoin

from ..runtime.language import tr
from .addresses import Addresses, host_of
from .errors import MissingError, PassingError, ServiceError, reading_reply, unreadable_reply

# All chosen, not fitted.
ATTEMPTS = 6  # in a row, with nothing gained
FIRST_WAIT_S = 2.0  # doubled after each failure
TOO_MANY_WAIT_S = 15.0  # after a 429 that names no time. Overpass holds a query this long before it sends one.
LONGEST_WAIT_S = 300
MOST_REDIRECTS = 8
LARGEST_REPLY_BYTES = 64_000_000  # of those that are held in memory, the largest being Microsoft's index
CHECK_EVERY_S = 0.1

REDIRECTS = (301, 302, 303, 307, 308)
MISSING = (404, 410)
BUSY = (408, 429, 500, 502, 503, 504)
UNCOMPRESSED = {"Accept-Encoding": "identity"}  # so that sizes and positions are those of the file

Result = TypeVar("Result")


@dataclass(frozen=True)
class Query:
    """One HTTP request."""

    url: str
    method: str = "GET"
    headers: Mapping[str, str] = field(default_factory=dict)
    body: bytes = b""


class Reply(NamedTuple):
    """A reply whose body is still to come."""

    status: int
    headers: Mapping[str, str]  # with names in lower case
    chunks: Iterator[bytes]

    @property
    def version(self) -> str:
        """What changes when the file on the server does, or nothing if the server does not say."""
        tag = self.headers.get("etag", "")
        return tag if tag and not tag.startswith("W/") else self.headers.get("last-modified", "")

    @property
    def length(self) -> int | None:
        """The size of the body, if it is given."""
        text = self.headers.get("content-length", "")
        return int(text) if text.isdecimal() else None


# Sends one query and follows no redirect. It raises PassingError if the connection fails or is cut, and while it
# waits it keeps calling its second argument, which may raise CancelledError.
Transport = Callable[[Query, Callable[[], None]], AbstractContextManager[Reply]]


def _asked_wait_s(reply: Reply) -> float:
    """Retry-After is either seconds or a date, which is read against the server's own clock."""
    text = reply.headers.get("retry-after", "").strip()
    if text.isdecimal():
        return float(text)
    with suppress(TypeError, ValueError):
        now = parsedate_to_datetime(reply.headers["date"]).timestamp() if "date" in reply.headers else time.time()
        return parsedate_to_datetime(text).timestamp() - now
    return TOO_MANY_WAIT_S if reply.status == HTTPStatus.TOO_MANY_REQUESTS else 0


def _refusal(reply: Reply, host: str) -> ServiceError:
    if reply.status in BUSY:
        message = tr("{host} is busy (HTTP {status}). Try again later.", host=host, status=reply.status)
        return PassingError(message, _asked_wait_s(reply))
    kind = MissingError if reply.status in MISSING else ServiceError
    return kind(
        tr(
            "{host} refused the request (HTTP {status}). The service may have moved: check it under 'Addresses'.",
            host=host,
            status=reply.status,
        )
    )


@dataclass(frozen=True)
class Client:
    """Asks the services through a transport. `tell` is given a line for the user whenever there is a wait."""

    transport: Transport
    addresses: Addresses
    check_cancelled: Callable[[], None]
    tell: Callable[[str], None]
    attempts: int = ATTEMPTS  # a server that says when to come back is always given ATTEMPTS

    @contextmanager
    def opened(self, query: Query, accepted: Collection[int] = (200,)) -> Iterator[Reply]:
        """One attempt: the reply at the end of any redirects, if it has an accepted status."""
        for _ in range(MOST_REDIRECTS):
            self.check_cancelled()
            query = replace(query, url=self.addresses.allowed(query.url))
            with self.transport(query, self.check_cancelled) as reply:
                if reply.status in accepted:
                    yield reply
                    return
                if reply.status not in REDIRECTS or "location" not in reply.headers:
                    raise _refusal(reply, host_of(query.url))
            with reading_reply(host_of(query.url)):
                query = replace(query, url=urljoin(query.url, reply.headers["location"]))
            if reply.status == HTTPStatus.SEE_OTHER and query.method == "POST":
                query = Query(query.url)
        raise ServiceError(tr("{host} redirects without end. Check it under 'Addresses'.", host=host_of(query.url)))

    def persistently(self, attempt: Callable[[], Result]) -> Result:
        """The result of the first attempt that raises no PassingError, with longer and longer waits in between."""
        failures = 0
        while True:
            try:
                return attempt()
            except PassingError as fault:
                failures += 1
                if fault.wait_s > LONGEST_WAIT_S:
                    asked = tr("It asks for a pause of {minutes:,.0f} minutes.", minutes=fault.wait_s / 60)
                    raise ServiceError(f"{fault} {asked}") from fault
                if failures >= (ATTEMPTS if fault.wait_s else self.attempts):
                    raise
                self._wait(max(fault.wait_s, FIRST_WAIT_S * 2 ** (failures - 1)))

    def pause(self) -> None:
        """The shortest wait, before going on with a download that was cut."""
        self._wait(FIRST_WAIT_S)

    def _wait(self, seconds: float) -> None:
        self.tell(tr("The server is busy or out of reach. Trying again in {seconds:.0f} s.", seconds=seconds))
        end = time.monotonic() + seconds
        while (left_s := end - time.monotonic()) > 0:
            self.check_cancelled()
            time.sleep(min(left_s, CHECK_EVERY_S))

    def read(self, query: Query, accepted: Collection[int] = (200,)) -> tuple[Reply, bytes]:
        """A small reply, and the whole of its body."""

        def attempt() -> tuple[Reply, bytes]:
            body = bytearray()
            with self.opened(query, accepted) as reply:
                for chunk in reply.chunks:
                    body += chunk
                    if len(body) > LARGEST_REPLY_BYTES:
                        raise unreadable_reply(host_of(query.url))
            return reply, bytes(body)

        return self.persistently(attempt)

    def json(self, url: str, posted: object = None, accepted: Collection[int] = (200,)) -> Any:
        """The JSON at an address, or that which answers the JSON `posted` to it."""
        query = Query(url)
        if posted is not None:
            query = Query(url, "POST", {"Content-Type": "application/json"}, json.dumps(posted).encode())
        _, body = self.read(query, accepted)
        with reading_reply(host_of(url)):
            return json.loads(body)

    def size_of(self, url: str) -> int | None:
        """A file's size in bytes, if the server says. Raises MissingError if there is no such file."""
        reply, _ = self.read(Query(url, "HEAD", UNCOMPRESSED))
        return reply.length
