"""Prompt templates. A file in the project's data/prompts takes the place of the suite's own of that name."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, TemplateError, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from elsewhen.errors import InputError, Problem, shown
from elsewhen.scenarios.units import plain


def _shown_value(value: object) -> str:
    return plain(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)


class Prompts:
    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders
        self._templates = ImmutableSandboxedEnvironment(
            loader=FileSystemLoader(folders, encoding="utf-8-sig"),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._templates.filters["value"] = _shown_value

    def render(self, name: str, **facts: Any) -> str:
        try:
            return self._templates.get_template(f"{name}.jinja").render(facts).strip()
        except (TemplateError, TypeError, UnicodeError) as error:
            candidates = [folder / f"{name}.jinja" for folder in self._folders]
            where = shown(next((path for path in candidates if path.exists()), candidates[-1]))
            line = f":{error.lineno}" if isinstance(error, TemplateSyntaxError) else ""
            raise InputError(Problem(where + line, f"{error}. This template is given: {', '.join(facts)}.")) from None
