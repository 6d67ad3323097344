"""The call cache: one SQLite file that several processes can share. Each answer is stored as it arrives."""

import json
import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, Self

from elsewhen.errors import IncompleteError, InputError, Problem, shown
from elsewhen.models.calls import Answer, Cause
from elsewhen.processes import has_ended, identify

FORMAT = 1
FILE = "calls.sqlite"
LOCK_WAIT_S = 60
RESERVE_BYTES = 8 << 20

_ANSWER = "text, cause, detail, version, sent, input_tokens, output_tokens, cost_usd, seconds"
_TABLES = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS calls (
    key TEXT PRIMARY KEY, model TEXT NOT NULL, created REAL NOT NULL, text TEXT, cause TEXT, detail TEXT, version TEXT,
    sent TEXT NOT NULL, input_tokens INTEGER NOT NULL, output_tokens INTEGER NOT NULL, cost_usd REAL,
    seconds REAL NOT NULL
);
CREATE TABLE IF NOT EXISTS claims (
    key TEXT PRIMARY KEY, owner TEXT NOT NULL, expires REAL NOT NULL, reserved_usd REAL NOT NULL
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS unanswered (key TEXT NOT NULL, created REAL NOT NULL, reserved_usd REAL NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


@dataclass(frozen=True)
class Holding:
    """What the cache holds of one model."""

    model: str
    calls: int
    input_tokens: int
    output_tokens: int
    cost_usd: float | None
    oldest: float
    newest: float


class Cache:
    def __init__(self, folder: Path, *, across_machines: bool = False) -> None:
        self.path = folder / FILE
        self._owner = identify()
        self._reserve: IO[bytes] | None = None
        self._full: sqlite3.Error | None = None
        with self._guarded():
            folder.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(self.path, timeout=LOCK_WAIT_S, isolation_level=None)
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise InputError(
                    Problem(shown(self.path), f"has format {version}, from a later release. Upgrade elsewhen.")
                )
            # A write-ahead log is the quicker, but it needs memory that all users of the file share.
            if across_machines or not version:
                self._set_journal("DELETE" if across_machines else "WAL")
            if not version:
                self._db.executescript(_TABLES)
            self._db.execute("PRAGMA synchronous = NORMAL")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._db.close()
        if self._reserve:
            self._reserve.close()

    def get(self, key: str) -> Answer | None:
        with self._guarded():
            row = self._db.execute(f"SELECT {_ANSWER} FROM calls WHERE key = ?", (key,)).fetchone()
        if row is None:
            return None
        text, cause, detail, version, sent, *figures = row
        return Answer(text, cause and Cause(cause), detail, version, json.loads(sent), *figures)

    def claim(self, key: str, seconds: float, reserved_usd: float = 0.0) -> bool:
        """Takes the right to buy this call, unless a living process has it. `put` or `release` gives it back."""
        with self._guarded():
            if self._full:
                raise self._full
            self._reserve = self._reserve or _reserved_space(self.path.parent)
            claim = key, self._owner, time.time() + seconds, reserved_usd
            if self._db.execute("INSERT OR IGNORE INTO claims VALUES (?, ?, ?, ?)", claim).rowcount:
                return True
            self._end_abandoned("key = ?", key)
        return False

    def release(self, key: str, *, unanswered: bool = False) -> None:
        """`unanswered` says that the call went out and nothing came back, so that it may have been billed."""
        with suppress(sqlite3.Error):  # A claim that stays behind ends with this process.
            self._end_claim("key = ? AND owner = ?", (key, self._owner), unanswered=unanswered)

    def unanswered(self) -> dict[str, float]:
        """For each key, the most that its attempts without an answer can have cost: timed out, or killed."""
        with self._guarded():
            self._end_abandoned("reserved_usd > ?", 0)
            return dict(self._db.execute("SELECT key, sum(reserved_usd) FROM unanswered GROUP BY key"))

    def put(self, key: str, model: str, answer: Answer) -> None:
        said = answer.text, answer.cause, answer.detail, answer.version, json.dumps(answer.sent)
        row = key, model, time.time(), *said, answer.input_tokens, answer.output_tokens, answer.cost_usd, answer.seconds
        with self._guarded():
            try:
                self._store(row)
            except sqlite3.OperationalError as error:
                self._make_room(error)
                self._store(row)

    def holdings(self) -> list[Holding]:
        sums = "count(*), sum(input_tokens), sum(output_tokens), sum(cost_usd), min(created), max(created)"
        with self._guarded():
            return [Holding(*row) for row in self._db.execute(f"SELECT model, {sums} FROM calls GROUP BY model")]

    def prune(self, *, before: float, model: str | None, dry_run: bool) -> tuple[int, float]:
        """Removes calls, and gives their number and what they cost."""
        chosen, values = "FROM calls WHERE created < ? AND model = coalesce(?, model)", (before, model)
        with self._guarded():
            calls, cost = self._db.execute(f"SELECT count(*), total(cost_usd) {chosen}", values).fetchone()
            if not dry_run:
                self._db.execute(f"DELETE {chosen}", values)
                if model is None:
                    self._db.execute("DELETE FROM unanswered WHERE created < ?", (before,))
                self._db.execute("VACUUM")
        return calls, cost

    def _end_abandoned(self, among: str, value: object) -> None:
        claims = self._db.execute(f"SELECT key, owner, expires FROM claims WHERE {among}", (value,)).fetchall()
        for key, owner, expires in claims:
            if expires < time.time() or (owner != self._owner and has_ended(owner)):
                self._end_claim("key = ? AND expires = ?", (key, expires), unanswered=True)

    def _end_claim(self, which: str, values: tuple[object, ...], *, unanswered: bool) -> None:
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            if unanswered:
                lost = f"SELECT key, ?, reserved_usd FROM claims WHERE reserved_usd > 0 AND {which}"
                self._db.execute(f"INSERT INTO unanswered {lost}", (time.time(), *values))
            self._db.execute(f"DELETE FROM claims WHERE {which}", values)

    def _store(self, row: tuple[Any, ...]) -> None:
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            self._db.execute(f"INSERT OR REPLACE INTO calls VALUES ({', '.join('?' * len(row))})", row)
            self._db.execute("DELETE FROM claims WHERE key = ?", row[:1])

    def _make_room(self, error: sqlite3.Error) -> None:
        """On a full disk no further call starts, and those under way are stored in the space that was set aside."""
        self._full = error
        if self._reserve:
            self._reserve.close()

    def _set_journal(self, mode: str) -> None:
        deadline = time.monotonic() + LOCK_WAIT_S
        while True:
            try:
                self._db.execute(f"PRAGMA journal_mode = {mode}")
                return
            except sqlite3.OperationalError as error:  # This statement does not wait for a lock by itself.
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.05)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.OperationalError) as error:
            raise IncompleteError(
                f"The call cache {shown(self.path)} cannot be written: {error}. Free some space or choose another "
                "`runtime.cache`, and run the same command again."
            ) from error
        except sqlite3.DatabaseError as error:
            remedy = "Restore it from a copy, or choose another `runtime.cache`."
            raise InputError(
                Problem(shown(self.path), f"is damaged, or is no call cache: {error}. {remedy}")
            ) from error


def _reserved_space(folder: Path) -> IO[bytes]:
    file = tempfile.TemporaryFile(dir=folder, buffering=0)  # noqa: SIM115
    file.write(os.urandom(RESERVE_BYTES))  # Zeros would take no space on a file system that compresses.
    return file
