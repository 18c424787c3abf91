"""Lets the engine's tests load in a Python that has no QGIS. A test that then calls on QGIS is skipped."""

import importlib.util
import sys
from importlib.machinery import ModuleSpec

import pytest

HAS_QGIS = importlib.util.find_spec("qgis") is not None
PACKAGES = ("qgis", "hearth.plugin.gui", "hearth.plugin.processing", "hearth.scripts.headless")

needs_qgis = pytest.mark.skipif(not HAS_QGIS, reason="needs QGIS")


class _Absent:
    """Anything that is imported from those packages."""

    def __getattr__(self, name):
        if name.startswith("_"):  # pytest asks every name of a module whether it is a fixture
            raise AttributeError(name)
        return self

    def __call__(self, *_, **__):
        pytest.skip("needs QGIS", allow_module_level=True)

    __getitem__ = __call__


class _Importer:
    def find_spec(self, name, *_):
        is_absent = any(f"{name}.".startswith(f"{package}.") for package in PACKAGES)
        return ModuleSpec(name, self, is_package=True) if is_absent else None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        module.__getattr__ = _Absent().__getattr__


def skip_what_needs_it():
    if not HAS_QGIS:
        sys.meta_path.insert(0, _Importer())
