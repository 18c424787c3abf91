"""Install the zip in a clean desktop QGIS, click through the dock, time it, and take screenshots.

xvfb-run -s "-screen 0 1600x1000x24" scripts/run python -m hearth.test.benchmarks.desktop FOLDER
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from hearth.scripts.package import build
from hearth.test.builders import DATA, ROOT

OFFLINE = r"""
[fonts]
downloadMissingFonts=false
[core]
NewsFeed\httpsfeedqgisorg\disabled=true
"""

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first-use", choices=["zip", "clone"], help="start with no onnxruntime, and press Install")
    parser.add_argument("--sample-only", action="store_true", help="leave out the real data, which takes minutes")
    parser.add_argument("--language", default="en")
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as profile:
        Path(profile, "offline.ini").write_text(OFFLINE)
        hidden = ["hearth", "onnxruntime"] if chosen.first_use else ["hearth"]
        paths = os.environ["PYTHONPATH"].split(os.pathsep)
        paths = [path for path in paths if not any(Path(path, name).exists() for name in hidden)]
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(paths), "QT_QPA_PLATFORM": "xcb"}
        environment.update(HEARTH_DATA=str(DATA), HEARTH_ZIP=str(build(chosen.folder.resolve())))
        environment["HEARTH_FIRST_USE"] = chosen.first_use or ""
        environment["HEARTH_SAMPLE_ONLY"] = "1" if chosen.sample_only else ""
        if chosen.first_use == "clone":
            clone = Path(profile, "profiles/default/python/plugins/hearth-main")
            subprocess.run(["git", "clone", "-q", ROOT, clone], check=True)
        options = ["--nologo", "--noversioncheck", "--profiles-path", profile, "--lang", chosen.language]
        options += ["--globalsettingsfile", f"{profile}/offline.ini"]
        clicks = Path(__file__).with_name("desktop_clicks.py")
        command = [shutil.which("qgis"), *options, "--code", clicks]
        sys.exit(subprocess.run(command, env=environment, cwd=profile).returncode)
