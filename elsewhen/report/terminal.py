"""The table that a run ends with."""

from collections.abc import Mapping
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from elsewhen.report.content import Scoreboard, figure, remarks
from elsewhen.stats.terms import Metric

METRIC_WIDTH, SUBJECT_WIDTH = 33, 15


def show(board: Scoreboard, console: Console) -> None:
    models = board.models
    fit = max(1, (console.width - METRIC_WIDTH) // SUBJECT_WIDTH)
    tables = -(-len(models) // fit)
    each = -(-len(models) // tables)
    for arm, scores in board.by_arm().items():
        for start in range(0, len(models), each):
            own = models[start : start + each]
            table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
            title = f"{board.suite}{f', {arm}' if arm else ''}\n"
            table.add_column(Text(title), no_wrap=True)
            for model in own:
                table.add_column(
                    Text.assemble(model, (f"\n{board.kind(model)}", "dim not bold")), justify="right", overflow="fold"
                )
            for metric in board.metrics:
                row = [scores.get((model, metric.name)) for model in own]
                if any(score and score["value"] is not None for score in row):
                    floor = board.shared_floor(row)
                    table.add_row(_heading(metric, floor), *(_cell(score, with_floor=floor is None) for score in row))
            console.print(table)
            console.print()
    for remark in remarks(board):
        console.print(Text(remark))


def _heading(metric: Metric, floor: str | None) -> Text:
    mark = {"higher": " ↑", "lower": " ↓", None: ""}[metric.better]
    beside = f" floor {floor}" if floor not in (None, "n/a") else ""
    return Text.assemble((metric.name + mark, "bold"), beside, (f"\n  {metric.question}", "dim"))


def _cell(score: Mapping[str, Any] | None, *, with_floor: bool) -> Text:
    if score is None or score["value"] is None:
        return Text("n/a", "dim")
    below = "no interval" if score["low"] is None else f"{figure(score['low'])} … {figure(score['high'])}"
    if with_floor:
        below += f"\nfloor {figure(score['floor'])}"
    return Text.assemble((figure(score["value"]), "bold"), (f"\n{below}", "dim"))
