"""Writes that leave the old file or the new one, never half of either."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from elsewhen.errors import IncompleteError, shown


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a path to write to, which takes the place of `path` if the block ends well."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield partial
        partial.replace(path)
    except OSError as error:
        raise IncompleteError(
            f"{shown(path)} could not be written: {error.strerror or error}. Mend that and run the same command again."
        ) from error
    finally:
        if partial.exists():
            partial.unlink()


def write_pieces(path: Path, pieces: Iterable[str]) -> None:
    with replacing(path) as partial, partial.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(pieces)


def write_text(path: Path, text: str) -> None:
    write_pieces(path, [text])


def write_json(path: Path, value: object) -> None:
    write_text(path, json.dumps(value, indent=2, ensure_ascii=False, allow_nan=False) + "\n")
