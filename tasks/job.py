"""What a run is asked to do: its settings, and where its files are."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from elsewhen import suites
from elsewhen.errors import InputError, suggest
from elsewhen.files.documents import Document
from elsewhen.home import home
from elsewhen.models.prompts import Prompts
from elsewhen.params import FLOOR_PREFIX, Params, Subject, SuiteParams, read_params
from elsewhen.suites.contract import AnySuite
from elsewhen.suites.registry import Registry, read_registry

RESULTS = "data/results"
PROMPTS = "data/prompts"


@dataclass(frozen=True)
class Job:
    root: Path
    """The folder of params.yaml, which its paths are relative to."""
    out: Path
    params: Params

    def path(self, written: str) -> Path:
        return self.root / Path(written).expanduser()

    def relative(self, path: Path) -> str:
        return (path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix()

    @property
    def scenario_paths(self) -> list[Path]:
        return [self.path(written) for written in self.params.normalize.scenarios]

    @property
    def cache(self) -> Path:
        return self.path(self.params.runtime.cache) if self.params.runtime.cache else home() / "calls"

    def require_scenarios(self) -> None:
        if self.params.normalize == Params().normalize and not self.scenario_paths[0].exists():
            raise InputError(
                f"There are no scenarios: {self.relative(self.scenario_paths[0])} does not exist. Start a project with "
                "`elsewhen init DIR`, or name your own with `--set normalize.scenarios=PATH`."
            )

    def registry(self) -> Registry:
        self.require_scenarios()
        return read_registry(self.scenario_paths)

    def settings(self, suite: AnySuite) -> SuiteParams:
        return self.params.suites.get(suite.name, SuiteParams())

    def samples(self, suite: AnySuite) -> int:
        return self.settings(suite).samples or suite.samples

    def plans(self, suite: AnySuite, arm: str) -> bool:
        chosen = self.settings(suite).arms
        return chosen is None or arm in (suite.baseline_arm, *chosen)

    def prompt_folders(self, suite: AnySuite) -> list[Path]:
        return [self.path(PROMPTS) / suite.name, suite.folder / "prompts"]

    def prompts(self, suite: AnySuite) -> Prompts:
        return Prompts(self.prompt_folders(suite))

    def listed(self, suite: AnySuite) -> dict[str, Subject]:
        """The subjects that are reported. With none in params, these are the suite's references."""
        models = self.params.models or {name: Subject(builtin=name) for name in suite.references}
        return {label: subject for label, subject in models.items() if subject.builtin in (None, *suite.references)}

    def floor(self, suite: AnySuite) -> str:
        own = (label for label, subject in self.listed(suite).items() if subject.builtin == suite.floor)
        return next(own, FLOOR_PREFIX + suite.floor)

    def subjects(self, suite: AnySuite) -> dict[str, Subject]:
        """The subjects that are played: the floor too, listed or not."""
        return self.listed(suite) | {self.floor(suite): Subject(builtin=suite.floor)}


def load_job(source: Path | Mapping[str, Any] | None, overrides: Mapping[str, Any], out: Path | None = None) -> Job:
    params, document = read_params(source, overrides)
    root = document.path.absolute().parent
    job = Job(root, out.absolute() if out else root / RESULTS, params)
    _check(job, document)
    if document.errors:
        raise InputError(*document.errors)
    return job


def _check(job: Job, document: Document) -> None:
    installed = suites.installed()
    for name in job.params.suites.keys() - installed.keys():
        document.error(("suites", name), f"no suite {name} is installed. {suggest(name, installed)}")
    references = [name for suite in installed.values() for name in suite.references]
    for label, subject in job.params.models.items():
        if subject.builtin and subject.builtin not in references:
            hint = suggest(subject.builtin, references)
            document.error(("models", label, "builtin"), f"there is no reference {subject.builtin}. {hint}")
        if subject.recorded and not job.path(subject.recorded).is_file():
            document.error(("models", label, "recorded"), f"there is no file {job.path(subject.recorded)}.")
    if job.out.exists() and not job.out.is_dir():
        raise InputError(f"{job.out} is a file. The results need a folder.")
