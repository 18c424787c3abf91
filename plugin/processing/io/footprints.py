"""A layer of footprints, read in batches."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

import numpy as np

from ...engine.buildings.footprints import Mapped
from ...engine.geometry.geodesy import check_crs, to_degrees
from ...engine.geometry.rings import rings_of
from ...engine.runtime.progress import Progress
from .features import Features, crs_text

BATCH = 50_000
FLOOR_HEIGHT_M = 3.0


def _number(value: Any) -> float:
    try:
        return float(value.replace(",", ".").removesuffix("m") if isinstance(value, str) else value)
    except (TypeError, ValueError):  # blank, or such things as mappers' "2;3"
        return np.nan


def batches_of(
    layer: Features, progress: Progress, fields: Mapping[str, str] = {}, least_confidence: float = 0
) -> Iterator[Mapped]:
    crs, indices = crs_text(layer.crs), {name: layer.fields.indexOf(field) for name, field in fields.items()}
    check_crs(layer.name, crs)
    features, done = layer.stream(list(indices.values())), 0
    while True:
        shapes, sound, rows = [], [], []
        for feature in islice(features, BATCH):
            geometry = feature.geometry()
            shapes.append(geometry.asWkb().data())
            sound.append(geometry.isGeosValid())
            rows.append(feature.attributes() if indices else ())
            if not len(rows) % 5000:
                progress(min((done + len(rows)) / max(layer.count, 1), 1))
        if not rows:
            return
        done += len(rows)
        floors, height, confidence, point_m2 = (
            np.array([_number(row[indices[name]]) for row in rows]) if name in indices else np.full(len(rows), np.nan)
            for name in ("FLOORS_FIELD", "HEIGHT_FIELD", "CONFIDENCE_FIELD", "AREA_FIELD")
        )
        uses = [row[indices["TYPE_FIELD"]] for row in rows] if "TYPE_FIELD" in indices else [""] * len(rows)
        doubted = (confidence >= 0) & (confidence < least_confidence)  # Microsoft writes -1 for unknown
        points, lengths, owners, holes = rings_of([b"" if out else wkb for wkb, out in zip(shapes, doubted)], sound)
        if len(points):
            floors = np.where(floors > 0, floors, np.where(height > 0, np.maximum(height // FLOOR_HEIGHT_M, 1), np.nan))
            yield Mapped(
                *to_degrees(points[:, 0], points[:, 1], crs),
                lengths,
                owners,
                holes,
                floors,
                [use if isinstance(use, str) else "" for use in uses],
                point_m2,
            )
