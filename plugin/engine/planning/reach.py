"""What counts as within reach: how far people will go, and over what ground."""

from __future__ import annotations

import re
from dataclasses import dataclass

import numpy as np

from ..geometry.geodesy import place_name
from ..grids.query import PopulationGrid
from ..runtime.errors import GridError, HearthError, ZoneError
from ..runtime.language import tr
from .distances import StraightLine, Targets
from .paths import Terrain
from .travel import Positions, Travel
from .walking import Walking

BANDS_M = (2000, 5000)
BANDS_MINUTES = (30, 60)
MOST_BANDS = 10
NARROWEST_BAND_M = 50
WIDEST_BAND_M = 50_000
ELSEWHERE_M = 500_000  # a judgement: if all of a layer is further than this from a grid, it is of another place


@dataclass(frozen=True)
class Reach:
    """`limit_m` and the edges of `bands_m` are metres of road. With `metres_a_minute`, they are told as times."""

    limit_m: float
    bands_m: tuple[float, ...] = ()
    terrain: Terrain | None = None  # none for a straight line
    metres_a_minute: float | None = None

    @classmethod
    def of(cls, limit: float, bands: str | None, terrain: Terrain | None, metres_a_minute: float | None) -> Reach:
        """From what a user types: metres or, with `metres_a_minute`, minutes. Blank `bands` are the usual ones."""
        words = re.findall(r"[^\s,;]+", bands or "")
        usual = () if bands is None else BANDS_MINUTES if metres_a_minute else BANDS_M
        edges = [float(word) if word.isdecimal() else np.nan for word in words] or usual
        unit_m = metres_a_minute or 1
        edges_m = tuple(edge * unit_m for edge in edges)
        if len(edges) > MOST_BANDS or not all(NARROWEST_BAND_M <= edge <= WIDEST_BAND_M for edge in edges_m):
            raise HearthError(
                tr(
                    "Cannot read the bands '{bands}'. Give up to {count} whole numbers of {unit} from {least:,.0f} to "
                    "{most:,.0f}, such as: {example}",
                    bands=bands,
                    count=MOST_BANDS,
                    unit=tr("minutes") if metres_a_minute else tr("metres"),
                    least=np.ceil(NARROWEST_BAND_M / unit_m),
                    most=WIDEST_BAND_M // unit_m,
                    example=", ".join(map(str, usual)),
                )
            )
        return cls(limit * unit_m, edges_m, terrain, metres_a_minute)

    @property
    def edges_m(self) -> list[float]:
        """Where each band ends, but the last. The limit is always one of them."""
        return sorted({self.limit_m, *self.bands_m})

    def travel_over(self, grid: PopulationGrid) -> Travel:
        """The measure of distance for this grid."""
        if cell_m(grid) > self.edges_m[0] / 2 and not grid.zones:
            raise GridError(
                tr(
                    "The pixels of '{grid}' are {pixel_m:,.0f} m wide, too coarse to tell who lives within "
                    "{edge_m:,.0f} m. Choose a finer grid or a longer distance.",
                    grid=grid.name,
                    pixel_m=cell_m(grid),
                    edge_m=self.edges_m[0],
                )
            )
        return Walking.over(grid, self.terrain, self.edges_m[-1]) if self.terrain else StraightLine()


def cell_m(grid: PopulationGrid) -> float:
    """The longer side of a cell in the grid's middle."""
    return max(grid.frame.pixel_size_m(grid.pixels.width / 2, grid.pixels.height / 2))


def check_near(grid: PopulationGrid, places: Positions, layer: str) -> None:
    """Stop if a layer's points are all of another part of the world, as when longitude and latitude are swapped."""
    along = np.linspace(0.05, 0.95, 10)
    x, y = np.meshgrid(along * grid.pixels.width, along * grid.pixels.height)
    probes = Positions(*grid.frame.degrees(x.ravel(), y.ravel()))
    _, metres = Targets(*places).nearest(probes)
    if metres.min() > ELSEWHERE_M:
        raise ZoneError(
            tr(
                "The nearest point of '{layer}' is {km:,.0f} km from '{grid}' (near {place}). Choose points of the "
                "same place, or check their coordinate reference system and the order of x and y.",
                layer=layer,
                km=metres.min() / 1000,
                grid=grid.name,
                place=place_name(probes.longitude[0], probes.latitude[0]),
            )
        )
