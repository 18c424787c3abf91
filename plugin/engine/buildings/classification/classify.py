"""From imagery, radar and the user's choices to a plan that a classifier runs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...geometry.box import Box
from ...geometry.cell_fractions import CellFractions
from ...geometry.zones import Zones
from ...imagery.bands import SCL, band_in
from ...imagery.image import Image
from ...imagery.reader import MosaicReader
from ...imagery.stack import Stack
from ...inference.devices import Device
from ...runtime.errors import ImageryError, ZoneError
from ...runtime.language import tr
from ...runtime.progress import Progress, silent
from ..plan import Plan
from .classes import Classes, built_classes, clustered, trained
from .classifier import Classifier, ClassScanner
from .radar import Radar
from .rules import Rule

COARSEST_GSD_M = 300  # ten cells
FINEST_GSD_M = 2.0  # finer imagery is averaged, so that a class is a kind of land and not a kind of roof
# Classes are learned from a sample, which bounds time and memory.
SAMPLE_BLOCK_PX = 256
SAMPLE_BLOCKS = 60
MOST_SAMPLES = 60_000
MOST_TRAINING_SAMPLES_A_BLOCK = 5000


@dataclass(frozen=True)
class Method:
    """The user's choices for a classification."""

    rule: Rule
    built: str = ""  # the built classes, as `built_classes` reads them
    training: Zones | None = None
    labels: Sequence[str] = ()  # of the training polygons
    clusters: int = 8
    radar_decides: bool = False
    threshold_db: float = -5.0


def _stacks(images: Sequence[Image]) -> list[Stack]:
    """Each image with all its bands but Sentinel-2's own classes."""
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


def _block_sample(
    scanner: ClassScanner, block: Box, training: CellFractions | None, most: int, rng: np.random.RandomState
) -> Iterator[tuple[NDArray[np.float32], NDArray[np.integer]]]:
    pixel = polygon = np.arange(block.width * block.height)
    if training:
        pieces = training.pieces(block)
        mostly_inside = pieces.share >= 0.5
        pixel = pieces.cell[mostly_inside]
        polygon = pieces.owner[mostly_inside]
    if not len(pixel):
        return
    padded, pixels, seen = scanner.read(block)
    rows, columns = block.within(padded)
    chosen = rng.permutation(np.flatnonzero(seen[rows, columns].ravel()[pixel]))[:most]
    if len(chosen):
        features = scanner.features(pixels)[:, rows, columns]
        yield features.reshape(len(features), -1)[:, pixel[chosen]], polygon[chosen]


def _samples(
    plan: Plan, classifier: Classifier, training: Zones | None, progress: Progress
) -> Iterator[tuple[NDArray[np.float32], NDArray[np.integer]]]:
    """Columns of features and the training polygon of each; with no polygons, columns from blocks at random."""
    rng = np.random.RandomState(0)
    for mosaic, placements in zip(plan.mosaics, plan.windows):
        scanner = classifier.scanner(MosaicReader(mosaic), Device.CPU)
        fractions = training.fractions(mosaic.frame) if training else None
        within = [fractions.box & mosaic.box] if fractions else [placement.window for placement in placements]
        blocks = [tile & box for box in within if not box.empty for tile in box.tiles(SAMPLE_BLOCK_PX)]
        if not fractions:
            blocks = [blocks[index] for index in rng.permutation(len(blocks))[:SAMPLE_BLOCKS]]
        for number, block in enumerate(blocks):
            progress(number / len(blocks))
            most = MOST_TRAINING_SAMPLES_A_BLOCK if fractions else MOST_SAMPLES // len(blocks)
            yield from _block_sample(scanner, block, fractions, most, rng)


def _numbered_labels(labels: Sequence[str]) -> tuple[NDArray[np.integer], list[str]]:
    """Each label's class, -1 if it is blank, and the classes' names as first spelt. Case and spaces do not count."""
    spellings = {label.strip().lower(): label.strip() for label in reversed(labels) if label.strip()}
    numbers = {key: number for number, key in enumerate(sorted(spellings))}
    return np.array([numbers.get(label.strip().lower(), -1) for label in labels]), [spellings[key] for key in numbers]


def _learned_classes(plan: Plan, classifier: Classifier, method: Method, progress: Progress) -> Classes:
    training = None if method.rule is Rule.CLUSTERS else method.training
    if method.rule is not Rule.CLUSTERS and not (training and method.labels):
        raise ZoneError(
            tr("This method learns from training polygons. Choose them and their class field, or choose K-means.")
        )
    samples = list(_samples(plan, classifier, training, progress))
    if training and not samples:
        raise ZoneError(tr("No polygon of '{layer}' lies on the imagery. Draw them there.", layer=training.layer))
    if not samples:
        raise plan.miss()
    pixels, polygons = (np.concatenate(parts, axis=-1) for parts in zip(*samples))
    if not training:
        return clustered(pixels, method.clusters)
    labels, names = _numbered_labels(method.labels)
    return trained(method.rule, pixels, labels[polygons], names, training.layer)


def plan_classes(
    optical: Sequence[Image], radar: Sequence[Image], area: Zones | None, method: Method, progress: Progress = silent
) -> tuple[Plan, Classifier]:
    """Learn the classes, and return the plan of a run over `area` with the classifier that it runs."""
    if not (optical or radar):
        raise ImageryError(tr("Choose imagery, radar, or both."))
    radar_alone = method.rule is Rule.BACKSCATTER or (method.radar_decides and not optical)
    radar_decides = method.radar_decides or radar_alone
    if radar_decides and not radar:
        raise ImageryError(tr("This method needs radar. Choose a Sentinel-1 layer, or another method."))
    has_optical = bool(optical) and not radar_alone
    images = _stacks(optical) if has_optical else [Stack(image, [1]) for image in radar]
    classifier = Classifier(
        name=(Rule.BACKSCATTER if radar_alone else method.rule).value,
        gsd_m=max(min(images[0].pixel_m), FINEST_GSD_M),
        optical=has_optical,
        radar=Radar(radar) if radar else None,
        radar_decides=radar_decides,
        threshold_db=method.threshold_db,
    )
    plan = Plan(images, area, detector=classifier)
    if not radar_alone:
        classifier.classes = _learned_classes(plan, classifier, method, progress)
        classifier.built = built_classes(method.built, classifier.classes.names)
    return plan, classifier
