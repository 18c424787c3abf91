"""An algorithm's outputs: checked before the work starts, put in place together when it ends, and styled."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from itertools import compress
from pathlib import Path
from typing import Any, Callable, cast

import numpy as np
from osgeo import ogr
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsDataSourceUri,
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingDestinationParameter,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterDefinition,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QMetaType, QVariant

from ...engine.destination import without_clashes
from ...engine.geometry.geodesy import WGS84
from ...engine.own_files import OWN_SHEETS
from ...engine.report.spreadsheet import inert, write_csv, write_xlsx
from ...engine.report.summary import Summary
from ...engine.runtime.containers import DATABASES, check_name_is_free, check_nothing_is_lost, layers_in, takes_layers
from ...engine.runtime.errors import OutputError
from ...engine.runtime.language import tr
from ...engine.runtime.staging import Staging, check_replaceable, check_writable
from ...engine.survey.fields import FORM_SHEETS
from .features import Features
from .styles import styler_for

NUMBER = float
TEXT = str
FIELD_TYPES: dict[type, Any] = (
    {NUMBER: QMetaType.Type.Double, TEXT: QMetaType.Type.QString, int: QMetaType.Type.Int}
    if Qgis.versionInt() >= 33800
    else {NUMBER: QVariant.Double, TEXT: QVariant.String, int: QVariant.Int}
)
FILE = "fileDestination"
LAYER_NAME = "|layername="
NOT_A_FILE = re.compile(r"[a-z]{2,}:")  # memory:, ogr:, postgres:
Rows = Iterable[tuple[QgsGeometry, Sequence[Any]]]


def plain_number(value: float) -> float | None:
    """A number as QGIS takes it, with None for NaN."""
    return None if math.isnan(value) else float(value)


def _fields(own: QgsFields, added: Mapping[str, type], reserved: Sequence[str] = ()) -> QgsFields:
    """A layer's own fields, clear of the `reserved` names, and then ours."""
    fields = QgsFields()
    for field, name in zip(own.toList(), without_clashes(own.names(), [*added, *reserved])):
        field.setName(name)
        fields.append(field)
    for name, kind in added.items():
        fields.append(QgsField(name, FIELD_TYPES[kind]))
    return fields


def _file_and_layer(target: str) -> tuple[Path, str]:
    """A layer that is given no name takes its file's."""
    file, _, layer = target.partition(LAYER_NAME)
    return Path(file), layer or Path(file).stem


def _rows_in(path: str) -> int:
    try:
        store = ogr.Open(path)
        return sum(1 for _ in store.GetLayer()) if store else 0
    except RuntimeError:
        return 0


class Outputs(ExitStack):
    """The engine's `Destination` for one run of an algorithm. `results` is what the algorithm returns."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        values: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        input_files: set[Path],
        record: list[tuple[str, str]],
    ) -> None:
        super().__init__()
        self._algorithm = algorithm
        self._values = values
        self._context = context
        self._feedback = feedback
        self._record = record
        self.results: dict[str, Any] = {}
        self._targets: dict[str, str] = {}
        # Resolving a destination also queues it for the map, and not every output comes to exist.
        aside = QgsProcessingContext()
        aside.copyThreadSafeSettings(context)
        self._input_files = input_files
        self._taken: set[Path] = set()
        for definition in algorithm.destinationParameterDefinitions():
            name = definition.name()
            resolve = algorithm.parameterAsFileOutput if definition.type() == FILE else algorithm.parameterAsOutputLayer
            self.results[name] = None
            if target := resolve(values, name, aside) if values.get(name) else "":
                self._targets[name] = target
                self._check(definition, target)
        self._staging = self.enter_context(Staging())

    def _claim(self, label: str, place: Path) -> None:
        """Refuse a file, or a file/layer pair, that an input or another output has."""
        if place in self._input_files | self._taken:
            raise OutputError(
                tr(
                    "'{label}' would overwrite {other}, {path}. Choose another file name.",
                    label=label,
                    other=tr("an input") if place in self._input_files else tr("another output"),
                    path=place.name,
                )
            )
        self._taken.add(place)

    def _check(self, definition: QgsProcessingParameterDefinition, target: str) -> None:
        """Refuse a destination that cannot be written, or where something would be lost."""
        label = definition.description()
        if target.startswith("ogr:"):
            table = QgsDataSourceUri(target.removeprefix("ogr:"))
            self._claim(label, Path(table.database()).resolve() / table.table().lower())
        if NOT_A_FILE.match(target):
            return
        path, layer = _file_and_layer(target)
        path = path.resolve()
        if LAYER_NAME not in target or path.suffix.lower() not in DATABASES:
            self._claim(label, path)
        self._claim(label, path / layer.lower())
        if definition.type() == "rasterDestination" and path.suffix.lower() not in (".tif", ".tiff"):
            raise OutputError(tr("'{label}' is a GeoTIFF. Give it a name that ends in .tif.", label=label))
        if definition.type() == "sink":
            check_nothing_is_lost(path)
            check_name_is_free(path, layer)
        elif definition.name() == "XLSX":
            check_nothing_is_lost(path, OWN_SHEETS)
        elif definition.name() == "FORM":
            check_nothing_is_lost(path, FORM_SHEETS)
        check_writable(path)
        # A building grid may be reused as it stands, and a folder is only added to.
        if definition.name() != "DETECTED" and definition.type() != "folderDestination":
            check_replaceable(path)

    def wants(self, name: str) -> bool:
        """Whether this output was asked for."""
        return name in self._targets

    def _made(self, name: str, source: str, title: str = "") -> None:
        self.results[name] = source
        value = self._values[name]
        definition = self._algorithm.parameterDefinition(name)
        if (
            isinstance(value, QgsProcessingOutputLayerDefinition)
            and value.destinationProject
            and definition.type() != FILE
        ):
            # A model may name a layer, but only the error layer's own title says what it was checked against.
            label = title or value.destinationName or definition.description()
            details = QgsProcessingContext.LayerDetails(label, value.destinationProject, name)
            details.forceName = True
            self._context.addLayerToLoadOnCompletion(source, details)
            self._context.layerToLoadOnCompletionDetails(source).setPostProcessor(styler_for(name))

    def file(self, name: str, at_once: bool = False) -> Path:
        """Where to write an output; a temporary file if none was named. `at_once` lets it outlive a later fault."""
        if not self.wants(name):
            definition = cast(QgsProcessingDestinationParameter, self._algorithm.parameterDefinition(name))
            self.results[name] = definition.generateTemporaryDestination()
            return Path(self.results[name])
        target = Path(self._targets[name])
        self._made(name, str(target))
        return target if at_once else self._staging.file(target)

    @contextmanager
    def _sink(
        self, name: str, fields: QgsFields, wkb_type: Any, crs: Any, title: str = ""
    ) -> Iterator[Callable[[Rows], None]]:
        target = self._targets[name]
        is_file = not NOT_A_FILE.match(target)
        partial = target
        if is_file:
            path, layer = _file_and_layer(target)
            partial = str(self._staging.layer(path.resolve(), layer))
            if takes_layers(path) and layers_in(path) != [layer]:
                target = f"{path}{LAYER_NAME}{layer}"
        sink, source = self._algorithm.parameterAsSink({name: partial}, name, self._context, fields, wkb_type, crs)

        written = 0

        def unwritten(cause: str) -> OutputError:
            return OutputError(
                tr(
                    "Cannot write {target} ({cause}). Check that the disk has room, or save as .gpkg.",
                    target=target,
                    cause=cause,
                )
            )

        def add(rows: Rows) -> None:
            nonlocal written
            for geometry, attributes in rows:
                feature = QgsFeature(fields)
                feature.setGeometry(geometry)
                feature.setAttributes(list(map(inert, attributes) if target.lower().endswith(".csv") else attributes))
                if not sink.addFeature(feature, QgsFeatureSink.Flag.FastInsert):
                    raise unwritten(sink.lastError())
                written += 1

        try:
            yield add
        finally:
            sink = None  # type: ignore[assignment]  # closes the file
        # QGIS does not report a failure in closing, which is when a GeoPackage's rows reach the disk.
        if is_file and _rows_in(partial) < written:
            raise unwritten(tr("it came out incomplete"))
        self._made(name, target if is_file else source, title)

    @contextmanager
    def shapes(
        self, name: str, columns: Mapping[str, Any], wkb_type: Any = QgsWkbTypes.Type.Polygon
    ) -> Iterator[Callable[[Iterable[Sequence[Any]]], None]]:
        """Takes rows of a WKB in EPSG:4326 followed by its values. Each column is a NUMBER, TEXT or `int`."""

        def geometry(wkb: bytes) -> QgsGeometry:
            shape = QgsGeometry()
            shape.fromWkb(wkb)
            return shape

        fields = _fields(QgsFields(), columns)
        with self._sink(name, fields, wkb_type, QgsCoordinateReferenceSystem(WGS84)) as add:
            yield lambda rows: add((geometry(row[0]), row[1:]) for row in rows)

    def table(
        self,
        name: str,
        features: Features,
        columns: Mapping[str, np.ndarray],
        title: str = "",
        only: np.ndarray | None = None,
    ) -> None:
        """The features again, or `only` some, with further columns in which NaN and "" become NULL."""
        if not self.wants(name):
            return
        kinds = {key: NUMBER if values.dtype.kind == "f" else TEXT for key, values in columns.items()}
        cells = [
            list(map(plain_number, values)) if values.dtype.kind == "f" else [str(text) or None for text in values]
            for values in columns.values()
        ]
        # A GeoPackage takes a field called fid for its key, but merged layers repeat it and shapefiles make it real.
        bad_keys = [
            key.lower()
            for key, ids in features.columns.items()
            if key.lower() == "fid" and len({value for value in ids if isinstance(value, int)}) < len(ids)
        ]
        with self._sink(name, _fields(features.fields, kinds, bad_keys), features.wkb_type, features.crs, title) as add:
            rows = ((row.geometry(), [*row.attributes(), *added]) for row, added in zip(features.rows, zip(*cells)))
            add(rows if only is None else compress(rows, only))

    def tell(self, line: str) -> None:
        """Add a line to the log."""
        self._feedback.pushInfo(line)

    def announce(self, line: str) -> None:
        """For the log, and to stand beside the progress bar."""
        self._feedback.setProgressText(line)

    def summary(self, summary: Summary) -> None:
        """Log the summary, and write the report and the spreadsheets that were asked for."""
        for line in summary.lines():
            self.tell(line)
        self.results["SUMMARY"] = summary.html()
        if self.wants("REPORT"):
            self.file("REPORT").write_text(summary.page(self._algorithm.displayName(), self._record), encoding="utf-8")
        if self.wants("CSV"):
            write_csv(self.file("CSV"), list(summary.sheets.values())[-1])
        if self.wants("XLSX"):
            write_xlsx(self.file("XLSX"), summary.sheets)
