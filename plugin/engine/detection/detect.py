"""Run a plan: stream its windows through the model into a building grid."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Callable

from ..box import Box
from ..building_grid import BUILDINGS_UNDER, BUILT_FROM, FIRST_BANDS, ROOF_AREA, BuildingGridBuilder, CellSums
from ..imagery.levels import measure_levels
from ..imagery.reader import MosaicReader
from ..parallel import default_threads, in_order
from ..progress import Progress, silent, stage
from ..staging import scratch_beside
from .footprints import Footprint, footprints_of
from .network import Device, Network
from .placement import Placement
from .plan import Plan
from .seams import Seams
from .traits import TRAIT_BANDS
from .window import CORE_THRESHOLD, THRESHOLD, WindowJob

BANDS = (*FIRST_BANDS, *BUILDINGS_UNDER.values(), *BUILT_FROM.values(), *TRAIT_BANDS)


def _scan(
    job: WindowJob, windows: Sequence[Placement], threads: int
) -> Generator[tuple[list[CellSums], list[Footprint]], None, None]:
    """What each window adds, with the buildings cut by seams that it completes."""
    seams = Seams()
    with closing(in_order(job, windows, threads)) as results:
        for placement, findings in zip(windows, results):
            sums, footprints = (findings.sums, findings.footprints) if findings else ([], [])
            mended = seams.add(placement.window, findings.cut_cores) if findings else []
            for cores in mended + (seams.rest() if placement is windows[-1] else []):
                sums += cores.sums()
                if job.with_footprints:
                    footprints += footprints_of(cores, job.reader.mosaic.frame)
            yield sums, footprints


def detect(
    plan: Plan,
    path: Path,
    device: Device = Device.AUTO,
    progress: Progress = silent,
    take_footprints: Callable[[list[Footprint]], None] | None = None,
    threads: int | None = None,
) -> str:
    """Write the building grid, and return the name of the device that ran."""
    network = Network(plan.model.path, device)
    record = {
        "measure": ROOF_AREA,
        "model": plan.model.path.stem,
        "device": network.device_name,
        "imagery": [image.name for image in plan.images],
        "settings": {"window_px": plan.window_px, "threshold": THRESHOLD, "core_threshold": CORE_THRESHOLD},
        "fingerprint": plan.fingerprint(),
    }
    done, total = 0, sum(len(windows) for windows in plan.windows)

    def report() -> None:
        progress(0.99 * done / total)

    earlier: list[tuple[MosaicReader, Box]] = []
    with scratch_beside(path) as scratch, closing(BuildingGridBuilder(scratch, plan.box, BANDS)) as grid:
        for mosaic, windows in zip(plan.mosaics, plan.windows):
            if not windows:
                continue
            reader = MosaicReader(mosaic, report)
            levels = measure_levels(reader)
            job = WindowJob(
                reader, levels, network, plan.coverage, plan.buffer_m, tuple(earlier), take_footprints is not None
            )
            with closing(_scan(job, windows, threads or default_threads())) as scan:
                for sums, footprints in scan:
                    for part in sums:
                        grid.add(part)
                    if take_footprints:
                        take_footprints(footprints)
                    done += 1
                    report()
            earlier.append((reader, Box.union(window.box for window in windows)))
        if not grid.seen_anything:
            raise plan.miss()
        grid.save(path, record, stage(progress, 0.99, 1))
    return network.device_name
