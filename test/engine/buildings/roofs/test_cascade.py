import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import ogr
from pytest import approx
from scipy import ndimage

from hearth.plugin.engine.buildings.choices import Choices, Preset, stages_for
from hearth.plugin.engine.buildings.cores.runs import Runs
from hearth.plugin.engine.buildings.roofs.cascade import Cascade
from hearth.plugin.engine.geometry.box import Box
from hearth.plugin.engine.geometry.placement import Placement
from hearth.plugin.engine.inference.devices import Device
from hearth.plugin.engine.inference.tiling import cover
from hearth.plugin.engine.runtime.version import MODELS
from hearth.test.builders import run_detect, write_raster


def speckled(seed, share):
    return np.random.RandomState(seed).rand(70, 90) < share


@given(st.integers(0, 99), st.sampled_from([0, 0.002, 0.05, 0.5, 1]))
def test_pieces_cover_each_flagged_block_once(seed, share):
    flags, times = speckled(seed, share), np.zeros((70, 90))
    pieces = cover(flags, 16, 16, Box(0, 0, 0, 0))
    for piece in pieces:
        times[piece.keep.blocks(16).slices] += 1
    assert (times[flags] == 1).all()
    assert sum(piece.run.width * piece.run.height for piece in pieces) <= 16**2 * min(
        15 * flags.sum(), 1.3 * flags.size
    )


@given(st.integers(0, 99), st.sampled_from([0, 0.3, 0.6]))
def test_components_are_numbered_as_scipy_does(seed, share):
    mask = speckled(seed, share)
    runs = Runs.of(mask)
    assert np.array_equal(runs.components().repeat(runs.length) + 1, ndimage.label(mask)[0][mask])


@pytest.mark.parametrize("turn", [0, 0.4, 2, 3.5])
def test_runs_are_cut_where_their_pixels_change_cell(turn):
    corners = 5.3 + 7.1j + np.array([0, 9.13, 9.13 + 7.21j, 7.21j]) * np.exp(1j * turn)
    placement, mask = Placement(Box(0, 0, 90, 70), corners.real, corners.imag), speckled(0, 0.95)
    (runs, cell), (row, column) = Runs.of(mask).by_cell(placement), np.nonzero(mask)
    assert (cell.repeat(runs.length) != placement.index(*placement.locate(column + 0.5, row + 0.5))).sum() <= 2


def test_the_screen_skips_ground_and_keeps_the_roofs(tmp_path, pixels, clean):
    everywhere = run_detect(
        tmp_path, write_raster(tmp_path / "a.tif", pixels), choices=Choices(preset=Preset.EVERYWHERE)
    )
    assert clean["built_m2"].sum() == approx(everywhere["built_m2"].sum(), rel=0.02)
    flags = Cascade(stages_for(Choices()), Device.CPU).likely(pixels, np.ones((32, 40), bool), Box(0, 0, 640, 512))
    assert 0.02 < flags.mean() < 0.7


def test_the_papers_cascade_finds_the_village(tmp_path, pixels, clean):
    found = run_detect(tmp_path, write_raster(tmp_path / "a.tif", pixels), choices=Choices(preset=Preset.PAPER))[
        "built_m2"
    ]
    assert (found[clean["built_m2"] > 50] > 5).mean() > 0.7
    assert (found[clean["built_m2"] == 0] > 5).mean() < 0.4


def test_upsampling_keeps_areas_and_counts(tmp_path, pixels, clean):
    coarse = write_raster(
        tmp_path / "a.tif",
        pixels.reshape(3, 256, 2, 320, 2).mean((2, 4)).astype(np.uint8),
        (500_000, 1, 0, 100_000, 0, -1),
    )
    found = run_detect(tmp_path, coarse, choices=Choices(upsample=True))
    assert found["built_m2"].sum() == approx(clean["built_m2"].sum(), rel=0.15)
    assert found["buildings"].sum() == approx(clean["buildings"].sum(), rel=0.15)


def test_only_noisy_blocks_are_denoised(pixels):
    noisy = pixels.copy()
    noisy[..., 320:] = (pixels + np.random.RandomState(0).normal(0, 25, pixels.shape)).clip(0, 255)[..., 320:]
    restored = Cascade(stages_for(Choices()), Device.CPU).denoised(noisy)
    assert np.array_equal(restored[..., :320], pixels[..., :320])
    assert (
        np.abs(restored - pixels.astype(int))[..., 384:].mean()
        < 0.4 * np.abs(noisy - pixels.astype(int))[..., 384:].mean()
    )


@pytest.mark.parametrize("degrees", [0, 20, 45])
def test_a_turned_rectangle_has_four_corners_and_a_round_hut_stays_round(tmp_path, bright_is_roof, degrees):
    y, x = np.indices((100, 200)) - 50
    turned, footprints = (x + 1j * y) * np.exp(1j * np.radians(degrees)), []
    roofs = ((abs(turned.real) < 20) & (abs(turned.imag) < 10)) | (np.hypot(x - 100, y) < 12)
    run_detect(
        tmp_path, write_raster(tmp_path / "a.tif", [np.where(roofs, 220, 90).astype(np.uint8)]), footprints=footprints
    )
    hut, house = sorted(footprints, key=lambda footprint: footprint.area_m2)
    corners = [ogr.CreateGeometryFromWkb(footprint.wkb).Boundary().GetPointCount() - 1 for footprint in (hut, house)]
    assert (corners[0] > 6, corners[1]) == (True, 4)
    assert [hut.area_m2, house.area_m2, house.confidence] == approx([113, 200, 1], rel=0.08)


def test_all_models_fit_in_24_mb_and_have_a_card():
    files, cards = (
        list(MODELS.glob("*.onnx")),
        "".join(card.read_text(encoding="utf-8") for card in MODELS.glob("*.md")),
    )
    assert sum(file.stat().st_size for file in files) < 24e6  # zipped with the rest, that is under 25 MB
    assert [file.name for file in files if f"`{file.name}`" not in cards] == []
