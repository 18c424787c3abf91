import subprocess
import sys
from pathlib import Path

import pytest

from hearth.test.builders import ROOT


def test_mypy_catches_a_misspelt_qgis_method(tmp_path):
    qt = pytest.importorskip("PyQt5")
    if not Path(qt.__file__).with_name("QtCore.pyi").exists():
        pytest.skip("this QGIS has no stubs for Qt, on which its own depend")
    code = "from qgis.core import QgsVectorLayer\nQgsVectorLayer().featureCount()\nQgsVectorLayer().featureCont()"
    command = [sys.executable, "-m", "mypy", "--config-file", ROOT / "pyproject.toml", "--follow-untyped-imports"]
    said = subprocess.run([*command, "-c", code], cwd=tmp_path, capture_output=True, text=True).stdout
    assert 'has no attribute "featureCont"' in said and "Found 1 error" in said
