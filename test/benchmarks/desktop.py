"""Install the zip in a clean desktop QGIS, click through the dock, time it, and take screenshots.

xvfb-run -s "-screen 0 1600x1000x24" scripts/run python -m hearth.test.benchmarks.desktop FOLDER
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from hearth.scripts.package import build
from hearth.test.builders import DATA

OFFLINE = r"""
[fonts]
downloadMissingFonts=false
[core]
NewsFeed\httpsfeedqgisorg\disabled=true
"""

if __name__ == "__main__":
    folder = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as profile:
        Path(profile, "offline.ini").write_text(OFFLINE)
        paths = [path for path in os.environ["PYTHONPATH"].split(os.pathsep) if not Path(path, "hearth").exists()]
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(paths), "QT_QPA_PLATFORM": "xcb"}
        environment.update(HEARTH_DATA=str(DATA), HEARTH_ZIP=str(build(folder)))
        options = [
            "--nologo",
            "--noversioncheck",
            "--profiles-path",
            profile,
            "--globalsettingsfile",
            f"{profile}/offline.ini",
        ]
        clicks = Path(__file__).with_name("desktop_clicks.py")
        sys.exit(subprocess.run([shutil.which("qgis"), *options, "--code", clicks], env=environment).returncode)
