"""Why a run saw nothing."""

from __future__ import annotations

from collections.abc import Sequence

from ..runtime.errors import ImageryError
from .mosaic import Mosaic


def why_unseen(mosaics: Sequence[Mosaic]) -> ImageryError | None:
    """The error that names the cause, if the imagery itself shows one."""
    return None
