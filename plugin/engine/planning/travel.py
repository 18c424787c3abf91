"""How far apart places are for those who must go from one to the other. Catchments and sites both ask this."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray


class Positions(NamedTuple):
    """Places on the Earth, in degrees."""

    longitude: NDArray[np.floating]
    latitude: NDArray[np.floating]

    @classmethod
    def joined(cls, *several: Positions) -> Positions:
        """Several lists of places, end to end. With no lists there are no places."""
        return cls(*map(np.concatenate, zip(np.zeros((2, 0)), *several)))

    @property
    def size(self) -> int:
        """How many there are."""
        return len(self.longitude)

    def where(self, chosen: NDArray[np.bool_] | NDArray[np.integer] | list[int] | slice) -> Positions:
        """The entries that a mask, a list of positions or a slice picks."""
        return Positions(self.longitude[chosen], self.latitude[chosen])


class Pairs(NamedTuple):
    """Origins and destinations, by their numbers, with the distance between each two."""

    origin: NDArray[np.integer]
    destination: NDArray[np.integer]
    metres: NDArray[np.floating]

    @classmethod
    def joined(cls, several: Iterable[Pairs]) -> Pairs:
        """Several lists of pairs, end to end."""
        none = cls(np.zeros(0, np.int32), np.zeros(0, np.int32), np.zeros(0))
        return cls(*map(np.concatenate, zip(none, *several)))


class Nearest(Protocol):
    """Some facilities, ready to say which is nearest."""

    def nearest(self, places: Positions) -> tuple[NDArray[np.intp], NDArray[np.floating]]:
        """For each place, the number of its nearest facility and the metres to it; -1 and infinity if it has no way."""


class Destinations(Protocol):
    """Many places, ready to say which lie near any other."""

    def within(self, origins: Positions, metres: float) -> Iterator[Pairs]:
        """All the pairs that are no further apart than this, a batch of origins at a time."""


class Travel(Protocol):
    """A measure of distance."""

    def from_facilities(self, facilities: Positions) -> Nearest:
        """Prepare to find the nearest of these."""

    def to_places(self, places: Positions) -> Destinations:
        """Prepare to find which of these are near."""

    def coarsened(self, step_m: float) -> Travel:
        """The same measure, or a faster one that may be out by a part of `step_m`."""
