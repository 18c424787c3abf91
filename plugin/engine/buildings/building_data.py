"""Buildings that someone has already mapped, in whichever form they come, on their way to a building grid."""

from __future__ import annotations

import glob
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import astuple, dataclass, field
from pathlib import Path
from typing import Any, Callable, Protocol, Union

from osgeo import gdal, ogr

from ..geometry.geodesy import WGS84
from ..geometry.zones import Zones
from ..grids.building_grid import FIRST_BANDS
from ..imagery.image import Image, ImageSource
from ..layers import layer_metadata
from ..runtime.errors import GridError
from ..runtime.gdal_scope import quietly
from ..runtime.language import tr
from ..runtime.progress import Progress, stage
from .fingerprints import file_version, fingerprint_of
from .footprints import grid_from_footprints
from .footprints.fields import Role
from .footprints.files import delivered_file, open_footprints
from .footprints.left_out import FeatureCounts
from .footprints.reading import FootprintReader
from .footprints.source import Source
from .footprints.vector_files import VectorFile
from .rasters import Settlement, Units, grid_from_settlement

MAPPED_AREA_ITEM = "HEARTH_MAPPED_AREA"  # a layer's metadata item: the land that it covers, as WKT in degrees
READING_SHARE = 0.7  # of the progress bar, for footprints


class OpenLayer(Source, Protocol):
    """Footprints that another program has opened."""

    file: str  # as for `Footprints`


BuildingSource = Union[str, Path, ImageSource, OpenLayer]
Tell = Callable[[str], None]


@dataclass(frozen=True)
class Footprints:
    """Polygons or points. `file` is where they are saved, if all of them are read just as they are there."""

    source: Source
    file: str = ""
    mapped_area: Zones | None = None  # by default the one that the file names, else the land among the buildings
    fields: Mapping[Role, str] = field(default_factory=dict)
    least_confidence: float | None = None
    boundaries: Zones | None = None  # of the run, which may show that the land around the buildings is empty
    with_roof_map: bool = False  # which only a comparison of two dates reads, and which takes most of the time

    @property
    def name(self) -> str:
        """For messages."""
        return self.source.name

    def reader(self, tell: Tell) -> FootprintReader:
        """A reader of them, which has yet to start."""
        reader = FootprintReader(self.source, self.fields, self.least_confidence)
        if names := reader.fields.names():
            tell(tr("Fields used: {names}.", names=", ".join(names)))
        return reader

    def mapped_land(self) -> Zones | None:
        """Where they are complete, if the user or the file says."""
        if self.mapped_area or not self.file:
            return self.mapped_area
        wkt = layer_metadata(self.file).get(MAPPED_AREA_ITEM)
        shapes = [bytes(ogr.CreateGeometryFromWkt(wkt).ExportToWkb())] if wkt else []
        return Zones(self.name, WGS84, shapes, [self.name]) if shapes else None

    def fingerprint(self) -> str | None:
        """Equal only for footprints that give the same grid. None if they may have changed without a trace."""
        path = Path(self.file.partition("|")[0])
        if not path.is_file():
            return None
        # A shapefile's other parts, and a GeoPackage's edits that have yet to be written into it.
        parts = path.parent.glob(glob.escape(path.stem) + ".*") if path.suffix.lower() == ".shp" else [path]
        versions = [file_version(str(part)) for part in sorted(parts)]
        edits = file_version(f"{path}-wal")
        return fingerprint_of(
            self.file,
            versions,
            edits if edits and edits[0] else None,
            self.name,
            self.source.crs,
            self.mapped_area and self.mapped_area.fingerprint(),
            sorted((role.name, name) for role, name in self.fields.items()),
            self.least_confidence,
            self.with_roof_map,
            self.boundaries.fingerprint() if self.boundaries and not self.mapped_land() else None,
        )

    def write_grid(
        self, path: Path, progress: Progress, tell: Tell, record: Mapping[str, Any] | None = None
    ) -> FeatureCounts:
        """Write their building grid, with `record` added to its own, and say what was left out."""
        reader = self.reader(tell)
        grid_from_footprints(
            self.name,
            reader.batches(stage(progress, 0, READING_SHARE)),
            self.mapped_land(),
            path,
            stage(progress, READING_SHARE, 1),
            counts=reader.counts,
            record=record,
            boundaries=self.boundaries,
            with_roof_map=self.with_roof_map,
        )
        tell(tr("Buildings in the grid: {count:,}.", count=reader.counts.buildings))
        for line in reader.counts.lines():
            tell(line)
        return reader.counts


@dataclass(frozen=True)
class BuildingRaster:
    """Built area, settled land or building counts. Only `area`, and `buffer_m` around it, is read."""

    source: ImageSource
    units: Units = Units.FOUND
    area: Zones | None = None
    buffer_m: float = 0

    @property
    def name(self) -> str:
        """For messages."""
        return self.source.name

    def fingerprint(self) -> str:
        """Equal only for rasters that give the same grid."""
        versions = [(name, file_version(name)) for name in Image(self.source).files]
        area = self.area and self.area.fingerprint()
        return fingerprint_of(astuple(self.source), versions, self.units.name, area, self.buffer_m)

    def write_grid(self, path: Path, progress: Progress, tell: Tell, record: Mapping[str, Any] | None = None) -> None:
        """Write its building grid, with `record` added to its own."""
        settlement = Settlement(Image(self.source), self.units, self.area)
        tell(tr("Units: {units}.", units=tr(settlement.units.value)))
        grid_from_settlement(settlement, self.area, path, progress, buffer_m=self.buffer_m, record=record)


def as_raster_if_one(source: BuildingSource) -> BuildingSource:
    """A path as an ImageSource if it is a raster's. Anything else as it is."""
    if isinstance(source, (str, Path)) and not delivered_file(str(source)):
        with suppress(RuntimeError), quietly():
            if gdal.Open(str(source)).RasterCount:
                return ImageSource(str(source), Path(source).name)
    return source


def is_building_grid(raster: ImageSource) -> bool:
    """Whether this raster has the bands of a building grid, and so needs no converting."""
    return tuple(Image(raster).band_names[: len(FIRST_BANDS)]) == FIRST_BANDS


def check_not_picture(raster: ImageSource) -> None:
    """Stop if it is in colour, and so shows the ground rather than amounts of building."""
    dataset = gdal.Open(raster.path)
    colours = {dataset.GetRasterBand(number + 1).GetColorInterpretation() for number in range(dataset.RasterCount)}
    if colours >= {gdal.GCI_RedBand, gdal.GCI_GreenBand, gdal.GCI_BlueBand}:
        raise GridError(
            tr("'{image}' is a colour picture, not a raster of buildings. Give it as the imagery.", image=raster.name)
        )


def footprints_in(
    source: str | Path | OpenLayer,
    mapped_area: Zones | None = None,
    fields: Mapping[Role, str] | None = None,
    least_confidence: float | None = None,
) -> Footprints:
    """The footprints in a file as it was downloaded, in any other vector file, or in a source that is open."""
    fields = fields or {}
    if not isinstance(source, (str, Path)):
        return Footprints(source, source.file, mapped_area, fields, least_confidence)
    delivered = delivered_file(str(source))
    opened = open_footprints(delivered, list(fields.values())) if delivered else VectorFile(str(source))
    return Footprints(opened, str(source), mapped_area, fields, least_confidence)
