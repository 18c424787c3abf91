import importlib.util
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest
from pytest import approx

from hearth.plugin.engine.buildings.choices import Choices, stages_for
from hearth.plugin.engine.buildings.roofs.cascade import Cascade
from hearth.plugin.engine.inference import selection
from hearth.plugin.engine.inference.devices import CPU, WEBGPU_PACKAGE, Device
from hearth.plugin.engine.inference.network import Network
from hearth.plugin.engine.inference.shipped import shipped
from hearth.plugin.engine.runtime.errors import DeviceError, MissingPackageError
from hearth.test.builders import read

CUDA = "CUDAExecutionProvider"


@pytest.fixture
def cuda_listed(monkeypatch):
    monkeypatch.setattr(selection, "gpu_providers", lambda: [CUDA])
    monkeypatch.setattr(selection, "check_gpu_support", lambda: None)


def test_no_gpu_support_is_said(monkeypatch):
    monkeypatch.setattr("hearth.plugin.engine.inference.devices.gpu_providers", list)
    with pytest.raises(DeviceError, match="built for the CPU only"):
        Cascade(stages_for(Choices()), Device.GPU)


@pytest.mark.filterwarnings("ignore:Specified provider")
def test_a_gpu_that_falls_back_is_never_taken_for_one(cuda_listed):
    assert Cascade(stages_for(Choices()), Device.AUTO).device_name == "CPU"
    with pytest.raises(DeviceError, match=r"No GPU works here. GPU \(CUDA\): its driver"):
        Cascade(stages_for(Choices()), Device.GPU)


@pytest.mark.parametrize(
    ("answer", "cost", "chosen"), [(100, 1e-9, CUDA), (100, 1e9, CPU), (0, 1e-9, CPU), (np.nan, 1e-9, CPU)]
)
def test_auto_takes_a_gpu_only_if_it_is_right_and_faster(cuda_listed, answer, cost, chosen):
    def trial(provider):
        return (np.full(4, 100), 1) if provider == CPU else (np.full(4, answer), cost)

    assert selection.on_best_device(Device.AUTO, str, trial) == chosen


def test_running_out_of_memory_shrinks_the_batch():
    network, batch = Network(shipped("roofs")), np.random.RandomState(0).randint(0, 255, (11, 3, 32, 32), np.uint8)
    expected, real = network.run(batch), network._session.run

    def small_gpu(names, inputs):
        if len(inputs["pixels"]) > 3:
            raise RuntimeError("Failed to allocate memory for requested buffer")
        return real(names, inputs)

    network.provider, network._session = CUDA, Mock(run=small_gpu)
    assert network.run(batch) == approx(expected, abs=1e-5)
    assert network.gpu_batch == 2


@pytest.mark.skipif(
    not (os.environ.get("HEARTH_VULKAN") and importlib.util.find_spec(WEBGPU_PACKAGE)),
    reason="needs WebGPU and a Vulkan driver: set HEARTH_VULKAN",
)
def test_webgpu_gives_the_cpus_result(tmp_path, sample):
    vulkan = Path(os.environ["HEARTH_VULKAN"])
    (tmp_path / "libvulkan.so.1").symlink_to(vulkan / "lib/libvulkan.so.1")
    software = {
        "VK_DRIVER_FILES": str(next(vulkan.glob("share/vulkan/icd.d/lvp_icd*"))),
        "LD_LIBRARY_PATH": str(tmp_path),
        "ORT_WEBGPU_EP_ALLOW_SOFTWARE_ADAPTER": "1",
    }
    for device, name in (("cpu", "CPU"), ("gpu", "GPU (WebGPU)")):
        command = [sys.executable, "-m", "hearth", sample.image, "--zones", sample.wards, "--device", device]
        done = subprocess.run(
            [*command, "--out", tmp_path / device], env={**os.environ, **software}, capture_output=True, text=True
        )
        assert f"Device: {name}." in done.stdout, done.stderr
    on_cpu, on_gpu = (read(tmp_path / device / "buildings.tif") for device in ("cpu", "gpu"))
    assert on_gpu.sum() == approx(on_cpu.sum(), rel=0.02)
    assert np.abs(on_gpu - on_cpu).sum() < 0.05 * on_cpu.sum()


def test_missing_onnxruntime_names_the_way_out(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(MissingPackageError, match="Press Install"):
        Network(shipped("roofs"))


def test_telemetry_is_off(monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    Network(shipped("screen"))
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"
