import os

import pytest
from hypothesis import settings

# Before pygame starts, so that the tests need no display and make no noise.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real data folder."""
    monkeypatch.setenv("RUMMY_HOME", str(tmp_path / "home"))
    # No test outlives a power cut, and waiting for the disk at every move is slow.
    monkeypatch.setattr(os, "fsync", lambda _: None)
    return tmp_path / "home"
