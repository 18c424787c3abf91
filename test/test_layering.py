import ast
import subprocess
import sys

import pytest

from hearth.test.builders import ROOT


@pytest.mark.parametrize(
    ("layer", "forbidden"),
    [("engine", {"qgis", "PyQt5", "PyQt6", "processing", "gui"}), ("processing", {"gui", "PyQt5"}), ("gui", {"PyQt5"})],
)
def test_imports_point_one_way(layer, forbidden):
    files = list((ROOT / "plugin" / layer).rglob("*.py"))
    assert files
    for file in files:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"), feature_version=(3, 9))):
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                names = [getattr(node, "module", None) or alias.name for alias in node.names]
                assert not {name.split(".")[0] for name in names} & {*forbidden, "hearth"}, file


def test_the_plugin_loads_without_scipy_or_onnxruntime(tmp_path):
    code = "import sys; sys.modules.update(scipy=None, onnxruntime=None); import plugin.hearth_plugin, plugin.gui.dock"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
