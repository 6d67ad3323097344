"""Peak memory of a run of 100,000 calls, from scenarios to reports."""

import sys

from benchmarks.measure import against, scratch, timed
from benchmarks.workload import write_project
from tests.endpoint import Endpoint


def main(calls: int = 100_000) -> None:
    with scratch() as (folder, _), Endpoint(keep=False) as endpoint:
        taken = timed(write_project(folder / "project", calls, endpoint.subject()), "elsewhen", "run")
    assert endpoint.count == calls, endpoint.count
    print(f"{calls:,} calls in {taken.seconds:.0f} s")
    against("Peak resident memory in MB", taken.peak_mb, at_most=1000)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
