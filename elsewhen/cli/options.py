"""What the commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table

if TYPE_CHECKING:
    from elsewhen.tasks.job import Job

ParamsFile = Annotated[
    Path | None, typer.Option("--params", metavar="FILE", help="Settings. By default ./params.yaml.")
]
Assignments = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Replaces one setting: a dotted key and a YAML value. Repeatable."),
]
OutFolder = Annotated[
    Path | None,
    typer.Option("--out", metavar="DIR", help="Where results go. By default data/results beside the settings."),
]


def stdout() -> Console:
    console = Console(highlight=False, markup=False, emoji=False)
    if not console.is_terminal:
        console.width = max(console.width, 120)
    return console


def table(*headings: str, numbers_from: int | None = None) -> Table:
    rows = Table(*headings, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for i, column in enumerate(rows.columns):
        column.overflow = "fold"
        column.justify = "right" if numbers_from is not None and i >= numbers_from else "left"
    return rows


def job_from(params: Path | None, assignments: list[str] | None, out: Path | None = None) -> "Job":
    from elsewhen.params import parse_assignments
    from elsewhen.tasks.job import load_job

    return load_job(params, parse_assignments(assignments or []), out)
