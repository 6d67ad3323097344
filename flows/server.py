"""Finds the Prefect server, or starts one on loopback that all runs share and that stops when it is idle."""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from uuid import uuid4

from filelock import FileLock

from elsewhen.errors import IncompleteError
from elsewhen.home import home
from elsewhen.processes import has_ended, identify
from elsewhen.progress import log

START_WITHIN_S = 180

# The server needs no key of the user's, so it gets none.
_PASSED_ON = ("PATH", "HOME", "LANG", "LC_", "TZ", "TMP", "TEMP", "SYSTEMROOT", "USER", "PYTHON", "LD_", "ELSEWHEN_")


class State:
    """The server's files. Each machine and each version of Prefect has its own, since they cannot share a database."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home() / "prefect" / f"{version('prefect')}-{socket.gethostname()}"
        self.address, self.leases, self.log = (self.folder / name for name in ("server.json", "leases", "server.log"))
        self.lock = FileLock(self.folder / "server.lock")
        """Held to take a lease and to decide on stopping, so that the two cannot cross."""

    def running(self) -> tuple[str, int] | None:
        """The address and the process id of a server that is up."""
        try:
            known = json.loads(self.address.read_bytes())
        except (OSError, ValueError):
            return None
        return None if has_ended(known["process"]) else (known["url"], known["pid"])

    def in_use(self) -> bool:
        for lease in self.leases.iterdir():
            with suppress(FileNotFoundError):
                if not has_ended(lease.read_text(encoding="utf-8")):
                    return True
                lease.unlink()
        return False


def own_api_url() -> str | None:
    return os.environ.get("PREFECT_API_URL") or None


@contextmanager
def api_url() -> Iterator[str]:
    """Our own server stays up for as long as the block runs."""
    if url := own_api_url():
        yield url
        return
    state = State()
    lease = state.leases / uuid4().hex
    try:
        state.leases.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise IncompleteError(
            f"{state.folder} cannot be written: {error.strerror}. Set ELSEWHEN_HOME to a folder that can."
        ) from None
    try:
        with state.lock:
            lease.write_text(identify(), encoding="utf-8")
            url, _ = state.running() or _start(state)
        if any(name.lower() in ("http_proxy", "all_proxy") for name in os.environ):
            _bypass_proxy()
        yield f"{url}/api"
    finally:
        lease.unlink(missing_ok=True)


def _bypass_proxy() -> None:
    hosts = (os.environ.get("no_proxy") or os.environ.get("NO_PROXY") or "").split(",")
    os.environ["no_proxy"] = ",".join(dict.fromkeys(filter(None, [*hosts, "127.0.0.1"])))


def _start(state: State) -> tuple[str, int]:
    log.info("Starting a Prefect server on this machine. It stops by itself when idle.")
    with state.log.open("wb") as output:
        process = subprocess.Popen(
            [sys.executable, "-m", "elsewhen.flows.daemon"],
            cwd=state.folder,
            env={name: value for name, value in os.environ.items() if name.startswith(_PASSED_ON)},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    deadline = time.monotonic() + START_WITHIN_S
    try:
        while process.poll() is None and time.monotonic() < deadline:
            if running := state.running():
                process.returncode = 0  # It outlives us on purpose, which Popen would warn of.
                return running
            time.sleep(0.05)
    finally:
        if process.returncode is None:
            process.terminate()
    raise IncompleteError(
        f"The Prefect server did not start. Its log is {state.log}. PREFECT_API_URL can name another."
    )
