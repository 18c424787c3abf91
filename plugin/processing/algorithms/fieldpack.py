"""hearth:fieldpack."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingOutputFile,
    QgsProcessingOutputString,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterFolderDestination,
    QgsRasterBlockFeedback,
)

from ...engine.buildings.footprints import Mapped
from ...engine.buildings.footprints.files import open_footprints
from ...engine.buildings.footprints.reading import FootprintReader
from ...engine.credits import Credit, Role, credits_in_record
from ...engine.field_pack.folder import PackFiles, put_in_place
from ...engine.field_pack.layers import Kind
from ...engine.field_pack.paper import Paper
from ...engine.imagery.image import ImageSource
from ...engine.runtime.language import tr
from ...engine.runtime.progress import Progress, stage
from ...engine.runtime.staging import scratch_beside
from ..algorithm import HearthAlgorithm, Work
from ..io.field_pack.given import given_layer
from ..io.footprints import LayerFootprints
from ..io.inputs import Inputs
from ..io.outputs import Outputs
from ..parameters.kinds import POINTS, POLYGONS, building_data, choice, field, polygons, raster, rasters, text

LAYERS = {
    "AREAS": Kind.AREAS,
    "SETTLEMENTS": Kind.SETTLEMENTS,
    "CATCHMENTS": Kind.CATCHMENTS,
    "SITES": Kind.SITES,
    "POINTS": Kind.FACILITIES,
    "ZONES": Kind.ZONES,
    "LINES": Kind.ROADS,
    "RIVERS": Kind.RIVERS,
}
FILES = {
    "ATLAS": tr("Maps to print"),
    "GPX": tr("GPX for phones"),
    "KML": tr("KML for phones"),
    "WORKBOOK": tr("The plan as a workbook"),
    "PROJECT": tr("Project for QField"),
}


def _batches(source: Path | LayerFootprints, progress: Progress) -> Iterator[Mapped]:
    reader = FootprintReader(open_footprints(source) if isinstance(source, Path) else source)
    return reader.batches(progress)


def _credits(inputs: Inputs) -> list[Credit]:
    roles = {"IMAGERY": Role.IMAGERY, "BUILDINGS": Role.BUILDINGS, "ZONES": Role.BOUNDARIES}
    return [credit for name in ("IMAGERY", "BUILDINGS", *LAYERS) for credit in inputs.credits(name, roles.get(name))]


class FieldPack(HearthAlgorithm):
    """Maps to print, files for phones and a workbook, for any polygons."""

    NAME = "fieldpack"
    TITLE = tr("Field pack")
    HELP = tr(
        "Writes what teams carry, for work areas or any other polygons: a PDF atlas with an overview and a page for "
        "each area, GPX and KML for phones, a folder that opens offline in QField, and the plan as a workbook.\n"
        "No file of yours in the folder is replaced, nor an earlier pack that has been changed."
    )

    def _add_layer(self, name: str, label: str, kinds: list[Any], help_text: str) -> None:
        self.add(QgsProcessingParameterFeatureSource(name, label, kinds, optional=True), help_text, advanced=True)

    def initAlgorithm(self, configuration: Any = None) -> None:
        lines = [QgsProcessing.SourceType.TypeVectorLine, POLYGONS]
        drawn = tr("Drawn on the maps.")
        listed = tr("Drawn on the maps, marked for phones, and listed in the workbook.")
        self.add(polygons("AREAS", tr("Areas"), optional=False), tr("Each polygon gets a page."))
        self.add(field("NAME_FIELD", tr("Name field"), "AREAS"), tr("Found if left empty."))
        self.add(text("TITLE", tr("Title")), tr("Such as the campaign and the district."))
        self.add(rasters("IMAGERY", tr("Imagery")), tr("Shown under the maps, and copied for QField."))
        self.add(building_data("BUILDINGS", tr("Buildings")), tr("Outlines, points, or a building grid."))
        self.add(
            raster("POPULATION", tr("Population grid"), optional=True),
            tr("Gives the buildings their people, and the areas any figures that they lack."),
        )
        self.add(choice("PAPER", tr("Paper"), Paper), tr("The size of the pages."))
        self._add_layer("SETTLEMENTS", tr("Settlements"), [POLYGONS], listed)
        self._add_layer("CATCHMENTS", tr("Catchments"), [POLYGONS], tr("Listed in the workbook, and kept for QField."))
        self._add_layer("SITES", tr("New sites"), [POINTS], listed)
        self._add_layer("POINTS", tr("Facilities"), [POINTS], listed)
        self._add_layer("ZONES", tr("Boundaries"), [POLYGONS], tr("Drawn on the maps. They name each building's zone."))
        self._add_layer("LINES", tr("Roads"), lines, drawn)
        self._add_layer("RIVERS", tr("Rivers"), lines, drawn)
        self.add(
            text("CREDITS", tr("Further credits")),
            tr("Printed on each page, after those that the layers carry."),
            advanced=True,
        )
        self.add(QgsProcessingParameterFolderDestination("FOLDER", tr("Folder"), optional=True), tr("For the pack."))
        for name, label in FILES.items():
            self.addOutput(QgsProcessingOutputFile(name, label))
        self.add_numbers({"PAGES": tr("Pages")})
        self.addOutput(QgsProcessingOutputString("SUMMARY", tr("The summary as HTML")))

    def gather(self, inputs: Inputs) -> Work:
        from ..io.field_pack.backdrop import Imagery, SettledCells  # needs scipy

        features = {Kind.AREAS: inputs.required_features("AREAS")}
        features.update({kind: inputs.required_features(name) for name, kind in LAYERS.items() if inputs.given(name)})
        name_fields = {Kind.AREAS: inputs.field("NAME_FIELD")}
        title = inputs.text("TITLE")
        paper = inputs.choice("PAPER", Paper)
        population = inputs.raster("POPULATION")
        buildings = inputs.building_data("BUILDINGS")
        shapes = None if isinstance(buildings, ImageSource) else buildings
        cells = buildings if isinstance(buildings, ImageSource) else population
        downloads = QgsRasterBlockFeedback()
        inputs.cancel_too(downloads)
        imagery = [Imagery(layer, downloads) for layer in inputs.raster_layers("IMAGERY")]
        credits = _credits(inputs)
        further_credits = inputs.text("CREDITS")
        input_files = inputs.files

        def work(outputs: Outputs, progress: Progress) -> None:
            from ...engine.field_pack.plan import make_plan
            from ...engine.field_pack.words import credit_line, summary_of
            from ...engine.grids.query import PopulationGrid
            from ..io.field_pack.pack import Ground, write_pack

            folder = outputs.file("FOLDER", at_once=True)
            with scratch_beside(PackFiles.within(folder).atlas) as scratch:
                grid = PopulationGrid(population.path, population.crs) if population else None
                plan = make_plan(
                    {kind: given_layer(layer, name_fields.get(kind, "")) for kind, layer in features.items()},
                    title=title,
                    paper=paper,
                    grid=grid,
                    buildings=_batches(shapes, stage(progress, 0.02, 0.1)) if shapes else None,
                    progress=stage(progress, 0, 0.02),
                )
                ground = Ground(imagery, settled=[SettledCells(cells)] if cells else [])
                sources = [*credits, *credits_in_record(grid.record if grid else {})]
                foot = credit_line(sources, further_credits, gives_people="pop_est" in plan.totals)
                made = PackFiles.within(scratch)
                write_pack(plan, made, ground, foot, stage(progress, 0.1, 1))
                files = put_in_place(made, folder, input_files)
            paths = (files.atlas, files.gpx, files.kml, files.workbook, files.project)
            outputs.results.update(zip(FILES, map(str, paths)), PAGES=len(plan.pages))
            outputs.summary(summary_of(plan, files))

        return work
