"""Build the plugin zip in the given folder."""

from __future__ import annotations

import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CONTENTS = (
    "__init__.py",
    "i18n/*.ts",
    "metadata.txt",
    "LICENSE",
    "*.md",
    "docs/**/*.*",
    "plugin/**/*.py",
    "models/*.onnx",
    "models/*.md",
    "resources/*.*",
)


def build(folder: Path) -> Path:
    """Write hearth.zip in this folder, and return its path."""
    folder.mkdir(parents=True, exist_ok=True)
    target = folder / "hearth.zip"
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(path for pattern in CONTENTS for path in ROOT.glob(pattern)):
            archive.write(path, Path("hearth") / path.relative_to(ROOT))
    return target


if __name__ == "__main__":
    print(build(Path(sys.argv[1])))
