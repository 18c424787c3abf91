"""From imagery, radar and the user's choices to a plan that a classifier runs, and a map of its classes."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import gdal

from ...geometry.box import Box
from ...geometry.zones import Zones
from ...imagery.bands import SCL, band_in
from ...imagery.image import Image
from ...imagery.reader import MosaicReader
from ...imagery.stack import Stack
from ...inference.devices import Device
from ...runtime.errors import ImageryError, ZoneError
from ...runtime.language import tr
from ...runtime.parallel import default_threads, in_order
from ...runtime.progress import Progress, silent
from ...runtime.staging import scratch_beside, staged
from ..plan import Plan
from .classes import built_classes, clustered, trained
from .classifier import Classifier
from .radar import Radar
from .rules import Rule

COARSEST_GSD_M = 300
SAMPLE_BLOCKS, SAMPLE_BLOCK_PX, MOST_SAMPLES = 60, 256, 60_000
COLOURS = np.array(
    [(31, 120, 180), (51, 160, 44), (227, 26, 28), (255, 127, 0), (106, 61, 154), (255, 255, 153), (177, 89, 40)]
)


@dataclass(frozen=True)
class Method:
    rule: Rule
    built: str = ""
    training: Zones | None = None
    labels: Sequence[str] = ()  # of the training polygons
    clusters: int = 8
    radar_decides: bool = False
    threshold_db: float = -5.0


def _stacks(images: Sequence[Image]) -> list[Stack]:
    stacks = [
        Stack(image, [n for n, name in enumerate(image.band_names, 1) if band_in(name) != SCL]) for image in images
    ]
    for stack in stacks:
        if stack.channels != stacks[0].channels:
            raise ImageryError(
                tr(
                    "'{stack}' and '{name}' have different bands. Classify one at a time.",
                    stack=stack.name,
                    name=stacks[0].name,
                )
            )
        if max(stack.pixel_m) > COARSEST_GSD_M:
            raise ImageryError(
                tr(
                    "'{stack}' has {max:,.0f} m pixels, and classifying takes {coarsest_gsd_m} m at most. Use finer "
                    "imagery, or correct its coordinate reference system.",
                    stack=stack.name,
                    max=max(stack.pixel_m),
                    coarsest_gsd_m=COARSEST_GSD_M,
                )
            )
    return stacks


def _samples(
    plan: Plan, classifier: Classifier, training: Zones | None, progress: Progress
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Columns of features, and the training polygon of each."""
    rng = np.random.RandomState(0)
    for mosaic, placements in zip(plan.mosaics, plan.windows):
        scanner, fractions = (
            classifier.scanner(MosaicReader(mosaic), Device.CPU),
            training and training.fractions(mosaic.frame),
        )
        within = [fractions.box & mosaic.box] if fractions else [placement.window for placement in placements]
        blocks = [tile & box for box in within if not box.empty for tile in box.tiles(SAMPLE_BLOCK_PX)]
        blocks = blocks if fractions else [blocks[index] for index in rng.permutation(len(blocks))[:SAMPLE_BLOCKS]]
        for number, block in enumerate(blocks):
            progress(number / len(blocks))
            cell = owner = np.arange(block.width * block.height)
            if fractions:
                pieces = fractions.pieces(block)
                cell, owner = pieces.cell[pieces.share >= 0.5], pieces.owner[pieces.share >= 0.5]
            if len(cell):
                padded, pixels, seen = scanner.read(block)
                chosen = rng.permutation(np.flatnonzero(seen[block.within(padded)].ravel()[cell]))
                chosen = chosen[: 5000 if fractions else MOST_SAMPLES // len(blocks)]
                features = scanner.features(pixels)[(..., *block.within(padded))]
                yield features.reshape(len(features), -1)[:, cell[chosen]], owner[chosen]


def plan_classes(
    optical: Sequence[Image], radar: Sequence[Image], area: Zones | None, method: Method, progress: Progress = silent
) -> tuple[Plan, Classifier]:
    if not (optical or radar):
        raise ImageryError(tr("Choose imagery, radar, or both."))
    alone = method.rule is Rule.BACKSCATTER or (method.radar_decides and not optical)
    if (alone or method.radar_decides) and not radar:
        raise ImageryError(tr("This method needs radar. Choose a Sentinel-1 layer, or another method."))
    has_optical = bool(optical) and not alone
    images = _stacks(optical) if has_optical else [Stack(image, [1]) for image in radar]
    name, gsd_m = (Rule.BACKSCATTER if alone else method.rule).value, max(min(images[0].pixel_m), 2.0)
    classifier = Classifier(
        name, gsd_m, has_optical, Radar(radar) if radar else None, method.radar_decides or alone, method.threshold_db
    )
    plan = Plan(images, area, detector=classifier)
    if alone:
        return plan, classifier
    training = None if method.rule is Rule.CLUSTERS else method.training
    if method.rule is not Rule.CLUSTERS and not (training and method.labels):
        raise ZoneError(
            tr("This method learns from training polygons. Choose them and their class field, or choose K-means.")
        )
    samples = [sample for sample in _samples(plan, classifier, training, progress) if len(sample[1])]
    if not samples:
        raise (
            ZoneError(tr("No polygon of '{layer}' lies on the imagery. Draw them there.", layer=training.layer))
            if training
            else plan.miss()
        )
    pixels, owners = (np.concatenate(part, axis=-1) for part in zip(*samples))
    if training:
        spelt = {label.strip().lower(): label.strip() for label in reversed(method.labels) if label.strip()}
        keys = sorted(spelt)
        labels = np.array([keys.index(key) if (key := label.strip().lower()) else -1 for label in method.labels])
        classifier.classes = trained(method.rule, pixels, labels[owners], [spelt[key] for key in keys], training.layer)
    else:
        classifier.classes = clustered(pixels, method.clusters)
    classifier.built = built_classes(method.built, classifier.classes.names)
    return plan, classifier


def write_classes(plan: Plan, classifier: Classifier, path: Path, progress: Progress) -> np.ndarray:
    """A map in the first image's grid, 0 where unseen. Returns each class's share of it."""
    names, options = (
        classifier.classes.names if classifier.classes else [],
        ["TILED=YES", "COMPRESS=DEFLATE", "SPARSE_OK=YES"],
    )
    counts = np.zeros(len(names) + 1)
    parts: list[str] = []
    with scratch_beside(path) as scratch, staged(path) as partial:
        for mosaic, placements in zip(plan.mosaics, plan.windows):
            if not placements:
                continue
            scanner, whole = (
                classifier.scanner(MosaicReader(mosaic), Device.CPU),
                Box.union(p.window for p in placements),
            )
            parts.insert(0, str(scratch / f"{len(parts)}.tif"))  # a later part is drawn over an earlier one
            raster = gdal.GetDriverByName("GTiff").Create(
                parts[0], whole.width, whole.height, 1, gdal.GDT_Byte, options
            )
            raster.SetGeoTransform(mosaic.frame.transform_at(whole.left, whole.top))
            raster.SetProjection(mosaic.frame.crs)
            raster.GetRasterBand(1).SetNoDataValue(0)
            windows = [placement.window for placement in placements]
            for number, (window, classes) in enumerate(
                zip(windows, in_order(scanner.numbered, windows, default_threads()))
            ):
                progress(number / len(windows))
                raster.WriteArray(classes, window.left - whole.left, window.top - whole.top)
                raster.FlushCache()
                counts += np.bincount(classes.ravel(), minlength=len(counts))
            raster = None
        raster, table = (
            gdal.Warp(str(partial), parts, dstSRS=plan.mosaics[0].frame.crs, creationOptions=options),
            gdal.ColorTable(),
        )
        table.SetColorEntry(0, (0, 0, 0, 0))
        for number in range(len(names)):
            lighter = 1 - 0.6 ** (number // len(COLOURS))
            colour = COLOURS[number % len(COLOURS)]
            table.SetColorEntry(number + 1, (*(colour + lighter * (255 - colour)).astype(int).tolist(), 255))
        raster.GetRasterBand(1).SetColorTable(table)
        raster.SetMetadataItem("HEARTH_RECORD", json.dumps({"classes": names}))
        raster.BuildOverviews(
            "NEAREST", [step for step in (4, 16) if max(raster.RasterXSize, raster.RasterYSize) > 400 * step]
        )
        raster = None
    return counts[1:] / max(counts[1:].sum(), 1)
