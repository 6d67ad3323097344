"""Each stage leaves a record: what it ran on, what it wrote, and what it took. No later stage depends on it."""

from datetime import datetime
from typing import Literal

from pydantic import ValidationError

from elsewhen import hashes
from elsewhen.files.atomic import write_json
from elsewhen.frozen import Frozen
from elsewhen.models.usage import Usage, merged
from elsewhen.tasks.job import Job
from elsewhen.tasks.stages import Stage, code_hash, stages


class Work(Frozen):
    """What a stage tells of its run."""

    summary: str
    usage: dict[str, Usage] = {}
    inputs: dict[str, str | None] = {}
    """The hashes of files that it came to know only by reading, by their path from params.yaml."""


class Record(Work):
    format: Literal[1] = 1
    fingerprint: str
    outputs: dict[str, str | None]
    started: datetime
    seconds: float


def fingerprint(job: Job, stage: Stage) -> str:
    return hashes.of_value(
        [
            job.params.model_dump_json(include=set(stage.sections)),
            {name: hashes.of_file(job.out / name) for name in stage.reads},
            {job.relative(path): hashes.of_file(path) for path in stage.inputs(job)},
            code_hash(*stage.code),
        ]
    )


def read_record(job: Job, stage: Stage) -> Record | None:
    try:
        return Record.model_validate_json((job.out / stage.record).read_bytes())
    except (OSError, ValidationError):
        return None


def write_record(job: Job, stage: Stage, work: Work, ran_on: str, started: datetime) -> None:
    record = Record(
        **dict(work),
        fingerprint=ran_on,
        outputs={name: hashes.of_file(job.out / name) for name in stage.writes},
        started=started,
        seconds=round((datetime.now(started.tzinfo) - started).total_seconds(), 3),
    )
    write_json(job.out / stage.record, record.model_dump(mode="json"))


def is_current(job: Job, stage: Stage) -> bool:
    record = read_record(job, stage)
    return (
        record is not None
        and record.fingerprint == fingerprint(job, stage)
        and all(hashes.of_file(job.out / name) == known for name, known in record.outputs.items())
        and all(hashes.of_file(job.path(name)) == known for name, known in record.inputs.items())
    )


def records(job: Job) -> dict[str, Record]:
    return {name: record for name, stage in stages().items() if (record := read_record(job, stage))}


def usage_of(found: dict[str, Record]) -> dict[str, Usage]:
    return merged(*(record.usage for record in found.values()))
