"""Install the zip in a clean desktop QGIS, click through the dock, time it, and take screenshots.

It fails if anything in the dock is cut off or scrolls sideways. Open data comes from local servers.

xvfb-run -s "-screen 0 1366x768x24" scripts/run python -m hearth.test.benchmarks.desktop FOLDER
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from qgis.PyQt.QtGui import QImage, QPainter

from hearth.scripts.package import build
from hearth.test.builders import DATA, ROOT
from hearth.test.open_data.services import local_services

OFFLINE = r"""
[fonts]
downloadMissingFonts=false
[core]
NewsFeed\httpsfeedqgisorg\disabled=true
"""
SCENES = ("open_data", "sample", "zanzibar", "boston", "lublin", "many_zones", "field_plan", "camp_survey")
MEMORY_SCENES = ("memory", "boston_memory")  # each is best run alone
# The guide's pictures, each of some screenshots side by side.
PICTURES = {
    "dock": ["sample_ready"],
    "answers": ["empty_dock", "lublin_ready_dock", "zanzibar_ready_dock"],
    "table": ["table_unclear_dock", "odd_count_dock"],
    "tools": ["tab_6_dock", "lublin_people_dock"],
}
PICTURE_SCENES = ("sample", "zanzibar", "lublin")
GAP_PX = 12
JPEG_QUALITY = 72


def save_pictures(screenshots, docs):
    for name, parts in PICTURES.items():
        images = [QImage(str(screenshots / f"{part}.png")) for part in parts]
        width = sum(image.width() + GAP_PX for image in images) - GAP_PX
        picture = QImage(width, max(image.height() for image in images), QImage.Format.Format_RGB32)
        picture.fill(0xFFFFFFFF)
        painter = QPainter(picture)
        left = 0
        for image in images:
            painter.drawImage(left, 0, image)
            left += image.width() + GAP_PX
        painter.end()
        assert picture.save(str(docs / f"{name}.jpg"), quality=JPEG_QUALITY)


def click_through(folder, scenes, language, first_use):
    """Returns QGIS's exit status."""
    # Not in the system's temporary folder, where QGIS flags each layer as about to be lost.
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as profile, local_services():
        Path(profile, "offline.ini").write_text(OFFLINE)
        hidden = ["hearth", "onnxruntime"] if first_use else ["hearth"]
        paths = os.environ["PYTHONPATH"].split(os.pathsep)
        paths = [path for path in paths if not any(Path(path, name).exists() for name in hidden)]
        paths += [str(ROOT / "test/benchmarks"), str(ROOT / "test/gui")]  # inside QGIS, hearth is the installed zip
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(paths), "QT_QPA_PLATFORM": "xcb"}
        environment["QT_FONT_DPI"] = "96"  # a laptop's, whatever Xvfb claims
        environment.update(HEARTH_DATA=str(DATA), HEARTH_ZIP=str(build(folder)))
        environment.update(HEARTH_FIRST_USE=first_use or "", HEARTH_SCENES=" ".join(scenes))
        if first_use == "clone":
            clone = Path(profile, "profiles/default/python/plugins/hearth-main")
            subprocess.run(["git", "clone", "-q", ROOT, clone], check=True)
        options = ["--nologo", "--noversioncheck", "--profiles-path", profile, "--lang", language]
        options += ["--globalsettingsfile", f"{profile}/offline.ini"]
        clicks = Path(__file__).with_name("desktop_clicks.py")
        return subprocess.run(
            [shutil.which("qgis"), *options, "--code", clicks], env=environment, cwd=profile
        ).returncode


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--language", default="en")
    part = parser.add_mutually_exclusive_group()
    part.add_argument("--first-use", choices=["zip", "clone"], help="start with no onnxruntime, and press Install")
    part.add_argument("--scenes", nargs="+", choices=SCENES + MEMORY_SCENES, default=SCENES)
    part.add_argument("--sample-only", dest="scenes", action="store_const", const=["sample"], help="a quick look")
    part.add_argument("--pictures", action="store_true", help="retake the guide's pictures in docs/")
    chosen = parser.parse_args()
    folder = chosen.folder.resolve()
    status = click_through(
        folder, PICTURE_SCENES if chosen.pictures else chosen.scenes, chosen.language, chosen.first_use
    )
    if chosen.pictures and not status:
        save_pictures(folder, ROOT / "docs")
    sys.exit(status)
