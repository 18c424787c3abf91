"""What the run of windows needs from any way of finding buildings in imagery."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..geometry.placement import Placement
from ..grids.building_grid import CellSums, Measure
from ..imagery.reader import MosaicReader
from ..inference.devices import Device

if TYPE_CHECKING:
    from .cores.cores import Cores
    from .cores.outlines import Footprint


class WindowView(NamedTuple):
    """A window as read. Arrays by cell are flat, over `placement.box`."""

    placement: Placement
    padded: Box  # the window with context around it, which is what `pixels` holds
    pixels: np.ndarray  # of the type that the scanner's `read` gives
    padded_seen: NDArray[np.bool_]
    seen: NDArray[np.bool_]  # by pixel of the window, less what another mosaic has claimed
    x: NDArray[np.int32]  # this and the rest are by cell
    y: NDArray[np.int32]
    pixel_m2: NDArray[np.floating]  # the ground area of one pixel there
    seen_share: NDArray[np.floating]
    wanted: NDArray[np.bool_]  # in the area or its coastal buffer


class Detections(NamedTuple):
    """What a scanner found in one window."""

    by_cell: Mapping[str, np.ndarray]  # by band, flat over the view's cells
    sums: list[CellSums] = []  # noqa: RUF012
    footprints: list[Footprint] = []  # noqa: RUF012
    cut_cores: Cores | None = None  # buildings at the window's edge, which wait for its neighbours


class Scanner(Protocol):
    """A detector at work on one mosaic."""

    reader: MosaicReader
    device_name: str

    def read(self, box: Box) -> tuple[Box, np.ndarray, NDArray[np.bool_]]:
        """A box that holds `box` with context, its calibrated pixels, and which of those show the ground."""

    def scan(self, view: WindowView, with_footprints: bool) -> Detections:
        """Find what is built in a window."""


class Detector(Protocol):
    """A way of finding buildings, with its settings but with no model loaded yet."""

    name: str
    measure: Measure
    gsd_m: float  # finer imagery is averaged down to about this
    halo_px: int  # the context that a window needs on each side

    @property
    def reason(self) -> str:
        """Why it was chosen."""

    @property
    def bands(self) -> tuple[str, ...]:
        """The names of the building grid's bands."""

    @property
    def counts_buildings(self) -> bool:
        """Whether it tells one building from the next."""

    @property
    def window_px(self) -> int:
        """The side of the windows that suit it."""

    def settings(self) -> Mapping[str, Any]:
        """All that bears on the result, for JSON."""

    def scanner(self, reader: MosaicReader, device: Device) -> Scanner:
        """Get ready to work on one mosaic."""
