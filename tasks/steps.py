"""How every Prefect task of ours is declared."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from prefect import Task, task
from prefect.cache_policies import NO_CACHE

P = ParamSpec("P")
R = TypeVar("R")


def step(name: str, run_name: str | None = None) -> Callable[[Callable[P, R]], Task[P, R]]:
    """Results live in the result folder and the call cache, so Prefect keeps none, and it retries nothing."""
    return task(name=name, task_run_name=run_name or name, cache_policy=NO_CACHE, persist_result=False, retries=0)
