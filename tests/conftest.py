import gc
import os

import pytest
from hypothesis import settings

# Before pygame starts, so that the tests need no display and make no noise.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

# The game is saved after every move, and on a real disk each save waits a few milliseconds.
if os.access("/dev/shm", os.W_OK):
    os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", "/dev/shm")

# The tests make many short-lived objects, and looking for cycles among them often is slow.
gc.set_threshold(50_000, 50, 100)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real data folder."""
    monkeypatch.setenv("RUMMY_HOME", str(tmp_path / "home"))
    # No test outlives a power cut, and waiting for the disk at every move is slow.
    monkeypatch.setattr(os, "fsync", lambda _: None)
    return tmp_path / "home"
