"""The installer, with a real pip and wheels made here; and what the project remembers."""

import json
import os
import sys
import zipfile

import pytest
from qgis.core import QgsSettings
from qgis.PyQt.QtWidgets import QApplication

from hearth.plugin.gui.questions.answers import Known
from hearth.plugin.installation import installer
from hearth.plugin.installation.folders import packages_folder
from hearth.plugin.installation.pip import _scipy_for, explained, python_program
from hearth.test.gui.clicks import wait_until


def install(plugin, folder, name, code="VALUE = 7"):
    with zipfile.ZipFile(folder / f"{name}-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}/__init__.py", code)
        wheel.writestr(
            f"{name}-1.dist-info/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\nRequires-Dist: numpy>99"
        )
        wheel.writestr(f"{name}-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any")
        wheel.writestr(f"{name}-1.dist-info/RECORD", "")
    panel = plugin.dock.install_panel
    panel.wheels.setFilePath(str(folder))
    panel.install_button.click()
    wait_until(lambda: not panel.installer.running)
    return panel.outcome.text()


def test_wheels_from_a_folder_load_at_once_and_bring_no_numpy(plugin, tmp_path, monkeypatch):
    monkeypatch.setattr(installer, "wanted", lambda gpu: {"standin": "standin"})
    assert install(plugin, tmp_path, "standin") == "Everything is installed."
    assert __import__("standin").VALUE == 7
    assert sorted(path.name for path in packages_folder().iterdir()) == ["standin", "standin-1.dist-info"]


@pytest.mark.parametrize(
    ("name", "cause"), [("broken", "Visual C++ Redistributable"), ("unrelated", "No wheel was found for this Python")]
)
def test_a_failure_is_explained_and_leaves_nothing(plugin, tmp_path, monkeypatch, name, cause):
    monkeypatch.setattr(installer, "wanted", lambda gpu: {"broken": "broken"})
    assert cause in install(plugin, tmp_path, name, "raise ImportError('DLL load failed')")
    assert not [*packages_folder().glob("broken*"), *packages_folder().parent.glob(".hearth*")]


def test_a_package_that_loads_only_inside_qgis_is_kept(plugin, tmp_path, monkeypatch):
    """As on macOS, where the bundle's Python refuses a library that another team has signed."""
    monkeypatch.setattr(installer, "wanted", lambda gpu: {"signed": "signed"})
    code = f"import os\nif os.getpid() != {os.getpid()}: raise ImportError('different Team IDs')"
    assert install(plugin, tmp_path, "signed", code) == "Everything is installed."


def test_a_failure_keeps_the_earlier_copy_and_the_next_try_loads_afresh(plugin, tmp_path, monkeypatch):
    monkeypatch.setattr(installer, "wanted", lambda gpu: {"again": "again"})
    install(plugin, tmp_path, "again", "VALUE = 1")
    assert "Nothing was installed" in install(plugin, tmp_path, "again", "raise OSError('wrong architecture')")
    assert (packages_folder() / "again/__init__.py").read_text() == "VALUE = 1"
    install(plugin, tmp_path, "again", "VALUE = 22")
    assert __import__("again").VALUE == 22


@pytest.mark.parametrize(
    ("program", "prefix", "others", "python"),
    [
        ("MacOS/QGIS", "Frameworks", ["MacOS/{exact}", "Frameworks/bin/{exact}"], "MacOS/python"),
        ("MacOS/{exact}", "Frameworks", [], "MacOS/python"),
        ("MacOS/QGIS", "MacOS", [], "MacOS/bin/python3"),
        ("bin/qgis-bin.exe", "apps/Python312", ["bin/python.exe"], "apps/Python312/python.exe"),
        ("bin/qgis", ".", ["bin/python"], "bin/{exact}"),
    ],
)
def test_the_python_of_each_kind_of_qgis_is_found(tmp_path, monkeypatch, program, prefix, others, python):
    def made(name):
        path = tmp_path / name.format(exact="python{}.{}".format(*sys.version_info))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        return path

    for name in others:
        made(name)
    monkeypatch.setattr(sys, "executable", str(made(program)))
    monkeypatch.setattr(sys, "prefix", str(tmp_path / prefix))
    assert made(python) == python_program()


def test_qgis_proxy_reaches_pip_and_its_password_no_message(project):
    settings = {
        "proxyEnabled": True,
        "proxyType": "HttpProxy",
        "proxyHost": "127.0.0.1",
        "proxyPort": "9",
        "proxyUser": "a b",
        "proxyPassword": "p@ss",
    }
    for key, value in settings.items():
        QgsSettings().setValue(f"proxy/{key}", value)
    address = installer.proxy_variables()["https_proxy"]
    QgsSettings().remove("proxy")
    assert (address, installer.proxy_variables()) == ("http://a%20b:p%40ss@127.0.0.1:9", {})
    assert explained(f"ProxyError at {address}").endswith("Network. (ProxyError at http://127.0.0.1:9)")


def test_scipy_suits_qgis_numpy():
    assert [_scipy_for(version) for version in ("1.20.1", "1.24.2", "2.0.0")] == [
        "scipy<1.8",
        "scipy<1.12",
        "scipy<1.15",
    ]


def test_diagnostics(plugin):
    plugin.dock.install_panel.copy_button.click()
    text = QApplication.clipboard().text()
    assert "onnxruntime: 1." in text and "CPUExecutionProvider" in text and sys.prefix + "/" not in text


def test_the_project_keeps_the_form_but_no_scheduler(panel, project, tmp_path):
    panel.form.interview.known.buttons[Known.TABLE].click()
    for name, value in {
        "BUFFER": 100,
        "METHOD": 2,
        "UPSAMPLE": True,
        "TABLE": str(tmp_path / "t.csv"),
        "SCHEDULER": "a",
    }.items():
        panel.form.controls[name].set_value(value)
    before = panel.form.values()
    project.write(str(tmp_path / "saved.qgz"))
    assert json.loads(project.readEntry("hearth", "form")[0])["values"]["TABLE"] == "./t.csv"
    project.clear()
    assert panel.form.values()["BUFFER"] == 0
    project.read(str(tmp_path / "saved.qgz"))
    assert panel.form.values() == {**before, "SCHEDULER": None}
