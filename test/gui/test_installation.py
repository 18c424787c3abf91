"""The installer, with a real pip and wheels made here; and what the project remembers."""

import json
import sys
import zipfile

import pytest
from qgis.core import QgsSettings
from qgis.PyQt.QtWidgets import QApplication

from hearth.plugin.gui.questions.answers import Known
from hearth.plugin.installation import installer
from hearth.plugin.installation.folders import packages_folder
from hearth.plugin.installation.pip import _scipy_for, explained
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
    assert not [*packages_folder().glob("broken*"), *packages_folder().parent.glob(".installing*")]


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
