"""What is handed to users: the zip, and the engine's wheel."""

import csv
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from osgeo import gdal
from pytest import approx

from hearth.plugin.cli import main
from hearth.scripts.package import build
from hearth.test.builders import ROOT, UTM, read, read_layer
from hearth.test.sentinel_scenes import scene, task_layout


def test_the_zip_meets_the_plugin_repositorys_rules(tmp_path):
    with zipfile.ZipFile(build(tmp_path)) as archive:
        names = archive.namelist()
        archive.extractall(tmp_path)
    assert (tmp_path / "hearth.zip").stat().st_size < 25e6
    assert {"hearth/LICENSE", "hearth/metadata.txt", "hearth/i18n/hearth_fr.ts"} <= set(names)
    assert not [name for name in names if name.endswith((".pyc", ".so", ".dll", ".exe")) or "/." in name]
    scan = subprocess.run(
        [sys.executable, "-m", "bandit", "-q", "-r", tmp_path / "hearth"], capture_output=True, text=True
    )
    assert scan.returncode == 0, scan.stdout


def test_the_wheel_runs_the_main_job_without_qgis(tmp_path, sample):
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run([*install, "--target", tmp_path / "site", ROOT], check=True)
    assert not (tmp_path / "site/hearth/plugin/gui").exists()
    paths = [path for path in os.environ.get("PYTHONPATH", "").split(os.pathsep) if not Path(path, "hearth").exists()]
    command = [
        sys.executable,
        "site/bin/hearth",
        sample.image,
        "--zones",
        sample.wards,
        "--field",
        "population",
        "--out",
        "out",
    ]
    subprocess.run(
        command, cwd=tmp_path, env={**os.environ, "PYTHONPATH": os.pathsep.join(["site", *paths])}, check=True
    )
    assert read(tmp_path / "out/population.tif").sum() == approx(read_layer(sample.wards)[1]["population"].sum())


def test_the_tasks_folder_gives_people_and_dwellings_by_zone(tmp_path):
    region = task_layout(tmp_path, scene())
    rings = {
        "Town": "5e5 1e5, 501200 1e5, 501200 98800, 5e5 98800, 5e5 1e5",
        "Lake": "500300 98500, 500700 98500, 500700 98200, 500300 98500",
    }
    (tmp_path / "z.csv").write_text(
        "WKT,name\n" + "".join(f'"POLYGON (({ring}))",{name}\n' for name, ring in rings.items())
    )
    (region / "shp").mkdir()
    gdal.VectorTranslate(str(region / "shp/zones.shp"), str(tmp_path / "z.csv"), options=f"-a_srs {UTM} -select name")
    second = shutil.copy(region / "shp/zones.shp", region / "shp/more.shp")
    with pytest.raises(SystemExit, match="Found 2 shapefiles"):
        main([str(region), "--out", str(tmp_path / "out")])
    second.unlink()
    main([str(region), "--people-per-dwelling", "5", "--out", str(tmp_path / "out")])
    town, lake = csv.DictReader((tmp_path / "out/zones.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (town["Zone"], lake["Zone"]) == ("Town", "Lake") and float(town["Dwellings"]) > 500
    fields = read_layer(tmp_path / "out/estimates.gpkg")[1]
    assert fields["pop_est"] == approx([float(town["People"]), float(lake["People"])], abs=1e-3)
    placed = fields["pop_est"] - fields["pop_evenly"]
    assert placed == approx([5 * float(town["Dwellings"]), 0], rel=1e-3, abs=1e-3)
