"""The project that QField opens. All its files lie beside it, and its paths are relative."""

from __future__ import annotations

from collections.abc import Collection

from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProject,
    QgsRasterLayer,
    QgsRectangle,
    QgsReferencedRectangle,
)
from qgis.PyQt import sip

from ....engine.field_pack.folder import PackFiles
from ....engine.field_pack.layers import LABEL, Kind
from ....engine.field_pack.plan import Plan
from ....engine.runtime.errors import OutputError
from ....engine.runtime.gdal_scope import quietly
from ....engine.runtime.language import tr
from ..symbols import CLEAR, fill, plain
from .symbols import AREA_COLOUR, cased_outline, styled_layer

# From the top of the map down.
ORDER = (
    Kind.SITES,
    Kind.FACILITIES,
    Kind.AREAS,
    Kind.ZONES,
    Kind.CATCHMENTS,
    Kind.SETTLEMENTS,
    Kind.BUILDINGS,
    Kind.ROADS,
    Kind.RIVERS,
)
BUILDINGS_FROM_SCALE = 25_000  # further out, a phone would draw tens of thousands
# QGIS takes statistics of a new raster layer, and GDAL would save those of MBTiles in the working directory.
SIDECARS = "GDAL_PAM_ENABLED"


def _fill(project: QgsProject, files: PackFiles, kinds: Collection[Kind], over_imagery: bool) -> None:
    for kind in filter(kinds.__contains__, ORDER):
        layer = styled_layer(files.geopackage, kind, over_imagery)
        layer.setDisplayExpression("area" if kind is Kind.BUILDINGS else LABEL)
        if kind is Kind.AREAS:
            plain(layer, cased_outline(AREA_COLOUR, 0.7))
        if kind is Kind.BUILDINGS:
            layer.setScaleBasedVisibility(True)
            layer.setMinimumScale(BUILDINGS_FROM_SCALE)
            if over_imagery:
                plain(layer, fill(CLEAR, "255,235,0", 0.25))
        project.addMapLayer(layer, False)
        project.layerTreeRoot().addLayer(layer).setItemVisibilityChecked(kind is not Kind.CATCHMENTS)
    if files.background.exists():
        with quietly():
            background = QgsRasterLayer(str(files.background), tr("Background"), "gdal")
        project.addMapLayer(background, False)
        project.layerTreeRoot().addLayer(background)


def write_project(plan: Plan, files: PackFiles, kinds: Collection[Kind], credits: str, over_imagery: bool) -> None:
    """On the main thread, once the GeoPackage with these `kinds` and any background have been written."""
    sidecars = gdal.GetThreadLocalConfigOption(SIDECARS, None)
    gdal.SetThreadLocalConfigOption(SIDECARS, "NO")
    project = QgsProject()
    try:
        crs = QgsCoordinateReferenceSystem(plan.crs)
        project.setCrs(crs)
        project.setEllipsoid(crs.ellipsoidAcronym())
        project.writeEntryBool("Paths", "/Absolute", False)
        metadata = project.metadata()
        metadata.setTitle(plan.title)
        metadata.setAbstract(credits)
        project.setMetadata(metadata)
        project.viewSettings().setDefaultViewExtent(QgsReferencedRectangle(QgsRectangle(*plan.pages[0].view[:4]), crs))
        _fill(project, files, kinds, over_imagery)
        if not project.write(str(files.project)):
            raise OutputError(tr("Cannot write the project for QField ({cause}).", cause=project.error()))
    finally:
        sip.delete(project)  # now, so that its files are closed before they are moved
        gdal.SetThreadLocalConfigOption(SIDECARS, sidecars)
