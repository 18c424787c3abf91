import numpy as np
import pytest
from pytest import approx

from hearth.plugin.engine import Request, estimate_population
from hearth.plugin.engine.imagery.image import Image, ImageSource
from hearth.plugin.engine.imagery.overlaps import widest_overlap
from hearth.test.builders import write_raster
from hearth.test.villages import place_houses, square_houses

GROUND = np.full((3, 100, 100), 120, np.uint8)


def image(path, east_m=0, pixels=GROUND, **options):
    write_raster(path, pixels, (500_000 + east_m, 0.5, 0, 100_000, 0, -0.5), **options)
    return Image(ImageSource(str(path), path.stem))


def test_the_pair_that_shares_most_is_named(tmp_path):
    overlap = widest_overlap([image(tmp_path / f"{name}.tif", east_m) for name, east_m in zip("abc", (0, 30, 40))])
    assert (overlap.first.name, overlap.second.name, overlap.share) == ("b", "c", approx(0.8, abs=0.01))


@pytest.mark.parametrize("east_m", [45, 50, 500])
def test_neighbouring_tiles_are_not_two_dates(tmp_path, east_m):
    assert widest_overlap([image(tmp_path / "a.tif"), image(tmp_path / "b.tif", east_m)]) is None


@pytest.mark.parametrize("nodata", [None, 0])
def test_nor_are_images_that_meet_only_in_their_collars(tmp_path, nodata):
    halves = np.tri(100, dtype=bool)
    first = image(tmp_path / "a.tif", pixels=GROUND * halves, nodata=nodata)
    assert widest_overlap([first, image(tmp_path / "b.tif", pixels=GROUND * ~halves, nodata=nodata)]) is None


def test_a_run_says_so_before_it_detects_and_in_its_summary(tmp_path):
    paths = [write_raster(tmp_path / name, square_houses(place_houses(4), 256)) for name in ("a.tif", "b.tif")]
    lines = []
    result = estimate_population(Request(imagery=paths), tmp_path / "out", tell=lines.append)
    warned = next(number for number, line in enumerate(lines) if "'a.tif' and 'b.tif' show the same ground" in line)
    assert warned < next(number for number, line in enumerate(lines) if line.startswith("Device"))
    assert "show the same ground" in " ".join(result.summary.lines())
