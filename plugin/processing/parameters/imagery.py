"""The parameters that say where the imagery is."""

from __future__ import annotations

from qgis.core import QgsProcessingParameterFile

from ...engine.imagery.image import Image, ImageSource
from ...engine.runtime.errors import ImageryError
from ...engine.runtime.language import tr
from ..algorithm import HearthAlgorithm
from ..io.inputs import Inputs
from .kinds import rasters, text


def add_imagery(algorithm: HearthAlgorithm, help_text: str) -> None:
    algorithm.add(rasters("IMAGERY", tr("Imagery")), help_text)
    algorithm.add(
        QgsProcessingParameterFile(
            "SCENES", tr("Sentinel-2 folder"), QgsProcessingParameterFile.Behavior.Folder, optional=True
        ),
        tr("A SAFE folder, or any folder that holds products, their zips, or files named for their bands."),
    )


def add_band_order(algorithm: HearthAlgorithm) -> None:
    help_text = tr("For a Sentinel-2 stack whose bands have no names. Such as: B2, B3, B4, B8")
    algorithm.add(text("BAND_ORDER", tr("Band order")), help_text, advanced=True)


def chosen_imagery(inputs: Inputs) -> list[ImageSource | Image]:
    sources = inputs.imagery("IMAGERY")
    if folder := inputs.file("SCENES"):
        sources.append(ImageSource(str(folder), folder.name))
    if not sources:
        raise ImageryError(tr("Choose the imagery: one or more raster layers, or a Sentinel-2 folder."))
    return sources
