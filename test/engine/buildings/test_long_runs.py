"""Resuming, and clusters."""

import asyncio
import os
import subprocess
import sys
from contextlib import suppress

import numpy as np
import psutil
import pytest
from distributed import LocalCluster

from hearth.plugin.engine.buildings.choices import Choices
from hearth.plugin.engine.buildings.detect import detect
from hearth.plugin.engine.buildings.plan import Plan
from hearth.plugin.engine.imagery.image import ImageSource
from hearth.plugin.engine.inference.model_file import ModelSettings
from hearth.plugin.engine.runtime.errors import CancelledError, ClusterError, OutputError
from hearth.test.builders import read_grid

KILLED = """
import os, sys
from pathlib import Path
from hearth.plugin.engine.buildings import checkpoint, detect, plan
checkpoint.COMMIT_EVERY_S = 0
whole = plan.Plan([plan.ImageSource(sys.argv[1], "a")], window_px=192)
detect.detect(whole, Path("grid.tif"), progress=lambda done: done > 0.5 and os._exit(9),
    take_footprints=list, unfinished=Path("kept"))
"""


def run(folder, sample, choices=None, **options):
    footprints, told = [], []
    plan = Plan([ImageSource(str(sample.image), "a")], choices=choices, window_px=192)
    detect(
        plan,
        folder / "grid.tif",
        take_footprints=footprints.extend,
        unfinished=folder / "kept",
        tell=told.append,
        **options,
    )
    return np.array([band for _, band in sorted(read_grid(folder / "grid.tif").items())]).tobytes(), footprints, told[0]


@pytest.fixture(scope="module")
def whole(sample, tmp_path_factory):
    return run(tmp_path_factory.mktemp("whole"), sample)[:2]


def cancel_half_way(folder, sample):
    def progress(done):
        if done > 0.5:
            raise CancelledError

    with pytest.raises(CancelledError):
        run(folder, sample, progress=progress)


def kill_half_way(folder, sample):
    assert subprocess.run([sys.executable, "-c", KILLED, sample.image], cwd=folder).returncode == 9


@pytest.mark.parametrize("stop", [cancel_half_way, kill_half_way])
def test_a_stopped_run_goes_on_to_the_same_result(tmp_path, sample, whole, stop):
    stop(tmp_path, sample)
    assert not (tmp_path / "grid.tif").exists()
    *result, told = run(tmp_path, sample)
    assert "Going on from an earlier run, which had done 5" in told
    assert tuple(result) == whole
    assert not list((tmp_path / "kept").iterdir())


def test_other_settings_or_a_changed_file_start_afresh(tmp_path, sample):
    cancel_half_way(tmp_path, sample)
    assert run(tmp_path, sample, Choices(model_settings=ModelSettings(threshold=0.7)))[2] == "Device: CPU."
    os.utime(sample.image, ns=(0, sample.image.stat().st_mtime_ns + 1000))
    assert run(tmp_path, sample)[2] == "Device: CPU."


def test_a_damaged_checkpoint_starts_afresh(tmp_path, sample, whole):
    cancel_half_way(tmp_path, sample)
    next((tmp_path / "kept").iterdir()).write_bytes(b"garbage" * 1000)
    assert run(tmp_path, sample)[:2] == whole


def test_the_same_run_twice_at_once_is_refused(tmp_path, sample):
    with pytest.raises(OutputError, match="already running"):
        run(tmp_path, sample, threads=1, progress=lambda done: done > 0.9 and run(tmp_path, sample))


@pytest.fixture
def cluster():
    started = LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0")
    yield started
    with suppress(asyncio.TimeoutError):  # on a busy machine, Dask tires of waiting for a worker that it has killed
        started.close()


def test_a_cluster_gives_the_same_result_though_a_worker_dies(tmp_path, sample, whole, cluster):
    alive = [psutil.Process(cluster.workers[0].pid)]

    def progress(done):
        if done > 0.3 and alive:
            alive.pop().kill()

    assert run(tmp_path, sample, progress=progress, scheduler=cluster.scheduler_address)[:2] == whole
    assert not alive


def test_a_scheduler_that_is_no_address(tmp_path, sample):
    with pytest.raises(ClusterError, match="Cannot reach a Dask scheduler at nonsense://"):
        run(tmp_path, sample, scheduler="nonsense://")
