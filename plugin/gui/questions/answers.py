"""The answers to the three questions, and the parameters of hearth:estimate that go with each.

A new answer is a member of its enum, a line in `OWN_INPUTS`, and a case in `implied_by`.
"""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum
from typing import Any

from ...engine.runtime.language import stored, tr


class Where(Enum):
    """The first question: the land to map. Projects store these names, as they do the next two enums'."""

    LAYER = stored("A boundary layer")
    EXTENT = stored("The imagery's extent")
    DRAWN = stored("A shape drawn now")
    DISTRICT = stored("Country and district")


class Source(Enum):
    """The second question: where the buildings come from."""

    IMAGERY = stored("Imagery")
    FOOTPRINTS = stored("Footprints or points")
    BOTH = stored("Both together")
    RASTER = stored("A building raster")
    OPEN_DATA = stored("Get data")


class Known(Enum):
    """The third question: what is known of the people."""

    FIELD = stored("Counts in a field")
    TABLE = stored("Counts in a table")
    SURVEY = stored("A survey")
    TOTAL = stored("One total")
    NOTHING = stored("Nothing")


TITLES: dict[type[Enum], str] = {
    Where: tr("Where?"),
    Source: tr("Buildings from?"),
    Known: tr("What is known of the people?"),
}
HINTS: dict[Enum, str] = {
    Where.LAYER: tr("Polygons that do not overlap, such as wards. Each gets its own figures."),
    Where.EXTENT: tr("All that the imagery covers, or else the land among the buildings, as one zone."),
    Where.DRAWN: tr("Click the corners of an area on the map, then right-click."),
    Where.DISTRICT: tr("Fetches the district's boundaries, and its counts where they are published."),
    Source.IMAGERY: tr("Hearth finds the buildings in pixels of 1.5 m or finer, or in Sentinel-2."),
    Source.FOOTPRINTS: tr("Buildings that are already mapped, such as OpenStreetMap's, Google's or Microsoft's."),
    Source.BOTH: tr("Footprints and imagery: keeps the buildings of either, once."),
    Source.RASTER: tr("Built area or buildings in each pixel, or the Buildings layer of an earlier run."),
    Source.OPEN_DATA: tr("Lists the open footprints and imagery of the area, and fetches those that you tick."),
    Known.FIELD: tr("The boundary layer holds the people of some or all of its zones."),
    Known.TABLE: tr("A CSV file or workbook holds the people of some or all of the zones."),
    Known.SURVEY: tr("People were counted in some small areas, which give rates for the rest."),
    Known.TOTAL: tr("You know how many people live in the whole area, but not in each zone."),
    Known.NOTHING: tr("The total will be an assumption, from the size and surroundings of the buildings."),
}

JOIN_INPUTS = ("TABLE_SHEET", "TABLE_KEY", "ZONE_KEY", "TABLE_FIELD")
SURVEY_INPUTS = ("SURVEY", "SURVEY_FIELD", "HOUSEHOLDS")
ASSUMPTIONS = ("CAMP", "PEOPLE_PER_DWELLING", "INHABITED")
# What each answer shows under its question. Names in lower case are widgets of the form's own, and not parameters.
OWN_INPUTS: dict[Enum, tuple[str, ...]] = {
    Where.LAYER: ("ZONES", "selected_only"),
    Where.EXTENT: (),
    Where.DRAWN: ("drawing",),
    Where.DISTRICT: ("place_chooser",),
    Source.IMAGERY: ("IMAGERY", "QUALITY"),
    Source.FOOTPRINTS: ("BUILDING_DATA",),
    Source.BOTH: ("BUILDING_DATA", "IMAGERY", "QUALITY"),
    Source.RASTER: ("BUILDINGS", "UNITS"),
    Source.OPEN_DATA: ("get_data",),
    Known.FIELD: ("POPULATION_FIELD", "TARGET_GROUPS"),
    Known.TABLE: ("TABLE", "join", "TARGET_GROUPS"),
    Known.SURVEY: (*SURVEY_INPUTS, "TARGET_GROUPS"),
    Known.TOTAL: ("KNOWN_TOTAL", "CAMP", "TARGET_GROUPS"),
    Known.NOTHING: (*ASSUMPTIONS, "TARGET_GROUPS"),
}

SENTINEL_INPUTS = ("SCENES", "BAND_ORDER", "SENTINEL_OFFSET")
DETECTION_INPUTS = ("outlines", "DEVICE", "MODEL", "CASCADE", "THRESHOLD", "UPSAMPLE", "SCHEDULER")
OTHER_MODEL_INPUTS = ("MODEL_RESOLUTION", "MODEL_CLASS", "MODEL_SCALING")
# What 'More options' holds, but for any that an answer is showing.
FOLDED = {
    tr("True counts to check against"): ("REFERENCE", "REFERENCE_FIELD"),
    tr("Without counts"): (*ASSUMPTIONS, "ROOF_PER_PERSON", "AREA_PER_DWELLING"),
    tr("Other counts"): (*SURVEY_INPUTS, "HOUSEHOLD_FIELD", "DWELLING_FIELD", "GROUP_FIELDS"),
    tr("Another year"): ("CENSUS_YEAR", "TARGET_YEAR", "GROWTH_RATE", "GROWTH_FIELD", "OTHER_CENSUSES"),
    tr("Where people live"): ("METHOD", "NON_RESIDENTIAL", "COVARIATES", "SMALLEST_DWELLING", "BUFFER"),
    tr("Mapped buildings"): ("MAPPED_AREA", "MIN_CONFIDENCE"),
    "Sentinel-2": SENTINEL_INPUTS,
    tr("Detection"): DETECTION_INPUTS,
    tr("Models from elsewhere"): OTHER_MODEL_INPUTS,
}

DETECTING = {Source.IMAGERY, Source.BOTH}
# These inputs count only under one of these answers. Under another they are out of sight, and out of the run.
ONLY_UNDER: dict[str, set[Any]] = {
    "selected_only": {Where.LAYER},
    **dict.fromkeys(("IMAGERY", "QUALITY", *SENTINEL_INPUTS, *DETECTION_INPUTS, *OTHER_MODEL_INPUTS), DETECTING),
    "BUILDING_DATA": {Source.FOOTPRINTS, Source.BOTH},
    "MIN_CONFIDENCE": {Source.FOOTPRINTS, Source.BOTH},
    "MAPPED_AREA": {Source.FOOTPRINTS, Source.BOTH, Source.RASTER},
    "BUILDINGS": {Source.RASTER},
    "UNITS": {Source.RASTER},
    "POPULATION_FIELD": {Known.FIELD},
    "KNOWN_TOTAL": {Known.TOTAL},
    **{name: {Known.TABLE} for name in ("TABLE", *JOIN_INPUTS)},
    **{name: {Known.FIELD, Known.TABLE, Known.SURVEY} for name in (*SURVEY_INPUTS, "HOUSEHOLD_FIELD")},
}
WITHOUT_FIELDS = {Where.EXTENT, Where.DRAWN}  # so that there is nothing to hold or join counts
NEED_FIELDS = {Known.FIELD, Known.TABLE}

_ASK_FOR_IMAGERY = (("IMAGERY", "SCENES"), tr("Tick the imagery, from the project's layers."))
_ASK_FOR_FOOTPRINTS = (("BUILDING_DATA",), tr("Choose the footprints or points, from the project's layers."))
# What an answer cannot do without: any one of some inputs, and how to ask for it.
NEEDS: dict[Enum, list[tuple[tuple[str, ...], str]]] = {
    Where.LAYER: [(("ZONES",), tr("Choose the boundaries, from the project's layers of polygons."))],
    Where.DRAWN: [(("ZONES",), tr("Draw the area: click its corners on the map, then right-click."))],
    Where.DISTRICT: [(("ZONES",), tr("Choose a country and a district."))],
    Source.IMAGERY: [_ASK_FOR_IMAGERY],
    Source.FOOTPRINTS: [_ASK_FOR_FOOTPRINTS],
    Source.BOTH: [_ASK_FOR_FOOTPRINTS, _ASK_FOR_IMAGERY],
    Source.RASTER: [(("BUILDINGS",), tr("Choose the building raster, from the project's layers."))],
    Source.OPEN_DATA: [((), tr("Get the buildings: list what exists for the area, then fetch it."))],
    Known.FIELD: [(("POPULATION_FIELD",), tr("Choose the field that holds the population."))],
    Known.TABLE: [(("TABLE",), tr("Choose the table of counts."))],
    Known.TOTAL: [(("KNOWN_TOTAL",), tr("Type the number of people in the whole area."))],
    Known.SURVEY: [(("SURVEY",), tr("Choose the layer of surveyed areas."))],
}


def _source_implied_by(values: Mapping[str, Any]) -> Source | None:
    has_imagery = values.get("IMAGERY") or values.get("SCENES")
    if values.get("BUILDINGS"):
        return Source.RASTER
    if values.get("BUILDING_DATA"):
        return Source.BOTH if has_imagery else Source.FOOTPRINTS
    return Source.IMAGERY if has_imagery else None


def _known_implied_by(values: Mapping[str, Any]) -> Known | None:
    in_order = {
        "TABLE": Known.TABLE,
        "POPULATION_FIELD": Known.FIELD,
        "SURVEY": Known.SURVEY,
        "KNOWN_TOTAL": Known.TOTAL,
        "ZONES": Known.NOTHING,
    }
    return next((known for name, known in in_order.items() if values.get(name)), None)


def implied_by(values: Mapping[str, Any]) -> list[Enum]:
    """The answers under which these inputs run as given. A grid wins over imagery, and a table over a field."""
    where = Where.LAYER if values.get("ZONES") else None
    return [answer for answer in (where, _source_implied_by(values), _known_implied_by(values)) if answer]
