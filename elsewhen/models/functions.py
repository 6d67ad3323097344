"""A subject that is the user's own function. It stands where a model would, so every engine works with it."""

import asyncio
import importlib
import importlib.machinery
import importlib.util
import inspect
import json
import sys
import time
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from pathlib import Path
from typing import Any

from elsewhen import hashes
from elsewhen.errors import InputError, Problem
from elsewhen.models.calls import Answer, CallFailed, Cause, Request
from elsewhen.models.failures import redacted
from elsewhen.params import Subject


@dataclass(frozen=True)
class Question:
    """What a `python` subject is called with. It returns its reply as text, or as what `json.dumps` takes."""

    messages: list[dict[str, str]]
    """The prompt, as a chat model would get it."""
    schema: Mapping[str, Any] | None
    """The JSON Schema of the reply."""
    facts: dict[str, Any]
    """What the prompt says, as data."""
    seed: int
    """The sample's own, and the same in every arm."""


def source_of(label: str, subject: Subject, root: Path) -> list[Path]:
    """The Python files of the function's module or package, which is looked for beside params.yaml first."""
    package = str(subject.python).partition(":")[0].partition(".")[0]
    importlib.invalidate_caches()
    spec = importlib.machinery.PathFinder.find_spec(package, [str(root)]) or importlib.util.find_spec(package)
    if spec is None:
        raise InputError(
            Problem(f"models.{label}.python", f"there is no module {package} beside params.yaml or installed.")
        )
    places = spec.submodule_search_locations or [spec.origin or ""]
    return [file for file in hashes.files_in(Path(place) for place in places if place) if file.suffix == ".py"]


class Function:
    def __init__(self, label: str, subject: Subject, root: Path) -> None:
        self.label, self.subject, self._root = label, subject, root
        self.endpoint = f"python:{label}"
        self.identity = [subject.python, hashes.of_contents(source_of(label, subject, root))]

    def most_cost(self, size: int) -> float:
        return 0.0

    async def call(self, request: Request, seed: int, timeout_s: float) -> Answer:
        """A plain function runs alone, so that global state cannot mix samples. An async one runs concurrently."""
        facts = request.facts.model_dump(mode="json") if request.facts else {}
        function, started = self._function, time.monotonic()
        try:
            reply = function(Question(request.chat(), request.schema, facts, seed))
            if inspect.isawaitable(reply):
                reply = await asyncio.wait_for(reply, timeout_s)
            text = reply if isinstance(reply, str | None) else json.dumps(reply, ensure_ascii=False, default=_listed)
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            raised = f"{self.subject.python} raised {error!r} at {Path(frame.filename).name}:{frame.lineno}."
            raise CallFailed(Cause.ERROR, redacted(raised, self.subject)) from None
        if not text:
            return Answer(None, Cause.EMPTY, "The function returned nothing.", cost_usd=0.0)
        return Answer(text, version=str(self.identity[1])[:12], cost_usd=0.0, seconds=time.monotonic() - started)

    @cached_property
    def _function(self) -> Callable[[Question], Any]:
        module, _, name = str(self.subject.python).partition(":")
        if str(self._root) not in sys.path:
            sys.path.insert(0, str(self._root))
        package, version = module.partition(".")[0], str(self.identity[1])
        if _loaded.setdefault(package, version) != version:
            # The source was edited since this process imported it, as happens in a notebook.
            for stale in [known for known in sys.modules if known.partition(".")[0] == package]:
                del sys.modules[stale]
            _loaded[package] = version
        try:
            function: Any = reduce(getattr, name.split("."), importlib.import_module(module))
        except Exception as error:
            detail = redacted(f"`python`: {self.subject.python} cannot be loaded: {error!r}", self.subject)
            raise CallFailed(Cause.SETTING, detail) from None
        return function  # type: ignore[no-any-return]


_loaded: dict[str, str] = {}


def _listed(value: Any) -> Any:
    """numpy's numbers and arrays."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"its reply holds a {type(value).__name__}, which JSON cannot")
