"""Buildings that come in gzipped tiles, a building a line. Each is downloaded, sifted for the area, and deleted."""

from __future__ import annotations

import gzip
import zlib
from collections.abc import Iterator, Sequence
from enum import Enum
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
from ..runtime.errors import CancelledError
from ..runtime.gdal_scope import quietly
from ..runtime.language import tr
from ..runtime.progress import Progress, stage
from ..runtime.staging import staged, unused
from .area import DEGREE_M, Area, AreaMask, polygon
from .countries import World
from .downloads import Downloads
from .errors import NothingThereError, ServiceError
from .offers import Fetched, Offer, Search, stages_by_size, total_size

LAYER = "buildings"
MARGIN_M = 60  # two cells, so that each cell on the area's edge has all its buildings
SURROUNDINGS_DEGREES = ORDINARY_GAP_M[1] / DEGREE_M  # buildings this far off still tell whether land was looked at
BORDER_DEGREES = 0.03  # about 3 km: the world map's borders are good to a kilometre or so
BATCH_BYTES = 4 << 20  # of lines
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


class Shapes(Enum):
    """Where a row of CSV has its shape, as GDAL's virtual format says that."""

    POINTS = '<GeometryField encoding="PointFromColumns" x="longitude" y="latitude"/>'
    WKT = '<GeometryField encoding="WKT" field="geometry"/>'
    HEXADECIMAL_WKB = '<GeometryField encoding="WKB" field="geometry"/>'


class TileFormat(NamedTuple):
    """How a publisher writes buildings. The functions raise ValueError at a line that is not written so."""

    positions: Callable[[Sequence[bytes]], Positions]  # the longitude and latitude of each line
    rows: Callable[[Sequence[bytes]], Sequence[bytes]]  # the lines as rows of CSV, with their line breaks
    columns: Sequence[str]  # of those rows
    shapes: Shapes
    kept: Sequence[str]  # the columns of numbers that become fields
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


def _cells_in(sifted: Sequence[_Sifted]) -> Iterator[NDArray[np.int32]]:
    """In batches, each as a row of x over a row of y."""
    for each in sifted:
        with each.cells.open("rb") as file:
            while len(cells := np.fromfile(file, np.int32, 2 * BATCH_CELLS)):
                yield cells.reshape(-1, 2).T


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
        surroundings = [half.bounds.grown(SURROUNDINGS_DEGREES) for half in wanted.halves()]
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
                is_near = np.any([each.holds(longitude, latitude) for each in surroundings], axis=0)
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
                    cells = _cells_in(sifted)
                    if not any(mask.holds(x / CELLS_PER_DEGREE, -y / CELLS_PER_DEGREE).any() for x, y in cells):
                        left_out.append(part.shape)
        return Area(left_out)

    def mapped_area(self, tiles: Sequence[Tile], sifted: Sequence[_Sifted], world: World) -> Area:
        """The part of the area at which the publisher has looked, judged from buildings beyond it too."""
        land = self._area & Area(tile.land.shape for tile in tiles)
        doubted = land & self._countries_left_out(land, sifted, world) if self._form.maps_whole_countries else land
        if not doubted:
            return land
        among_buildings = MappedLand()
        for x, y in _cells_in(sifted):
            among_buildings.add(x, y, np.ones(len(x)))
        hulls = Area(polygon(ring * (1, -1) / CELLS_PER_DEGREE) for ring in among_buildings.rings())
        return land - (doubted - hulls)

    def table(self, sifted: Sequence[_Sifted]) -> gdal.Dataset:
        """All the kept rows as a layer. It states their number, without which GDAL would copy it with no progress."""
        path = self._downloads.folder / f"{LAYER}.csv"
        count = 0
        with path.open("wb") as file:
            file.write(",".join(self._form.columns).encode() + b"\n")
            for each in sifted:
                with each.rows.open("rb") as rows:
                    while block := rows.read(BATCH_BYTES):
                        file.write(block)
                        count += block.count(b"\n")
        fields = "".join(f'<Field name="{name}" type="Real"/>' for name in self._form.kept)
        described = path.with_suffix(".vrt")
        described.write_text(
            f'<OGRVRTDataSource><OGRVRTLayer name="{LAYER}"><SrcDataSource relativeToVRT="1">{path.name}'
            '</SrcDataSource><OpenOptions><OOI key="EMPTY_STRING_AS_NULL">YES</OOI></OpenOptions>'
            f"<LayerSRS>{WGS84}</LayerSRS><FeatureCount>{count}</FeatureCount>"
            f"{self._form.shapes.value}{fields}</OGRVRTLayer></OGRVRTDataSource>",
            encoding="ascii",
        )
        return gdal.OpenEx(str(described), gdal.OF_VECTOR)


def _copy(table: gdal.Dataset, shapes: Shapes, path: Path, metadata: dict[str, str], progress: Progress) -> None:
    """Write a GeoPackage. GDAL does so several times as fast as Python could hand it the features."""
    options = ["-unsetFid", "-nlt", "POINT" if shapes is Shapes.POINTS else "MULTIPOLYGON"]
    is_cancelled = False

    def go_on(done: float, *_: object) -> bool:
        nonlocal is_cancelled
        try:
            progress(min(done, 1))
        except CancelledError:  # which cannot pass through GDAL
            is_cancelled = True
        return not is_cancelled

    with staged(path) as partial, quietly():
        try:
            store = gdal.VectorTranslate(str(partial), table, options=options, callback=go_on)
            store.GetLayer(0).SetMetadata(metadata)
            del store
        finally:
            if is_cancelled:
                raise CancelledError(tr("Cancelled."))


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
        _copy(work.table(sifted), form.shapes, path, metadata, stage(progress, TILES_SHARE, 1))
        notes = []
        if (covered := search.area.share_in(mapped)) < WHOLE:
            notes.append(tr("It covers {share:.0%} of the area. The rest is unseen, not empty.", share=covered))
        return Fetched([path], notes)

    return Offer(credit, total_size(sizes), fetch, search.area.share_in(Area(tile.land.shape for tile in tiles)))
