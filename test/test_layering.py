import ast
import subprocess
import sys

from hearth.test.builders import ROOT


def test_the_plugin_is_python_3_9_and_imports_itself_under_any_name():
    """import-linter checks the layers, by the contracts in pyproject.toml."""
    files = list((ROOT / "plugin").rglob("*.py"))
    assert files
    for file in files:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"), feature_version=(3, 9))):
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                names = [getattr(node, "module", None) or alias.name for alias in node.names]
                assert "hearth" not in {name.split(".")[0] for name in names}, file


def test_the_plugin_loads_without_scipy_or_onnxruntime(tmp_path):
    code = "import sys; sys.modules.update(scipy=None, onnxruntime=None); import plugin.hearth_plugin, plugin.gui.dock"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
