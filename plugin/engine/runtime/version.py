"""What tells one engine from another."""

import configparser
import hashlib
from functools import cache
from pathlib import Path

ENGINE = Path(__file__).resolve().parents[1]
ROOT = ENGINE.parents[1]
MODELS = ROOT / "models"


def release() -> str:
    """Hearth's version number."""
    metadata = configparser.ConfigParser(interpolation=None)
    metadata.read(ROOT / "metadata.txt", encoding="utf-8")
    return metadata["general"]["version"]


@cache
def engine_digest() -> str:
    """Changes with any line of the engine or any shipped model, so work done by another is never reused."""
    digest = hashlib.sha256()
    for file in sorted(ENGINE.rglob("*.py"), key=lambda file: file.parts):
        digest.update(file.read_bytes().replace(b"\r\n", b"\n"))
    for file in sorted(MODELS.glob("*.onnx"), key=lambda file: file.name):
        digest.update(file.read_bytes())
    return digest.hexdigest()
