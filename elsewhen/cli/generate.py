"""`elsewhen generate`: fresh scenarios, in a folder that is ready to run."""

import secrets
import sys
from pathlib import Path
from typing import Annotated

import typer

from elsewhen.errors import InputError, counted, shown, suggest

MOST_SCENARIOS = 100_000


def generate(
    suite: Annotated[str, typer.Argument(help="The suite to make scenarios for, such as worlds.")],
    to: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, or a project's.")],
    count: Annotated[int, typer.Option(min=1, max=MOST_SCENARIOS, metavar="N", help="How many.")] = 50,
    seed: Annotated[
        int | None,
        typer.Option(min=0, metavar="S", help="The same seed gives the same scenarios. By default a new one."),
    ] = None,
) -> None:
    """Make scenarios that no model can have seen, and a params.yaml to run them. No file is overwritten."""
    from elsewhen import suites
    from elsewhen.cli.placing import ensure_params, suite_folder, typed
    from elsewhen.files.atomic import write_text
    from elsewhen.files.syntax import dump_yaml
    from elsewhen.progress import bar

    if suite not in suites.installed():
        raise InputError(f"No suite {suite} is installed. {suggest(suite, suites.installed())}")
    seed, folder = secrets.randbelow(10**9) if seed is None else seed, suite_folder(to, suite)
    with bar("generate", count) as advance:
        for number in range(1, count + 1):
            if (scenario := suites.installed()[suite].generate(seed, number)) is None:
                raise InputError(f"The suite {suite} cannot generate scenarios.")
            path, text = folder / f"{scenario['scenario_id']}.yaml", dump_yaml(scenario)
            if not path.exists():
                write_text(path, text)
            elif path.read_bytes() != text.encode():
                print(f"Kept your {shown(path)}, which is not what this seed gives.", file=sys.stderr)
            advance()
    params = ensure_params(to)
    print(f"{shown(folder)} holds {counted(count, 'invented scenario')} from seed {seed}.")
    print(f"To score them: elsewhen run --params {typed(params)}")
