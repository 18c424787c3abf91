"""Straight segments on a plane, as arrays, and which steps cross them."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import spatial

from .box import Box
from .cell_fractions import ranges

SAME_POINT = 1e-4  # ends that round to the same multiple of this are one point
# Lines are often drawn through the very middles of cells. Moved by this little, they pass to one side of each.
OFF_CENTRE = (1.1e-6, 0.7e-6)
STEPS_A_QUERY = 100_000  # bounds the memory that the pairs of steps and segments take


class Segments(NamedTuple):
    """Rows of x and y. Those of one line follow each other."""

    start: NDArray[np.float64]
    end: NDArray[np.float64]

    @classmethod
    def of(cls, pieces: np.ndarray) -> Segments:
        """From an array that is indexed by piece, by its start or end, and by x or y."""
        return cls(pieces[:, 0], pieces[:, 1])

    @property
    def lengths(self) -> NDArray[np.float64]:
        """By segment."""
        return np.hypot(*(self.end - self.start).T)

    @property
    def middles(self) -> NDArray[np.float64]:
        """By segment."""
        return (self.start + self.end) / 2

    def where(self, chosen: NDArray[np.bool_] | NDArray[np.integer] | slice) -> Segments:
        """The entries that a mask, a list of positions or a slice picks."""
        return Segments(self.start[chosen], self.end[chosen])

    def near(self, box: Box) -> Segments:
        """Those whose own boxes touch this one."""
        least = np.minimum(self.start, self.end)
        most = np.maximum(self.start, self.end)
        return self.where(((most >= (box.left, box.top)) & (least <= (box.right, box.bottom))).all(1))

    def split(self, longest: float) -> Segments:
        """Each cut into equal pieces of at most this length. One of no length is left out."""
        pieces = np.ceil(self.lengths / longest)
        whole, piece = ranges(np.zeros(len(pieces)), pieces)
        step = (self.end - self.start)[whole] / pieces[whole, None]
        return Segments(self.start[whole] + step * piece[:, None], self.start[whole] + step * (piece[:, None] + 1))

    def joints(self) -> NDArray[np.intp]:
        """A row for the starts and one for the ends, with a number that is the same wherever segments meet."""
        x, y = np.rint(np.concatenate(self) / SAME_POINT).T
        return np.unique(x + 1j * y, return_inverse=True)[1].reshape(2, -1)

    def loose_ends(self) -> NDArray[np.bool_]:
        """A row for the starts and one for the ends, true where no other segment goes on."""
        joints = self.joints()
        return np.bincount(joints.ravel())[joints] == 1

    def lengthened(self, by: float) -> Segments:
        """With each loose end carried on this far, or drawn back if that is negative. None may be of no length."""
        is_loose = self.loose_ends()[..., None]
        onward = by * (self.end - self.start) / self.lengths[:, None]
        return Segments(self.start - onward * is_loose[0], self.end + onward * is_loose[1])

    def nearest_points(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        """The point of each segment that is nearest to its own row of `points`."""
        along = self.end - self.start
        share = ((points - self.start) * along).sum(1) / (along**2).sum(1)
        return self.start + along * share.clip(0, 1)[:, None]


def _parts(segments: Segments, others: Segments) -> NDArray[np.bool_]:
    """Whether the line through each segment has the two ends of its counterpart on different sides."""
    dx, dy = (segments.end - segments.start).T
    first, second = (dx * y > dy * x for x, y in ((point - segments.start).T for point in others))
    return first != second


class Crossings:
    """Tells exactly which short steps cross some lines, so that nothing slips through at a corner."""

    def __init__(self, lines: Segments) -> None:
        self._lines = Segments(lines.start + OFF_CENTRE, lines.end + OFF_CENTRE).split(1)
        self._tree = spatial.cKDTree(self._lines.middles)
        self._half_piece = self._lines.lengths.max(initial=0) / 2 + SAME_POINT

    def are_within(self, points: NDArray[np.float64], distance: NDArray[np.floating]) -> NDArray[np.bool_]:
        """False for each point that has no line within its distance, and true for most others."""
        furthest = distance.max(initial=0) + self._half_piece
        return self._tree.query(points, distance_upper_bound=furthest)[0] <= distance + self._half_piece

    def crossed(self, steps: Segments) -> NDArray[np.bool_]:
        """By step. The work grows with the longest."""
        crossed = np.zeros(len(steps.start), bool)
        for first in range(0, len(crossed), STEPS_A_QUERY):
            some = steps.where(slice(first, first + STEPS_A_QUERY))
            middles = spatial.cKDTree(some.middles, balanced_tree=False, compact_nodes=False)
            furthest = some.lengths.max() / 2 + self._half_piece
            pairs = middles.sparse_distance_matrix(self._tree, furthest, output_type="ndarray")
            pairs = pairs[pairs["v"] <= some.lengths[pairs["i"]] / 2 + self._half_piece]
            step = some.where(pairs["i"])
            line = self._lines.where(pairs["j"])
            crossed[first + pairs["i"][_parts(step, line) & _parts(line, step)]] = True
        return crossed
