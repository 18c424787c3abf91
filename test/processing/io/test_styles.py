"""What the map and its legend show, judged by drawing them."""

import numpy as np
import pytest
from qgis.core import (
    QgsExpression,
    QgsExpressionContext,
    QgsExpressionContextUtils,
    QgsLayerTreeModel,
    QgsMapRendererSequentialJob,
    QgsMapSettings,
    QgsRasterLayer,
)
from qgis.PyQt.QtCore import QCoreApplication, QSize
from qgis.PyQt.QtGui import QColor

from hearth.plugin.engine.geometry.geodesy import WGS84
from hearth.plugin.processing.io.styles import name_apart, style
from hearth.test.builders import CELLS, columns, write_raster
from hearth.test.layers import layer_of


@pytest.fixture
def density(project, tmp_path):
    def density(cells):
        layer = QgsRasterLayer(str(write_raster(tmp_path / "d.tif", np.float32([cells]), CELLS, WGS84)), "density")
        style(layer, "DENSITY")
        return project.addMapLayer(layer)

    return density


def opacities(layer, width_cells):
    """Of the pixels of a small view from the layer's top left corner."""
    settings = QgsMapSettings()
    settings.setLayers([layer])
    settings.setDestinationCrs(layer.crs())
    settings.setOutputSize(QSize(100, 100))
    settings.setBackgroundColor(QColor(0, 0, 0, 0))
    view = layer.extent()
    view.setXMaximum(view.xMinimum() + width_cells / 3600)
    view.setYMinimum(view.yMaximum() - width_cells / 3600)
    settings.setExtent(view)
    context = QgsExpressionContext()
    context.appendScope(QgsExpressionContextUtils.mapSettingsScope(settings))
    settings.setExpressionContext(context)
    job = QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    image = job.renderedImage()
    return np.array([image.pixelColor(x, y).alphaF() for x, y in np.ndindex(100, 100)])


def test_the_colours_fade_as_the_roofs_come_into_view(density):
    layer = density(np.full((50, 50), 5000))
    assert np.median(opacities(layer, 2)) < 0.35 and np.median(opacities(layer, 50)) > 0.8


@pytest.mark.parametrize("output", ["ERRORS", "ADDED"])
def test_stripes_give_way_to_the_roofs(project, output):
    fields = {"pop_true": [10.0], "pop_est": [90.0], "rel_delta": [-800.0], "unscored": [""], "source": ["imagery"]}
    layer = layer_of(columns(1, 50, 50), **fields)
    style(layer, output)
    near, far = (opacities(layer, cells).reshape(100, 100)[10:90, 10:90].mean() for cells in (2, 50))
    assert near == 0 and far > 0.15


def test_a_lone_farm_shows_from_far_away(density):
    cells = np.zeros((1000, 1000))
    cells[333, 771] = 5000
    assert opacities(density(cells), 1000).max() > 0.8


def test_the_legend_is_headed_by_its_unit_also_in_a_reopened_project(density, project, tmp_path):
    density([[0, 4, 9, 30, 80]])
    QCoreApplication.processEvents()
    project.write(str(tmp_path / "p.qgs"))
    project.read(str(tmp_path / "p.qgs"))
    root = project.layerTreeRoot()
    model = QgsLayerTreeModel(root)
    labels = [node.data(0) for node in model.layerLegendNodes(root.findLayers()[0])]
    assert labels[0].startswith("People/km²") and labels[-1] == "Over 50" and "Band" not in " ".join(labels)


def test_zones_are_labelled_with_their_names_and_people(project):
    fields = {'the "name"': ["A'", "B", "C"], "pop_est": [1234.4, 80.0, None], "pop_low": [1234.4, 40.0, None]}
    layer = layer_of(columns(3), **fields, pop_high=[1234.4, 160.0, None])
    style(layer, "ESTIMATES")
    labels = []
    for feature in layer.getFeatures():
        context = QgsExpressionContext()
        context.setFeature(feature)
        labels.append(QgsExpression(layer.labeling().settings().fieldName).evaluate(context).strip())
    assert layer.labelsEnabled() and labels == ["A'\n1,234", "B\n≈ 80", "C"]


def test_layers_from_the_toolbox_are_named_apart(project):
    for _ in range(3):
        layer = project.addMapLayer(layer_of(columns(1)))
        layer.setName("Estimates")
        name_apart(layer)
    assert sorted(layer.name() for layer in project.mapLayers().values()) == [
        "Estimates",
        "Estimates (2)",
        "Estimates (3)",
    ]
