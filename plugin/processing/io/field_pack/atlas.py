"""The PDF atlas, a page at a time."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from pathlib import Path
from statistics import median
from typing import cast

import numpy as np
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsExpression,
    QgsInvertedPolygonRenderer,
    QgsLayoutExporter,
    QgsLayoutItemShape,
    QgsLayoutRenderContext,
    QgsMapRendererSequentialJob,
    QgsMapSettings,
    QgsProject,
    QgsRectangle,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QMarginsF, QRectF, QSize, QSizeF
from qgis.PyQt.QtGui import QPageSize, QPainter, QPdfWriter

from ....engine.field_pack.folder import PackFiles
from ....engine.field_pack.layers import LABEL, PAGE, Kind
from ....engine.field_pack.pages import Page
from ....engine.field_pack.plan import Plan
from ....engine.runtime.errors import OutputError
from ....engine.runtime.language import tr
from ..symbols import CLEAR, fill, plain
from .backdrop import SETTLED_GREY
from .layout import PageLayout
from .project import ORDER
from .symbols import AREA_COLOUR, Where, cased_outline, label, styled_layer, text_format

DPI = 300
# Text that can be searched for, and that makes a far smaller file.
AS_TEXT = Qgis.TextRenderFormat.AlwaysText
ROOM_FOR_A_NAME_MM = 22  # on the overview; smaller areas are labelled only with their pages
LOCATOR_PX = 500
SMALLEST_MARK_MM = 1.5


class Atlas:
    """All its methods are for the main thread. It has a project of its own, and never touches the user's."""

    def __init__(self, plan: Plan, files: PackFiles, kinds: Collection[Kind], credits: str) -> None:
        self._plan = plan
        self._files = files
        self._kinds = [kind for kind in ORDER if kind in kinds and kind is not Kind.CATCHMENTS]
        self._credits = credits
        self._painter: QPainter | None = None
        self._owned: list[sip.simplewrapper] = []  # deleted last to first

    def open(self, scratch: Path) -> None:
        """Load the layers, lay out the page and start the file."""
        project = QgsProject()
        self._owned.append(project)
        crs = QgsCoordinateReferenceSystem(self._plan.crs)
        project.setCrs(crs)
        project.setEllipsoid(crs.ellipsoidAcronym())
        self._load_layers(project)
        latitude = float(np.nanmean(self._plan.layers[Kind.AREAS].positions[1]))
        self._page = PageLayout(project, self._plan.paper, self._credits, len(self._plan.pages), latitude)
        self._owned.append(self._page.layout)
        context = self._page.layout.renderContext()
        context.setDpi(DPI)
        context.setTextRenderFormat(AS_TEXT)
        context.setFlag(QgsLayoutRenderContext.Flag.FlagUseAdvancedEffects, False)  # they would rasterise the map
        self._add_locator(scratch / "locator.png")

        self._writer = QPdfWriter(str(self._files.atlas))
        self._owned.append(self._writer)
        self._writer.setTitle(self._plan.title)
        self._writer.setCreator("Hearth")
        self._writer.setResolution(DPI)
        self._writer.setPageSize(QPageSize(QSizeF(*self._plan.paper.size_mm), QPageSize.Unit.Millimeter))
        self._writer.setPageMargins(QMarginsF())
        self._painter = QPainter(self._writer)

    def _load_layers(self, project: QgsProject) -> None:
        def loaded(kind: Kind, over_imagery: bool = False) -> QgsVectorLayer:
            layer = styled_layer(self._files.geopackage, kind, over_imagery)
            project.addMapLayer(layer, False)
            return layer

        self._layers = {kind: loaded(kind) for kind in self._kinds}
        self._open_buildings = loaded(Kind.BUILDINGS, over_imagery=True) if Kind.BUILDINGS in self._kinds else None
        self._own = loaded(Kind.AREAS)
        self._own.setName(tr("This area"))
        self._own.setLabelsEnabled(False)
        plain(self._own, cased_outline(AREA_COLOUR, 1.8 if {Kind.ROADS, Kind.RIVERS} & set(self._kinds) else 1))
        self._veil = loaded(Kind.AREAS)  # pales all that is outside the page's area
        self._veil.setLabelsEnabled(False)
        self._veil.setRenderer(QgsInvertedPolygonRenderer(QgsSingleSymbolRenderer(fill("255,255,255,120", CLEAR, 0))))
        self._settled = loaded(Kind.AREAS)  # only for the legend
        self._settled.setName(tr("Settled land"))
        plain(self._settled, fill(",".join([str(SETTLED_GREY)] * 3), CLEAR, 0))

    def _add_locator(self, path: Path) -> None:
        """All the areas are drawn once, as a picture. Each page only moves a mark over it."""
        box = self._page.locator_box
        settings = QgsMapSettings()
        settings.setDestinationCrs(self._settled.crs())
        settings.setOutputSize(QSize(LOCATOR_PX, round(LOCATOR_PX * box.height() / box.width())))
        settings.setOutputDpi(LOCATOR_PX / box.width() * 25.4)
        settings.setExtent(QgsRectangle(*self._plan.pages[0].view[:4]))
        areas = styled_layer(self._files.geopackage, Kind.AREAS, over_imagery=False)
        self._owned.append(areas)
        areas.setLabelsEnabled(False)
        plain(areas, fill("225,225,225", "140,140,140", 0.1))
        settings.setLayers([areas])
        job = QgsMapRendererSequentialJob(settings)
        job.start()
        job.waitForFinished()
        job.renderedImage().save(str(path))
        self._page.locator.setPicturePath(str(path))
        self._mark = QgsLayoutItemShape(self._page.layout)
        self._mark.setSymbol(fill(CLEAR, "0,0,0", 0.5))
        self._page.layout.addLayoutItem(self._mark)

    def _move_mark(self, page: Page) -> None:
        box = self._page.locator_box
        whole = self._plan.pages[0].view
        view = page.view
        mm_a_metre = box.width() / (whole.east - whole.west)
        side_mm = max((view.east - view.west) * mm_a_metre, SMALLEST_MARK_MM)
        mark = QRectF(0, 0, side_mm, side_mm * box.height() / box.width())
        centre = box.topLeft()
        centre.setX(centre.x() + ((view.west + view.east) / 2 - whole.west) * mm_a_metre)
        centre.setY(centre.y() + (whole.north - (view.south + view.north) / 2) * mm_a_metre)
        mark.moveCenter(centre)
        self._mark.attemptSetSceneRect(mark.intersected(box))
        for item in (self._mark, self._page.locator):
            item.setVisibility(page.number > 1 and not page.close_up)

    def _is_crowded(self, page: Page) -> bool:
        """Whether this is an overview on which the usual area is too small for its name."""
        if page.number > 1:
            return False
        usual_scale = median(other.view.scale for other in self._plan.pages[1:])
        return self._plan.paper.map_mm[0] * usual_scale / page.view.scale < ROOM_FOR_A_NAME_MM

    def _single_out(self, page: Page) -> None:
        """Tell the page's own area from the others, which are labelled with the page to turn to."""
        others = self._layers[Kind.AREAS]
        others.setSubsetString(f'"{PAGE}" <> {page.number}')
        for layer in (self._own, self._veil):
            layer.setSubsetString(f'"{PAGE}" = {page.number}')
        if self._is_crowded(page):
            others.setName(tr("Areas, with their pages"))
            plain(others, fill(CLEAR, AREA_COLOUR, 0.15))
            label(others, f"concat(' ', {PAGE}, ' ')", text_format(6.5), priority=8)  # the spaces keep numbers apart
        else:
            others.setName(tr("Areas") if page.number == 1 else tr("Other areas"))
            plain(others, cased_outline(AREA_COLOUR, 0.4))
            where = Where.ON if page.number == 1 else Where.WITHIN  # so as not to cover the page's own homes
            words = QgsExpression.quotedString(tr("page {number}", number="%1"))
            label(others, f"{LABEL} || '\\n' || format({words}, {PAGE})", text_format(8), 6, where)

    def add_page(self, page: Page, backdrops: Sequence[Path], *, buildings: bool, imagery: bool, settled: bool) -> None:
        """Print a page over the pictures of its map and any close-up. The switches say what the map has to show."""
        self._single_out(page)
        layers = dict(self._layers)
        if not buildings:
            layers.pop(Kind.BUILDINGS, None)
        elif imagery and self._open_buildings:
            layers[Kind.BUILDINGS] = self._open_buildings
        if self._is_crowded(page):
            for kind in (Kind.SETTLEMENTS, Kind.ROADS):
                layers.pop(kind, None)

        def taken(*kinds: Kind) -> list[QgsVectorLayer]:
            return [layers.pop(kind) for kind in kinds if kind in layers]

        points = taken(Kind.SITES, Kind.FACILITIES)
        # Areas often end at a road or a river, which their outlines must not hide.
        ways = taken(Kind.ROADS, Kind.RIVERS)
        borders = taken(Kind.ZONES, Kind.AREAS)
        own, veil = ([self._own], [self._veil]) if page.number > 1 else ([], [])
        over, under = (ways, []) if own else ([], ways)
        drawn = [*points, *over, *own, *borders, *under, *veil, *layers.values()]
        keyed = [*own, *reversed(borders), *layers.values(), *([self._settled] if settled else []), *ways, *points]
        self._page.show(page, drawn, keyed)
        roofs = self._open_buildings if imagery else self._layers.get(Kind.BUILDINGS)
        self._page.show_close_up(page.close_up, [*ways, *own, *veil, roofs] if roofs is not None else [])
        for picture, path in zip((self._page.backdrop, self._page.close_up_backdrop), backdrops):
            picture.setPicturePath(str(path))
        self._move_mark(page)
        if page.number > 1:
            self._writer.newPage()
        QgsLayoutExporter(self._page.layout).renderPage(cast(QPainter, self._painter), 0)

    def finish(self) -> None:
        """End the file, and stop if it came out incomplete: Qt says nothing of a full disk."""
        self.close()
        with self._files.atlas.open("rb") as file:
            file.seek(max(self._files.atlas.stat().st_size - 16, 0))
            if b"%%EOF" not in file.read():
                raise OutputError(tr("Cannot write the maps. Check that the disk has room."))

    def close(self) -> None:
        """Release all files. It may be called at any time, and more than once."""
        if self._painter is not None:
            self._painter.end()
            self._painter = None
        while self._owned:
            sip.delete(self._owned.pop())
