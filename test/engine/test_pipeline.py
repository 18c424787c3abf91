"""The main job, as the command, the Python API and Processing each ask for it."""

import csv
import re
import shutil
from dataclasses import fields, is_dataclass

import numpy as np
import pytest
from osgeo import gdal, ogr
from pytest import approx

from hearth.plugin import cli
from hearth.plugin.engine import (
    Dates,
    DetectionRequest,
    HearthError,
    Method,
    Request,
    Settings,
    TableChoice,
    detect_buildings,
    estimate_population,
)
from hearth.scripts.headless import run
from hearth.test.builders import ROOT, box, columns, read, write_grid, write_zones


def attributes(path):
    store = ogr.Open(str(path))
    return [row.items() for row in store.GetLayer()]


def command(*arguments):
    cli.main([str(argument) for argument in arguments])


@pytest.fixture
def grid(tmp_path):
    return str(write_grid(tmp_path / "grid.tif", [[100, 300, 200, 200, 50, 150]]))


@pytest.fixture
def wards(tmp_path):
    values = {"name": ["Ada", "Bo", "Cy"], "pop": [40, 60, None], "F_TL": [22, 30, None], "density": [1, 2, 3]}
    return write_zones(tmp_path / "wards.geojson", columns(3, 2), **values)


def test_the_command_the_api_and_processing_give_the_same_tables(tmp_path, project, grid, wards):
    # The reference's column of no-data codes is not asked for, so it must stop none of them.
    blocks = write_zones(tmp_path / "blocks.geojson", columns(6), true=[12, 28, 33, 27, 5, 20], male=[-999] * 6)
    market = write_zones(tmp_path / "market.geojson", [box(0, 0, 0.5, 1)], name=["market"])
    command(
        *("--buildings", grid, "--zones", wards, "--field", "pop", "--reference", blocks, "true"),
        *("--non-residential", market, "--method", "built-area", "--inhabited", 80),
        *("--census-year", 2020, "--target-year", 2021, "--growth-rate", 10, "--out", tmp_path / "command"),
    )
    request = Request(
        buildings=grid,
        zones=wards,
        population_field="pop",
        reference=blocks,
        reference_field="true",
        non_residential=market,
        settings=Settings(method=Method.BUILT_AREA, inhabited_share=0.8),
        dates=Dates(2020, 2021, growth_percent=10),
    )
    result = estimate_population(request, tmp_path / "api")
    files = {"ESTIMATES": "estimates.gpkg", "ERRORS": "errors.gpkg", "CSV": "zones.csv", "POPULATION": "population.tif"}
    values = {"BUILDINGS": grid, "ZONES": wards, "POPULATION_FIELD": "pop", "REFERENCE": blocks}
    values.update(REFERENCE_FIELD="true", NON_RESIDENTIAL=market, METHOD=2, INHABITED=80)
    values.update(CENSUS_YEAR=2020, TARGET_YEAR=2021, GROWTH_RATE=10)
    results = run("estimate", {**values, **{name: str(tmp_path / "qgis" / file) for name, file in files.items()}})

    assert result.zones["pop_est"][:2] == approx([44, 66])
    assert (results["TOTAL"], results["TOTAL_LOW"], results["RMSE"]) == (result.total, result.low, result.metrics.rmse)
    expected = attributes(tmp_path / "qgis/estimates.gpkg")
    assert [row["pop_est"] for row in expected] == result.zones["pop_est"].tolist()
    assert (expected[0]["est_F_TL"], expected[0]["density_1"]) == approx((24.2, 1))
    for way in ("command", "api"):
        assert attributes(tmp_path / way / "estimates.gpkg") == expected
        assert attributes(tmp_path / way / "errors.gpkg") == attributes(tmp_path / "qgis/errors.gpkg")
        assert (tmp_path / way / "zones.csv").read_bytes() == (tmp_path / "qgis/zones.csv").read_bytes()
        assert np.array_equal(read(tmp_path / way / "population.tif"), read(tmp_path / "qgis/population.tif"))


def test_the_field_names_the_tables_column(tmp_path, grid, wards):
    table = tmp_path / "counts.csv"
    table.write_text("name,first,second\nAda,10,41\nBo,20,62\nCy,30,23\n")
    command("--buildings", grid, "--zones", wards, "--table", table, "--field", "second", "--out", tmp_path / "out")
    rows = csv.DictReader((tmp_path / "out/zones.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [float(row["People"]) for row in rows] == [41, 62, 23]


def test_the_command_offers_every_setting():
    """With every option given, nothing in the request is left at its default."""
    parser, arguments = cli._parser(), ["image.tif"]
    for action in parser._actions:
        if action.option_strings and action.dest != "help":
            value = action.metavar.split("|")[-1] if "|" in str(action.metavar) else "7"
            count = {None: 1, "+": 2}.get(action.nargs, action.nargs)
            arguments += [action.option_strings[0], *[value] * count]

    def unset(group):
        for member in fields(group):
            value = getattr(group, member.name)
            if is_dataclass(value):
                yield from unset(value)
            elif value == member.default or not value:
                yield member.name

    # The folder given as --out holds unfinished work, and --field goes to the table where there is one.
    assert set(unset(cli.request_of(parser.parse_args(arguments)))) == {"unfinished", "population_field", "credits"}


@pytest.mark.parametrize("value", [0, -5, float("nan")])
def test_a_number_out_of_range_is_refused(tmp_path, grid, wards, value):
    with pytest.raises(HearthError, match="people_per_dwelling"):
        estimate_population(
            Request(buildings=grid, zones=wards, settings=Settings(people_per_dwelling=value)), tmp_path
        )


def test_a_second_run_reuses_the_building_grid(tmp_path, sample):
    first = estimate_population(Request(imagery=[sample.image], zones=sample.wards, outlines=True), tmp_path)
    assert len(attributes(tmp_path / "outlines.gpkg")) == approx(read(tmp_path / "buildings.tif", 2).sum(), rel=0.05)
    second = estimate_population(Request(imagery=sample.image, zones=sample.wards), tmp_path)
    assert (bool(first.device), second.device, second.total) == (True, None, first.total)


def test_detection_alone_writes_the_grid(tmp_path, sample):
    assert detect_buildings(DetectionRequest(imagery=[sample.image]), tmp_path, area=sample.wards)
    assert [file.name for file in tmp_path.iterdir()] == ["buildings.tif"]


def test_a_cut_off_layer_is_named_and_the_disk_is_not_blamed(tmp_path, grid, wards):
    gdal.VectorTranslate(str(tmp_path / "cut.shp"), wards)
    (tmp_path / "cut.shp").write_bytes((tmp_path / "cut.shp").read_bytes()[:300])
    with pytest.raises(SystemExit, match=r"cut\.shp.*cut short"):
        command("--buildings", grid, "--zones", tmp_path / "cut.shp", "--out", tmp_path / "out")


def test_the_example_in_the_docs_runs(tmp_path, sample, monkeypatch, capsys):
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/engine.md").read_text(encoding="utf-8"), re.DOTALL)
    for source, name in ((sample.image, "village.tif"), (sample.wards, "wards.gpkg"), (sample.blocks, "blocks.gpkg")):
        shutil.copy(source, tmp_path / name)
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    counted = sum(row["population"] for row in attributes(sample.wards))
    assert f"{counted:.0f} people" in capsys.readouterr().out


def test_a_code_for_no_data_stops_the_run_before_detection_unless_confirmed(tmp_path, grid):
    zones = write_zones(tmp_path / "coded.geojson", columns(3, 2), pop=[40, 99999, 55])
    with pytest.raises(SystemExit, match="--confirm-counts"):
        command("absent.tif", "--zones", zones, "--field", "pop", "--out", tmp_path / "out")
    command("--buildings", grid, "--zones", zones, "--field", "pop", "--confirm-counts", "--out", tmp_path / "out")
    assert read(tmp_path / "out/population.tif").sum() == approx(100_094)


def test_paths_may_be_text_and_a_misspelt_option_is_named(tmp_path, grid, wards):
    (tmp_path / "counts.csv").write_text("name,population\nAda,41\nBo,62\nCy,23\n")
    request = Request(buildings=grid, zones=wards, table=TableChoice(str(tmp_path / "counts.csv")), covariates=grid)
    assert estimate_population(request, str(tmp_path / "out")).total == approx(126)
    with pytest.raises(HearthError, match=r"method is 'built-area'.*Method\.BUILT_AREA"):
        estimate_population(Request(buildings=grid, zones=wards, settings=Settings(method="built-area")), tmp_path)
