"""From a source's features to its buildings: what counts as one, and what its fields say of it."""

from __future__ import annotations

import math
import re
import struct
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import Callable, Optional

import numpy as np
from numpy.typing import NDArray

from ...census.counts import NumberFormat, text_of
from ...geometry.geodesy import WGS84, check_crs, reference_system, to_degrees
from ...geometry.rings import POINT, rings_of
from ...runtime.errors import ZoneError, listing
from ...runtime.gdal_scope import quietly
from ...runtime.language import tr
from ...runtime.parallel import on_all_cores
from ...runtime.progress import Progress
from .fields import Fields, Role
from .gridding import Mapped
from .left_out import FeatureCounts, Reason
from .shapes import from_text
from .source import Records, Source
from .uses import KNOWN_USES

FLOOR_HEIGHT_M = 3.0
USUAL_LEAST_CONFIDENCE = 0.65  # where Google's Open Buildings v3 starts
# Values of OpenStreetMap's `building` that mark no standing building.
NO_BUILDING = frozenset({"no", "none", "entrance", "proposed", "demolished", "destroyed", "razed", "collapsed"})
TRUE = frozenset({"true", "1", "1.0", "t", "yes"})
FOOT_M = 0.3048
# Heights as OpenStreetMap's mappers write them. Unicode's normal form makes an inch's ″ into two of a foot's ′.
FEET = re.compile(r"""([\d.,]+) *(?:ft\.?|feet|foot|['’′]) *(?:([\d.,]+) *(?:in\.?|inch|inches|["”]|['’′]{2})?)?""")
METRES = re.compile(r"(.*\d) *(?:m\.?|m[eè]t(?:er|re|ro)s?)")
SEVERAL = re.compile(r"(?<=\d) *[;–-] *(?=\d)")  # the floors of a building's parts, as a list or a range

Parser = Callable[[str, NumberFormat], Optional[float]]


def _number(text: str, usual: NumberFormat) -> float | None:
    text = text_of(unicodedata.normalize("NFKC", text)).removesuffix("m2").removesuffix("m").rstrip("%° ")
    return next((number for form in (usual, *NumberFormat) if (number := form.read(text)) is not None), None)


def _mean_number(text: str, usual: NumberFormat) -> float | None:
    """2.5 for "2;3" or "2-3"."""
    numbers = [_number(part, usual) for part in SEVERAL.split(text)]
    return None if None in numbers else float(np.mean(np.array(numbers, float)))


def _height_m(text: str, usual: NumberFormat) -> float | None:
    text = unicodedata.normalize("NFKC", text).strip().lower()
    if imperial := FEET.fullmatch(text):
        feet = _number(imperial[1], usual)
        inches = _number(imperial[2] or "0", usual)
        return None if feet is None or inches is None else (feet + inches / 12) * FOOT_M
    metric = METRES.fullmatch(text)
    return _mean_number(metric[1] if metric else text, usual)


def _numbers(values: Sequence[object], usual: NumberFormat, parse: Parser = _number) -> NDArray[np.float64]:
    """NaN for a blank, and infinity for what is no number."""
    if usual is NumberFormat.POINT:
        try:
            return np.array(values, float).reshape(len(values))
        except (TypeError, ValueError):
            pass
    is_number = [value is None or isinstance(value, (int, float)) for value in values]
    texts = {str(value) for value, plain in zip(values, is_number) if not plain}
    read = {text: math.inf if (number := parse(text, usual)) is None else number for text in texts}
    return np.array([value if plain else read[str(value)] for value, plain in zip(values, is_number)], float)


def _words(values: Sequence[object]) -> list[str]:
    try:
        distinct = set(values)
    except TypeError:  # lists
        return _words([None if value is None else str(value) for value in values])
    words = {value: "" if value is None else str(value).strip().lower() for value in distinct}
    return list(map(words.__getitem__, values))


def _among(words: Sequence[str], chosen: frozenset[str]) -> NDArray[np.bool_]:
    return np.zeros(len(words), bool) if chosen.isdisjoint(words) else np.array([word in chosen for word in words])


class _Batch:
    """Records, read by the roles of their fields."""

    def __init__(self, records: Records, fields: Fields) -> None:
        self._records = records
        self._fields = fields
        # Coordinates have decimals and no thousands, so they show how a table writes all its numbers.
        latitudes = fields.values(records, Role.LATITUDE) if Role.LATITUDE in fields else ()
        has_commas = any(isinstance(value, str) and "," in value for value in latitudes)
        self._format = NumberFormat.COMMA if has_commas else NumberFormat.POINT

    def words(self, role: Role) -> list[str]:
        return _words(self._fields.values(self._records, role)) if role in self._fields else [""] * self._records.size

    def numbers(self, role: Role, parse: Parser = _number) -> NDArray[np.float64]:
        """NaN for a blank, or for what is no number."""
        if role not in self._fields:
            return np.full(self._records.size, np.nan)
        numbers = _numbers(self._fields.values(self._records, role), self._format, parse)
        return np.where(np.isfinite(numbers), numbers, np.nan)

    def are_buildings(self) -> NDArray[np.bool_]:
        ruled_out: dict[Role, frozenset[str]] = {Role.BUILDING_TAG: NO_BUILDING, Role.UNDERGROUND: TRUE}
        if self._fields.from_openstreetmap:
            ruled_out[Role.BUILDING_TAG] |= {""}
        kept = np.ones(self._records.size, bool)
        for role, words in ruled_out.items():
            if role in self._fields:
                kept &= ~_among(self.words(role), words)
        if self._fields.from_openstreetmap and Role.FEATURE_CLASS in self._fields:
            kept &= _among(self.words(Role.FEATURE_CLASS), frozenset({"building"}))
        return kept

    def are_doubted(self, least_confidence: float) -> NDArray[np.bool_]:
        confidence = self.numbers(Role.CONFIDENCE)
        if (confidence > 1).sum() > ((confidence > 0) & (confidence <= 1)).sum():  # in percent
            confidence /= 100
        # Microsoft writes -1 for unknown. A 32-bit field holds 0.65 as a little less.
        return (confidence >= 0) & (confidence < least_confidence - 1e-6)

    def uses(self) -> list[str]:
        uses = self.words(Role.TYPE if Role.TYPE in self._fields else Role.BUILDING_TAG)
        if Role.SUBTYPE not in self._fields:
            return uses
        return [use if use in KNOWN_USES else subtype or use for use, subtype in zip(uses, self.words(Role.SUBTYPE))]

    def floors(self) -> NDArray[np.float64]:
        floors = self.numbers(Role.FLOORS, _mean_number)
        height_m = self.numbers(Role.HEIGHT, _height_m)
        by_height = np.where(height_m > 0, np.maximum(np.floor(height_m / FLOOR_HEIGHT_M), 1), np.nan)
        return np.where(floors > 0, floors, by_height)

    def point_areas_m2(self, layer: str, points: NDArray[np.integer]) -> NDArray[np.float64]:
        """By feature, but read only for these. A polygon's own area is used."""
        areas = np.full(self._records.size, np.nan)
        if Role.AREA in self._fields and len(points):
            column = self._fields.values(self._records, Role.AREA)
            areas[points] = _numbers([column[index] for index in points], self._format)
            if np.isinf(areas).any():
                raise ZoneError(
                    tr(
                        "Field '{field}' of '{layer}' holds '{value}', which is not a number. Write a roof's area in "
                        "m² there, or leave it empty.",
                        field=self._fields.name(Role.AREA),
                        layer=layer,
                        value=column[int(np.isinf(areas).argmax())],
                    )
                )
        return areas

    def table_shapes(self) -> list[bytes]:
        """Each row's shape, or failing that its point."""
        with quietly():
            shapes = list(map(from_text, self._fields.values(self._records, Role.WKT)))
        if all(shapes):
            return shapes
        points = zip(self.numbers(Role.LONGITUDE).tolist(), self.numbers(Role.LATITUDE).tolist())
        return [shape or POINT + struct.pack("<dd", *point) for shape, point in zip(shapes, points)]


class FootprintReader:
    """Reads the buildings of a source, and counts what it leaves out.

    `chosen` names fields that are not to be found by their names. With no `least_confidence`, the usual one holds,
    except for Hearth's own outlines: detection has already kept those.
    """

    def __init__(
        self, source: Source, chosen: Mapping[Role, str] | None = None, least_confidence: float | None = None
    ) -> None:
        self.source = source
        self.fields = Fields(source.name, source.fields, chosen or {}, is_table=not source.has_shapes)
        self.counts = FeatureCounts()
        usual = 0.0 if self.fields.are_own_outlines else USUAL_LEAST_CONFIDENCE
        self.least_confidence = usual if least_confidence is None else least_confidence
        has_points = Role.LONGITUDE in self.fields and Role.LATITUDE in self.fields
        if not (source.has_shapes or has_points or Role.WKT in self.fields):
            raise ZoneError(
                tr(
                    "'{layer}' has no shapes, and its columns are {names}. Name those that hold positions 'longitude' "
                    "and 'latitude', or 'geometry' for WKT.",
                    layer=source.name,
                    names=listing(source.fields, 12),
                )
            )
        self._crs = source.crs if source.has_shapes else source.crs or WGS84
        check_crs(source.name, self._crs)
        self._in_degrees = bool(reference_system(self._crs).IsGeographic())

    def batches(self, progress: Progress) -> Iterator[Mapped]:
        """The buildings, in degrees."""
        for mapped, counts in on_all_cores(self._buildings, self.source.records(self.fields.names(), progress)):
            self.counts.add(counts)
            if mapped:
                yield mapped

    def _are_placed(self, x: NDArray[np.floating], y: NDArray[np.floating]) -> NDArray[np.bool_]:
        if self._in_degrees:
            return (np.abs(x) <= 360) & (np.abs(y) <= 90)
        return np.isfinite(x) & np.isfinite(y)

    def _buildings(self, records: Records) -> tuple[Mapped | None, FeatureCounts]:
        batch = _Batch(records, self.fields)
        is_building = batch.are_buildings()
        kept = is_building & ~batch.are_doubted(self.least_confidence)
        shapes = records.shapes if self.source.has_shapes else batch.table_shapes()
        if not kept.all():
            shapes = [shape if is_kept else b"" for shape, is_kept in zip(shapes, kept.tolist())]
        points, lengths, owners, holes = rings_of(shapes)
        x, y = points.T
        starts = np.cumsum(lengths) - lengths
        is_unfixed = (lengths == 1) & (x[starts] == 0) & (y[starts] == 0)  # what a GPS without a fix records
        is_read = np.zeros(records.size, bool)
        is_read[owners] = True
        is_read[owners[is_unfixed | ~np.logical_and.reduceat(self._are_placed(x, y), starts)]] = False

        counts = FeatureCounts(features=records.size)
        counts.left_out[Reason.NOT_A_BUILDING] = int((~is_building).sum())
        counts.left_out[Reason.DOUBTED] = int((is_building & ~kept).sum())
        counts.left_out[Reason.UNREADABLE] = int((kept & ~is_read).sum())
        if not is_read.any():
            return None, counts
        rings = is_read[owners]
        if not rings.all():
            x, y = points[np.repeat(rings, lengths)].T
        longitude, latitude = to_degrees(x, y, self._crs)
        buildings = batch.numbers(Role.BUILDINGS)
        mapped = Mapped(
            longitude=longitude,
            latitude=latitude,
            lengths=lengths[rings],
            owners=owners[rings],
            holes=holes[rings],
            floors=batch.floors(),
            uses=batch.uses(),
            point_m2=batch.point_areas_m2(self.source.name, owners[rings & (lengths == 1)]),
            buildings=np.where(buildings >= 1, buildings, 1),
        )
        return mapped, counts
