"""The command replaces what an earlier run made, and nothing else."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from osgeo import gdal, ogr

from hearth.plugin.cli import main
from hearth.plugin.engine import Request, estimate_population
from hearth.plugin.engine.runtime.containers import layers_in
from hearth.test.builders import ROOT, columns, read_layer, write_grid, write_raster, write_zones


@pytest.mark.parametrize(
    "name", ["population.tif", "buildings.tif", "density.tif", "zones.csv", "tables.xlsx", "report.html", "errors.gpkg"]
)
def test_a_users_file_of_the_same_name_stops_the_run(tmp_path, sample, name):
    theirs = tmp_path / name
    if theirs.suffix == ".tif":
        write_raster(theirs, [[[1.0]]])
    elif theirs.suffix == ".html":
        theirs.write_text("<title>My report on Hearth</title>")
    else:
        gdal.VectorTranslate(str(theirs), str(sample.wards), layerName=theirs.stem)
    before = theirs.read_bytes()
    with pytest.raises(SystemExit, match=f"'{name}', which this run would replace"):
        main([str(sample.image), "--zones", str(sample.wards), "--out", str(tmp_path)])
    assert (list(tmp_path.iterdir()), theirs.read_bytes()) == ([theirs], before)


def test_a_second_run_replaces_the_first_but_keeps_layers_added_since(tmp_path):
    zones = write_zones(tmp_path / "wards.geojson", columns(5), pop=[10, 20, 40, 35, 5])
    grid, out = write_grid(tmp_path / "grid.tif", [100, 100, 200, 200, 0], seen=[1, 1, 1, 1, 0]), tmp_path / "out"
    estimate_population(Request(buildings=grid, zones=zones, population_field="pop"), out)
    assert (out / "unseen.gpkg").exists()
    for name in ("estimates.gpkg", "errors.gpkg"):
        gdal.VectorTranslate(str(out / name), zones, layerName="notes", accessMode="update")
    estimate_population(Request(buildings=write_grid(grid, [100] * 5), zones=zones), out)
    assert sorted(layers_in(out / "estimates.gpkg")) == ["estimates", "notes"]
    assert layers_in(out / "errors.gpkg") == ["notes"] and not (out / "unseen.gpkg").exists()


def test_the_results_of_an_earlier_release_are_replaced(tmp_path, stored):
    (tmp_path / "out").mkdir()
    for name in ("buildings.tif", "population.tif", "density.tif", "zones.csv", "report.html"):
        shutil.copy(stored / name, tmp_path / "out")
    image, zones, model = (str(stored / name) for name in ("huts.tif", "wards.geojson", "taught.onnx"))
    main([image, "--zones", zones, "--model", model, "--out", str(tmp_path / "out")])
    assert (tmp_path / "out/zones.csv").read_bytes() != (stored / "zones.csv").read_bytes()


def test_the_zones_own_fields_are_carried_whatever_they_are(tmp_path, capfd):
    wkts = ["POLYGON Z ((30 0 9, 30.0002 0 9, 30.0002 -0.0002 9, 30 0 9))", columns(2)[1]]
    own = {"Name": ["a", "b"], "name": ["c", "d"], "fid": [7, 7], "geom": [True, None], "day": ["2020-01-02", None]}
    zones = write_zones(tmp_path / "wards.geojson", wkts, **own, tags=[["x"], ["y", "z"]])
    main(["--out", str(tmp_path / "out"), "--zones", zones, "--buildings", str(write_grid(tmp_path / "g.tif", [9, 9]))])
    fields = read_layer(tmp_path / "out/estimates.gpkg")[1]
    assert [fields[name].tolist() for name in ("Name", "name_1", "fid", "geom")] == [
        list("ab"),
        list("cd"),
        [7, 7],
        [1, None],
    ]
    assert capfd.readouterr().err == ""


@pytest.fixture
def arguments(tmp_path):
    zones = write_zones(tmp_path / "wards.geojson", columns(2), name=["Ada", "Bo"])
    return [
        "--buildings",
        str(write_grid(tmp_path / "g.tif", [90, 90])),
        "--zones",
        zones,
        "--out",
        str(tmp_path / "out"),
    ]


@pytest.mark.parametrize("name", ["zones.csv", "report.html", "estimates.gpkg"])
def test_a_result_that_was_edited_stops_the_next_run(tmp_path, arguments, name):
    main(arguments)
    main(arguments)
    path = tmp_path / "out" / name
    if path.suffix == ".gpkg":
        ogr.Open(str(path), update=True).ExecuteSQL("UPDATE estimates SET pop_note = 'visited'")
    else:
        path.write_bytes(path.read_bytes() + b"visited")
    with pytest.raises(SystemExit, match=f"holds '{name}', which this run would replace"):
        main(arguments)


@pytest.mark.parametrize("name", ["zones.csv", "population.tif", "tables.xlsx"])
def test_a_result_that_is_open_stops_the_next_run_before_its_work(tmp_path, arguments, like_windows, capsys, name):
    main(arguments)
    capsys.readouterr()
    before = {file: file.read_bytes() for file in (tmp_path / "out").iterdir()}
    with (tmp_path / "out" / name).open(), pytest.raises(SystemExit, match=f"Cannot replace .*{name}.*Close it"):
        main([*arguments, "--people-per-dwelling", "7"])
    assert capsys.readouterr().out == ""
    assert {file: file.read_bytes() for file in (tmp_path / "out").iterdir()} == before


def test_a_folder_that_cannot_be_written_to_is_named_before_the_work(tmp_path, sample, monkeypatch, capsys):
    def denied(path, *_, **__):  # modes do not bind the superuser, whom CI runs as
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "mkdir", denied)
    with pytest.raises(SystemExit, match=r"Cannot write in .* \(Permission denied\)"):
        main([str(sample.image), "--out", str(tmp_path)])
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_to_stop_gives_one_line_and_leaves_nothing(tmp_path, arguments, monkeypatch, capsys, stop):
    monkeypatch.setattr("hearth.plugin.engine.pipeline.of_estimate", lambda *_: signal.raise_signal(stop))
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background starts deaf to it
    with pytest.raises(SystemExit, match="130"):
        main(arguments)
    signal.signal(signal.SIGINT, usual)
    assert capsys.readouterr().err == "Cancelled.\n"
    assert list((tmp_path / "out").iterdir()) == []


def command(*arguments):
    code = "import runpy, sys; runpy.run_path(sys.argv.pop(1)); from hearth.plugin.cli import main; main()"
    return [sys.executable, "-c", code, ROOT / "test/conftest.py", *arguments]


def test_the_run_finishes_when_nobody_reads_its_output(tmp_path, arguments):
    unread, pipe = os.pipe()
    os.close(unread)
    done = subprocess.run(command(*arguments), stdout=pipe, stderr=subprocess.PIPE)
    os.close(pipe)
    assert (done.returncode, done.stderr) == (0, b"") and (tmp_path / "out/population.tif").exists()


@pytest.mark.parametrize(("encoding", "said"), [(None, "سكان"), ("cp1252", r"\u0633\u0643\u0627\u0646")])
def test_piped_output_takes_an_arabic_path(tmp_path, arguments, monkeypatch, encoding, said):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    if encoding:
        monkeypatch.setenv("PYTHONIOENCODING", encoding)
    done = subprocess.run(command(*arguments, "--out", tmp_path / "سكان"), capture_output=True, check=True)
    assert done.stdout.decode(encoding or "utf-8").strip().endswith(said)
    assert (tmp_path / "سكان/population.tif").exists()
