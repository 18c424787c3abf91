"""Steps that plans take on arrays of things in numbered groups."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse import csgraph


def connected(count: int, one: NDArray[np.integer], other: NDArray[np.integer]) -> NDArray[np.int64]:
    """The group of each of `count` things, of which each `one` is linked to its `other`. Groups are numbered from 0."""
    links = sparse.coo_matrix((np.ones(len(one), bool), (one, other)), (count, count))
    return csgraph.connected_components(links, directed=False)[1].astype(np.int64)


def renumbered(group: NDArray[np.integer]) -> NDArray[np.int64]:
    """The same groups, numbered from 0 with none skipped."""
    return np.unique(group, return_inverse=True)[1].astype(np.int64)


def sums(values: NDArray[Any], group: NDArray[np.integer], groups: int = 0) -> NDArray[np.float64]:
    """The sum of each group's values."""
    return np.bincount(group, values, groups).astype(float, copy=False)


def maxima(values: NDArray[np.number], group: NDArray[np.integer], groups: int) -> NDArray[np.float64]:
    """The largest of each group's values, which may be rows. A group with none gets minus infinity."""
    order = np.argsort(group, kind="stable")
    first = np.flatnonzero(np.diff(group[order], prepend=-1))
    most = np.full((groups, *values.shape[1:]), -np.inf)
    most[group[order[first]]] = np.maximum.reduceat(values[order], first)
    return most


def best_of(score: NDArray[np.number], group: NDArray[np.integer], groups: int) -> NDArray[np.int64]:
    """The position of each group's highest score, the first where several tie. A group with none gets -1."""
    winners = np.flatnonzero(score == maxima(score, group, groups)[group])
    found, first = np.unique(group[winners], return_index=True)
    best = np.full(groups, -1)
    best[found] = winners[first]
    return best


def pairs_of(
    one: NDArray[np.integer], other: NDArray[np.integer]
) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.int64]]:
    """The distinct pairs, each with its lower number first, and which of them each given pair is."""
    keys, pair = np.unique(
        (np.minimum(one, other).astype(np.int64) << 32) + np.maximum(one, other), return_inverse=True
    )
    return keys >> 32, keys & 0xFFFFFFFF, pair
