"""Outputs are replaced all together or not at all, and nothing is left behind, under Windows's rule for open files."""

import errno
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from osgeo import gdal

from hearth.plugin.engine.runtime import replacing
from hearth.plugin.engine.runtime.containers import layers_in
from hearth.plugin.engine.runtime.errors import CancelledError, OutputError
from hearth.plugin.engine.runtime.faults import guarded
from hearth.plugin.engine.runtime.staging import Staging, check_replaceable, scratch_beside, staged
from hearth.test.builders import columns, read_layer, write_raster, write_zones

pytestmark = pytest.mark.usefixtures("like_windows")


def contents(folder):
    return {file.name: file.is_file() and file.read_bytes() for file in folder.iterdir()}


@pytest.fixture
def write_layer(tmp_path_factory):
    source = tmp_path_factory.mktemp("source") / "zones.geojson"

    def write(path, name, people):
        zones = write_zones(source, columns(1), people=[people])
        gdal.VectorTranslate(str(path), zones, layerName=name, accessMode="update" if path.exists() else None)

    return write


@pytest.mark.parametrize("held", ["a.txt", "b.txt", "c.txt", "b.txt.aux.xml"])
def test_a_file_that_was_opened_during_the_run_leaves_all_as_they_were(tmp_path, write_layer, held):
    for name in ("a.txt", "b.txt", "c.txt", "b.txt.aux.xml"):
        (tmp_path / name).write_text("old")
    write_layer(tmp_path / "all.gpkg", "people", 1)
    write_layer(tmp_path / "stale.gpkg", "stale", 1)
    before = contents(tmp_path)
    with (tmp_path / held).open(), pytest.raises(OutputError, match=f"Cannot replace .*{held}"), Staging() as staging:
        write_layer(staging.layer(tmp_path / "all.gpkg", "people"), "people", 2)
        staging.remove_layer(tmp_path / "stale.gpkg", "stale")
        for name in ("a.txt", "new.txt", "b.txt", "c.txt"):
            staging.file(tmp_path / name).write_text("new")
    assert contents(tmp_path) == before


def test_a_database_that_refuses_undoes_the_files_and_the_other_databases(tmp_path, write_layer):
    (tmp_path / "a.txt").write_text("old")
    for name in ("first", "second"):
        write_layer(tmp_path / f"{name}.gpkg", "people", 1)
    write_layer(tmp_path / "first.gpkg", "stale", 1)
    with pytest.raises(OutputError, match=r"Cannot add a layer to .*second"), Staging() as staging:
        staging.file(tmp_path / "a.txt").write_text("new")
        staging.remove_layer(tmp_path / "first.gpkg", "stale")
        write_layer(staging.layer(tmp_path / "first.gpkg", "people"), "people", 2)
        write_layer(staging.layer(tmp_path / "new.gpkg", "people"), "people", 2)
        staging.layer(tmp_path / "second.gpkg", "people").write_text("not a layer")
    assert sorted(contents(tmp_path)) == ["a.txt", "first.gpkg", "second.gpkg"]
    assert (tmp_path / "a.txt").read_text() == "old"
    assert sorted(layers_in(tmp_path / "first.gpkg")) == ["people", "stale"]
    assert read_layer(tmp_path / "first.gpkg", "people")[1]["people"] == [1]


def test_a_database_that_another_program_is_writing_is_refused_beforehand(tmp_path, write_layer):
    write_layer(tmp_path / "all.gpkg", "people", 1)
    before = contents(tmp_path)
    check_replaceable(tmp_path / "all.gpkg")
    assert contents(tmp_path) == before
    with closing(sqlite3.connect(tmp_path / "all.gpkg")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(OutputError, match="Close it wherever it is open"):
            check_replaceable(tmp_path / "all.gpkg")


@pytest.mark.parametrize(("output", "held"), [("a.csv", "a.csv"), ("a.shp", "a.dbf"), ("a.tif", "a.tif.ovr")])
def test_a_part_that_is_open_is_refused_beforehand(tmp_path, output, held):
    with (tmp_path / held).open("w"), pytest.raises(OutputError, match=f"Cannot replace .*{held}"):
        check_replaceable(tmp_path / output)
    check_replaceable(tmp_path / output)
    assert list(contents(tmp_path)) == [held]


def test_a_folder_with_the_outputs_name_is_kept(tmp_path):
    (tmp_path / "a.tif/photos").mkdir(parents=True)
    with pytest.raises(OutputError, match="Cannot replace"), Staging() as staging:
        for name in ("a.tif", "b.tif"):
            staging.file(tmp_path / name).write_text("new")
    assert [path.name for path in tmp_path.rglob("*")] == ["a.tif", "photos"]


def test_a_scanner_that_holds_a_new_file_for_a_moment_is_waited_for(tmp_path, monkeypatch):
    monkeypatch.setattr(replacing, "PAUSES_S", (0,))
    with staged(tmp_path / "a.txt") as partial:
        scanner = partial.open("w")
        monkeypatch.setattr(replacing.time, "sleep", lambda _: scanner.close())
    assert contents(tmp_path) == {"a.txt": b""}


def test_a_file_that_only_garbage_holds_is_replaced(tmp_path, monkeypatch):
    monkeypatch.setattr(replacing, "PAUSES_S", (0,))
    with staged(tmp_path / "a.tif") as partial:
        cycle = [gdal.Open(str(write_raster(partial, [[[1.0]]])))]
        cycle.append(cycle)
        del cycle
    assert list(contents(tmp_path)) == ["a.tif"]


@pytest.mark.parametrize("fault", [CancelledError("Cancelled."), KeyboardInterrupt("Cancelled.")])
def test_a_dataset_that_a_fault_leaves_open_neither_hides_it_nor_leaves_a_folder(tmp_path, fault):
    def work():
        with staged(tmp_path / "a.tif") as partial:
            dataset = gdal.Open(str(write_raster(partial, [[[1.0]]])))
            if dataset.RasterCount:
                raise fault

    with pytest.raises(type(fault), match="Cancelled"), guarded():
        work()
    assert contents(tmp_path) == {}


def test_a_folder_that_cannot_be_written_is_tried_once(tmp_path, monkeypatch):
    """Windows says that such a folder can be written to, and `mkdtemp` then tries two thousand million names."""
    tried = []

    def denied(path, *_, **__):
        tried.append(path)
        assert len(tried) == 1
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(os, "mkdir", denied)
    monkeypatch.setattr(Path, "mkdir", denied)
    with pytest.raises(OutputError, match=r"Cannot write in .*Access is denied"), scratch_beside(tmp_path / "a.tif"):
        pass


def test_scratch_has_the_permissions_of_any_folder(tmp_path):
    """On Windows, files keep those of the folder that they were made in."""
    (tmp_path / "plain").mkdir()
    with scratch_beside(tmp_path / "a.tif") as folder:
        assert folder.stat().st_mode == (tmp_path / "plain").stat().st_mode
