"""dvc.yaml: writing it, and making sure that it watches all that a stage reads."""

import os
from pathlib import Path
from typing import Any

from elsewhen.errors import IncompleteError, InputError, Problem, listed, shown
from elsewhen.files.atomic import write_text
from elsewhen.files.documents import read_documents
from elsewhen.files.syntax import dump_yaml
from elsewhen.progress import warn_once
from elsewhen.tasks.job import RESULTS, Job
from elsewhen.tasks.stages import METRICS, PLOTS, Stage, code_version, stages

VERSION_FILE = "elsewhen.version"
"""In a project that has no source of ours, DVC watches this record of the installed code."""


def pipeline(*, with_source: bool) -> str:
    """The text of dvc.yaml, for this source tree or for a project that has elsewhen installed."""
    # The source tree's own environment is found even where it has not been activated.
    command = 'PATH="$PATH:.venv/bin" elsewhen' if with_source else "elsewhen"
    described: dict[str, Any] = {}
    for name, stage in stages().items():
        code = stage.code if with_source else (VERSION_FILE,)
        described[name] = {
            "cmd": f"{command} stage {name}",
            "params": stage.sections,
            "deps": [*stage.folders, *(f"{RESULTS}/{file}" for file in stage.reads), *code],
            "outs": [f"{RESULTS}/{file}" for file in (*stage.writes, stage.record) if file != METRICS],
        }
        if METRICS in stage.writes:  # It stays in git, so that `dvc metrics diff` works in a fresh clone.
            described[name]["metrics"] = [{f"{RESULTS}/{METRICS}": {"cache": False}}]
    plots = [
        {f"{RESULTS}/{table}": {"template": f"{RESULTS}/{template}", "x": "x", "y": "value"}}
        for table, template in PLOTS.items()
    ]
    return dump_yaml({"stages": described, "plots": plots}, inline=False)


def record_version(root: Path) -> None:
    write_text(root / VERSION_FILE, code_version() + "\n")


def require_watched(job: Job, stage: Stage) -> None:
    """DVC would take a stale result for a current one if it missed an input or a new release."""
    path = job.root / "dvc.yaml"
    if not path.exists() or job.out != job.root / RESULTS:
        return
    document = next(iter(read_documents(path)), None)
    try:
        deps = [str(dep) for dep in document.data["stages"][stage.name]["deps"]] if document else None
    except (KeyError, TypeError):
        deps = None
    if document is None or deps is None:
        return  # This dvc.yaml runs something else.
    watched = [_normal(job.root / dep) for dep in deps]
    for file in map(_normal, stage.inputs(job)):
        is_installed_code = file.suffix == ".py" and (
            "site-packages" in file.parts or not file.is_relative_to(job.root)
        )
        if file.exists() and not is_installed_code and not any(file.is_relative_to(dep) for dep in watched):
            readers = listed(name for name, other in stages().items() if other.inputs is stage.inputs)
            move = "" if file.suffix == ".py" else f", or move it into {stage.folders[0]}/"
            found = f"DVC does not watch {shown(file)}, so it would miss a change to it."
            remedy = f"Add {job.relative(file)} to the `deps` of {readers}{move}."
            raise InputError(Problem(document.where(("stages", stage.name, "deps")), f"{found} {remedy}"))
    outs = document.data["stages"][stage.name].get("outs") or ()
    if lacking := [file for file in stage.writes if file != METRICS and f"{RESULTS}/{file}" not in outs]:
        warn_once(
            f"dvc.yaml does not version {listed(lacking)}. If it is from an earlier release, delete it and run "
            "`elsewhen init .`, which writes a new one and keeps all else."
        )
    if VERSION_FILE in deps:
        _require_recorded_version(job, stage)


def _normal(path: Path) -> Path:
    return Path(os.path.normpath(path))


def _require_recorded_version(job: Job, stage: Stage) -> None:
    path = job.root / VERSION_FILE
    recorded = path.read_text(encoding="utf-8").strip() if path.exists() else "unknown"
    if recorded != code_version():
        record_version(job.root)
        if stage.reads:
            raise IncompleteError(
                f"The earlier stages were run by elsewhen {recorded}, and this is {code_version()}. "
                f"{VERSION_FILE} now says so. Run `dvc repro` again: it reruns them, and replays their calls."
            )
