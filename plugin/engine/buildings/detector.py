"""What the run of windows needs from any way of finding buildings in imagery."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import numpy as np

from ..geometry.box import Box
from ..geometry.placement import Placement
from ..grids.building_grid import CellSums
from ..imagery.reader import MosaicReader
from ..inference.devices import Device

if TYPE_CHECKING:
    from .cores.cores import Cores
    from .cores.outlines import Footprint


class WindowView(NamedTuple):
    """A window as read. Arrays by cell are flat, over `placement.box`."""

    placement: Placement
    padded: Box  # the window with context around it, which is what `pixels` holds
    pixels: np.ndarray
    padded_seen: np.ndarray
    seen: np.ndarray  # by pixel of the window, less what another mosaic has claimed
    x: np.ndarray
    y: np.ndarray
    pixel_m2: np.ndarray
    seen_share: np.ndarray
    wanted: np.ndarray


class Detections(NamedTuple):
    by_cell: Mapping[str, np.ndarray]
    sums: list[CellSums] = []  # noqa: RUF012
    footprints: list[Footprint] = []  # noqa: RUF012
    cut_cores: Cores | None = None


class Scanner(Protocol):
    """A detector at work on one mosaic."""

    reader: MosaicReader
    device_name: str

    def read(self, box: Box) -> tuple[Box, np.ndarray, np.ndarray]:
        """A box that holds `box` with context, its calibrated pixels, and which of those show the ground."""

    def scan(self, view: WindowView, with_footprints: bool) -> Detections: ...


class Detector(Protocol):
    name: str
    measure: str
    gsd_m: float  # finer imagery is averaged down to about this
    halo_px: int

    @property
    def reason(self) -> str:
        """Why it was chosen."""

    @property
    def bands(self) -> tuple[str, ...]: ...

    @property
    def counts_buildings(self) -> bool: ...

    @property
    def window_px(self) -> int: ...

    def settings(self) -> Mapping[str, Any]:
        """All that bears on the result, for JSON."""

    def scanner(self, reader: MosaicReader, device: Device) -> Scanner: ...
