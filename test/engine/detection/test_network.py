import os
import sys

import pytest

from hearth.plugin.engine.detection import network
from hearth.plugin.engine.detection.models import ROOF_MODEL
from hearth.plugin.engine.detection.network import Device, Network
from hearth.plugin.engine.errors import DeviceError, MissingPackageError, ModelError


@pytest.mark.filterwarnings("ignore:Specified provider")
def test_a_gpu_that_falls_back_is_never_taken_for_one(monkeypatch):
    monkeypatch.setattr(network, "GPU_PROVIDERS", {"AbsentExecutionProvider": "GPU (absent)"})
    with pytest.raises(DeviceError, match="built for the CPU only"):
        Network(ROOF_MODEL, Device.GPU)
    monkeypatch.setattr(network, "gpu_providers", lambda: ["AbsentExecutionProvider"])
    assert Network(ROOF_MODEL, Device.AUTO).device_name == "CPU"
    with pytest.raises(DeviceError, match=r"No GPU works here. GPU \(absent\)"):
        Network(ROOF_MODEL, Device.GPU)


def test_a_damaged_model(tmp_path):
    (tmp_path / "half.onnx").write_bytes(ROOF_MODEL.read_bytes()[:5000])
    with pytest.raises(ModelError, match=r"Cannot use the model 'half.onnx'"):
        Network(tmp_path / "half.onnx", Device.CPU)


def test_missing_onnxruntime_names_the_way_out(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(MissingPackageError, match="pip install --no-deps onnxruntime"):
        Network(ROOF_MODEL, Device.CPU)


def test_telemetry_is_off(monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    Network(ROOF_MODEL, Device.CPU)
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"
