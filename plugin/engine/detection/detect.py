"""Run a plan: stream its windows through the detector into a building grid."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Callable

from ..box import Box
from ..building_grid import SEEN
from ..errors import CancelledError, ClusterError
from ..imagery.reader import MosaicReader
from ..language import tr
from ..ledger import Packer
from ..parallel import workers
from ..progress import Progress, silent, stage
from ..staging import scratch_beside
from .detector import Finder
from .devices import Device
from .footprints import Footprint, footprints_of
from .journal import Journal, journal_in
from .placement import Placement
from .plan import Plan
from .window import Findings, WindowJob


def _enter(journal: Journal, job: WindowJob, placement: Placement, findings: Findings | None, is_last: bool) -> None:
    """Add what a window found, and the buildings cut by seams that it completes."""
    entries, footprints, cut = findings or ([], [], None)
    mended = journal.seams.add(placement.window, cut) if cut else []
    for cores in mended + (journal.seams.rest() if is_last else []):
        entries = entries + job.packer.pack(cores.sums())
        if job.with_footprints:
            footprints = footprints + footprints_of(cores, job.finder.reader.mosaic.frame)
    journal.add(entries)
    journal.finish_window(footprints)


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
        (detector.finder(MosaicReader(mosaic, lambda: progress(share)), device), windows)
        for mosaic, windows in zip(plan.mosaics, plan.windows)
        if windows
    ]
    device_name = f"Dask cluster at {scheduler}" if scheduler else passes[0][0].device_name
    packer, with_footprints = Packer(plan.box, detector.bands), take_footprints is not None
    with ExitStack() as stack:
        folder = unfinished or stack.enter_context(scratch_beside(path))
        key = plan.fingerprint(passes[0][0].device_name, with_footprints)
        journal = stack.enter_context(journal_in(folder, key, packer))
        resumed = (
            tr("Going on from an earlier run, which had done {done:.0%}.", done=journal.done / total)
            if journal.done
            else ""
        )
        tell(" ".join([tr("Device: {device_name}.", device_name=device_name), resumed]).strip())
        in_order = stack.enter_context(workers(scheduler, threads, lambda: progress(share)))
        earlier: list[tuple[Finder, Box]] = []
        passed = 0
        try:
            for finder, windows in passes:
                job = WindowJob(finder, packer, plan.coverage, plan.buffer_m, tuple(earlier), with_footprints)
                left = windows[journal.done - passed :]
                with closing(in_order(job, left)) as results:
                    for placement, findings in zip(left, results):
                        _enter(journal, job, placement, findings, placement is windows[-1])
                        share = 0.98 * journal.done / total
                        progress(share)
                passed += len(windows)
                earlier.append((finder, Box.union(window.box for window in windows)))
        except CancelledError:
            journal.commit()
            raise
        journal.commit()
        seen_anything = journal.has(SEEN)
        if seen_anything and take_footprints:
            for footprints in journal.footprints():
                progress(share)
                take_footprints(footprints)
        if seen_anything:
            journal.save(path, {**record, "device": device_name}, stage(progress, 0.98, 1), detector.counts_buildings)
    if not seen_anything:
        raise plan.miss()
    return device_name
