"""Which fields of a layer of footprints hold what, by the names that their publishers use."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping, Sequence
from enum import Enum, auto

from ...census.table import find_column
from .source import Records


class Role(Enum):
    """What a field can say of a feature."""

    FLOORS = auto()
    HEIGHT = auto()
    TYPE = auto()
    SUBTYPE = auto()  # Overture's broad type, which more buildings have than its class
    CONFIDENCE = auto()
    AREA = auto()
    BUILDINGS = auto()  # how many an outline of Hearth's holds
    BUILDING_TAG = auto()  # OpenStreetMap's
    FEATURE_CLASS = auto()  # in Geofabrik's shapefiles
    UNDERGROUND = auto()
    WKT = auto()  # or GeoJSON
    LONGITUDE = auto()
    LATITUDE = auto()


# As OpenStreetMap, Overture, Google and Microsoft name them; the likeliest first.
USUAL_NAMES = {
    Role.FLOORS: ("building_levels", "levels", "num_floors", "floors"),
    Role.HEIGHT: ("height", "height_m"),
    Role.TYPE: ("building", "class", "subtype", "type"),
    Role.SUBTYPE: ("subtype",),
    Role.CONFIDENCE: ("confidence",),
    Role.AREA: ("area_in_meters", "area_in_metres", "area_m2", "area_sqm"),
    Role.BUILDING_TAG: ("building",),
    Role.FEATURE_CLASS: ("fclass",),
    Role.UNDERGROUND: ("is_underground",),
}
POSITION_NAMES = {
    Role.WKT: ("geometry", "wkt", "geom", "the_geom", "geometry_wkt", "wkt_geom", "geojson", "geo"),
    Role.LONGITUDE: ("longitude", "longitud", "lon", "long", "lng", "x"),
    Role.LATITUDE: ("latitude", "latitud", "lat", "y"),
}
# GDAL packs the OpenStreetMap tags that have no field of their own into one, as "key"=>"value" or as JSON.
PACKED_TAGS_NAMES = ("other_tags", "all_tags")
PACKED_TAGS = {Role.FLOORS: "building:levels", Role.HEIGHT: "height", Role.BUILDING_TAG: "building"}
# A layer with one of these came from OpenStreetMap, and may hold anything that is mapped there.
OPENSTREETMAP_NAMES = (*PACKED_TAGS_NAMES, "osm_id", "osm_way_id", "osmid", "landuse", "natural", "leisure")
SHAPEFILE_NAME_LENGTH = 10


def _plain(name: str) -> str:
    """`Area in meters` and `building:levels` as `area_in_meters` and `building_levels`."""
    return re.sub(r"[\W_]+", "_", unicodedata.normalize("NFKC", name).lower()).strip("_")


def _first(names: Mapping[str, str], usual: Sequence[str]) -> str:
    """The field with the likeliest name, which may have lost its separators, or been cut to fit a shapefile."""
    whole = [spelling for name in usual for spelling in (name, name.replace("_", ""))]
    spellings = (spelling for name in whole for spelling in (name, name[:SHAPEFILE_NAME_LENGTH]))
    return next((names[name] for name in spellings if name in names), "")


def _coordinate(names: Mapping[str, str], word: str) -> str:
    """The one field with this word in its name, as in a survey form's `_gps_latitude`."""
    # Earth Engine's `longitude_latitude` holds a whole point.
    found = [name for plain, name in names.items() if {"longitude", "latitude"} & set(plain.split("_")) == {word}]
    return found[0] if len(found) == 1 else ""


class Fields:
    """The field for each role: the one `chosen`, or else one with a usual name. A table also needs its positions."""

    def __init__(self, layer: str, names: Sequence[str], chosen: Mapping[Role, str], is_table: bool) -> None:
        plain = {_plain(name): name for name in reversed(names)}
        found = {role: _first(plain, usual) for role, usual in USUAL_NAMES.items()}
        if is_table:
            found.update({role: _first(plain, usual) for role, usual in POSITION_NAMES.items()})
            for role in (Role.LONGITUDE, Role.LATITUDE):
                found[role] = found[role] or _coordinate(plain, POSITION_NAMES[role][0])
        self.are_own_outlines = "area_m2" in plain and "confidence" in plain
        if self.are_own_outlines:
            found[Role.BUILDINGS] = plain.get("buildings", "")
        self.from_openstreetmap = "@id" in names or bool(_first(plain, OPENSTREETMAP_NAMES))
        self._packed = _first(plain, PACKED_TAGS_NAMES)
        if self._packed and not found[Role.BUILDING_TAG]:
            found[Role.TYPE] = ""  # there, `type` is that of a relation
        found.update({role: find_column(dict.fromkeys(names, ()), name, layer) for role, name in chosen.items()})
        self._by_role = {role: name for role, name in found.items() if name}

    def __contains__(self, role: Role) -> bool:
        return role in self._by_role or bool(self._packed and role in PACKED_TAGS)

    def names(self) -> list[str]:
        """The fields to read."""
        return list(dict.fromkeys(filter(None, [*self._by_role.values(), self._packed])))

    def name(self, role: Role) -> str:
        """The field with this role, or ""."""
        return self._by_role.get(role, "")

    def values(self, records: Records, role: Role) -> Sequence[object]:
        """What each feature says in this role, which is None if the layer has no such field."""
        if role in self._by_role:
            return records.columns[self._by_role[role]]
        if role not in self:
            return [None] * records.size
        pattern = re.compile(rf'"{PACKED_TAGS[role]}"\s*(?:=>|:)\s*"([^"]*)"')
        return [_tag(tags, PACKED_TAGS[role], pattern) for tags in records.columns[self._packed]]


def _tag(tags: object, key: str, pattern: re.Pattern[str]) -> object:
    if isinstance(tags, dict):  # QGIS unpacks a JSON field
        return tags.get(key)
    match = pattern.search(tags) if isinstance(tags, str) else None
    return match[1] if match else None
