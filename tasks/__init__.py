"""One module a stage: read tables, ask the suite, write tables. Only those modules import Prefect."""

import os

# Prefect reads these when it is imported.
os.environ.setdefault("DO_NOT_TRACK", "1")
os.environ.setdefault("PREFECT_SERVER_ANALYTICS_ENABLED", "false")
