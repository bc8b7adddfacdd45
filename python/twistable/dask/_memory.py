"""Dask counts mapped tables as a worker's own memory, and pauses or ends one that has too much.

Tables stay open, so such a worker would never get its work done.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import dask.config

from .._errors import OptionsError

if TYPE_CHECKING:
    from distributed import Client, Worker

# What a worker takes without tables: Python, Dask and a search.
_WORKER_BYTES = 150_000_000
# Every search has tables that fit in this.
_SMALL_TABLES_MB = 32
_REMEDY = "start the workers with memory_limit=0 (`dask worker --memory-limit 0`)"


class MemoryWatch:
    def __init__(self, client: Client, table_bytes: int) -> None:
        self._client = client
        self._table_bytes = table_bytes
        self._were_all_paused = False

    def check(self) -> None:
        """Raises if a worker has no room for the tables, or if all are paused twice running."""
        workers = self._client.run(_state, on_error="ignore")
        for address, (limit, fraction, _) in workers.items():
            if limit and self._table_bytes + _WORKER_BYTES > limit * fraction:
                raise OptionsError(self._too_little(address, limit, fraction))
        are_all_paused = bool(workers) and all(is_paused for _, _, is_paused in workers.values())
        if are_all_paused and self._were_all_paused:
            raise OptionsError(
                "Dask has paused every worker for its memory, which includes the tables of earlier "
                f"runs: restart them, or {_REMEDY}"
            )
        self._were_all_paused = are_all_paused

    def _too_little(self, address: str, limit: int, fraction: float) -> str:
        least = math.ceil((self._table_bytes + _WORKER_BYTES) / fraction / 1e6)
        message = (
            f"the tables take {self._table_bytes / 1e6:.0f} MB, which Dask counts against the "
            f"{limit / 1e6:.0f} MB memory limit of worker {address}, so it would stop: {_REMEDY} "
            f"or with at least {least} MB"
        )
        megabytes = int((limit * fraction - _WORKER_BYTES) / 1e6)
        return (
            f'{message}, or pass table_size="{megabytes}M"'
            if megabytes >= _SMALL_TABLES_MB
            else message
        )


def _state(dask_worker: Worker) -> tuple[int | None, float, bool]:
    """A worker's limit, the fraction of it at which the worker stops, and whether it is paused."""
    manager = dask_worker.memory_manager
    # Only a worker's nanny ends it.
    end = dask_worker.nanny and dask.config.get("distributed.worker.memory.terminate")
    fraction = min(manager.memory_pause_fraction or 1.0, end or 1.0)
    return manager.memory_limit, fraction, dask_worker.status.name == "paused"
