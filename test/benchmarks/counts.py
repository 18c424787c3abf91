"""Buildings counted in camps and at coarser pixels; and real cloud."""

import json
import tempfile
from pathlib import Path

import numpy as np
from osgeo import gdal
from scipy import ndimage

from hearth.test.benchmarks import held_out
from hearth.test.benchmarks.held_out import QUALITIES, Labelled, cells_of, detected, load
from hearth.test.builders import DATA, run_detect

# Model-labelled: a column and row for each roof that shows in the chips of UNOSAT's camps.
CAMP_POINTS = json.loads(Path(__file__).with_name("camp_points.json").read_text(encoding="utf-8"))
PIXEL_SIZES_M = (0.3, 0.5, 0.75, 1, 1.5)
# The reference for cloud comes from lightness, since the ground under this cloud is dark forest.
CLOUDY_CHIP = "xbd_guatemala/images/guatemala_06.jpg"
OPAQUE_LEVEL = 150
CLEAR_LEVEL = 90


def unlabelled(path, gsd_m):
    pixels = load(DATA / "chips" / path)
    nothing = np.zeros(pixels.shape[1:], bool)
    return Labelled(Path(path).stem, pixels, nothing, ~nothing, gsd_m)


def camps():
    print("| Chip | Points | Careful | Fast |")
    for name, points in CAMP_POINTS.items():
        chip = unlabelled(f"unosat_camps/images/{name}.jpg", 0.5)
        counts = [detected(chip, choices=choices)["buildings"].sum() for choices in QUALITIES.values()]
        print(f"| {name} | {len(points)} | {counts[0]:.0f} | {counts[1]:.0f} |", flush=True)


def pixel_sizes():
    """Each scene is averaged down from its own 0.3 m."""
    print("| Scene | Quality |", " | ".join(f"{size} m" for size in PIXEL_SIZES_M), "|")
    for scene in sorted((DATA / "scenes").rglob("*.tif")):
        with tempfile.TemporaryDirectory() as name:
            copies = [Path(name, f"{size}.tif") for size in PIXEL_SIZES_M]
            for size, copy in zip(PIXEL_SIZES_M, copies):
                percent = 100 * PIXEL_SIZES_M[0] / size
                gdal.Translate(str(copy), str(scene), widthPct=percent, heightPct=percent, resampleAlg="average")
            for title, choices in QUALITIES.items():
                counts = [run_detect(Path(name), copy, choices=choices)["buildings"].sum() for copy in copies]
                print(
                    f"| {scene.relative_to(DATA)} | {title} |", " | ".join(f"{n:.0f}" for n in counts), "|", flush=True
                )


def coarse_places(images):
    print("| Place | Careful's count at 1.5 m, against that in the chips' own pixels |")
    own, coarse = (held_out.scores(images, spoiled, choices=QUALITIES["Careful"]) for spoiled in ({}, {"gsd_m": 1.5}))
    for place, score in own.items():
        print(f"| {place} | {coarse[place].found / score.found - 1:+.0%} |", flush=True)


def cloud(clear_images):
    chip = unlabelled(CLOUDY_CHIP, 0.49)
    seen = detected(chip)["seen"]
    lightness = ndimage.uniform_filter(chip.pixels.mean(0), 16)
    whole_m2 = cells_of(chip, chip.known, seen.shape)
    is_whole = whole_m2 > 0.95 * whole_m2.max()
    for title, mask in (
        ("Opaque cloud", lightness >= OPAQUE_LEVEL),
        ("Clear ground beside it", lightness < CLEAR_LEVEL),
    ):
        chosen = is_whole & (cells_of(chip, mask, seen.shape) > 0.9 * whole_m2)
        print(f"| {title} | {chosen.sum()} cells | {1 - seen[chosen].mean():.1%} unseen |")
    clear = [image for image in clear_images if not np.array_equal(image.pixels, chip.pixels)]
    for place, score in held_out.scores(clear, choices=QUALITIES["Fast"]).items():
        print(f"| {place} | {score.known_m2 / 1e6:.2f} km² | {1 - score.seen_m2 / score.known_m2:.2%} unseen |")
