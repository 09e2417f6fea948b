from threading import Event

import pytest

from rummy.task import Cancelled, Task, stop_if_cancelled


def test_only_the_task_that_was_cancelled_stops():
    go = Event()

    def work():
        go.wait()
        stop_if_cancelled()
        return "done"

    dropped, wanted = Task(work), Task(work)
    dropped.cancel()
    go.set()
    assert wanted.result() == work() == "done"
    with pytest.raises(Cancelled):
        dropped.result()
