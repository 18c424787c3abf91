"""Retries, redirects and resuming."""

import random
import time
from email.utils import formatdate

import pytest
from qgis.core import QgsNetworkAccessManager
from qgis.PyQt.QtNetwork import QNetworkProxy

from hearth.plugin.engine.open_data.client import ATTEMPTS, Client, Query
from hearth.plugin.engine.open_data.downloads import Downloads
from hearth.plugin.engine.open_data.errors import MissingError, ServiceError
from hearth.plugin.engine.runtime.errors import CancelledError
from hearth.test.open_data.asking import client
from hearth.test.open_data.replies import Reply, redirect
from hearth.test.open_data.services import Cut, local_services, too_many

FILE = random.Random(0).randbytes(400_000)


@pytest.fixture
def url(services):
    services.files["/file"] = FILE
    return f"{services.url}/file"


@pytest.fixture
def downloads(url, tmp_path):
    return Downloads(client(), tmp_path)


@pytest.fixture
def waits(monkeypatch):
    seconds = []
    monkeypatch.setattr(Client, "_wait", lambda self, wait_s: seconds.append(wait_s))
    monkeypatch.setattr("hearth.plugin.engine.open_data.client.FIRST_WAIT_S", 2)
    return seconds


def test_a_download_that_is_cut_again_and_again_fetches_each_byte_once(services, downloads, url):
    services.plan("/file", *[Cut(0.3)] * (ATTEMPTS + 2))
    assert downloads.file(url, ".gz").read_bytes() == FILE
    assert services.bytes_sent == len(FILE)
    assert [path.suffix for path in downloads.folder.iterdir()] == [".gz"]


def stop_half_way(services, downloads, url):
    def progress(done):
        if done >= 0.5:
            raise CancelledError("")

    services.plan("/file", Cut(0.5, hangs=True))
    with pytest.raises(CancelledError):
        downloads.file(url, ".gz", progress)


def test_a_later_run_goes_on_from_where_one_was_cancelled(services, downloads, url):
    stop_half_way(services, downloads, url)
    assert Downloads(client(), downloads.folder).file(url, ".gz").read_bytes() == FILE
    assert services.bytes_sent == len(FILE)


def test_a_file_that_changed_meanwhile_is_not_spliced(services, downloads, url):
    stop_half_way(services, downloads, url)
    services.files["/file"] = FILE[::-1]
    assert downloads.file(url, ".gz").read_bytes() == FILE[::-1]


@pytest.mark.parametrize("wrong", [Reply(b"x", 206, (("Content-Range", "bytes 7-7/400000"),)), Reply(status=416)])
def test_a_wrong_part_starts_the_file_again(services, downloads, url, wrong):
    services.plan("/file", Cut(), wrong)
    assert downloads.file(url, ".gz").read_bytes() == FILE


def test_a_server_that_cannot_resume_is_asked_for_the_whole_file(services, downloads, url):
    services.sends_ranges = False
    services.plan("/file", Cut())
    assert downloads.file(url, ".gz").read_bytes() == FILE


def test_a_429_is_waited_out(services, downloads, url):
    services.plan("/file", too_many("1"))
    assert downloads.file(url, ".gz").read_bytes() == FILE
    first, second = services.asked
    assert second.time - first.time >= 1


def test_the_wait_is_as_long_as_the_server_asks(services, url, waits):
    services.plan("/file", too_many("40"), too_many(formatdate(time.time() + 100, usegmt=True)), too_many("soon"))
    assert client().size_of(url) == len(FILE)
    assert waits == [40, pytest.approx(100, abs=10), 15]


def test_a_server_that_stays_down_is_asked_ever_more_seldom_and_then_left(services, url, waits):
    services.plan("/file", always=Reply(status=503))
    with pytest.raises(ServiceError, match=r"127.0.0.1 is busy \(HTTP 503\)"):
        client().size_of(url)
    assert waits == [2, 4, 8, 16, 32]


def test_a_long_pause_is_told_and_not_sat_out(services, url, waits):
    services.plan("/file", too_many("3600"))
    with pytest.raises(ServiceError, match="pause of 60 minutes"):
        client().size_of(url)
    assert waits == []


def test_a_wait_can_be_cancelled(services, url):
    def check():
        if services.asked and time.monotonic() > services.asked[0].time + 0.2:
            raise CancelledError("")

    services.plan("/file", too_many("200"))
    with pytest.raises(CancelledError):
        client(check).size_of(url)


def test_what_is_missing_is_asked_for_once(services):
    with pytest.raises(MissingError, match="Addresses"):
        client().size_of(f"{services.url}/nothing")
    assert len(services.asked) == 1


def test_a_search_is_posted_again_at_an_address_that_has_moved(services):
    services.plan("/new", Cut())
    services.files["/new"] = b"[1, 2]"
    services.plan("/old", always=redirect("/new", 301))
    assert client().json(f"{services.url}/old", {"limit": 2}) == [1, 2]
    assert {(asked.method, asked.body) for asked in services.matching("/new")} == {("POST", b'{"limit": 2}')}


def test_redirects_without_end_stop(services, url):
    services.plan("/file", always=redirect(url))
    with pytest.raises(ServiceError, match="without end"):
        client().json(url)


def test_a_redirect_to_a_local_file_is_not_followed(services, url, tmp_path):
    (tmp_path / "own.json").write_text("[]")
    services.plan("/file", redirect((tmp_path / "own.json").as_uri()))
    with pytest.raises(ServiceError, match="does not follow"):
        client().json(url)


def test_a_sign_in_page_is_told_from_an_answer(services, url):
    services.plan("/file", Reply(b"<html>Welcome to the hotel</html>"))
    with pytest.raises(ServiceError, match="sign-in page"):
        client().json(url)


def test_a_reply_too_large_to_hold_is_refused(url, monkeypatch):
    monkeypatch.setattr("hearth.plugin.engine.open_data.client.LARGEST_REPLY_BYTES", 1000)
    with pytest.raises(ServiceError, match="not in the form"):
        client().read(Query(url))


def test_requests_go_through_qgiss_proxy(services, url):
    asker = client()
    manager = QgsNetworkAccessManager.instance()
    before = QNetworkProxy(manager.fallbackProxy())
    with local_services() as proxy:
        proxy.files["/file"] = b"[1]"
        manager.setFallbackProxyAndExcludes(
            QNetworkProxy(QNetworkProxy.ProxyType.HttpProxy, *proxy.server_address), [], []
        )
        try:
            assert asker.json(url) == [1]
        finally:
            manager.setFallbackProxyAndExcludes(before, [], [])
    assert [asked.path for asked in proxy.asked] == [url] and services.asked == []
