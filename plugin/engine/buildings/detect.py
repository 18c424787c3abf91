"""Run a plan: stream its windows through the detector into a building grid."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any, Callable

import numpy as np

from ..geometry.box import Box
from ..geometry.placement import Placement
from ..grids.building_grid import SEEN
from ..imagery.reader import MosaicReader
from ..inference.devices import Device
from ..runtime.errors import CancelledError, ClusterError
from ..runtime.language import tr
from ..runtime.parallel import InOrder, on_all_cores, workers
from ..runtime.progress import Progress, silent, stage
from ..runtime.staging import scratch_beside
from .checkpoint import Checkpoint, checkpoint_in
from .cores.outlines import Footprint, footprints_of
from .detector import Scanner
from .packing import Packer
from .plan import Plan
from .window import WindowJob, WindowResult

WINDOWS_SHARE = 0.98  # of the progress bar; the rest is for writing the grid

Pass = tuple[Scanner, Sequence[Placement]]  # one mosaic and its windows


def _add_window(
    checkpoint: Checkpoint, job: WindowJob, placement: Placement, result: WindowResult | None, *, is_last: bool
) -> None:
    """Add what a window found, and the buildings cut by seams that it completes."""
    entries, footprints, cut_cores = result or ([], [], None)
    completed = checkpoint.seams.add(placement.window, cut_cores) if cut_cores else []
    if is_last:
        completed = completed + checkpoint.seams.rest()
    for cores in completed:
        entries = entries + job.packer.pack(cores.sums(job.scanner.reader.mosaic.frame))
        if job.with_footprints:
            footprints = footprints + footprints_of(cores, job.scanner.reader.mosaic.frame)
    checkpoint.add(entries)
    checkpoint.finish_window(footprints)


def _scan(jobs: Sequence[WindowJob], window: tuple[int, Placement]) -> WindowResult | None:
    number, placement = window
    return jobs[number](placement)


def _run_windows(
    plan: Plan,
    passes: Sequence[Pass],
    checkpoint: Checkpoint,
    in_order: InOrder,
    *,
    with_footprints: bool,
    on_window: Callable[[], None],
) -> None:
    """Bring the checkpoint from where it stands to the last window of the last mosaic."""
    claims = [(scanner, Box.union(window.box for window in windows)) for scanner, windows in passes]
    edges = np.array([cells for _, cells in claims])
    jobs = []
    for number, (scanner, cells) in enumerate(claims):
        meets = ((edges[:number, :2] < cells[2:]) & (edges[:number, 2:] > cells[:2])).all(1)
        jobs.append(
            WindowJob(
                scanner=scanner,
                packer=checkpoint.packer,
                area=plan.fractions,
                buffer_m=plan.buffer_m,
                earlier=tuple(claims[earlier] for earlier in np.flatnonzero(meets)),
                with_footprints=with_footprints,
            )
        )
    # One queue for all the mosaics keeps the cores busy where each has a window or two.
    remaining = [(number, window) for number, (_, windows) in enumerate(passes) for window in windows][
        checkpoint.done :
    ]
    with closing(in_order(partial(_scan, jobs), remaining)) as results:
        for (number, placement), result in zip(remaining, results):
            _, windows = passes[number]
            _add_window(checkpoint, jobs[number], placement, result, is_last=placement is windows[-1])
            on_window()


def _passes(plan: Plan, device: Device, check_cancelled: Callable[[], None]) -> list[Pass]:
    """The first scanner loads the networks. The others only calibrate their imagery, side by side."""

    def pass_over(number: int) -> Pass:
        return plan.detector.scanner(MosaicReader(plan.mosaics[number], check_cancelled), device), plan.windows[number]

    first, *others = (number for number, windows in enumerate(plan.windows) if windows)
    return [pass_over(first), *on_all_cores(pass_over, others)]


def _record(plan: Plan) -> dict[str, Any]:
    """How the grid was made, for its metadata."""
    pixels_m = [max(image.pixel_m) for image in plan.images]
    return {
        "measure": plan.detector.measure,
        "model": plan.detector.name,
        "imagery": [image.name for image in plan.images],
        "pixel_m": [min(pixels_m), max(pixels_m)],
        "settings": {"window_px": plan.window_px, **plan.detector.settings()},
        "fingerprint": plan.fingerprint(),
        **({"overlapping": [plan.overlap.first.name, plan.overlap.second.name]} if plan.overlap else {}),
    }


def _opening_line(device_name: str, share_done: float) -> str:
    line = tr("Device: {device_name}.", device_name=device_name)
    if share_done:
        line += " " + tr("Going on from an earlier run, which had done {done:.0%}.", done=share_done)
    return line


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
    record: Mapping[str, Any] | None = None,
) -> str:
    """Write the building grid, and return the name of the device that ran.

    `take_footprints` gets the buildings' outlines in batches, once all windows are done, and `tell` gets lines for
    the log. Windows run on `threads` threads, or on the Dask cluster whose address is `scheduler`. A run that stops
    leaves its work in the folder `unfinished`, if there is one, and the same run goes on from there. `record`
    is added to the grid's own.
    """
    if scheduler and plan.may_change:
        raise ClusterError(
            tr("A cluster cannot read online layers. Use files, or leave the scheduler's address empty.")
        )
    record = {**_record(plan), **(record or {})}
    with_footprints = take_footprints is not None
    window_count = sum(map(len, plan.windows))
    share_done = 0.0

    def check_cancelled() -> None:
        progress(share_done)

    def on_window() -> None:
        nonlocal share_done
        share_done = WINDOWS_SHARE * checkpoint.done / window_count
        progress(share_done)

    passes = _passes(plan, device, check_cancelled)
    local_device = passes[0][0].device_name
    device_name = tr("Dask cluster at {address}", address=scheduler) if scheduler else local_device
    with ExitStack() as stack:
        folder = unfinished or stack.enter_context(scratch_beside(path))
        key = plan.fingerprint(local_device, with_footprints)
        checkpoint = stack.enter_context(checkpoint_in(folder, key, Packer(plan.box, plan.detector.bands)))
        tell(_opening_line(device_name, checkpoint.done / window_count))
        in_order = stack.enter_context(workers(scheduler, threads, check_cancelled))
        try:
            _run_windows(plan, passes, checkpoint, in_order, with_footprints=with_footprints, on_window=on_window)
        except CancelledError:
            checkpoint.commit()
            raise
        checkpoint.commit()
        if checkpoint.has(SEEN):
            if take_footprints:
                for footprints in checkpoint.footprints():
                    check_cancelled()
                    take_footprints(footprints)
            checkpoint.save(
                path,
                {**record, "device": device_name},
                stage(progress, WINDOWS_SHARE, 1),
                counts_buildings=plan.detector.counts_buildings,
            )
            return device_name
    # Raised only now, so that the checkpoint of a run that saw nothing is deleted and a later run looks again.
    raise plan.miss()
