"""The stored games, read in a thread for a screen that is waiting to count them."""

from rummy.storage.history import Found, History
from rummy.storage.store import Store
from rummy.storage.summaries import Summary
from rummy.task import Task


class Reading:
    def __init__(self, store: Store) -> None:
        self._history, self._settings = History(store.folder), store.settings
        self._task: Task[Found] | None = None
        self.done = False
        self.update()

    def update(self) -> bool:
        """Returns whether anything is awaited, or has just changed."""
        if self.done:
            return False
        if self._task and self._task.done:
            self._history.add(self._task.result())
            self._task = None
        if self._history.unread:
            self._task = self._task or Task(self._history.reading())
        else:
            self._history.save()
            self.done = True
        return True

    def games_of(self, person: str) -> dict[str, Summary]:
        """The person's games that have been read so far. An empty or unknown id has none."""
        owner = self._settings.owner
        return self._history.games_of(owner(person), owner) if owner(person) else {}

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
