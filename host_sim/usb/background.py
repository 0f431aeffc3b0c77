"""Work that waits for a Pico, done where it holds up nothing else."""

import sys
from collections.abc import Callable
from threading import Thread


def in_background(work: Callable[[], object]) -> None:
    """A browser has no threads. There, Pyodide sets the work aside whenever it sleeps or waits."""
    if sys.platform == "emscripten":
        import asyncio

        asyncio.get_event_loop().call_soon(work)
    else:
        Thread(target=work, daemon=True).start()
