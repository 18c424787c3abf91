import pytest
from qgis.core import QgsProcessingException

from hearth.plugin.installation.diagnostics import diagnostics
from hearth.scripts.headless import run
from hearth.test.builders import ROOT


def test_diagnostics_hold_a_faults_traceback_but_no_folder(project, sample, monkeypatch):
    def broken_planner(*_):
        raise RuntimeError(r"odd tile in C:\Users\Ama Owusu\north.tif and /home/ama/south.tif")

    monkeypatch.setattr("hearth.plugin.engine.pipeline.Plan", broken_planner)
    with pytest.raises(QgsProcessingException, match="odd tile"):
        run("detect", {"IMAGERY": [str(sample.image)]})
    text = diagnostics()
    assert "in broken_planner" in text and "RuntimeError: odd tile in north.tif and south.tif" in text
    assert "Owusu" not in text and str(ROOT) not in text
