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
from hearth.plugin.engine.inference.devices import CPU, WEBGPU_PACKAGE, Device, open_session
from hearth.plugin.engine.inference.model_file import INPUT_TYPES
from hearth.plugin.engine.inference.network import Network
from hearth.plugin.engine.inference.shipped import shipped
from hearth.plugin.engine.runtime.errors import DeviceError, MissingPackageError, ModelError
from hearth.plugin.engine.runtime.version import MODELS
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


needs_webgpu = pytest.mark.skipif(not importlib.util.find_spec(WEBGPU_PACKAGE), reason="needs WebGPU's package")


@pytest.fixture
def software_adapter(tmp_path):
    """The environment of a process that has a graphics adapter in software."""
    if not os.environ.get("HEARTH_VULKAN"):
        pytest.skip("needs a Vulkan driver: set HEARTH_VULKAN")
    vulkan = Path(os.environ["HEARTH_VULKAN"])
    (tmp_path / "libvulkan.so.1").symlink_to(vulkan / "lib/libvulkan.so.1")
    return {
        **os.environ,
        "VK_DRIVER_FILES": str(next(vulkan.glob("share/vulkan/icd.d/lvp_icd*"))),
        "LD_LIBRARY_PATH": str(tmp_path),
        "ORT_WEBGPU_EP_ALLOW_SOFTWARE_ADAPTER": "1",
    }


AGAIN_AND_AGAIN = """
import sys
from concurrent.futures import ThreadPoolExecutor

for _ in range(2):  # the second time as after a reload of the plugin
    from hearth.plugin.engine.inference import devices, network, selection, shipped

    def detect(_):
        try:
            found = network.Network(shipped.shipped("screen"), devices.WEBGPU, 1).run(selection.card(64)[None])
            return found.sum()
        except devices.DeviceError as error:
            return error

    print(*ThreadPoolExecutor(3).map(detect, range(3)), sep="\\n")
    for name in [name for name in sys.modules if name.startswith("hearth")]:
        del sys.modules[name]
"""


def six_detections(environment):
    done = subprocess.run([sys.executable, "-c", AGAIN_AND_AGAIN], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


@needs_webgpu
def test_webgpu_serves_one_detection_after_another_and_several_at_once(software_adapter):
    expected = Network(shipped("screen")).run(selection.card(64)[None]).sum()
    assert list(map(float, six_detections(software_adapter))) == approx([expected] * 6, rel=1e-3)


@needs_webgpu
def test_webgpu_with_no_adapter_says_so_each_time():
    said = six_detections({**os.environ, "VK_DRIVER_FILES": os.devnull})
    assert said == ["it found no graphics adapter"] * 6


@needs_webgpu
def test_webgpu_gives_the_cpus_result(tmp_path, sample, software_adapter):
    for device, name in (("cpu", "CPU"), ("gpu", "GPU (WebGPU)")):
        command = [sys.executable, "-m", "hearth", sample.image, "--zones", sample.wards, "--device", device]
        done = subprocess.run(
            [*command, "--out", tmp_path / device], env=software_adapter, capture_output=True, text=True
        )
        assert f"Device: {name}." in done.stdout, done.stderr
    on_cpu, on_gpu = (read(tmp_path / device / "buildings.tif") for device in ("cpu", "gpu"))
    assert on_gpu.sum() == approx(on_cpu.sum(), rel=0.02)
    assert np.abs(on_gpu - on_cpu).sum() < 0.05 * on_cpu.sum()


@pytest.mark.parametrize("name", sorted(file.stem for file in MODELS.glob("*.onnx") if "_weights" not in file.stem))
def test_every_shipped_model_runs_on_this_onnxruntime(name):
    weights = MODELS / f"{name.removesuffix('_int8')}_weights.onnx"
    session = open_session(shipped(name) + (weights.read_bytes() if weights.exists() else b""))
    inputs = {}
    for entry in session.get_inputs():
        shape = [size if isinstance(size, int) else 64 if axis else 1 for axis, size in enumerate(entry.shape)]
        inputs[entry.name] = np.ones(shape, INPUT_TYPES[entry.type])
    assert all(np.isfinite(output).all() for output in session.run(None, inputs))


def test_a_model_that_the_runtime_cannot_load_names_the_versions():
    with pytest.raises(ModelError, match=r"onnxruntime 1\.\d+.* cannot load a model.* needs 1\.19\.2 or later"):
        Network(shipped("screen")[:1000])


def test_missing_onnxruntime_names_the_way_out(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(MissingPackageError, match="Press Install"):
        Network(shipped("roofs"))


def test_telemetry_is_off(monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    Network(shipped("screen"))
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"
