"""An error layer read back, for the dock to inspect."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from qgis.core import QgsVectorLayer

from ...engine.runtime.errors import ZoneError
from ...engine.runtime.language import tr
from .features import Features


@dataclass(frozen=True)
class ErrorRows:
    """The scored zones, the one with the most people missed first."""

    ids: list[int]
    names: list[str]
    causes: list[str]
    true: np.ndarray
    estimate: np.ndarray
    rel_delta: np.ndarray

    @classmethod
    def of(cls, layer: QgsVectorLayer) -> ErrorRows:
        """Read a layer that has the fields of the output ERRORS."""
        features = Features(layer).without_shapes()
        true, estimate, rel_delta = (
            np.array(features.column(name), float) for name in ("pop_true", "pop_est", "rel_delta")
        )
        scored = np.flatnonzero(
            np.array([not why for why in features.column("unscored")], bool) & ~np.isnan(true + estimate)
        )
        if not len(scored):
            raise ZoneError(tr("'{features}' has no scored zone.", features=features.name))
        order = scored[np.argsort(-np.abs(true - estimate)[scored], kind="stable")]
        causes = features.columns.get("cause", [None] * len(true))
        return cls(
            [features.rows[index].id() for index in order],
            [features.names[index] for index in order],
            [str(causes[index] or "") for index in order],
            true[order],
            estimate[order],
            rel_delta[order],
        )
