import os
import socket
import subprocess
import sys

import numpy as np

from hearth.test.builders import CELL, ROOT, write_raster

DRAW = """
import runpy, sys
runpy.run_path(sys.argv[1] + "/test/conftest.py")
import os; os.environ["PROJ_NETWORK"] = "ON"
from qgis.core import *
from qgis.PyQt.QtCore import QSize
from hearth.scripts.headless import headless_qgis
from hearth.plugin.processing.io.styles import style
with headless_qgis():
    project = QgsProject.instance()
    project.setCrs(QgsCoordinateReferenceSystem("EPSG:26986"))
    layer = project.addMapLayer(QgsRasterLayer(sys.argv[2]))
    style(layer, "DENSITY")
    view = QgsMapSettings()
    view.setDestinationCrs(project.crs())
    view.setTransformContext(project.transformContext())
    view.setLayers([layer])
    view.setOutputSize(QSize(40, 40))
    view.setExtent(view.fullExtent())
    job = QgsMapRendererSequentialJob(view)
    job.start()
    job.waitForFinished()
    print(job.renderedImage().pixelColor(20, 20).name(), flush=True)
    os._exit(0)
"""


def test_a_grid_draws_when_datum_grids_cannot_be_downloaded(tmp_path):
    path = write_raster(tmp_path / "d.tif", np.full((1, 30, 30), 9e4), (-71.1, CELL, 0, 42.35, 0, -CELL), "EPSG:4326")
    with socket.socket() as dead:  # ours, and never listening
        dead.bind(("127.0.0.1", 0))
        endpoint = f"http://127.0.0.1:{dead.getsockname()[1]}"
        environment = {**os.environ, "PROJ_NETWORK_ENDPOINT": endpoint, "no_proxy": "127.0.0.1"}
        done = subprocess.run([sys.executable, "-c", DRAW, ROOT, path], env=environment, capture_output=True, text=True)
    assert done.stdout.startswith("#"), done.stderr
    assert done.stdout.strip() != "#ffffff"
