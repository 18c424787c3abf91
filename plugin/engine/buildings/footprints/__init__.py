"""A building grid from footprints, or points, that someone has already mapped.

A `Source` gives features as they are stored, a `FootprintReader` keeps the buildings among them, and
`grid_from_footprints` writes those.
"""

from .gridding import Mapped, grid_from_footprints

__all__ = ["Mapped", "grid_from_footprints"]
