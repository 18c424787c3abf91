"""Score the shipped models through the real engine, on places that they never learned from."""

import argparse
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from hearth.plugin.engine.buildings.choices import Choices, Preset, stages_for
from hearth.plugin.engine.buildings.fine_tuning.marks import POINT_RADIUS_M, Marks
from hearth.plugin.engine.buildings.fine_tuning.teach import teach
from hearth.plugin.engine.buildings.roofs.cascade import EDGES, PATCHES
from hearth.plugin.engine.buildings.roofs.detector import RoofDetector
from hearth.plugin.engine.geometry.zones import Zones
from hearth.plugin.engine.imagery.image import ImageSource
from hearth.plugin.engine.runtime.gdal_scope import gdal_scope
from hearth.test.benchmarks import counts, held_out
from hearth.test.benchmarks.held_out import QUALITIES, UNUSED_PLACES, scores
from hearth.test.benchmarks.scenes import rural_scene
from hearth.test.builders import run_detect

CAREFUL = stages_for(QUALITIES["Careful"])
FAST = stages_for(QUALITIES["Fast"])
PAPER = stages_for(Choices(preset=Preset.PAPER))
NOISE_LEVELS = (15, 30)
MARKS = 30


def cells(*figures):
    return " | ".join("" if np.isnan(value) else f"{value:.3f}" for value in figures)


def mean(images, stages=FAST, **spoiled):
    """Over places, each counting the same."""
    return np.mean(
        [score.figures() for score in scores(images, spoiled, detector=RoofDetector(stages, "")).values()], 0
    )


def places(chips, rural):
    print("| Place | Settled cells | Precision | Recall | Empty cells flagged | Outline IoU | Found / labelled |")
    outlined = [*chips, *held_out.boston()]
    everywhere = {image.place for image in outlined}
    for quality, choices in QUALITIES.items():
        found = scores([*outlined, *rural], choices=choices)
        for place, score in found.items():
            print(f"| {quality}: {place} | {score.settled:,.0f} | {cells(*score.figures())} |")
        for title, names in (("not used", UNUSED_PLACES), ("all with outlines", everywhere)):
            means = np.mean([found[place].figures() for place in names], 0)
            print(f"| {quality}: mean of {title} | | {cells(*means)} |", flush=True)


def cascade(chips, rural):
    print("| Stages | Precision | Recall | IoU | Uganda recall | Malawi flagged | Mpx/s on a rural scene |")
    with tempfile.TemporaryDirectory() as name:
        scene = rural_scene(Path(name, "rural.tif"), 4096)
        for title, stages in {
            "FeedbackNet": replace(PAPER, gates=()),
            "Patch classifier, FeedbackNet": replace(PAPER, gates=(PATCHES,)),
            "Edges, patch classifier, FeedbackNet (the paper)": PAPER,
            "Segmenter in floats": replace(FAST, gates=(), for_cpu=None),
            "Segmenter in 8 bits": replace(FAST, gates=()),
            "Edges, segmenter": replace(FAST, gates=(EDGES,)),
            "Patch classifier, segmenter": replace(FAST, gates=(PATCHES,)),
            "Screen, segmenter (fast)": FAST,
            "Screen, segmenter, outliner": replace(CAREFUL, refinements=CAREFUL.refinements[:1]),
            "Screen, segmenter, outliner, second look (careful)": CAREFUL,
        }.items():
            precision, recall, _, iou, _ = mean(chips, stages)
            found = {
                place: score.figures() for place, score in scores(rural, detector=RoofDetector(stages, "")).items()
            }
            thatch, savanna = (found.get(place, [np.nan] * 3) for place in ("uganda_boxes", "malawi_empty"))
            started = time.perf_counter()
            run_detect(Path(name), scene, detector=RoofDetector(stages, ""))
            rate = 4.096**2 / (time.perf_counter() - started)
            print(f"| {title} | {cells(precision, recall, iou, thatch[1], savanna[2])} | {rate:.0f} |", flush=True)


def spoiled(chips):
    print("| Imagery | Precision, recall and IoU without the stage | The same with it |")
    for title, change, stage in (
        *((f"Noise of {level}; denoiser", {"noise": level}, "denoise") for level in (0, *NOISE_LEVELS)),
        *((f"{gsd_m} m; upsampler", {"gsd_m": gsd_m}, "upsample") for gsd_m in (0.5, 1, 1.5, 2)),
    ):
        both = [mean(chips, replace(FAST, **{stage: on}), **change)[[0, 1, 3]] for on in (False, True)]
        print(f"| {title} | {cells(*np.concatenate(both))} |", flush=True)
    print(f"| Grey | {cells(*mean(chips, grey=True)[[0, 1, 3]])} |")


def teaching(uganda):
    """Points on 30 missed buildings of the set's training images, and no false alarms. Scored on its other images."""
    paths, images = sorted((uganda / "training").rglob("*.jpg")), list(held_out.uganda(uganda / "training"))
    others = [image for part in ("testing", "validation") for image in held_out.uganda(uganda / part)]
    strip = images[0]._replace(
        **{key: np.concatenate([getattr(i, key) for i in images], -2) for key in ("pixels", "roof", "known")}
    )
    tops = np.cumsum([0, *(len(image.roof) for image in images)])
    middles = np.array(
        [
            ((b.left + b.right) / 2, top + (b.top + b.bottom) / 2)
            for path, top in zip(paths, tops)
            for b in held_out.uganda_boxes(path)
        ]
    )
    footprints = []
    held_out.detected(strip, footprints=footprints)
    columns, rows = middles.astype(int).T
    middles = middles[~held_out.outlined_by(strip, footprints)[rows, columns]]
    print(f"| Untaught | {cells(*mean(others, CAREFUL)[:2], *mean(others)[:2])} |")
    with tempfile.TemporaryDirectory() as name:
        source, model = ImageSource(str(strip.save(Path(name, "strip.tif"))), "strip"), Path(name, "taught.onnx")
        for seed in range(3):
            points = strip.frame().degrees(*middles[np.random.RandomState(seed).permutation(len(middles))[:MARKS]].T)
            started = time.perf_counter()
            taught = teach([source], Marks(Zones.around("marks", *points, POINT_RADIUS_M)), model)
            seconds = time.perf_counter() - started
            figures = []
            for choices in QUALITIES.values():
                (score,) = scores(others, choices=replace(choices, model=model)).values()
                figures += list(score.figures()[:2])
            print(
                f"| Taught, draw {seed} | {cells(*figures)} | {seconds:.0f} s | kept: {taught.improved} |", flush=True
            )


def main():
    tables = ["places", "counts", "cloud", "cascade", "spoiled", "teaching"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=tables, default=tables)
    parser.add_argument("--uganda", type=Path, help="data_original/ of asantinc/roof-detect-network")
    parser.add_argument("--malawi", type=Path, help="src/main/resources/ of ChenJiaoyan/DeepVGI-0.1")
    chosen = parser.parse_args()
    sharp = list(held_out.chips())
    country = [
        *(held_out.uganda(chosen.uganda) if chosen.uganda else ()),
        *(held_out.malawi(chosen.malawi) if chosen.malawi else ()),
    ]
    if "places" in chosen.tables:
        places(sharp, country)
    if "counts" in chosen.tables:
        counts.camps()
        counts.pixel_sizes()
        counts.coarse_places(sharp)
    if "cloud" in chosen.tables:
        counts.cloud([*sharp, *held_out.boston(), *country])
    if "cascade" in chosen.tables:
        cascade(sharp, country)
    if "spoiled" in chosen.tables:
        spoiled(sharp)
    if "teaching" in chosen.tables and chosen.uganda:
        teaching(chosen.uganda)


if __name__ == "__main__":
    with gdal_scope():
        main()
