"""A cap on spending that holds under concurrency: each call first reserves the most that it could cost."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from elsewhen.models.calls import CallFailed, Cause


class Budget:
    def __init__(self, usd: float, counted: Iterable[str] = ()) -> None:
        """`usd` is what is left once the calls with the keys in `counted` are paid for."""
        self._left, self._counted = usd, set(counted)
        self._reserved: list[float] = []
        self._settled = asyncio.Event()

    @asynccontextmanager
    async def reserve(self, usd: float) -> AsyncIterator[None]:
        """Waits for calls under way, which mostly cost far less than they reserved."""
        while usd > 0 and sum(self._reserved) + usd > self._left:
            if usd > self._left:
                raise CallFailed(Cause.BUDGET, "`runtime.budget_usd` leaves too little for the next call.")
            self._settled.clear()
            await self._settled.wait()
        self._reserved.append(usd)
        try:
            yield
        finally:
            self._reserved.remove(usd)
            self._settled.set()

    def count(self, key: str, usd: float) -> None:
        """Counts an answer once, whether this run bought it or another one did meanwhile."""
        if key not in self._counted:
            self._counted.add(key)
            self._left -= usd

    def lose(self, usd: float) -> None:
        self._left -= usd
