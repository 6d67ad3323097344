"""The Prefect flows, and the server that they report to."""

import elsewhen.tasks  # noqa: F401  (turns Prefect's telemetry off before anything here imports it)
