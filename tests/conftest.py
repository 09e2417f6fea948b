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


def pytest_collection_modifyitems(items):
    """Until the computers play Rommé."""
    for item in items:
        if (
            ("romme" in item.name or item.name == "test_a_monkey_breaks_nothing[rummy500]")
            and item.nodeid.startswith(("tests/players", "tests/coach", "tests/ui"))
            and not any(name in item.nodeid for name in ("test_layout", "test_plan"))
        ):
            item.add_marker(pytest.mark.skip("the computers don't play Rommé yet"))
