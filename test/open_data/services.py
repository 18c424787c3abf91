"""All the open-data services on one local server, which can be told to misbehave.

    scripts/run python -m hearth.test.open_data.services [--port 8765] [--flaky]

serves them until it is stopped. Start QGIS with the HEARTH_OPEN_DATA that it prints, and choose Sierra Leone.
"""

import argparse
import os
import re
import threading
import time
import zlib
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from unittest.mock import patch
from urllib.parse import parse_qs, urlsplit

from hearth.plugin.engine.open_data.addresses import MIRROR_VARIABLE
from hearth.plugin.engine.runtime.gdal_scope import gdal_scope
from hearth.test.open_data.replies import MISSING, SERVICES, Reply

CHUNK_BYTES = 1 << 16
FLAKY_EVERY = 7  # requests


class Asked(NamedTuple):
    method: str
    path: str
    headers: dict
    body: bytes
    time: float


class Cut(NamedTuple):
    """The usual reply, of whose body only this share is sent. The line then drops, or hangs until the server stops."""

    share: float = 0.5
    hangs: bool = False


def too_many(retry_after="1"):
    return Reply(b"Too many requests", 429, (("Retry-After", retry_after),))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def _usual_reply(self, body):
        url = urlsplit(self.path)
        if url.path in self.server.files:
            return Reply(self.server.files[url.path])
        service, _, rest = url.path.lstrip("/").partition("/")
        if service not in SERVICES:
            return MISSING
        with self.server.lock, gdal_scope():
            return SERVICES[service](self.server.url, rest, parse_qs(url.query), body)

    def _part(self, reply):
        """A file's reply with its version, or the range of it that was asked for."""
        version = self.server.version_of(reply.body)
        headers = (*reply.headers, ("ETag", version))
        if self.headers.get("If-None-Match") == version:
            return Reply(status=304, headers=headers)
        wanted = re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", ""))
        if not wanted or not self.server.sends_ranges or self.headers.get("If-Range", version) != version:
            return reply._replace(headers=headers)
        size = len(reply.body)
        first = int(wanted[1])
        last = min(int(wanted[2] or size), size - 1)
        if first >= size:
            return Reply(status=416, headers=(("Content-Range", f"bytes */{size}"),))
        return Reply(
            memoryview(reply.body)[first : last + 1], 206, (*headers, ("Content-Range", f"bytes {first}-{last}/{size}"))
        )

    def _answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        planned = self.server.planned(Asked(self.command, self.path, dict(self.headers), body, time.monotonic()))
        cut = planned if isinstance(planned, Cut) else None
        reply = planned if isinstance(planned, Reply) else self._usual_reply(body)
        if reply.status == 200:
            reply = self._part(reply)
        self.send_response(reply.status)
        for name, value in (*reply.headers, ("Content-Length", len(reply.body))):
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            sent = memoryview(reply.body)[: int(len(reply.body) * (cut.share if cut else 1))]
            for start in range(0, len(sent), CHUNK_BYTES):
                self.server.bytes_sent += len(sent[start : start + CHUNK_BYTES])
                self.wfile.write(sent[start : start + CHUNK_BYTES])
            if cut:
                self.server.stopping.wait(None if cut.hangs else 0.05)
                self.close_connection = True

    do_GET = do_HEAD = do_POST = _answer


class LocalServices(ThreadingHTTPServer):
    """`asked` lists the requests so far. What is put in `files`, by path, is served before anything else."""

    def __init__(self, port=0, is_flaky=False):
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.lock = threading.Lock()
        self.stopping = threading.Event()
        self.asked = []
        self.files = {}
        self.bytes_sent = 0
        self.sends_ranges = True
        self._is_flaky = is_flaky
        self._plans = []

    def plan(self, pattern, *replies, always=None):
        """Give these replies in turn to the requests whose method and path match, and after them `always` or else the
        usual one. Each is a Reply, a Cut, or None for the usual."""
        self._plans.insert(0, (re.compile(pattern), list(replies), always))

    def planned(self, asked):
        self.asked.append(asked)
        for pattern, replies, always in self._plans:
            if pattern.search(f"{asked.method} {asked.path}") and (replies or always):
                return replies.pop(0) if replies else always
        if self._is_flaky and len(self.asked) % FLAKY_EVERY == 0:
            return Cut() if len(self.asked) % 2 else too_many()
        return None

    def matching(self, pattern):
        return [asked for asked in self.asked if re.search(pattern, f"{asked.method} {asked.path}")]

    @staticmethod
    def version_of(body):
        return f'"{zlib.crc32(body):x}"'


@contextmanager
def local_services(port=0, is_flaky=False):
    """Run the server, with every service's address pointed at it, in this process and in those that it starts."""
    with LocalServices(port, is_flaky) as server, patch.dict(os.environ, {MIRROR_VARIABLE: server.url}):
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.stopping.set()
            server.shutdown()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--port", type=int, default=0, help="by default, any that is free")
    parser.add_argument("--flaky", action="store_true", help="cut or refuse one request in seven")
    arguments = parser.parse_args()
    with local_services(arguments.port, arguments.flaky) as server, suppress(KeyboardInterrupt):
        print(f"{MIRROR_VARIABLE}={server.url}", flush=True)
        server.stopping.wait()


if __name__ == "__main__":
    main()
