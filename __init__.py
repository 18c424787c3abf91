"""Hearth: population maps from imagery, with their error."""

from typing import Any


def classFactory(iface: Any) -> Any:
    # Imported here so that the engine can be used where there is no QGIS.
    from qgis.core import QgsApplication

    from .plugin.engine.runtime.language import set_language

    set_language(QgsApplication.instance().translation() or QgsApplication.locale())
    from .plugin.hearth_plugin import HearthPlugin

    return HearthPlugin(iface)
