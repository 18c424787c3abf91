"""Which addresses may be asked. No test here opens a connection."""

import os
from contextlib import nullcontext

import pytest

from hearth.plugin.engine.open_data import microsoft
from hearth.plugin.engine.open_data.addresses import (
    MIRROR_VARIABLE,
    SPARE_MICROSOFT_INDEX,
    USUAL_ADDRESSES,
    Addresses,
    Service,
)
from hearth.plugin.engine.open_data.client import Client, Reply
from hearth.plugin.engine.open_data.errors import ServiceError
from hearth.test.builders import ROOT


class Recorder:
    """A transport that sends nothing, and answers from a table by address."""

    def __init__(self, bodies=()):
        self.bodies = dict(bodies)
        self.urls = []

    def __call__(self, query, check_cancelled):
        self.urls.append(query.url)
        return nullcontext(Reply(200 if query.url in self.bodies else 404, {}, iter([self.bodies.get(query.url, b"")])))

    def client(self):
        return Client(self, Addresses(), lambda: None, lambda line: None)


@pytest.fixture
def as_installed(monkeypatch):
    monkeypatch.delenv(MIRROR_VARIABLE)


@pytest.mark.parametrize("service", Service)
def test_the_suite_can_reach_no_real_service(service):
    assert os.environ[MIRROR_VARIABLE] == "off"
    recorder = Recorder()
    with pytest.raises(ServiceError, match="switched off"):
        recorder.client().json(USUAL_ADDRESSES[service])
    assert recorder.urls == []


def test_with_a_mirror_no_other_host_is_allowed(services):
    addresses = Addresses({Service.HDX: "https://hdx.example"})
    assert addresses.allowed(addresses[Service.HDX]) == f"{services.url}/hdx"
    with pytest.raises(ServiceError, match="does not follow"):
        addresses.allowed("https://hdx.example/file.zip")


@pytest.mark.parametrize(
    "link",
    [
        "file:///notes.txt",
        "s3://bucket/key",
        "ftp://files.example/a",
        "/vsizip/a.zip",
        "http://[",
        "",
        "https://printer/a",
        "https://nas.local/a",
        "https://192.0.2.1/a",
        "https://files.example:8443/a",
    ],
)
def test_links_off_the_public_web_are_refused(as_installed, link):
    with pytest.raises(ServiceError, match="does not follow"):
        Addresses().allowed(link)


def test_public_links_are_encrypted_and_the_users_own_server_is_taken_as_given(as_installed):
    addresses = Addresses({Service.OVERPASS: " http://office:8080/api/ ", Service.HDX: ""})
    assert addresses.allowed("http://files.example/a.tif?b=1") == "https://files.example/a.tif?b=1"
    assert addresses.allowed(addresses[Service.OVERPASS]) == "http://office:8080/api"
    assert addresses[Service.HDX] == USUAL_ADDRESSES[Service.HDX]


def test_microsofts_older_index_stands_in_when_the_usual_one_has_moved(as_installed):
    recorder = Recorder({SPARE_MICROSOFT_INDEX: b"Location,QuadKey,Url\nMali,033330000,a\n"})
    assert [row["Location"] for row in microsoft._index(recorder.client())] == ["Mali"]


def test_the_manual_has_the_usual_addresses():
    manual = (ROOT / "docs" / "open_data.md").read_text(encoding="utf-8")
    assert [each for each, url in USUAL_ADDRESSES.items() if f"| `{each.name.lower()}` | `{url}`" not in manual] == []
