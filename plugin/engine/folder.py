"""A folder of results under fixed names, which is what the command and the Python API write."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Callable

from osgeo import ogr

from .destination import AddShapes, Fields, without_clashes
from .geometry.geodesy import WGS84, reference_system
from .layers import FileLayer
from .own_files import LAYER_MARK, is_replaceable, note_checksums
from .report.spreadsheet import write_csv, write_xlsx
from .report.summary import Summary
from .request import DetectionRequest
from .runtime.errors import OutputError, listing
from .runtime.language import tr
from .runtime.staging import Staging, check_replaceable, check_writable

FILES = {
    "ERRORS": "errors.gpkg",
    "ESTIMATES": "estimates.gpkg",
    "UNSEEN": "unseen.gpkg",
    "ADDED": "added.gpkg",
    "FOOTPRINTS": "outlines.gpkg",
    "DENSITY": "density.tif",
    "POPULATION": "population.tif",
    "DETECTED": "buildings.tif",
    "BUILDINGS": "buildings.tif",  # its name where only detection runs
    "REPORT": "report.html",
    "CSV": "zones.csv",
    "XLSX": "tables.xlsx",
}
FIELD_TYPES = {float: ogr.OFTReal, str: ogr.OFTString, int: ogr.OFTInteger}
NUMBER_TYPES = (ogr.OFTInteger, ogr.OFTInteger64, ogr.OFTReal)


class Folder(ExitStack):
    """A `Destination` for these outputs of a request. They take their names when the block ends well."""

    def __init__(
        self, path: Path, request: DetectionRequest, names: Iterable[str], tell: Callable[[str], None]
    ) -> None:
        super().__init__()
        self._request = request
        self._tell = tell
        self._paths = {name: path / FILES[name] for name in names}
        inputs = request.files()
        for output in self._paths.values():
            if output.resolve() in inputs:
                raise OutputError(
                    tr("The run would overwrite an input, {name}. Choose another folder for --out.", name=output.name)
                )
        if path.exists():  # a run that is refused for its inputs should make no folder
            check_writable(path / FILES["REPORT"])
        for name, output in self._paths.items():
            if name != "DETECTED":  # which may be reused as it stands
                check_replaceable(output)
        if others := [output.name for output in self._paths.values() if output.exists() and not is_replaceable(output)]:
            raise OutputError(
                tr(
                    "{folder} holds {names}, which this run would replace, and which is not as an earlier run left it. "
                    "Move that away, or choose another folder.",
                    folder=path,
                    names=listing(others),
                )
            )
        self._unwritten = set(self._paths)
        self.callback(note_checksums, path, self._paths.values())
        self._staging = self.enter_context(Staging())
        self.push(self._remove_stale_layers)

    def _remove_stale_layers(self, fault: type[BaseException] | None, *_: Any) -> None:
        """An earlier run's errors or unseen land must not pass for those of a run that has none."""
        for path in () if fault else (self._paths[name] for name in self._unwritten):
            self._staging.remove_layer(path, path.stem)

    def wants(self, name: str) -> bool:
        """Whether this output was asked for."""
        return name in self._paths

    def file(self, name: str, at_once: bool = False) -> Path:
        """Where to write an output. One that is written `at_once` outlives a later fault."""
        self._unwritten.discard(name)
        path = self._paths[name]
        return path if at_once else self._staging.file(path)

    @contextmanager
    def _layer(self, name: str, crs: str, kind: int, field_types: Mapping[str, int]) -> Iterator[AddShapes]:
        self._unwritten.discard(name)
        path = self._staging.layer(self._paths[name], self._paths[name].stem)
        (key,) = without_clashes(["fid"], field_types)  # a field of the user's called fid may repeat
        (shape,) = without_clashes(["geom"], field_types)
        store = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
        layer = store.CreateLayer(path.stem, reference_system(crs), kind, [f"FID={key}", f"GEOMETRY_NAME={shape}"])
        layer.SetMetadataItem(LAYER_MARK, path.stem)
        for field, field_type in field_types.items():
            layer.CreateField(ogr.FieldDefn(field, field_type))

        def add(rows: Iterable[Sequence[Any]]) -> None:
            for wkb, *values in rows:
                feature = ogr.Feature(layer.GetLayerDefn())
                if wkb:
                    feature.SetGeometryDirectly(ogr.ForceTo(ogr.CreateGeometryFromWkb(wkb), kind))
                for index, value in enumerate(values):
                    if value not in (None, ""):
                        feature.SetField(index, value)  # a GeoPackage stores NaN as NULL
                layer.CreateFeature(feature)

        try:
            layer.StartTransaction()
            yield add
            layer.CommitTransaction()
        finally:
            layer = store = None  # closes the file

    def table(self, name: str, features: FileLayer, columns: Fields, title: str = "") -> None:
        """Write a layer of the request again, with further fields."""
        own_types = [kind if kind in NUMBER_TYPES else ogr.OFTString for kind in features.field_types.values()]
        field_types = dict(zip(without_clashes(list(features.columns), columns), own_types))
        for field, values in columns.items():
            field_types[field] = FIELD_TYPES[float if values.dtype.kind == "f" else str]
        own = [
            values if kind in NUMBER_TYPES else [None if value is None else str(value) for value in values]
            for values, kind in zip(features.columns.values(), own_types)
        ]
        with self._layer(name, features.crs, ogr.wkbMultiPolygon, field_types) as add:
            add(zip(features.shapes, *own, *(values.tolist() for values in columns.values())))

    @contextmanager
    def shapes(self, name: str, columns: Mapping[str, type]) -> Iterator[AddShapes]:
        """Take rows of a polygon's WKB in EPSG:4326 followed by its values."""
        field_types = {field: FIELD_TYPES[kind] for field, kind in columns.items()}
        with self._layer(name, WGS84, ogr.wkbMultiPolygon, field_types) as add:
            yield add

    def summary(self, summary: Summary) -> None:
        """Show the summary, and write the report and the spreadsheets."""
        page = summary.page(tr("Estimate population"), self._request.described())
        self.file("REPORT").write_text(page, encoding="utf-8")
        write_csv(self.file("CSV"), list(summary.sheets.values())[-1])
        write_xlsx(self.file("XLSX"), summary.sheets)
        for line in summary.lines():
            self.tell(line)

    def tell(self, line: str) -> None:
        """Add a line to the log."""
        self._tell(line)

    announce = tell
