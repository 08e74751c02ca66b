"""Running jobs a bounded number at a time, drawing each only when there is room for it."""

from collections.abc import Callable, Iterable, Iterator
from multiprocessing.pool import ThreadPool
from queue import SimpleQueue
from typing import Any, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

Submit = Callable[[Job, Callable[[Any], None]], object]
"""Starts a job, and later hands its result, or its exception, to the callback."""


def windowed(submit: Submit[Job], jobs: Iterable[Job], width: int) -> Iterator[Any]:
    """Results in the order in which they finish."""
    finished: SimpleQueue[Any] = SimpleQueue()

    def take() -> Any:
        result = finished.get()
        if isinstance(result, BaseException):
            raise result
        return result

    running = 0
    for job in jobs:
        submit(job, finished.put)
        running += 1
        if running == width:
            yield take()
            running -= 1
    for _ in range(running):
        yield take()


def in_threads(work: Callable[[Job], Result], jobs: Iterable[Job], width: int) -> Iterator[Result]:
    if width == 1:
        yield from map(work, jobs)
        return
    # Unlike an executor's, these threads are daemons, so Ctrl-C doesn't wait for a slow model.
    with ThreadPool(width) as pool:
        yield from windowed(
            lambda job, done: pool.apply_async(work, (job,), {}, done, done), jobs, width
        )
