"""Work that must not stall the window."""

from collections.abc import Callable
from contextvars import ContextVar
from threading import Event, Thread
from typing import Generic, TypeVar

Answer = TypeVar("Answer")

_cancelled: ContextVar[Event | None] = ContextVar("cancelled", default=None)


class Cancelled(Exception):
    pass


def stop_if_cancelled() -> None:
    """Long work calls this between its steps. Outside a task it does nothing."""
    if (cancelled := _cancelled.get()) and cancelled.is_set():
        raise Cancelled


class Task(Generic[Answer]):
    """Work on frozen data in a thread. Whoever stops waiting for it must cancel it.

    The thread is a daemon, unlike an executor's, so quitting never waits for it.
    """

    def __init__(self, work: Callable[[], Answer]) -> None:
        self._outcome: tuple[Answer] | Exception | None = None
        self._cancelled = Event()
        self._thread = Thread(target=self._run, args=(work,), name="task", daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[], Answer]) -> None:
        _cancelled.set(self._cancelled)
        try:
            self._outcome = (work(),)
        except Exception as error:
            self._outcome = error

    def cancel(self) -> None:
        """The work ends at its next `stop_if_cancelled`. Never waits."""
        self._cancelled.set()

    @property
    def done(self) -> bool:
        return self._outcome is not None

    def peek(self) -> Answer | None:
        """The answer, if it is ready. Never waits."""
        return self.result() if self.done else None

    def result(self) -> Answer:
        """Wait for the answer. An error in the work is raised here."""
        self._thread.join()
        assert self._outcome is not None
        if isinstance(self._outcome, Exception):
            raise self._outcome
        return self._outcome[0]
