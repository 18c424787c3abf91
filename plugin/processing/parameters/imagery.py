"""The parameters that say where the imagery is."""

from __future__ import annotations

from qgis.core import QgsProcessingParameterFile

from ...engine.imagery.image import Image, ImageSource
from ...engine.imagery.sentinel import Offset
from ...engine.runtime.errors import ImageryError
from ...engine.runtime.language import tr
from ..algorithm import HearthAlgorithm
from ..io.inputs import Inputs
from .kinds import choice, rasters, text


def add_imagery(algorithm: HearthAlgorithm, help_text: str) -> None:
    """Add IMAGERY, for layers, and SCENES, for a folder of Sentinel-2 products."""
    algorithm.add(rasters("IMAGERY", tr("Imagery")), help_text)
    algorithm.add(
        QgsProcessingParameterFile(
            "SCENES", tr("Sentinel-2 folder"), QgsProcessingParameterFile.Behavior.Folder, optional=True
        ),
        tr("A SAFE folder, or any folder that holds products, their zips, or files named for their bands."),
    )


def add_band_order(algorithm: HearthAlgorithm) -> None:
    """Add BAND_ORDER and SENTINEL_OFFSET, which say what a Sentinel-2 file leaves unsaid."""
    help_text = tr("For a Sentinel-2 stack whose bands have no names. Such as: B2, B3, B4, B8")
    algorithm.add(text("BAND_ORDER", tr("Band order")), help_text, advanced=True)
    algorithm.add(
        choice("SENTINEL_OFFSET", tr("Sentinel-2 offset"), Offset),
        tr("Products since 2022 have 1,000 added to their numbers, and some services take it off again."),
        advanced=True,
    )


def chosen_imagery(inputs: Inputs) -> list[ImageSource | Image]:
    """The layers of IMAGERY, then the folder of SCENES. There must be one or the other."""
    sources = inputs.imagery("IMAGERY")
    if folder := inputs.file("SCENES"):
        sources.append(ImageSource(str(folder), folder.name))
    if not sources:
        raise ImageryError(tr("Choose the imagery: one or more raster layers, or a Sentinel-2 folder."))
    return sources
