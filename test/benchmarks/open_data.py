"""Speed and memory of fetching buildings, from large synthetic tiles on a local server.

    scripts/run python -m hearth.test.benchmarks.open_data [--million 2]

Each fetch runs in a process of its own, so that its time and memory are not the server's. Linux only.
"""

import argparse
import gzip
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from qgis.core import QgsVectorLayer

from hearth.plugin.engine.open_data.microsoft import quadkey, tile_at
from hearth.plugin.engine.open_data.offers import Dataset
from hearth.plugin.engine.open_data.s2_cells import Cell
from hearth.plugin.engine.runtime.faults import guarded
from hearth.scripts.headless import headless_qgis
from hearth.test.open_data import replies
from hearth.test.open_data.asking import fetch
from hearth.test.open_data.services import local_services

WEST, SOUTH, SIDE = -11.9, 8.5, 0.4  # inside one tile of each publisher's
LINES_A_MEMBER = 100_000
GOOGLE_LINE = "{1:.8f},{0:.8f},{2:.4f},0.8123,6CWCC2F3+XXXX\n"
MICROSOFT_LINE = (
    '{{"type": "Feature", "properties": {{"height": -1.0, "confidence": 0.97}}, "geometry": {{"type": "Polygon", '
    '"coordinates": [[[{0}, {1}], [{3}, {1}], [{3}, {4}], [{0}, {4}], [{0}, {1}]]]}}}}\n'
)


def tile(line, buildings):
    """Villages in no order. One gzip member is repeated, which is quick to make and no quicker to read."""
    rng = np.random.RandomState(0)
    villages = rng.uniform(0.01, SIDE - 0.01, (2000, 2)) + np.array([WEST, SOUTH])
    points = villages[rng.randint(2000, size=LINES_A_MEMBER)] + rng.normal(0, 0.001, (LINES_A_MEMBER, 2))
    rows = np.column_stack([points, rng.uniform(10, 100, LINES_A_MEMBER), points + 7e-5]).tolist()
    return gzip.compress("".join(line.format(*row) for row in rows).encode(), 1) * (buildings // LINES_A_MEMBER)


def peak_mb():
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1000


def measure(dataset, share):
    side = SIDE * share**0.5
    with headless_qgis(), guarded(), tempfile.TemporaryDirectory() as folder:
        before = peak_mb()
        start = time.process_time()
        fetched = fetch((WEST, SOUTH, WEST + side, SOUTH + side), dataset, Path(folder))
        cost = f"{time.process_time() - start:.1f} CPU s, {peak_mb() - before:+.0f} MB"
        print(f"{QgsVectorLayer(str(fetched.files[0])).featureCount():,} kept: {cost}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--million", type=float, default=2, help="buildings in the largest tile")
    parser.add_argument("--one", nargs=2, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.one:
        return measure(Dataset[arguments.one[0]], float(arguments.one[1]))
    largest = int(arguments.million * 1e6)
    with local_services() as services:
        services.plan("/google", always=replies.MISSING)
        services.plan(Cell.at(WEST, SOUTH).token, always=replies.redirect("/tile"))
        key = quadkey(*tile_at(WEST, SOUTH))
        services.files["/microsoft"] = f"QuadKey,Url\n{key},{services.url}/tile\n".encode()
        for dataset, line in ((Dataset.GOOGLE_POINTS, GOOGLE_LINE), (Dataset.MICROSOFT, MICROSOFT_LINE)):
            for buildings, share in ((largest // 4, 0.05), (largest, 0.05), (largest // 4, 1)):
                services.files["/tile"] = body = tile(line, buildings)
                print(
                    f"{dataset.name}, {buildings:,} in {len(body) / 1e6:.0f} MB, {share:.0%} wanted. ",
                    end="",
                    flush=True,
                )
                command = [sys.executable, "-m", __spec__.name, "--one", dataset.name, str(share)]
                print(subprocess.run(command, check=True, capture_output=True, text=True).stdout, end="")
    return None


if __name__ == "__main__":
    main()
