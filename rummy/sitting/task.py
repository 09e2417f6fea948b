"""Thinking that must not stall the window."""

from collections.abc import Callable
from threading import Thread
from typing import Generic, TypeVar

Answer = TypeVar("Answer")


class Task(Generic[Answer]):
    """Work on frozen data in a thread. To drop it, forget it: it changes nothing by itself.

    The thread is a daemon, unlike an executor's, so quitting never waits for it.
    """

    def __init__(self, work: Callable[[], Answer]) -> None:
        self._outcome: tuple[Answer] | Exception | None = None
        self._thread = Thread(target=self._run, args=(work,), name="task", daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[], Answer]) -> None:
        try:
            self._outcome = (work(),)
        except Exception as error:
            self._outcome = error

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
