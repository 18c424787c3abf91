import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from pytest import approx
from qgis.core import (
    NULL,
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingOutputLayerDefinition,
    QgsRasterLayer,
    QgsVectorLayer,
)

from hearth.plugin.gui.runner import project_context
from hearth.scripts.headless import run
from hearth.scripts.package import build
from hearth.test.builders import ROOT, box, columns, read, read_layer, write_grid, write_zones
from hearth.test.layers import layer_of

pytestmark = pytest.mark.usefixtures("project")


@pytest.fixture
def job(tmp_path):
    return {
        "BUILDINGS": str(write_grid(tmp_path / "grid.tif", [100, 100, 200, 200])),
        "ZONES": layer_of(columns(4), name=["<b>A", "B", "C", "D"], pop=["10", "20", "40", None]),
        "POPULATION_FIELD": "pop",
        "POPULATION": str(tmp_path / "people.tif"),
        "ESTIMATES": str(tmp_path / "estimates.gpkg"),
    }


def test_every_algorithm_and_parameter_has_help_and_is_in_the_manual():
    manual = (ROOT / "docs" / "algorithms.md").read_text(encoding="utf-8")
    algorithms = QgsApplication.processingRegistry().providerById("hearth").algorithms()
    assert {algorithm.name() for algorithm in algorithms} >= {"detect", "estimate", "evaluate"}
    for algorithm in algorithms:
        assert algorithm.shortHelpString()
        assert all(parameter.help() for parameter in algorithm.parameterDefinitions())
        names = [item.name() for item in (*algorithm.parameterDefinitions(), *algorithm.outputDefinitions())]
        assert [name for name in names if f"`{name}`" not in manual] == []


def test_qgis_3_and_4_are_both_told_that_rasters_are_geotiffs():
    provider = QgsApplication.processingRegistry().providerById("hearth")
    assert provider.supportedOutputRasterLayerExtensions() == ["tif", "tiff"]
    assert provider.supportedOutputRasterLayerFormatAndExtensions() == [("GTiff", "tif"), ("GTiff", "tiff")]


def test_a_run_that_ends_well_prints_no_gdal_error(job, capfd):
    """QGIS's look at a grid that is wholly seen makes GDAL complain of its histogram."""
    algorithm = QgsApplication.processingRegistry().createAlgorithmById("hearth:estimate")
    assert algorithm.checkParameterValues(job, project_context())[0]
    run("estimate", job)
    assert "ERROR" not in capfd.readouterr().err


def test_estimates_keep_the_zones_fields_and_add_ours(job, tmp_path):
    results = run("estimate", {**job, "ERRORS": str(tmp_path / "errors.shp")})
    fields = read_layer(results["ESTIMATES"])[1]
    assert list(fields)[:8] == ["name", "pop", "pop_est", "pop_low", "pop_high", "dwellings", "density", "coverage"]
    assert fields["pop_est"] == approx([10, 20, 40, 35])
    assert list(fields["pop_basis"]) == ["counted"] * 3 + ["estimated"]
    assert results["TOTAL_LOW"] < results["TOTAL"] == approx(105)
    assert list(read_layer(results["ERRORS"])[1]["rel_delta"]) == [approx(-100), approx(100 / 6), approx(25), None]
    assert not list(tmp_path.glob(".hearth*"))


@pytest.mark.parametrize("target", ["TEMPORARY_OUTPUT", "memory:", "estimates.geojson"])
def test_outputs_load_styled_and_only_if_they_exist(job, project, tmp_path, target):
    context, target = project_context(), str(tmp_path / target) if "." in target else target
    wanted = {name: QgsProcessingOutputLayerDefinition(target, project) for name in ("ESTIMATES",)}
    wanted["UNSEEN"] = QgsProcessingOutputLayerDefinition("TEMPORARY_OUTPUT", project)
    results = run("estimate", {**job, **wanted}, context)
    assert results["UNSEEN"] is None
    assert list(context.layersToLoadOnCompletion()) == [results["ESTIMATES"]]
    layer = context.getMapLayer(results["ESTIMATES"]) or QgsVectorLayer(results["ESTIMATES"])
    context.layerToLoadOnCompletionDetails(results["ESTIMATES"]).postProcessor().postProcessLayer(layer, context, None)
    assert (layer.featureCount(), layer.labelsEnabled()) == (4, True)
    assert {part.layerType() for part in layer.renderer().symbol().symbolLayers()} == {"SimpleLine"}


def test_clashing_fields_and_repeated_keys_lose_nothing(job):
    zones = layer_of(columns(2), fid=[1, 1], POP_EST=[7, 9])
    fields = read_layer(run("estimate", {**job, "ZONES": zones, "POPULATION_FIELD": "POP_EST"})["ESTIMATES"])[1]
    assert list(fields["POP_EST_1"]) == list(fields["pop_est"]) == [7, 9]


def test_selections_and_unsaved_edits_count(job, project):
    zones = project.addMapLayer(job["ZONES"])
    zones.startEditing()
    zones.changeAttributeValue(2, 1, "1,000")
    zones.selectByIds([1, 2])
    assert run("estimate", {**job, "ZONES": QgsProcessingFeatureSourceDefinition(zones.id(), True)})["TOTAL"] == 1010
    zones.rollBack()


def test_names_stay_text_in_the_report(job, tmp_path):
    write_grid(tmp_path / "grid.tif", [0, 100, 200, 200])
    page = Path(run("estimate", {**job, "REPORT": str(tmp_path / "r.html")})["REPORT"]).read_text(encoding="utf-8")
    assert "&lt;b&gt;A" in page
    assert "<b>A" not in page


def test_an_input_is_never_overwritten(job):
    before = Path(job["BUILDINGS"]).read_bytes()
    with pytest.raises(QgsProcessingException, match=r"would overwrite an input, grid.tif"):
        run("estimate", {**job, "POPULATION": job["BUILDINGS"]})
    assert Path(job["BUILDINGS"]).read_bytes() == before


def test_a_table_may_join_an_inputs_geopackage_but_not_replace_it(job):
    job["ZONES"] = f"{run('estimate', job)['ESTIMATES']}|layername=estimates"
    table = f"ogr:dbname='{job['ESTIMATES']}' table=\"{{}}\" (geom)"
    with pytest.raises(QgsProcessingException, match="would overwrite an input, estimates"):
        run("estimate", {**job, "ESTIMATES": table.format("estimates")})
    run("estimate", {**job, "ESTIMATES": table.format("again")})
    assert [len(read_layer(job["ESTIMATES"], name)[0]) for name in ("estimates", "again")] == [4, 4]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file sizes")
@pytest.mark.parametrize("limit_kb", [40, 150, 300])
def test_a_full_disk_leaves_no_half_written_file(tmp_path, limit_kb):
    import resource

    values = {"ZONES": layer_of(columns(2500), n=range(2500)), "TRUE_FIELD": "n", "ESTIMATE_FIELD": "n"}
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1024 * limit_kb, usual[1]))
    try:
        with pytest.raises(QgsProcessingException):
            run("evaluate", {**values, "ERRORS": str(tmp_path / "errors.gpkg")})
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert not list(tmp_path.iterdir())


def test_a_late_failure_leaves_earlier_outputs_as_they_were(job, tmp_path):
    class CancelsAtTheSummary(QgsProcessingFeedback):
        def pushInfo(self, info):
            self.cancel()

    run("estimate", job)
    before, feedback = {file: file.read_bytes() for file in tmp_path.iterdir()}, CancelsAtTheSummary()
    with pytest.raises(QgsProcessingException, match="Cancelled"):
        run("estimate", {**job, "POPULATION_FIELD": None}, feedback=feedback)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_evaluate_by_field():
    zones = layer_of(columns(4), true=[10, 20, 30, None], guess=[20, 10, 60, 5], region=list("NNSS"))
    context, fields = project_context(), {"TRUE_FIELD": "true", "ESTIMATE_FIELD": "guess", "REGION_FIELD": "region"}
    results = run("evaluate", {"ZONES": zones, **fields, "ERRORS": "memory:"}, context)
    assert [results[name] for name in ("SUM_DELTA", "AVG_REL_DELTA", "R2")] == approx([50, 250 / 3, -4.5])
    assert [row["rel_delta"] for row in context.getMapLayer(results["ERRORS"]).getFeatures()] == [-100, 50, -100, NULL]


def test_evaluate_never_scores_a_count_against_itself(job):
    results = run("estimate", job)
    for estimates in ({"ESTIMATE_FIELD": "pop_est"}, {"POPULATION": results["POPULATION"]}):
        with pytest.raises(QgsProcessingException, match=r"3 \(its count was an input\)"):
            run("evaluate", {"ZONES": results["ESTIMATES"], "TRUE_FIELD": "pop", **estimates})


def test_density_is_not_taken_for_people(job, tmp_path):
    density = run("estimate", {**job, "DENSITY": str(tmp_path / "density.tif")})["DENSITY"]
    with pytest.raises(QgsProcessingException, match="is a density grid"):
        run("evaluate", {"ZONES": job["ZONES"], "TRUE_FIELD": "pop", "POPULATION": density})


def test_children_in_an_area_is_one_step(job, tmp_path):
    zones = layer_of(columns(2, width=2), T_TL=[20, 40], T_00_04=[4, 10])
    population = run("estimate", {**job, "ZONES": zones, "POPULATION_FIELD": "T_TL"})["POPULATION"]
    values = {"POPULATION": population, "AREAS": layer_of([box(1, 0, 3, 1)]), "PEOPLE": str(tmp_path / "p.gpkg")}
    results = run("people", values)
    assert results["TOTAL_LOW"] < results["TOTAL"] == approx(30)
    assert read_layer(results["PEOPLE"])[1]["est_under_5"] == approx([7])


def test_footprints_make_a_grid(tmp_path):
    values = {"FOOTPRINTS": layer_of([box(0, 0, 0.5, 0.5)], floors=["2;3"]), "AREA": layer_of([box(0, 0, 2, 1)])}
    grid = run("gridfootprints", {**values, "FLOORS_FIELD": "floors", "BUILDINGS": str(tmp_path / "g.tif")})[
        "BUILDINGS"
    ]
    assert read(grid, 2).tolist() == [[1, 0]]


def test_the_layers_crs_overrides_the_files(project, sample, tmp_path):
    image = project.addMapLayer(QgsRasterLayer(str(sample.image), "village"))
    values = {"IMAGERY": [image], "AREA": str(sample.wards), "BUILDINGS": str(tmp_path / "g.tif")}
    image.setCrs(QgsCoordinateReferenceSystem("EPSG:32640"))
    with pytest.raises(QgsProcessingException, match=r"does not cover any part of"):
        run("detect", values)


def test_a_missing_tile_is_an_error(sample, tmp_path):
    with pytest.raises(QgsProcessingException, match="Cannot open the layer for 'Imagery'"):
        run("detect", {"IMAGERY": [str(sample.image), str(tmp_path / "gone.tif")], "BUILDINGS": "TEMPORARY_OUTPUT"})


def test_the_three_chain_in_a_model(sample, tmp_path):
    source, model = QgsProcessingModelChildParameterSource, QgsProcessingModelAlgorithm("chain")
    steps = {
        "detect": {"IMAGERY": [str(sample.image)]},
        "estimate": {
            "BUILDINGS": ("detect", "BUILDINGS"),
            "ZONES": str(sample.wards),
            "POPULATION_FIELD": "population",
        },
        "evaluate": {"POPULATION": ("estimate", "POPULATION"), "ZONES": str(sample.blocks), "TRUE_FIELD": "population"},
    }
    for name, inputs in steps.items():
        child = QgsProcessingModelChildAlgorithm(f"hearth:{name}")
        child.setChildId(name)
        for key, value in inputs.items():
            linked = source.fromChildOutput(*value) if isinstance(value, tuple) else source.fromStaticValue(value)
            child.addParameterSources(key, [linked])
        model.addChildAlgorithm(child)
    results, ok = model.run({}, project_context(), QgsProcessingFeedback())
    assert ok
    assert results["CHILD_RESULTS"]["evaluate"]["PEARSON"] > 0.5


def test_qgis_process_runs_the_zip_in_a_clean_profile(sample, tmp_path):
    with zipfile.ZipFile(build(tmp_path)) as archive:
        assert {name.split("/")[0] for name in archive.namelist()} == {"hearth"}
        assert not [name for name in archive.namelist() if "/training/" in name or "/test/" in name]
        archive.extractall(tmp_path / "plugins")
    paths = [path for path in os.environ.get("PYTHONPATH", "").split(os.pathsep) if not Path(path, "hearth").exists()]
    environment = {
        **os.environ,
        "PYTHONPATH": os.pathsep.join(paths),
        "QGIS_PLUGINPATH": str(tmp_path / "plugins"),
        "QGIS_CUSTOM_CONFIG_PATH": str(tmp_path / "profile"),
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    }
    # Debian 12's wrapper passes the program an option that it does not know.
    beside_python = Path(sys.executable).with_name("qgis_process")
    program = shutil.which(f"{beside_python}.bin") or shutil.which("qgis_process", path=environment["PATH"])
    subprocess.run([program, "plugins", "enable", "hearth"], env=environment, capture_output=True, check=True)
    inputs = [f"IMAGERY={sample.image}", f"ZONES={sample.wards}", "POPULATION_FIELD=population"]
    command = [program, "--json", "run", "hearth:estimate", "--", *inputs, f"POPULATION={tmp_path / 'people.tif'}"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert json.loads(done.stdout)["results"]["DEVICE_USED"]
    assert read(tmp_path / "people.tif").sum() == approx(np.sum(read_layer(sample.wards)[1]["population"]))
    grid = write_grid(tmp_path / "grid.tif", [100, 200])
    inputs = [f"BUILDINGS={grid}", f"COVARIATES={write_grid(tmp_path / 'lights.tif', [1, 1])}"]
    inputs.append(f"ZONES={write_zones(tmp_path / 'zones.geojson', columns(2), name=['A', 'B'])}")
    done = subprocess.run([program, "run", "hearth:estimate", "--", *inputs], env=environment, capture_output=True)
    assert done.returncode == 0 and b"ERROR" not in done.stderr, done.stderr
