"""OpenStreetMap's own files, XML or PBF: the outlines and the single nodes, in one pass."""

from __future__ import annotations

import re
from collections.abc import Generator, Iterator, Sequence
from itertools import count, islice
from pathlib import Path

from osgeo import gdal, ogr

from ...geometry.geodesy import WGS84
from ...runtime.errors import ZoneError
from ...runtime.gdal_scope import quietly
from ...runtime.language import tr
from ...runtime.progress import Progress
from ...runtime.scratch import temporary_folder
from .source import BATCH, PROGRESS_EVERY, Records

USUAL_TAGS = ("building", "building:levels", "height")
TAG = re.compile(r"[\w:.-]+")
# In place of GDAL's osmconf.ini, which users edit and installers mislay. GDAL 3.6 needs the longest key last.
CONFIGURATION = """closed_ways_are_polygons=amenity,landuse,leisure,natural,building
attribute_name_laundering=no
[points]
attributes={fields}
other_tags=no
[multipolygons]
osm_id=yes
attributes={fields}
other_tags=no
"""


class OpenStreetMapFile:
    """A `Source`. `tags` are read as fields, beside those that describe a building."""

    crs = WGS84
    has_shapes = True

    def __init__(self, path: Path, tags: Sequence[str] = ()) -> None:
        self._path = path
        self.name = path.name
        self._named = [tag for tag in tags if TAG.fullmatch(tag) and tag not in USUAL_TAGS]
        self._tags = list(dict.fromkeys([*USUAL_TAGS, *self._named]))
        self.fields: Sequence[str] = ["osm_id", *self._tags]

    def _features(self, folder: Path, progress: Progress) -> Generator[ogr.Feature, None, None]:
        configuration = folder / "osmconf.ini"
        configuration.write_text(CONFIGURATION.format(fields=",".join(self._tags)), encoding="utf-8")
        options = [f"CONFIG_FILE={configuration}"]
        if self._path.suffix.lower() != ".pbf":
            options.append("USE_CUSTOM_INDEXING=NO")  # Overpass and JOSM write nodes in any order
        prefix = "/vsigzip/" if self._path.suffix.lower() == ".gz" else ""
        store = gdal.OpenEx(f"{prefix}{self._path}", gdal.OF_VECTOR, ["OSM"], options)
        store.ExecuteSQL("SET interest_layers = points,multipolygons")
        for number in count():
            feature, _, done = store.GetNextFeature(include_layer=True, include_pct=True)
            if feature is None:
                return
            if not number % PROGRESS_EVERY:
                progress(min(max(done, 0), 1))
            yield feature

    def records(self, fields: Sequence[str], progress: Progress) -> Iterator[Records]:
        """Every tagged node and area, buildings or not."""
        unused = self._named
        with temporary_folder() as folder:
            features = self._features(folder, progress)
            # GDAL would put the index of a large file in the working folder, which may be read-only.
            gdal.SetThreadLocalConfigOption("CPL_TMPDIR", str(folder))
            try:
                while records := _next_records(features, fields):
                    unused = [tag for tag in unused if not any(records.columns[tag])]
                    yield records
            except RuntimeError as error:
                raise ZoneError(
                    tr(
                        "'{name}' is damaged or cut short ({error}). Copy or download it again.",
                        name=self.name,
                        error=error,
                    )
                ) from error
            finally:
                features.close()
                gdal.SetThreadLocalConfigOption("CPL_TMPDIR", None)
        if unused:
            raise ZoneError(
                tr(
                    "Nothing in '{name}' has the tag '{tag}'. Correct it, or leave that field empty.",
                    name=self.name,
                    tag=unused[0],
                )
            )


def _next_records(features: Iterator[ogr.Feature], fields: Sequence[str]) -> Records | None:
    shapes = []
    rows = []
    with quietly():  # a warning for each way that the extract cuts through
        for feature in islice(features, BATCH):
            geometry = feature.GetGeometryRef()
            shapes.append(bytes(geometry.ExportToWkb(ogr.wkbNDR)) if geometry else b"")
            rows.append([feature.GetField(field) for field in fields])
    return Records(len(rows), dict(zip(fields, zip(*rows))), shapes) if rows else None
