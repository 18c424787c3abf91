"""Change on real scenes whose second date is simulated, and on Sentinel-2 in two real seasons.

python -m hearth.test.benchmarks.change FOLDER [chosen | scored] [seasons] [timing]

FOLDER keeps the building grids, so that a second run detects nothing. The rules were set on the `chosen` places.
"""

import pickle
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import numpy as np
from osgeo import gdal
from scipy import ndimage

from hearth.plugin.engine.buildings.detect import detect
from hearth.plugin.engine.buildings.footprints import grid_from_footprints
from hearth.plugin.engine.buildings.plan import Plan
from hearth.plugin.engine.geometry.box import Box
from hearth.plugin.engine.geometry.geodesy import WGS84
from hearth.plugin.engine.geometry.polygonise import outlines
from hearth.plugin.engine.geometry.zones import Zones
from hearth.plugin.engine.imagery.image import ImageSource
from hearth.plugin.engine.planning.change.compare import compare_dates
from hearth.plugin.engine.runtime.errors import GridError
from hearth.plugin.engine.runtime.gdal_scope import gdal_scope
from hearth.test.benchmarks.held_out import UNUSED_PLACES, boston, chips, outlined_by
from hearth.test.benchmarks.second_dates import labelled_buildings, painted_out, shifted_and_relit
from hearth.test.builders import DATA, mapped

SCORED = (*UNUSED_PLACES, "zanzibar")
DRAWS = 2  # of the shift, the light and the buildings to paint out
SEED = 1
COARSER_M = 1.0
CASES = ("imagery", "cells", "coarser", "footprints")
_detectors = []


def scenes(part):
    images = [image for image in chips() if (image.place in SCORED) == (part == "scored")]
    whole = next(boston())
    window = np.s_[3000:3700, 4000:5400] if part == "scored" else np.s_[1024:1472, 1024:3000]
    cut = {name: getattr(whole, name)[(..., *window)] for name in ("pixels", "roof", "known")}
    return [*images, whole._replace(**cut)]


def detected(image, path, gsd_m=None):
    """The building grid at `path`, and the pixels that were outlined."""
    kept = path.with_suffix(".outlined")
    if not kept.exists():
        with tempfile.TemporaryDirectory() as folder:
            source = ImageSource(str(image.save(Path(folder, "image.tif"), gsd_m)), "image")
            plan = Plan([source], detector=_detectors[0] if _detectors else None)
            _detectors.append(plan.detector)
            footprints = []
            detect(plan, path, take_footprints=footprints.extend)
        kept.write_bytes(pickle.dumps(np.packbits(outlined_by(image, footprints))))
    return np.unpackbits(pickle.loads(kept.read_bytes()), count=image.roof.size).reshape(image.roof.shape) > 0


def from_labels(image, path):
    """The building grid of the labels, as footprints."""
    whole = Box(0, 0, *image.roof.shape[::-1])
    shapes = [shape for _, shape in outlines(image.roof & image.known, whole, image.frame())]
    known = [bytes(shape.ExportToWkb()) for _, shape in outlines(image.known, whole, image.frame())]
    grid_from_footprints("labels", mapped(shapes), Zones("known", WGS84, known, [""] * len(known)), path)
    return path


def without_roof_map(path):
    cut = path.with_suffix(".cells.tif")
    gdal.Translate(str(cut), str(path), bandList=[1, 2, 3])
    return cut


def compared(image, before, after):
    """The totals, and the pixels that were called lost."""
    found = []
    change = compare_dates(before, after, after.with_suffix(".change.tif"), take_outlines=found.extend)
    return change.whole, outlined_by(image, [outline for outline in found if outline.change == "lost"])


def holds(figure, truth):
    return bool(figure.low[0] <= truth <= figure.high[0] + 0.5)


def trial(image, stem, draw, case):
    """Counts for one second date that did not change, and one with buildings painted out."""
    random = np.random.default_rng([draw, image.roof.sum(), SEED])
    changed, painted = painted_out(image, random)
    before = Path(f"{stem}.tif")
    outlined = detected(image, before)
    gsd_m = COARSER_M if case == "coarser" else None
    same, fewer = (Path(f"{stem}_{draw}_{name}_{gsd_m}.tif") for name in ("same", "fewer"))
    detected(shifted_and_relit(image, random), same, gsd_m)
    detected(shifted_and_relit(changed, random), fewer, gsd_m)
    if case == "cells":
        before = without_roof_map(before)
    if case == "footprints":
        before = from_labels(image, Path(f"{stem}_labels.tif"))
    unchanged, _ = compared(image, before, same)
    whole, lost = compared(image, before, fewer)

    numbers = np.arange(1, painted.max() + 1)
    is_found = ndimage.sum(lost, painted, numbers) > 0
    was_detected = ndimage.mean(outlined, painted, numbers) >= 0.5 if len(numbers) else is_found
    gained, gone = whole.buildings
    return {
        "buildings": unchanged.amounts.lost.compared[0],
        "called": sum(figure.value[0] for figure in unchanged.buildings),
        "painted": len(numbers),
        "found": is_found.sum(),
        "detected": was_detected.sum(),
        "found of detected": (is_found & was_detected).sum(),
        "lost": gone.value[0],
        "intervals": 4,
        "held": sum(holds(figure, 0) for figure in (*unchanged.buildings, gained)) + holds(gone, len(numbers)),
        "same": np.array([unchanged.amounts.lost, unchanged.amounts.gained])[..., 0],
        "fewer": np.array([whole.amounts.lost, whole.amounts.gained])[..., 0],
    }


def scores(folder, part, case):
    by_place = defaultdict(lambda: defaultdict(int))
    for number, image in enumerate(scenes(part)):
        if not labelled_buildings(image)[1] or (case == "coarser" and image.gsd_m > COARSER_M):
            continue
        for draw in range(DRAWS if case == "imagery" else 1):
            # A chip with no whole cell has nothing to compare by cells.
            with suppress(*[GridError] * (case == "cells")):
                for name, count in trial(image, folder / f"{part}_{number}", draw, case).items():
                    by_place[image.place][name] += count
                    by_place["all"][name] += count
    return dict(sorted(by_place.items(), key=lambda item: item[0] == "all"))


def show(folder, part, cases):
    for case in cases:
        print(f"\n{part}, {case}: buildings, called changed; painted, found, found of those detected; lost; intervals")
        for place, sums in scores(folder, part, case).items():
            print(
                f"{place:15} {sums['buildings']:6.0f} {sums['called'] / sums['buildings']:6.1%};"
                f" {sums['painted']:4} {sums['found'] / max(sums['painted'], 1):6.1%}"
                f" {sums['found of detected'] / max(sums['detected'], 1):6.1%};"
                f" {sums['lost']:5.0f}; {sums['held'] / sums['intervals']:4.0%}"
            )


def seasons(folder):
    """Lublin in spring and summer of one year, where next to nothing was built."""
    for season in ("spring", "summer"):
        if not (folder / f"{season}.tif").exists():
            detect(Plan([ImageSource(str(DATA / f"lublin/s2_rgb_{season}.tif"), season)]), folder / f"{season}.tif")
    whole = compare_dates(folder / "spring.tif", folder / "summer.tif", folder / "change.tif").whole
    for name, figure in zip(("gained", "lost"), whole.buildings):
        print(name, *(f"{values[0] / whole.amounts.lost.compared[0]:.1%}" for values in figure))


def timing(folder):
    """Boston's imagery against itself. Its grid is made first, and not timed."""
    if not (folder / "boston.tif").exists():
        detect(Plan([ImageSource(str(DATA / "boston/image.tif"), "boston")]), folder / "boston.tif")
    started = time.process_time()
    whole = compare_dates(folder / "boston.tif", folder / "boston.tif", folder / "change.tif").whole
    print(f"{whole.amounts.lost.compared[0]:,.0f} buildings: {time.process_time() - started:.1f} s of CPU")


def main(folder, *words):
    folder = Path(folder)
    folder.mkdir(exist_ok=True)
    for part in ("chosen", "scored"):
        if part in words:
            show(folder, part, [case for case in CASES if case in words] or CASES)
    for job in (seasons, timing):
        if job.__name__ in words:
            job(folder)


if __name__ == "__main__":
    with gdal_scope():
        main(*sys.argv[1:])
