"""The forecast of a survey's precision against the simulated surveys of surveys.py, and the time that a draw takes."""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np

from hearth.plugin.engine.runtime.gdal_scope import gdal_scope
from hearth.plugin.engine.survey.drawing import Design
from hearth.plugin.engine.survey.precision import expected_precision
from hearth.scripts.headless import headless_qgis, run
from hearth.test.benchmarks.surveys import SOURCES, SURVEYS, Land, simulate

COUNTS = (40, 100)


def forecast_and_reached(land, count):
    """What was reached is the error that nine surveys in ten stayed within."""
    errors = [abs(score.error) for score in simulate(land, count, range(SURVEYS))]
    return f"±{expected_precision(Design(land.frame, count)):.0%} | ±{np.quantile(errors, 0.9):.0%}"


def cpu_seconds(land, folder):
    outputs = {"PLOTS": str(folder / "plots.gpkg"), "FORM": str(folder / "form.xlsx")}
    began = time.process_time()
    run("surveydesign", {"BUILDINGS": str(land.grid), "ZONES": land.zones, **outputs})
    return time.process_time() - began


def row_of(place, grids, scratch):
    land = Land.of(place, grids)
    figures = " | ".join(forecast_and_reached(land, count) for count in COUNTS)
    return f"| {place} | {len(land.frame):,} | {figures} | {cpu_seconds(land, scratch):.1f} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--grids", type=Path, help="a folder in which to keep the building grids for the next run")
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, headless_qgis(), gdal_scope():
        print("| Place | Frame |", *(f"{count} plots: forecast | Reached |" for count in COUNTS), "CPU, s |")
        for place in SOURCES:
            print(row_of(place, chosen.grids or Path(scratch), Path(scratch)), flush=True)
