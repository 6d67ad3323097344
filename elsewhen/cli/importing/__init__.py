"""`elsewhen import`: scenarios from a user's own material."""

import typer

from elsewhen.cli.importing import figures, story

app = typer.Typer(help="Turn your own tables and texts into scenarios that are ready to run.", no_args_is_help=True)
for command in (figures.series, figures.panel, story.story):
    app.command()(command)
