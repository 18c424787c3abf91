"""Run the main job on the synthetic sample, and leave its layers, a project and a picture in the given folder."""

from __future__ import annotations

import sys
from pathlib import Path

from qgis.core import (
    QgsLayout,
    QgsLayoutExporter,
    QgsLayoutItemLegend,
    QgsLayoutItemMap,
    QgsLayoutPoint,
    QgsLayoutSize,
    QgsProcessingFeedback,
    QgsProject,
)

from ..plugin.gui.run_layers import add_group, destinations
from ..plugin.gui.runner import project_context
from ..plugin.gui.sample import load_sample
from .headless import headless_qgis, run


class Printed(QgsProcessingFeedback):
    """Feedback that prints the algorithm's log."""

    def pushInfo(self, info: str) -> None:
        print(info)


def save_picture(project: QgsProject, imagery_id: str, path: Path) -> None:
    """Draw the checked layers over the imagery, with a legend."""
    layout = QgsLayout(project)
    layout.initializeDefaults()
    layout.pageCollection().page(0).setPageSize(QgsLayoutSize(400, 180))
    view = QgsLayoutItemMap(layout)
    legend = QgsLayoutItemLegend(layout)
    view.attemptResize(QgsLayoutSize(270, 180))
    view.setLayers(project.layerTreeRoot().checkedLayers())
    view.zoomToExtent(project.mapLayer(imagery_id).extent())
    legend.setTitle("A synthetic village")
    legend.setAutoUpdateModel(False)
    shown = legend.model().rootGroup()
    shown.removeAllChildren()
    for layer in project.layerTreeRoot().findGroups()[0].checkedLayers():
        shown.addLayer(layer)
    legend.attemptMove(QgsLayoutPoint(274, 2))
    layout.addLayoutItem(view)
    layout.addLayoutItem(legend)
    if not QgsLayoutExporter(layout).renderPageToImage(0, dpi=110).save(str(path)):
        sys.exit(f"Cannot write {path}")


def main(folder: Path) -> None:
    """Run the sample into this folder."""
    project = QgsProject.instance()
    context = project_context()
    values = load_sample(folder)
    results = run("estimate", {**values, **destinations(folder, outlines=True)}, context, Printed())
    list(add_group("Hearth", context))
    group = QgsProject.instance().layerTreeRoot().findGroups()[0]
    project.write(str(folder / "sample.qgz"))
    save_picture(project, values["IMAGERY"][0], folder / "map.png")
    print()
    for node in group.findLayers():
        print(f"{node.name()}: {node.layer().source()}")
    print(
        f"Report: {results['REPORT']}\nQGIS project: {folder / 'sample.qgz'}\nPicture of the map: {folder / 'map.png'}"
    )


if __name__ == "__main__":
    with headless_qgis():
        main(Path(sys.argv[1]).resolve())
