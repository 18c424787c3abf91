"""The jobs that algorithms are grouped by, in the dock's Tools tab and in the Processing toolbox."""

from __future__ import annotations

from enum import Enum

from ..engine.runtime.language import stored


class Job(Enum):
    """What a user is trying to get done, in the order of the work."""

    BUILDINGS = stored("Get the buildings")
    PEOPLE = stored("Count people")
    CHECK = stored("Check the map")
    PLAN = stored("Plan field work")
    SHARE = stored("Hand it on")


ALGORITHMS_BY_JOB = {
    Job.BUILDINGS: ("getdata", "detect", "teach", "adapt", "classify", "gridfootprints", "gridsettlement"),
    Job.PEOPLE: ("estimate", "surveydesign", "people", "change", "targetgroups", "urban", "distance"),
    Job.CHECK: ("evaluate", "compare", "scoredetection", "households", "agreement", "verdicts"),
    Job.PLAN: ("settlements", "catchments", "sites", "workareas"),
    Job.SHARE: ("districtreports", "fieldpack", "export"),
}


def job_of(algorithm_name: str) -> Job:
    """The job of the algorithm with this name, such as `people`. One that is not listed is a way to hand results on."""
    return next((job for job, names in ALGORITHMS_BY_JOB.items() if algorithm_name in names), Job.SHARE)
