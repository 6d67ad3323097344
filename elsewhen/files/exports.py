"""Tables that people open in a spreadsheet. No text in them can act as a formula."""

from pathlib import Path

import polars as pl

from elsewhen.files.atomic import write_text


def write_csv(path: Path, rows: pl.DataFrame) -> None:
    """Text that starts like a formula gets an apostrophe in front. Excel needs a BOM to read more than ASCII."""
    text = rows.with_columns(pl.col(pl.String).str.replace(r"^([=+\-@\t\r])", "'$1")).write_csv()
    write_text(path, text if text.isascii() else f"\ufeff{text}")
