"""Models in the Deepness convention. Each takes what is bright for a roof, so the right area is known."""

import numpy as np
import pytest
from pytest import approx

from hearth.plugin.engine.buildings.choices import Choices
from hearth.plugin.engine.inference.model_file import ModelSettings, Scaling
from hearth.plugin.engine.runtime.errors import ModelError
from hearth.plugin.engine.runtime.version import MODELS
from hearth.test.builders import run_detect, write_raster
from hearth.test.onnx_models import Graph


def one_class(graph, level=0.6):
    return graph("Sigmoid", graph.brightness(level))


def classes(graph, *weights):
    return graph("Softmax", graph("Mul", graph.brightness(0.6), np.float32(weights)[:, None, None]), axis=1)


STANDARDISED = {"standardization_mean": [0.5] * 3, "standardization_std": [0.1] * 3}
KINDS = {
    "one channel": (one_class, {}),
    "no channel": (lambda g: g("Squeeze", one_class(g), np.int64([1])), {}),
    "logits": (lambda g: g.brightness(0.6), {}),
    "two classes": (lambda g: classes(g, -1, 1), {}),
    "named classes": (
        lambda g: classes(g, 1, 0, -1),
        {"class_names": {"0": "Building", "1": "road", "2": "background"}},
    ),
    "smaller output": (lambda g: g("Slice", one_class(g), [34, 34], [-34, -34], [2, 3]), {"tiles_overlap": 5}),
    "finer": (one_class, {"resolution": 30, "model_type": "Segmentor", "seg_thresh": 0.5}),
    "coarser": (one_class, {"resolution": 100}),
    "standardised": (lambda g: one_class(g, 1), STANDARDISED),
    "any size": (one_class, {"shape": ("n", 3, "h", "w")}),
    "stated size": (one_class, {"shape": ("n", 3, "h", "w"), "tiles_size": 96}),
    "batch of four": (one_class, {"shape": (4, 3, 100, 100)}),
    "grey": (one_class, {"shape": (1, 1, 128, 128)}),
}


def detected(folder, make, metadata, **settings):
    pixels, graph = np.full((3, 500, 700), 90, np.uint8), Graph()
    for top, left in ((0, 0), (200, 210), (470, 660)):
        pixels[:, top : top + 30, left : left + 40] = 220
    choices = Choices(graph.save(folder / "model.onnx", make(graph), **metadata), ModelSettings(**settings))
    grid = run_detect(folder, write_raster(folder / "a.tif", pixels), choices=choices)
    return grid["built_m2"].sum(), grid["buildings"].sum()


@pytest.mark.parametrize("kind", KINDS)
def test_it_finds_what_it_was_made_to(tmp_path, kind):
    assert detected(tmp_path, *KINDS[kind]) == approx((900, 3), rel=0.04)


def test_a_file_without_metadata_gets_its_settings_from_the_user(tmp_path):
    assert detected(tmp_path, lambda g: classes(g, 0, -1, 1), {}, building_class="2") == approx((900, 3), rel=0.01)
    assert detected(tmp_path, lambda g: one_class(g, 150), {}, scaling=Scaling.BYTES) == approx((900, 3), rel=0.01)
    assert detected(tmp_path, lambda g: g("Mul", one_class(g), np.float32(0.4)), {}, threshold=0.3)[1] == 3


@pytest.mark.parametrize(
    ("make", "metadata", "cause"),
    [
        (one_class, {"model_type": "Detector"}, "it is a Detector model"),
        (one_class, {"shape": (1, 256, 256, 3)}, "channels first"),
        (lambda g: g("ReduceMean", "image", axes=[2, 3], keepdims=0), {}, "is not a map of the image"),
        (lambda g: classes(g, 1, 0, -1), {"class_names": {"0": "wood", "1": "water", "2": "road"}}, "'wood', 'water'"),
    ],
)
def test_a_wrong_model_names_the_cause(tmp_path, make, metadata, cause):
    with pytest.raises(ModelError, match=f"Cannot use the model 'model.onnx': .*{cause}"):
        detected(tmp_path, make, metadata)


@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [
        ("roofs", 5000, "damaged"),
        ("roofs", 0, "damaged"),
        *((name, None, "part of") for name in ("screen", "denoiser", "roofs_teachable")),
    ],
)
def test_a_damaged_file_or_a_stage_is_refused(tmp_path, sample, name, size, cause):
    (tmp_path / "m.onnx").write_bytes((MODELS / f"{name}.onnx").read_bytes()[:size])
    with pytest.raises(ModelError, match=cause):
        run_detect(tmp_path, sample.image, choices=Choices(tmp_path / "m.onnx"))
