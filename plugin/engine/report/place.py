"""What to call the place that a report is about."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

# The fields in which HDX, GADM and geoBoundaries name a unit, and plain words for one.
NAMES_A_PLACE = re.compile(
    r"adm(in)?\d_?(en|fr|es|pt|name\w*)|name_\d|shapename|name|nom|nombre|district|region|province|country|pays",
    re.IGNORECASE,
)
FILE_TYPE = re.compile(r"(\.(tiff?|jp2|vrt|gpkg|shp|geojson|csv|gz|zip|osm|pbf))+$", re.IGNORECASE)


def _level(field: str) -> int:
    """A larger number for a smaller unit. A field with no number is taken to name the zones themselves."""
    digit = re.search(r"\d", field)
    return int(digit[0]) if digit else 0 if field.lower() in ("country", "pays") else 10


def place_of(layer: str, columns: Mapping[str, Sequence[object]]) -> str:
    """The smallest and the largest named unit that hold all the zones, or else the name of their layer."""
    shared = []
    for field in sorted(filter(NAMES_A_PLACE.fullmatch, columns), key=_level, reverse=True):
        values = columns[field]
        if len(values) and isinstance(values[0], str) and all(value == values[0] for value in values):
            shared.append(values[0].strip())
    names = [name for name in dict.fromkeys(shared) if name]
    return ", ".join(dict.fromkeys(names[:1] + names[-1:])) or FILE_TYPE.sub("", layer).replace("_", " ")
