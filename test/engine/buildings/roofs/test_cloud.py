import numpy as np
import pytest
from pytest import approx
from scipy import ndimage

from hearth.test.builders import run_detect, write_raster


def billows(shape, sigma, seed=0):
    noise = ndimage.gaussian_filter(np.random.RandomState(seed).randn(*shape), sigma)
    return noise / noise.std()


def clouded(pixels, level=235):
    """A round cloud with a thin edge, and the share of the picture that it hides wholly."""
    rows, columns = np.indices(pixels.shape[1:])
    swell = billows(rows.shape, 18)
    depth = ((1 - np.hypot(rows - 256, columns - 320) / 230) * 4 + swell / 4).clip(0, 1)
    return (pixels + depth * (level + 5 * swell - pixels)).astype(np.uint8), (depth > 0.95).mean()


def unseen_share(folder, picture, clean):
    return 1 - run_detect(folder, write_raster(folder / "a.tif", picture))["seen"].sum() / clean["seen"].sum()


@pytest.mark.parametrize("level", [235, 190, 150])
def test_white_or_grey_cloud_is_unseen(tmp_path, pixels, clean, level):
    hidden, share = clouded(pixels, level)
    assert 0.9 * share < unseen_share(tmp_path, hidden, clean) < 1.4 * share


def test_a_scene_of_small_grey_billows_is_unseen(tmp_path, pixels, clean):
    picture = pixels.copy()
    picture[:, :, 256:] = (np.array([192, 190, 188])[:, None, None] + 16 * billows(pixels.shape[1:], 8))[:, :, 256:]
    assert unseen_share(tmp_path, picture, clean) == approx(384 / 640, abs=0.05)


def test_another_image_fills_what_cloud_hides(tmp_path, pixels, clean):
    cloudy = write_raster(tmp_path / "a.tif", clouded(pixels)[0])
    clear = write_raster(tmp_path / "b.tif", pixels)
    assert run_detect(tmp_path, cloudy, clear)["seen"] == approx(clean["seen"])


def test_black_shadow_is_unseen_beside_cloud_but_black_water_alone_is_seen(tmp_path, pixels, clean):
    cloudy = clouded(pixels)[0]
    darkened = [picture.copy() for picture in (cloudy, pixels)]
    for picture in darkened:
        picture[:, :, :96] = 6 + picture[:, :, :96] // 25
    more = unseen_share(tmp_path, darkened[0], clean) - unseen_share(tmp_path, cloudy, clean)
    assert more == approx(96 / 640, abs=0.03)
    assert unseen_share(tmp_path, darkened[1], clean) == approx(0, abs=0.001)


@pytest.mark.parametrize(
    ("colour", "grain"),
    [((222, 200, 165), 3), ((228, 226, 220), 5), ((95, 125, 130), 1), ((245, 245, 245), 0)],
    ids=["sand", "salt", "water", "white roof"],
)
def test_smooth_bright_ground_stays_seen(tmp_path, pixels, clean, colour, grain):
    picture = pixels.copy()
    spot = np.s_[:, 150:290, 200:400] if not grain else np.s_[:, 100:, 200:]
    texture = grain * (billows(pixels.shape[1:], 1.2) + 0.5 * billows(pixels.shape[1:], 10, 1))
    picture[spot] = (np.array(colour)[:, None, None] + texture).clip(0, 255)[spot]
    assert unseen_share(tmp_path, picture, clean) < 0.01
