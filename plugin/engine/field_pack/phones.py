"""GPX and KML, for the map apps of phones and for GPS receivers."""

from __future__ import annotations

import html
import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from osgeo import ogr, osr

from ..geometry.geodesy import WGS84, reference_system
from ..runtime.gdal_scope import quietly
from ..runtime.language import tr
from .layers import Kind, PackLayer
from .pages import figure_rows, figures_of
from .plan import Plan

MARKED = (Kind.AREAS, Kind.SITES, Kind.FACILITIES, Kind.SETTLEMENTS)  # each feature of these gets a point
LAST_LONGITUDE = 179.9999999
OUTLINE_STYLE = "PEN(c:#FF00FFFF,w:3px)"  # magenta, which no imagery has


class _Place(NamedTuple):
    name: str
    description: str
    shape: ogr.Geometry  # in degrees


def _description(layer: PackLayer, index: int) -> str:
    page = [] if layer.pages is None else [(tr("Page"), f"{layer.pages[index]:.0f}")]
    rows = figure_rows(figures_of(layer, index), last=page)
    return "; ".join(tr("{label}: {value}", label=label, value=value) for label, value in rows)


def _points(layer: PackLayer) -> Iterator[_Place]:
    for index, (longitude, latitude) in enumerate(layer.positions.T.tolist()):
        if not math.isnan(longitude):
            point = ogr.Geometry(ogr.wkbPoint)
            point.AddPoint_2D(longitude, latitude)
            name = layer.names[index] or tr("No name ({code})", code=layer.codes[index])
            yield _Place(name, _description(layer, index), point)


def _outlines(layer: PackLayer) -> Iterator[_Place]:
    """Neither format lets a shape run past 180°, so one on the date line is cut there."""
    transform = osr.CoordinateTransformation(reference_system(layer.crs), reference_system(WGS84))
    to_degrees = ogr.GeomTransformer(transform, ["WRAPDATELINE=YES"])
    for index, shape in enumerate(layer.shapes):
        if shape:
            yield _Place(layer.names[index], _description(layer, index), to_degrees.Transform(shape))


def _short_of_180(shape: ogr.Geometry) -> ogr.Geometry:
    """The same points or lines, changed in place: GPX allows every longitude but 180° itself."""
    if shape.GetEnvelope()[1] > LAST_LONGITUDE:
        for line in list(shape) or [shape]:
            for index, (longitude, latitude) in enumerate(line.GetPoints(2)):
                line.SetPoint_2D(index, min(longitude, LAST_LONGITUDE), latitude)
    return shape


def _add(table: ogr.Layer, shape: ogr.Geometry, style: str = "", **texts: str) -> None:
    row = ogr.Feature(table.GetLayerDefn())
    row.SetGeometry(shape)
    for field, text in texts.items():
        if text:
            row.SetField(field, text)
    if style:
        row.SetStyleString(style)
    table.CreateFeature(row)


def write_gpx(plan: Plan, path: Path) -> None:
    """A waypoint for each area, site, facility and settlement, and a track around each area."""
    store = ogr.GetDriverByName("GPX").CreateDataSource(str(path))
    waypoints = store.CreateLayer("waypoints", geom_type=ogr.wkbPoint)
    for kind in filter(plan.layers.__contains__, MARKED):
        for place in _points(plan.layers[kind]):
            _add(waypoints, _short_of_180(place.shape), name=place.name, desc=place.description, type=tr(kind.value))
    tracks = store.CreateLayer("tracks", geom_type=ogr.wkbMultiLineString)
    for place in _outlines(plan.layers[Kind.AREAS]):
        _add(tracks, _short_of_180(ogr.ForceToMultiLineString(place.shape)), name=place.name, desc=place.description)
    del waypoints, tracks, store


def write_kml(plan: Plan, path: Path) -> None:
    """A folder of the areas' outlines, and one of points for each layer that has them."""
    folders = {tr("Outlines"): _outlines(plan.layers[Kind.AREAS])}
    folders.update({tr(kind.value): _points(plan.layers[kind]) for kind in MARKED if kind in plan.layers})
    store = ogr.GetDriverByName("KML").CreateDataSource(str(path))
    for title, places in folders.items():
        with quietly():  # GDAL warns that it writes a title's spaces as underscores
            folder = store.CreateLayer(title, reference_system(WGS84))
        for place in places:
            style = OUTLINE_STYLE if place.shape.GetDimension() else ""
            # Apps show a description as a web page.
            _add(folder, place.shape, style, Name=place.name, Description=html.escape(place.description))
    del folder, store
