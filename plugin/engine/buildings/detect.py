"""Run a plan: stream its windows through the detector into a building grid."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Callable

from ..geometry.box import Box
from ..geometry.placement import Placement
from ..grids.building_grid import SEEN
from ..imagery.reader import MosaicReader
from ..inference.devices import Device
from ..runtime.errors import CancelledError, ClusterError
from ..runtime.language import tr
from ..runtime.parallel import workers
from ..runtime.progress import Progress, silent, stage
from ..runtime.staging import scratch_beside
from .accumulator import Packer
from .checkpoint import Checkpoint, checkpoint_in
from .cores.outlines import Footprint, footprints_of
from .detector import Scanner
from .plan import Plan
from .window import WindowJob, WindowResult


def _enter(
    checkpoint: Checkpoint, job: WindowJob, placement: Placement, result: WindowResult | None, is_last: bool
) -> None:
    """Add what a window found, and the buildings cut by seams that it completes."""
    entries, footprints, cut = result or ([], [], None)
    mended = checkpoint.seams.add(placement.window, cut) if cut else []
    for cores in mended + (checkpoint.seams.rest() if is_last else []):
        entries = entries + job.packer.pack(cores.sums())
        if job.with_footprints:
            footprints = footprints + footprints_of(cores, job.scanner.reader.mosaic.frame)
    checkpoint.add(entries)
    checkpoint.finish_window(footprints)


def detect(
    plan: Plan,
    path: Path,
    device: Device = Device.AUTO,
    progress: Progress = silent,
    take_footprints: Callable[[Sequence[Footprint]], None] | None = None,
    threads: int | None = None,
    unfinished: Path | None = None,
    scheduler: str = "",
    tell: Callable[[str], None] = lambda line: None,
) -> str:
    """Write the building grid, and return the name of the device that ran.

    A run that stops leaves its work in the folder `unfinished`, if there is one, and the same run goes on from there.
    """
    if scheduler and any(image.may_change for image in plan.images):
        raise ClusterError(
            tr("A cluster cannot read online layers. Use files, or leave the scheduler's address empty.")
        )
    detector, total, share = plan.detector, sum(map(len, plan.windows)), 0.0
    record = {
        "measure": detector.measure,
        "model": detector.name,
        "imagery": [image.name for image in plan.images],
        "settings": {"window_px": plan.window_px, **detector.settings()},
        "fingerprint": plan.fingerprint(),
    }
    passes = [
        (detector.scanner(MosaicReader(mosaic, lambda: progress(share)), device), windows)
        for mosaic, windows in zip(plan.mosaics, plan.windows)
        if windows
    ]
    device_name = f"Dask cluster at {scheduler}" if scheduler else passes[0][0].device_name
    packer, with_footprints = Packer(plan.box, detector.bands), take_footprints is not None
    with ExitStack() as stack:
        folder = unfinished or stack.enter_context(scratch_beside(path))
        key = plan.fingerprint(passes[0][0].device_name, with_footprints)
        checkpoint = stack.enter_context(checkpoint_in(folder, key, packer))
        resumed = (
            tr("Going on from an earlier run, which had done {done:.0%}.", done=checkpoint.done / total)
            if checkpoint.done
            else ""
        )
        tell(" ".join([tr("Device: {device_name}.", device_name=device_name), resumed]).strip())
        in_order = stack.enter_context(workers(scheduler, threads, lambda: progress(share)))
        earlier: list[tuple[Scanner, Box]] = []
        passed = 0
        try:
            for scanner, windows in passes:
                job = WindowJob(scanner, packer, plan.fractions, plan.buffer_m, tuple(earlier), with_footprints)
                left = windows[checkpoint.done - passed :]
                with closing(in_order(job, left)) as results:
                    for placement, result in zip(left, results):
                        _enter(checkpoint, job, placement, result, placement is windows[-1])
                        share = 0.98 * checkpoint.done / total
                        progress(share)
                passed += len(windows)
                earlier.append((scanner, Box.union(window.box for window in windows)))
        except CancelledError:
            checkpoint.commit()
            raise
        checkpoint.commit()
        seen_anything = checkpoint.has(SEEN)
        if seen_anything and take_footprints:
            for footprints in checkpoint.footprints():
                progress(share)
                take_footprints(footprints)
        if seen_anything:
            checkpoint.save(
                path, {**record, "device": device_name}, stage(progress, 0.98, 1), detector.counts_buildings
            )
    if not seen_anything:
        raise plan.miss()
    return device_name
