"""Windows of sharp imagery as the 8-bit pictures that models take."""

from __future__ import annotations

from typing import Any, Callable

from ..geometry.box import Box
from .image import Masked
from .levels import Levels, measure_levels
from .mosaic import Mosaic
from .reader import MosaicReader


class PictureReader(MosaicReader):
    """Gives calibrated red, green and blue from 0 to 255."""

    def __init__(self, mosaic: Mosaic, levels: Levels, check_cancelled: Callable[[], None] = lambda: None) -> None:
        super().__init__(mosaic, check_cancelled)
        self._levels = levels

    def __reduce__(self) -> tuple[Any, ...]:
        return PictureReader, (self.mosaic, self._levels)

    @classmethod
    def calibrated(cls, reader: MosaicReader) -> PictureReader:
        """A reader of the same mosaic, calibrated from a sample of it."""
        return cls(reader.mosaic, measure_levels(reader), reader.check_cancelled)

    def read(self, box: Box, first: int = 0) -> Masked:
        """The picture, 0 where unseen, and the mask of seen pixels."""
        stored, seen = super().read(box, first)
        return self._levels.applied(stored, seen), seen
