"""Classes of pixels: learned from training polygons, or found by clustering."""

from __future__ import annotations

import re
import warnings
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.cluster import vq

from ...runtime.errors import ZoneError, listing
from ...runtime.language import tr
from .rules import MOST_CLASSES, Rule

FEWEST_PIXELS = 3  # from which a class's spread can be told at all
RIDGE = 1e-3  # of each band's variance, added to a class's, since a class may be flat in some band
KMEANS_ROUNDS = 40
# Between classes. Where there are rates, a comma before a number's last digits is a decimal comma.
SEPARATOR = re.compile("[;,]")
SEPARATOR_WITH_RATES = re.compile(r"[;,](?!\d+\s*(?:[;,]|$))|;")


class Classes(NamedTuple):
    """Each pixel goes to the class of least cost: its squared distance from the mean once whitened, plus a constant."""

    names: list[str]
    means: NDArray[np.floating]  # by class and channel
    whitening: NDArray[np.floating]  # a matrix for each class
    constants: NDArray[np.floating]

    def of(self, pixels: NDArray[np.float32]) -> NDArray[np.uint8]:
        """The class of each pixel, given a column of channels for each."""
        best = np.zeros(pixels.shape[1], np.uint8)
        least_cost = np.full(pixels.shape[1], np.inf, np.float32)
        for number in range(len(self.names)):
            centred = pixels - self.means[number, :, None].astype(np.float32)
            whitened = np.einsum("ij,jk->ik", self.whitening[number].astype(np.float32), centred)
            cost = np.einsum("ij,ij->j", whitened, whitened) + np.float32(self.constants[number])
            best[cost < least_cost] = number
            np.fmin(least_cost, cost, out=least_cost)
        return best


def _by_distance(names: list[str], means: NDArray[np.floating], pixels: NDArray[np.float32]) -> Classes:
    """Bands count alike whatever their units, since radar's decibels may stand beside reflectance."""
    whitening = np.diag(1 / (pixels.std(1) + 1e-9))
    return Classes(names, means, np.array([whitening] * len(names)), np.zeros(len(names)))


def trained(
    rule: Rule, pixels: NDArray[np.float32], labels: NDArray[np.integer], names: list[str], layer: str
) -> Classes:
    """Classes learned from a column of channels a pixel, and each pixel's index in `names`. `layer` is for messages."""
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
    ridge = np.diag(pixels.var(1) * RIDGE + 1e-12)
    covariances = [np.atleast_2d(np.cov(part)) + ridge for part in by_class]
    roots = np.linalg.cholesky(np.array(covariances))
    log_determinants = 2 * np.log(np.diagonal(roots, axis1=1, axis2=2)).sum(1)
    return Classes(names, means, np.linalg.inv(roots), log_determinants)


def clustered(pixels: NDArray[np.float32], count: int) -> Classes:
    """Numbered from the darkest, and the same at every run, so that a second run can name those that are built."""
    spread = pixels.std(1) + 1e-9
    scaled = (pixels.T / spread).astype(float)
    by_brightness = np.argsort(scaled.sum(1))
    evenly_spaced = ((np.arange(count) + 0.5) * len(scaled) / count).astype(int)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # a cluster may be left empty
        centroids, _ = vq.kmeans2(scaled, scaled[by_brightness[evenly_spaced]], iter=KMEANS_ROUNDS, minit="matrix")
    means = centroids[np.argsort(centroids.sum(1))] * spread
    return _by_distance([str(number) for number in range(1, count + 1)], means, pixels)


def built_classes(text: str, names: Sequence[str]) -> dict[int, float | None]:
    """From such text as "town=40; village=12": each built class, and its buildings a hectare if given."""
    known = {name.strip().lower(): number for number, name in enumerate(names)}
    has_rates = "=" in text
    if not has_rates and all(name.isdigit() for name in known):
        text = text.replace(" ", ",")
    separator = SEPARATOR_WITH_RATES if has_rates else SEPARATOR
    built = {}
    for part in filter(str.strip, separator.split(text)):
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
