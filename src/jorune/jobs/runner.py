"""Running slow work only if the cache lacks its result."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from jorune.jobs.cache import Cache, Kept
from jorune.jobs.pool import Result, WorkerPool


@dataclass(frozen=True)
class CachedRunner:
    """A cache, and the pool that does what it lacks. With no pool, this process does that."""

    cache: Cache = field(default_factory=Cache)
    pool: WorkerPool | None = None

    async def run(self, work: Callable[..., Result], *args: Any, **keys: Any) -> Result:
        """Return `work(*args)`, and keep nothing. The `keys` are those of `WorkerPool.run`."""
        return await self.pool.run(work, *args, **keys) if self.pool else work(*args)

    async def kept(self, key: str, work: Callable[..., Kept], *args: Any, after: str = "") -> Kept:
        """Return the facts and bytes that `work` gives, which its `key` must settle."""
        known = self.cache.get(key)
        return known or self.cache.put(key, *await self.run(work, *args, key=key, after=after))
