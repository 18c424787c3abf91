"""A building grid from someone else's raster, such as GHSL's, WorldPop's or the World Settlement Footprint."""

from .gridding import grid_from_settlement
from .settlement import Settlement
from .units import Units

__all__ = ["Settlement", "Units", "grid_from_settlement"]
