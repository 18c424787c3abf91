"""What Hearth leaves in a process that it shares. The suite runs inside `gdal_scope`, so these start their own."""

import os
import subprocess
import sys

import numpy as np
import pytest

from hearth.test.builders import ROOT, write_raster

PRELUDE = """
import os, runpy, sys, threading
runpy.run_path(sys.argv[1] + "/test/conftest.py")
os.environ["PROJ_NETWORK"] = "ON"  # nothing here changes datum, so nothing is fetched
from osgeo import gdal, ogr, osr
def state():
    return [bool(module.GetUseExceptions()) for module in (gdal, ogr, osr)], bool(osr.GetPROJEnableNetwork())
"""


def run_alone(code, *arguments):
    done = subprocess.run(
        [sys.executable, "-c", PRELUDE + code, ROOT, *arguments], capture_output=True, text=True, env=os.environ
    )
    assert done.returncode == 0, done.stderr
    return done


@pytest.mark.parametrize("before", ["", "gdal.UseExceptions()"])
def test_the_api_leaves_gdal_as_it_was_and_prints_nothing(tmp_path, sample, before):
    code = f"""
{before}
before, environment = state(), dict(os.environ)
from hearth.plugin.engine import *
assert state() == before and dict(os.environ) == environment
during = []
request = Request(imagery=[sys.argv[2]], zones=sys.argv[3], population_field="population", outlines=True)
estimate_population(request, sys.argv[4], progress=lambda done: during.append((threading.get_ident(), state())))
assert state() == before and before[1]
assert len({{thread for thread, _ in during}}) > 1
assert all(found == ([True] * 3, False) for _, found in during)
"""
    done = run_alone(code, sample.image, sample.wards, tmp_path)
    assert done.stdout + done.stderr == ""


def test_the_plugin_leaves_gdal_as_it_was_even_after_a_fault(tmp_path, sample):
    (tmp_path / "cut.tif").write_bytes(sample.image.read_bytes()[:20_000])
    code = """
before = state()
from qgis.core import QgsProcessingException
from hearth.scripts.headless import headless_qgis, run
with headless_qgis():
    assert state() == before
    try:
        run("detect", {"IMAGERY": [sys.argv[2]]})
    except QgsProcessingException as error:
        print(error)
    assert state() == before
"""
    message = run_alone(code, tmp_path / "cut.tif").stdout
    assert "cut" in message and "disk" not in message


def test_a_refused_file_is_closed_and_the_script_ends_well(tmp_path):
    stripes = np.tile(np.uint8([60, 120, 180, 240]).repeat(10), (3, 280, 7))
    code = """
import gc
from qgis.core import QgsMapLayer, QgsProcessingException
from hearth.scripts.headless import headless_qgis, run
with headless_qgis():
    try:
        run("detect", {"IMAGERY": [sys.argv[2]], "BUILDINGS": sys.argv[2] + ".out.tif"})
    except QgsProcessingException as error:
        print(error)
    gc.collect()
    assert not [kept for kept in gc.get_objects() if isinstance(kept, (gdal.Dataset, QgsMapLayer))]
"""
    assert "drawn map" in run_alone(code, write_raster(tmp_path / "a.tif", stripes)).stdout


def test_jobs_that_overlap_keep_their_settings_until_the_last_ends():
    run_alone("""
from hearth.plugin.engine.runtime.gdal_scope import gdal_scope
before, entered, leave = state(), threading.Event(), threading.Event()
def job():
    with gdal_scope():
        entered.set()
        leave.wait()
other = threading.Thread(target=job, daemon=True)
other.start()
entered.wait()
with gdal_scope():
    leave.set()
    other.join()
    assert state() == ([True] * 3, False)
assert state() == before
""")
