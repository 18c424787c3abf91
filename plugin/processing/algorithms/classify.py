"""hearth:classify, which finds settled land by the classes of pixels or by radar."""

from __future__ import annotations

from enum import Enum
from typing import Any

from qgis.core import QgsProcessingOutputString

from ...engine.buildings.classification.rules import MOST_CLASSES, Rule
from ...engine.imagery.image import Image
from ...engine.imagery.scenes import open_images
from ...engine.runtime.errors import HearthError
from ...engine.runtime.language import stored, tr
from ...engine.runtime.progress import Progress, stage
from ..algorithm import HearthAlgorithm, Work
from ..io.inputs import Inputs
from ..io.outputs import Outputs
from ..parameters.imagery import add_imagery, chosen_imagery
from ..parameters.kinds import choice, field, number, polygons, raster_output, rasters, text, whole_number


class RadarUse(Enum):
    """What radar does beside other imagery."""

    BANDS = stored("As further bands")
    DECIDES = stored("Decides what is built; classes give its type")


def _label(value: object) -> str:
    """A class field's value as a name. The number 3.0 is the class 3."""
    if value is None:
        return ""
    return f"{value:g}" if isinstance(value, float) else str(value)


class Classify(HearthAlgorithm):
    """Writes a building grid of settled land, a map of classes, or both."""

    NAME = "classify"
    TITLE = tr("Classify imagery")
    HELP = tr(
        "Makes a building grid of settled land from any multispectral raster, from Sentinel-1 radar, or from both, as "
        "the ImageCLEF teams did.\n"
        "Maximum likelihood and minimum distance learn from training polygons. K-means needs none: run it once, look "
        "at its classes, then run it again with those that are built. The classes stay the same."
    )

    def initAlgorithm(self, configuration: Any = None) -> None:
        """Declare the parameters and outputs."""
        add_imagery(self, tr("Rasters with any bands, or one layer for each band."))
        self.add(choice("METHOD", tr("Method"), Rule), tr("How pixels get their class."))
        self.add(
            polygons("TRAINING", tr("Training polygons")), tr("Examples of built land and of all the other kinds.")
        )
        self.add(
            field("CLASS_FIELD", tr("Class field"), "TRAINING"), tr("Each polygon's class, as a name or a number.")
        )
        self.add(
            whole_number("CLUSTERS", tr("Clusters"), 8, 2, MOST_CLASSES), tr("How many classes K-means looks for.")
        )
        self.add(
            text("BUILT_CLASSES", tr("Built classes")),
            tr("Such as: town, village. To count buildings, give each its number a hectare: town=40, village=12"),
        )
        self.add(rasters("RADAR", tr("Radar")), tr("Terrain-corrected Sentinel-1 backscatter, linear or in decibels."))
        self.add(choice("RADAR_USE", tr("Radar's part"), RadarUse), tr("What radar does beside other imagery."))
        self.add(
            number("RADAR_THRESHOLD", tr("Built from, dB"), -5, -30, 10),
            tr("Where radar decides: the least VV backscatter of built land. For VH, 7 dB less is taken."),
        )
        self.add(polygons("AREA", tr("Area")), tr("Only cells that these polygons touch are read. The rest is unseen."))
        self.add(raster_output("BUILDINGS", tr("Buildings")), tr("The building grid."))
        self.add(raster_output("CLASSES", tr("Classes")), tr("Each pixel's class, numbered from 1."))
        self.addOutput(QgsProcessingOutputString("SUMMARY", tr("The summary as HTML")))

    def gather(self, inputs: Inputs) -> Work:
        """Read the parameters, and return the work for a background thread."""
        optical = chosen_imagery(inputs) if inputs.given("IMAGERY") or inputs.given("SCENES") else []
        radar = inputs.rasters("RADAR")
        area = inputs.features("AREA")
        training = inputs.features("TRAINING")
        class_field = inputs.field("CLASS_FIELD")
        built = inputs.text("BUILT_CLASSES")
        clusters = round(inputs.number("CLUSTERS"))
        radar_decides = inputs.choice("RADAR_USE", RadarUse) is RadarUse.DECIDES
        threshold_db = inputs.number("RADAR_THRESHOLD")
        rule = inputs.choice("METHOD", Rule)
        if not (optical or training) and rule is not Rule.CLUSTERS:
            rule = Rule.BACKSCATTER

        def work(outputs: Outputs, progress: Progress) -> None:
            # These need scipy.
            from ...engine.buildings.classification.class_map import write_classes
            from ...engine.buildings.classification.classify import Method, plan_classes
            from ...engine.buildings.detect import detect
            from ...engine.report.learning import of_classes

            values = training.column(class_field) if training and class_field else []
            method = Method(
                rule=rule,
                built=built,
                training=training.zones if training else None,
                labels=[_label(value) for value in values],
                clusters=clusters,
                radar_decides=radar_decides,
                threshold_db=threshold_db,
            )
            plan, classifier = plan_classes(
                optical=open_images(optical),
                radar=[Image(source) for source in radar],
                area=area.zones if area else None,
                method=method,
                progress=stage(progress, 0, 0.1),
            )
            decided = bool(classifier.built) or classifier.radar_decides
            shares = None
            if classifier.classes and outputs.wants("CLASSES"):
                shares = write_classes(plan, classifier, outputs.file("CLASSES"), stage(progress, 0.1, 0.5))
            elif not decided:
                raise HearthError(tr("Name the built classes, or ask for the map of classes to choose them from."))
            if decided:
                detect(plan, outputs.file("BUILDINGS"), progress=stage(progress, 0.5, 1))
            outputs.summary(of_classes(classifier, shares))

        return work
