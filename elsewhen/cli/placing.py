"""Puts new scenarios into a project's folder, ready to run. Nothing that is there is overwritten."""

import shlex
import sys
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from elsewhen.cli.init import STARTER_PARAMS
from elsewhen.errors import InputError, shown
from elsewhen.files.atomic import write_text
from elsewhen.files.syntax import dump_yaml


def suite_folder(to: Path, suite: str) -> Path:
    if to.exists() and not to.is_dir():
        raise InputError(f"--to: {to} is a file. Name a folder.")
    return to / "data" / "scenarios" / suite


def place(to: Path, suite: str, name: str, scenarios: Sequence[Mapping[str, Any]]) -> Path:
    """Where the file is there with other contents, these scenarios become its next version."""
    for version in count(1):
        path = suite_folder(to, suite) / (f"{name}.v{version}.yaml" if version > 1 else f"{name}.yaml")
        numbered = [{"scenario_id": own["scenario_id"], "version": version} | dict(own) for own in scenarios]
        text = "---\n".join(map(dump_yaml, numbered))
        if not path.exists():
            write_text(path, text)
            if version > 1:
                print(f"{name} was there already, so this is its version {version}, which now runs.", file=sys.stderr)
            return path
        if path.read_bytes() == text.encode() and not path.with_name(f"{name}.v{version + 1}.yaml").exists():
            break
    return path


def ensure_params(to: Path, text: str | None = None) -> Path:
    params, text = to / "params.yaml", text or STARTER_PARAMS.read_text(encoding="utf-8")
    if not params.exists():
        write_text(params, text)
    elif params.read_bytes() != text.encode():
        print(f"Kept your {shown(params)}.", file=sys.stderr)
    return params


def typed(path: Path) -> str:
    return shlex.quote(shown(path))
