"""Which files of footprints Hearth reads itself, because QGIS opens them wrongly or not at all."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from .openstreetmap import OpenStreetMapFile
from .source import Source
from .text_files import open_text_file

TEXT_SUFFIXES = (".csv", ".tsv", ".txt", ".geojsonl")
OPENSTREETMAP_SUFFIXES = (".osm", ".pbf")


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def is_openstreetmap(path: Path) -> bool:
    """Whether this is an OpenStreetMap file, which GDAL shows as five layers."""
    return _suffix(path) in OPENSTREETMAP_SUFFIXES


def delivered_file(source: str) -> Path | None:
    """The file that a path or a QGIS layer's source names, if it is one for `open_footprints` and none of it is cut."""
    text, *options = source.removeprefix("/vsigzip/").split("|")
    path = Path(text)
    if not all(option.startswith(("layername=", "layerid=", "geometrytype=")) for option in options):
        return None
    # A .prj beside a table gives it a CRS, and then it is an ordinary layer.
    is_text = _suffix(path) in TEXT_SUFFIXES and not path.with_suffix(".prj").exists()
    return path if (is_text or is_openstreetmap(path)) and path.is_file() else None


def open_footprints(path: Path, fields: Sequence[str] = ()) -> Source:
    """A file that `delivered_file` has accepted. Any OpenStreetMap tag can be a field, if it is among `fields`."""
    return OpenStreetMapFile(path, fields) if is_openstreetmap(path) else open_text_file(path)
