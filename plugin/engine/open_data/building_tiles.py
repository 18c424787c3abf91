"""Buildings that come in gzipped tiles, a building a line. Each is downloaded, sifted for the area, and deleted."""

from __future__ import annotations

import gzip
import shutil
import zlib
from collections.abc import Iterator, Sequence
from itertools import compress
from pathlib import Path
from typing import Callable, NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal

from ..buildings.building_data import MAPPED_AREA_ITEM
from ..buildings.mapped_land import ORDINARY_GAP_M, MappedLand
from ..credits import Credit
from ..geometry.geodesy import CELLS_PER_DEGREE, WGS84
from ..runtime.gdal_scope import quietly
from ..runtime.language import tr
from ..runtime.progress import Progress, stage
from ..runtime.staging import staged, unused
from .area import DEGREE_M, Area, AreaMask, polygon
from .countries import World
from .downloads import Downloads
from .errors import NothingThereError, ServiceError
from .offers import Fetched, Offer, Search, stages_by_size, total_size

MARGIN_M = 60  # two cells, so that each cell on the area's edge has all its buildings
SURROUNDINGS_DEGREES = ORDINARY_GAP_M[1] / DEGREE_M  # buildings this far off still tell whether land was looked at
BORDER_DEGREES = 0.03  # about 3 km: the world map's borders are good to a kilometre or so
BATCH_BYTES = 4 << 20  # of lines
CELL = np.dtype([("x", "i4"), ("y", "i4")])
BATCH_CELLS = 1 << 18
WHOLE = 0.995  # a covered share that is not worth a note
# Of the progress bar.
DOWNLOADING_SHARE = 0.7
TILES_SHARE = 0.85

Positions = tuple[NDArray[np.float64], NDArray[np.float64]]


class Tile(NamedTuple):
    """One file, and the land that it is for. Several files may be for the same land."""

    url: str
    size: int | None
    land: Area


class TileFormat(NamedTuple):
    """How a publisher writes buildings. The functions raise ValueError at a line that is not written so."""

    positions: Callable[[Sequence[bytes]], Positions]  # the longitude and latitude of each line
    rows: Callable[[Sequence[bytes]], Sequence[bytes]]  # the lines as rows of CSV, with their line breaks
    columns: Sequence[str]  # of those rows: numbers, and either `geometry` or `longitude` and `latitude`
    kept: Sequence[str]  # the columns that become fields
    maps_whole_countries: bool  # else the publisher leaves holes within a country, too


class _Sifted(NamedTuple):
    """What is left of a tile: the rows of the area's buildings, and the cell of each building in or around it."""

    rows: Path
    cells: Path


def _position_keys(longitude: NDArray[np.float64], latitude: NDArray[np.float64]) -> NDArray[np.int64]:
    """Equal for points that agree to seven decimals, which is a centimetre."""
    return (np.round(longitude * 1e7).astype(np.int64) << 32) + np.round(latitude * 1e7).astype(np.int64)


def _batches(path: Path, progress: Progress) -> Iterator[list[bytes]]:
    size = max(path.stat().st_size, 1)
    with path.open("rb") as file, gzip.open(file) as text:
        while block := text.read(BATCH_BYTES):
            progress(file.tell() / size)
            rest = text.readline(BATCH_BYTES)
            if lines := list(filter(None, (block + rest).splitlines())):
                yield lines


def _cells_in(sifted: Sequence[_Sifted]) -> Iterator[NDArray[np.void]]:
    for each in sifted:
        with each.cells.open("rb") as file:
            while len(cells := np.fromfile(file, CELL, BATCH_CELLS)):
                yield cells


class _Fetch:
    """The buildings of one area from one publisher."""

    def __init__(self, area: Area, form: TileFormat, downloads: Downloads) -> None:
        self._area = area
        self._form = form
        self._downloads = downloads

    def sift(self, tile: Tile, sharers: Sequence[_Sifted] | None, progress: Progress) -> _Sifted:
        """Download and sift a tile, unless a run that was stopped has done so.

        Where files share their land, `sharers` are the earlier ones, and a building that they hold is not kept again.
        """
        rows = self._downloads.path(tile.url, self._area.fingerprint(), suffix=".rows")
        sifted = _Sifted(rows, rows.with_suffix(".cells"))
        if not rows.exists():
            path = self._downloads.file(tile.url, ".gz", stage(progress, 0, DOWNLOADING_SHARE))
            try:
                self._write(_batches(path, stage(progress, DOWNLOADING_SHARE, 1)), tile, sifted, sharers)
            except (gzip.BadGzipFile, EOFError, zlib.error, ValueError) as error:
                fault = str(error)[:100]
            else:
                fault = ""
            path.unlink()
            if fault:
                raise ServiceError(tr("A file of buildings arrived damaged ({error}). Fetch it again.", error=fault))
        return sifted

    def _write(
        self, batches: Iterator[list[bytes]], tile: Tile, sifted: _Sifted, sharers: Sequence[_Sifted] | None
    ) -> None:
        wanted = self._area & Area([tile.land.bounds.grown(BORDER_DEGREES).shape])  # a roof may reach out of its tile
        mask = AreaMask(wanted)
        surroundings = wanted.bounds.grown(SURROUNDINGS_DEGREES)
        earlier = [np.fromfile(each.rows.with_suffix(".keys"), np.int64) for each in sharers or ()]
        known = np.sort(np.concatenate([[np.iinfo(np.int64).max], *earlier]))
        with (
            staged(sifted.rows) as partial,
            partial.open("wb") as rows,
            partial.with_suffix(".cells").open("wb") as cells,
            partial.with_suffix(".keys").open("wb") as keys,
        ):
            for lines in batches:
                longitude, latitude = self._form.positions(lines)
                is_near = surroundings.holds(longitude, latitude)
                in_cells = np.column_stack([longitude[is_near], -latitude[is_near]]) * CELLS_PER_DEGREE
                cells.write(np.floor(in_cells).astype(np.int32).tobytes())
                is_kept = mask.holds(longitude, latitude)
                if sharers is not None:
                    own = _position_keys(longitude[is_kept], latitude[is_kept])
                    keys.write(own.tobytes())
                    is_kept[is_kept] = known[np.searchsorted(known, own)] != own
                rows.writelines(self._form.rows(list(compress(lines, is_kept.tolist()))))

    def _countries_left_out(self, land: Area, sifted: Sequence[_Sifted], world: World) -> Area:
        """A tile that reaches across a border has buildings only on the side of a country that is covered."""
        left_out = []
        for half in land.halves():
            for part in world.land_in(Area([half.bounds.grown(SURROUNDINGS_DEGREES).shape])).values():
                if inland := Area([part.shape.Buffer(-BORDER_DEGREES, 2)]):
                    mask = AreaMask(inland)
                    points = (
                        (cells["x"] / CELLS_PER_DEGREE, -cells["y"] / CELLS_PER_DEGREE) for cells in _cells_in(sifted)
                    )
                    if not any(mask.holds(*each).any() for each in points):
                        left_out.append(part.shape)
        return Area(left_out)

    def mapped_area(self, tiles: Sequence[Tile], sifted: Sequence[_Sifted], world: World) -> Area:
        """The part of the area at which the publisher has looked, judged from buildings beyond it too."""
        land = self._area & Area(tile.land.shape for tile in tiles)
        doubted = land & self._countries_left_out(land, sifted, world) if self._form.maps_whole_countries else land
        if not doubted:
            return land
        among_buildings = MappedLand()
        for cells in _cells_in(sifted):
            among_buildings.add(cells["x"], cells["y"], np.ones(len(cells)))
        hulls = Area(polygon(ring * (1, -1) / CELLS_PER_DEGREE) for ring in among_buildings.rings())
        return land - (doubted - hulls)

    def write_layer(self, sifted: Sequence[_Sifted], path: Path, metadata: dict[str, str], progress: Progress) -> int:
        """Write the kept rows as a GeoPackage, and return their number."""
        table = self._downloads.folder / "buildings.csv"
        with table.open("wb") as file:
            file.write(",".join(self._form.columns).encode() + b"\n")
            for each in sifted:
                with each.rows.open("rb") as rows:
                    shutil.copyfileobj(rows, file)
        are_outlines = "geometry" in self._form.columns
        types = ("Real" if column in self._form.kept else "String" for column in self._form.columns)
        table.with_suffix(".csvt").write_text(",".join(types), encoding="utf-8")
        shapes = (
            ["GEOM_POSSIBLE_NAMES=geometry"]
            if are_outlines
            else ["X_POSSIBLE_NAMES=longitude", "Y_POSSIBLE_NAMES=latitude"]
        )
        source = gdal.OpenEx(str(table), gdal.OF_VECTOR, allowed_drivers=["CSV"], open_options=shapes)
        with staged(path) as partial, quietly():
            store = gdal.VectorTranslate(
                str(partial),
                source,
                options=["-a_srs", WGS84],
                format="GPKG",
                layerName="buildings",
                geometryType="MULTIPOLYGON" if are_outlines else "POINT",
                selectFields=list(self._form.kept),
                layerCreationOptions=["GEOMETRY_NAME=geom"],
            )
            store.GetLayer(0).SetMetadata(metadata)
            count = store.GetLayer(0).GetFeatureCount()
            del store
            progress(1)
        return int(count)


def tiles_offer(search: Search, tiles: Sequence[Tile], form: TileFormat, credit: Credit) -> Offer:
    """The offer of the area's buildings from these tiles, of which there is at least one."""
    sizes = [tile.size for tile in tiles]

    def fetch(downloads: Downloads, stem: Path, progress: Progress) -> Fetched:
        work = _Fetch(search.area.grown(MARGIN_M), form, downloads)
        sifted: list[_Sifted] = []
        for tile, sifting in zip(tiles, stages_by_size(stage(progress, 0, TILES_SHARE), sizes)):
            is_shared = sum(other.land is tile.land for other in tiles) > 1
            sharers = [each for other, each in zip(tiles, sifted) if other.land is tile.land]
            sifted.append(work.sift(tile, sharers if is_shared else None, sifting))
        if not any(each.rows.stat().st_size for each in sifted):
            raise NothingThereError(tr("{source} has no building in the area.", source=credit.title))
        mapped = work.mapped_area(tiles, sifted, search.world)
        path = unused(stem.with_suffix(".gpkg"))
        metadata = {**credit.metadata(), MAPPED_AREA_ITEM: mapped.shape.ExportToWkt()}
        count = work.write_layer(sifted, path, metadata, stage(progress, TILES_SHARE, 1))
        notes = [tr("Buildings: {count:,}.", count=count)]
        if (covered := search.area.share_in(mapped)) < WHOLE:
            notes.append(tr("It covers {share:.0%} of the area. The rest is unseen, not empty.", share=covered))
        return Fetched([path], notes)

    return Offer(credit, total_size(sizes), fetch, search.area.share_in(Area(tile.land.shape for tile in tiles)))
