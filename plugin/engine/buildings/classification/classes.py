"""Classes of pixels: learned from training polygons, or found by clustering."""

from __future__ import annotations

import re
import warnings
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.cluster import vq

from ...runtime.errors import ZoneError, listing
from ...runtime.language import tr
from .rules import MOST_CLASSES, Rule

FEWEST_PIXELS = 3


class Classes(NamedTuple):
    """Each pixel goes to the class of least cost: its squared distance from the mean once whitened, plus a constant."""

    names: list[str]
    means: np.ndarray
    whitening: np.ndarray
    constants: np.ndarray

    def of(self, pixels: np.ndarray) -> np.ndarray:
        """For a column of channels a pixel."""
        best, least = np.zeros(pixels.shape[1], np.uint8), np.full(pixels.shape[1], np.inf, np.float32)
        for number, (mean, whitening, constant) in enumerate(zip(*(np.float32(part) for part in self[1:]))):
            offsets = np.einsum("ij,jk->ik", whitening, pixels - mean[:, None])
            cost = np.einsum("ij,ij->j", offsets, offsets) + constant
            best[cost < least] = number
            np.fmin(least, cost, out=least)
        return best


def _by_distance(names: list[str], means: np.ndarray, pixels: np.ndarray) -> Classes:
    """Bands count alike whatever their units, since radar's decibels may stand beside reflectance."""
    whitening = np.diag(1 / (pixels.std(1) + 1e-9))
    return Classes(names, means, np.array([whitening] * len(names)), np.zeros(len(names)))


def trained(rule: Rule, pixels: np.ndarray, labels: np.ndarray, names: list[str], layer: str) -> Classes:
    if not 2 <= len(names) <= MOST_CLASSES:
        raise ZoneError(
            tr(
                "'{layer}' has {count:,} classes, and training takes 2 to {most_classes}. Draw both built and open "
                "land, and choose the field that names each polygon's class.",
                layer=layer,
                count=len(names),
                most_classes=MOST_CLASSES,
            )
        )
    by_class = [pixels[:, labels == number].astype(float) for number in range(len(names))]
    if thin := [name for name, part in zip(names, by_class) if part.shape[1] < FEWEST_PIXELS]:
        raise ZoneError(
            tr(
                "In '{layer}', the class {names} covers almost none of the imagery. Draw more of it.",
                layer=layer,
                names=listing(thin),
            )
        )
    means = np.array([part.mean(1) for part in by_class])
    if rule is Rule.DISTANCE:
        return _by_distance(names, means, pixels)
    ridge = np.diag(pixels.var(1) * 1e-3 + 1e-12)  # a class may be flat in some band
    roots = np.array([np.linalg.cholesky(np.atleast_2d(np.cov(part)) + ridge) for part in by_class])
    return Classes(names, means, np.linalg.inv(roots), 2 * np.log(np.diagonal(roots, axis1=1, axis2=2)).sum(1))


def clustered(pixels: np.ndarray, count: int) -> Classes:
    """Numbered from the darkest, and the same at every run, so that a second run can name those that are built."""
    spread = pixels.std(1) + 1e-9
    scaled = (pixels.T / spread).astype(float)
    starts = scaled[np.argsort(scaled.sum(1))[((np.arange(count) + 0.5) * len(scaled) / count).astype(int)]]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # a cluster may be left empty
        middles = vq.kmeans2(scaled, starts, iter=40, minit="matrix")[0]
    return _by_distance([str(n) for n in range(1, count + 1)], middles[np.argsort(middles.sum(1))] * spread, pixels)


def built_classes(text: str, names: Sequence[str]) -> dict[int, float | None]:
    """From such text as "town=40; village=12": each built class, and its buildings a hectare if given."""
    known, built = {name.strip().lower(): number for number, name in enumerate(names)}, {}
    if all(name.isdigit() for name in known) and "=" not in text:
        text = text.replace(" ", ",")
    for part in filter(str.strip, re.split(r"[;,](?!\d+\s*(?:[;,]|$))|;" if "=" in text else "[;,]", text)):
        name, _, rate = (word.strip() for word in part.partition("="))
        if name.lower() not in known:
            raise ZoneError(
                tr(
                    "'Built classes' names '{name}', and the classes are {names}.",
                    name=name,
                    names=listing(names, MOST_CLASSES),
                )
            )
        if rate and not re.fullmatch(r"\d+([.,]\d+)?", rate):
            raise ZoneError(
                tr("In 'Built classes', '{rate}' is not a number of buildings a hectare. Write: town=40", rate=rate)
            )
        built[known[name.lower()]] = float(rate.replace(",", ".")) if rate else None
    if len({rate is None for rate in built.values()}) > 1:
        raise ZoneError(tr("In 'Built classes', give buildings a hectare for every class or for none."))
    return built
