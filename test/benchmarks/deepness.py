"""Hearth beside the Deepness plugin: whole-process time on the same scenes, in the same run.

Deepness needs opencv-python-headless.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import MagicMock


def with_deepness(checkout, image, model, folder):
    """Its segmentation task with its dock's defaults, up to the layer that it would show."""
    sys.path.insert(0, str(Path(checkout, "src")))
    from qgis.core import QgsApplication, QgsRasterLayer

    application = QgsApplication([], False, folder)
    application.initQgis()
    from deepness.common.channels_mapping import ChannelsMapping, ImageChannelStandaloneBand
    from deepness.common.processing_overlap import ProcessingOverlap, ProcessingOverlapOptions
    from deepness.common.processing_parameters.map_processing_parameters import ProcessedAreaType
    from deepness.common.processing_parameters.segmentation_parameters import SegmentationParameters
    from deepness.processing.map_processor.map_processor_segmentation import MapProcessorSegmentation
    from deepness.processing.models.segmentor import Segmentor

    layer, channels = QgsRasterLayer(image), ChannelsMapping()
    channels.set_image_channels([ImageChannelStandaloneBand(number, str(number)) for number in (1, 2, 3)])
    channels.set_number_of_model_inputs_same_as_image_channels()
    parameters = SegmentationParameters(
        resolution_cm_per_px=50,
        processed_area_type=ProcessedAreaType.ENTIRE_LAYER,
        tile_size_px=256,
        batch_size=1,
        local_cache=False,
        input_layer_id=layer.id(),
        mask_layer_id=None,
        processing_overlap=ProcessingOverlap(ProcessingOverlapOptions.OVERLAP_IN_PERCENT, percentage=15),
        input_channels_mapping=channels,
        postprocessing_dilate_erode_size=9,
        model=Segmentor(model),
        pixel_classification__probability_threshold=0.5,
    )
    task = MapProcessorSegmentation(rlayer=layer, vlayer_mask=None, map_canvas=MagicMock(), params=parameters)
    task._run()  # `run` would hide a failure
    os._exit(0)


def with_hearth(image, model, cascade, quality, folder):
    from hearth.scripts.headless import headless_qgis, run

    with headless_qgis():
        run(
            "detect",
            {
                "IMAGERY": [image],
                "MODEL": model or None,
                "CASCADE": int(cascade),
                "QUALITY": int(quality),
                "BUILDINGS": f"{folder}/grid.tif",
            },
        )
        os._exit(0)  # neither is timed on how QGIS shuts down


def seconds(*arguments):
    started = time.perf_counter()
    subprocess.run([sys.executable, "-m", __spec__.name, *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def compare(chosen, folder):
    from hearth.test.benchmarks import timing_models
    from hearth.test.benchmarks.held_out import malawi
    from hearth.test.benchmarks.scenes import city_scene, rural_scene

    savanna = chosen.malawi and [image.pixels for image in malawi(chosen.malawi)]
    rural = rural_scene(folder / "rural.tif", chosen.side, savanna)
    city = city_scene(folder / "city.tif", chosen.side)
    large, small = timing_models.efficientnet(folder / "large.onnx"), timing_models.small(folder / "small.onnx")
    print("| Scene | Deepness's model | Hearth's | Deepness | Hearth | Ratio |")
    for scene, theirs, ours in (
        (rural, large, {"careful": ("", 0, 0), "fast": ("", 0, 1)}),
        (city, large, {"careful": ("", 0, 0), "fast": ("", 0, 1)}),
        (rural, small, {"the same": (small, 0, 1), "the same, screened": (small, 1, 1)}),
    ):
        peer = seconds("deepness", chosen.checkout, scene, theirs, folder)
        for title, settings in ours.items():
            own = seconds("hearth", scene, *settings, folder)
            print(
                f"| {scene.stem} | {theirs.stem} | {title} | {peer:.1f} s | {own:.2f} s | {peer / own:.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    if sys.argv[1:2] in (["deepness"], ["hearth"]):
        {"deepness": with_deepness, "hearth": with_hearth}[sys.argv[1]](*sys.argv[2:])
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="of PUTvision/qgis-plugin-deepness")
    parser.add_argument(
        "--malawi", type=Path, help="for open land that the model never saw, as in the detection benchmark"
    )
    parser.add_argument("--side", type=int, default=16_384, help="of the scenes in pixels")
    with tempfile.TemporaryDirectory() as scratch:
        compare(parser.parse_args(), Path(scratch))
