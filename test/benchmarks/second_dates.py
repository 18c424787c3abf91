"""A second date for a labelled image: the same ground shifted and relit, and with some buildings painted out."""

import numpy as np
from osgeo import gdal
from scipy import ndimage

SHIFT_M = 3.0
EAVES_M = 2.5  # this much more than a label is painted, for its eaves and its shadow
BLEND_M = 2.0
SMALLEST_M2 = 10.0  # a smaller label is a latrine, or a corner that the image's edge cut off
PAINTED_SHARE = 0.1


def _as_jpeg(pixels):
    memory = gdal.GetDriverByName("MEM").Create("", *pixels.shape[::-1], gdal.GDT_Byte)
    memory.WriteArray(pixels)
    gdal.GetDriverByName("JPEG").CreateCopy("/vsimem/relit.jpg", memory, options=["QUALITY=85"])
    pixels = gdal.Open("/vsimem/relit.jpg").ReadAsArray()
    gdal.Unlink("/vsimem/relit.jpg")
    return pixels


def shifted_and_relit(image, random):
    """The pixels are resampled, so that the networks meet every roof at another phase.

    The light changes by a third in gamma, a fifth in exposure and up to a tenth in each colour. Leaves turn brown, and
    noise and JPEG compression are added.
    """
    heading = random.uniform(0, 2 * np.pi)
    step_px = SHIFT_M / image.gsd_m * np.array([np.sin(heading), np.cos(heading)])
    light = np.array([ndimage.shift(band / np.float32(255), step_px, order=3, mode="nearest") for band in image.pixels])
    known = ndimage.shift(image.known, step_px, order=0)
    light[0] += 0.7 * (light[1] - np.maximum(light[0], light[2])).clip(0)
    gamma, exposure = np.array([4 / 3, 1.2]) ** random.choice([-1, 1], 2)
    light = light.clip(0, 1) ** gamma * exposure * random.uniform(0.9, 1.1, (3, 1, 1))
    pixels = (255 * light + random.normal(0, 2, light.shape)).clip(1, 255).astype(np.uint8)
    return image._replace(pixels=_as_jpeg(pixels), known=known)


def labelled_buildings(image):
    """A number from 1 for each building's pixels, and how many there are.

    Labels that touch are one building. Those that the shift may take off the image are left out.
    """
    numbers, _ = ndimage.label(image.roof & image.known)
    is_kept = np.bincount(numbers.ravel()) * image.gsd_m**2 >= SMALLEST_M2
    is_kept[numbers[~ndimage.binary_erosion(image.known, iterations=round(SHIFT_M / image.gsd_m))]] = False
    is_kept[0] = False
    return (np.cumsum(is_kept) * is_kept)[numbers], int(is_kept.sum())


def _spread(pixels, source, sigma_px):
    """The local mean colour of the `source` pixels, carried on to the rest."""
    weight = ndimage.gaussian_filter(source.astype(np.float32), sigma_px)
    mean = ndimage.gaussian_filter(pixels * source, (0, sigma_px, sigma_px)) / np.maximum(weight, 1e-6)
    nearest = ndimage.distance_transform_edt(~source, return_distances=False, return_indices=True)
    return ndimage.gaussian_filter(mean[:, nearest[0], nearest[1]], (0, sigma_px, sigma_px))


def painted_out(image, random):
    """With ground over a tenth of the buildings; and those buildings' numbered pixels.

    The paint has the colour of the ground around, and the grain of open ground elsewhere in the image.
    """
    numbers, count = labelled_buildings(image)
    chosen = random.permutation(count)[: int(PAINTED_SHARE * count + random.random())] + 1
    places = np.zeros(count + 1, int)
    places[chosen] = np.arange(len(chosen)) + 1
    painted = places[numbers]
    if not len(chosen):
        return image, painted
    away_m = ndimage.distance_transform_edt(painted == 0) * image.gsd_m
    is_covered = (away_m <= EAVES_M) & ((painted > 0) | ~image.roof)
    is_ground = image.known & (ndimage.distance_transform_edt(~image.roof) * image.gsd_m > EAVES_M)
    pixels = image.pixels.astype(np.float32)
    colour = _spread(pixels, is_ground, BLEND_M / image.gsd_m)
    grain = (pixels - colour) * is_ground
    steps = random.integers(0, min(is_ground.shape), (8, 2))
    is_done = ~is_covered
    for step in steps:
        takes = ~is_done & np.roll(is_ground, step, (0, 1))
        colour += np.roll(grain, step, (1, 2)) * takes
        is_done |= takes
    return image._replace(pixels=np.where(is_covered, colour, pixels).clip(1, 255).astype(np.uint8)), painted
