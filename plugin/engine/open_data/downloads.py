"""Files on their way to the disk. One that is cut off goes on from where it stopped, in this run or a later one."""

from __future__ import annotations

import hashlib
import re
from http import HTTPStatus
from pathlib import Path

from ..runtime.language import tr
from ..runtime.progress import Progress, silent
from ..runtime.replacing import move
from .addresses import host_of
from .client import UNCOMPRESSED, Client, Query, Reply
from .errors import PassingError, ServiceError

CONTENT_RANGE = re.compile(r"bytes (?P<first>\d+)-\d+/")
PIECE_BYTES = 4 << 20  # of a span of a file, and so the most that a cut connection loses


class _Download:
    """One file. Beside its bytes so far stands the version that they are of, without which they cannot be added to."""

    def __init__(self, client: Client, url: str, path: Path, progress: Progress) -> None:
        self._client = client
        self._url = url
        self._path = path
        self._partial = path.with_suffix(".part")
        self._version = path.with_suffix(".version")
        self._progress = progress
        self._furthest = self._held()

    def _held(self) -> int:
        return self._partial.stat().st_size if self._version.exists() and self._partial.exists() else 0

    def _start(self, reply: Reply) -> int:
        """Where in the file this reply's body begins."""
        if reply.status == HTTPStatus.OK:  # the file has changed, or the server cannot send a part of it
            self._partial.write_bytes(b"")
            self._version.unlink(missing_ok=True)
            if reply.version:
                self._version.write_text(reply.version, encoding="utf-8")
            return 0
        sent = CONTENT_RANGE.match(reply.headers.get("content-range", ""))
        held = self._held()
        if held and sent and int(sent["first"]) == held and reply.version in ("", self._stored_version()):
            return held
        self._version.unlink(missing_ok=True)
        raise PassingError(tr("The file at {host} keeps changing. Try again later.", host=host_of(self._url)))

    def _stored_version(self) -> str:
        return self._version.read_text(encoding="utf-8")

    def advance(self) -> bool:
        """One attempt, and whether the file is now whole. One that gains ground is no failure, though it is cut."""
        headers = dict(UNCOMPRESSED)
        if held := self._held():
            headers.update({"Range": f"bytes={held}-", "If-Range": self._stored_version()})
        try:
            with self._client.opened(Query(self._url, headers=headers), accepted=(200, 206, 416)) as reply:
                start = self._start(reply)
                with self._partial.open("ab") as file:
                    for chunk in reply.chunks:
                        file.write(chunk)
                        self._progress(min(file.tell() / (start + reply.length), 1) if reply.length else 0)
        except PassingError:
            if self._held() <= self._furthest:
                raise
            self._furthest = self._held()
            self._client.pause()
            return False
        move(self._partial, self._path)
        self._version.unlink(missing_ok=True)
        return True


def read_span(client: Client, url: str, start: int, length: int) -> tuple[bytes, str]:
    """These bytes of a file, or fewer where it ends, and the version that they are of."""
    query = Query(url, headers={**UNCOMPRESSED, "Range": f"bytes={start}-{start + length - 1}"})
    reply, body = client.read(query, accepted=(206,))
    return body, reply.version


class Downloads:
    """A folder of what has been downloaded for one dataset so far. Nothing in it is named by a server."""

    def __init__(self, client: Client, folder: Path) -> None:
        self.client = client
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def path(self, *key: object, suffix: str) -> Path:
        """The path that stands for these values, in this run and the next."""
        return self.folder / (hashlib.sha256(repr(key).encode()).hexdigest()[:20] + suffix)

    def file(self, url: str, suffix: str, progress: Progress = silent) -> Path:
        """The whole file at an address. A caller who finds it damaged must delete it, or would be given it again."""
        path = self.path(url, suffix=suffix)
        download = _Download(self.client, url, path, progress)
        while not path.exists():
            self.client.persistently(download.advance)
        return path

    def span(self, url: str, version: str, start: int, length: int) -> bytes:
        """These bytes of this version of a file."""
        starts = range(start, start + length, PIECE_BYTES)
        return b"".join(self._piece(url, version, first, min(PIECE_BYTES, start + length - first)) for first in starts)

    def _piece(self, url: str, version: str, start: int, length: int) -> bytes:
        path = self.path(url, version, start, length, suffix=".bytes")
        if path.exists() and path.stat().st_size == length:
            return path.read_bytes()
        body, sent_version = read_span(self.client, url, start, length)
        if sent_version != version or len(body) != length:
            raise ServiceError(
                tr("The file at {host} has changed or is cut short. List what exists again.", host=host_of(url))
            )
        path.write_bytes(body)
        return body
