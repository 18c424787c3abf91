"""Strips and JPEG 2000 tiles are decoded once, and give what GDAL itself would."""

import pickle
from collections import Counter

import numpy as np
import pytest
from osgeo import gdal

from hearth.plugin.engine.geometry.box import Box
from hearth.plugin.engine.imagery import decoded
from hearth.plugin.engine.imagery.image import Image, ImageSource
from hearth.plugin.engine.runtime.parallel import in_order
from hearth.test.builders import UTM_HALF_METRE, write_raster

BOXES = [Box(left, top, left + 900, top + 150) for top in (1, 121, 241) for left in (2, 902, 1802)]


@pytest.fixture
def strips(tmp_path):
    pixels = np.random.RandomState(0).randint(1, 255, (3, 400, 2710)).astype(np.uint8)
    pixels[:, :200, 1000:1100] = 0
    return Image(ImageSource(str(write_raster(tmp_path / "strips.tif", pixels, UTM_HALF_METRE)), "strips", nodata=0))


@pytest.fixture
def decodes(monkeypatch):
    """How often each box is decoded."""
    counts, decode = Counter(), Image._decode
    monkeypatch.setattr(Image, "_decode", lambda *how: counts.update([how[2]]) or decode(*how))
    return counts


def read(image, box, step=1):
    return image.read_values(image.open(), box, (box.height // step, box.width // step))


@pytest.mark.parametrize("step", [1, 3])
def test_strips_are_decoded_once_for_all_threads(strips, decodes, step):
    found = list(in_order(lambda box: read(strips, box, step), BOXES, threads=3))
    assert list(decodes.values()) == [1] * 4
    strips.costly_block = None
    for box, (values, valid) in zip(BOXES, found):
        expected_values, expected_valid = read(strips, box, step)
        assert (values == expected_values).all()
        assert (valid == expected_valid).all()


def test_old_blocks_are_dropped(strips, decodes, monkeypatch):
    monkeypatch.setattr(decoded, "KEPT_BYTES", 0)
    monkeypatch.setattr(decoded, "KEPT_READS", 1)
    for box in [*BOXES, BOXES[0]]:
        read(strips, box)
    assert decodes[Box(0, 0, 2710, 128)] == 2


def test_jpeg_2000_tiles_are_decoded_once_on_any_machine(tmp_path, decodes):
    pixels = (np.indices((1030, 1030)).sum(0, keepdims=True) + 1).astype(np.uint16)
    options = "-of JP2OpenJPEG -co QUALITY=100 -co REVERSIBLE=YES"
    gdal.Translate(
        str(tmp_path / "a.jp2"), str(write_raster(tmp_path / "a.tif", pixels, UTM_HALF_METRE)), options=options
    )
    image = pickle.loads(pickle.dumps(Image(ImageSource(str(tmp_path / "a.jp2"), "a"))))
    for box in (Box(1000, 1000, 1030, 1030), Box(0, 1010, 1028, 1028)):
        assert (read(image, box)[0] == pixels[(..., *box.slices)]).all()
    assert list(decodes.values()) == [1] * 4
