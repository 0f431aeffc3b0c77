"""What is waiting to be written. A job is a generator that pauses after each file."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    Job = Callable[[], Iterator[None]]


class WriteQueue:
    def __init__(self) -> None:
        self._jobs: list[Job] = []
        self._doing: Iterator[None] | None = None

    def add(self, job: Job) -> None:
        self._jobs.append(job)

    def busy(self) -> bool:
        return bool(self._jobs)

    def work(self) -> None:
        """Write the next file. After an error, call `skip` or `retry_after`."""
        self._doing = self._doing or self._jobs[0]()
        try:
            next(self._doing)
        except StopIteration:
            self.skip()

    def skip(self) -> None:
        self._jobs.pop(0)
        self._doing = None

    def retry_after(self, job: Job) -> None:
        self._jobs.insert(0, job)
        self._doing = None
