"""Where elsewhen keeps what belongs to the user rather than to a project."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    return Path(os.environ.get("ELSEWHEN_HOME") or platformdirs.user_cache_path("elsewhen")).absolute()
