import tomllib
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[3]


def test_a_release_is_built_from_exact_versions_within_the_projects_bounds():
    lines = (ROOT / "tools/shipping/requirements.txt").read_text("utf-8").splitlines()
    assert not any("://" in line for line in lines)
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    assert all([spec.operator for spec in pin.specifier] == ["=="] for pin in pins)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    for line in project["project"]["dependencies"] + project["dependency-groups"]["build"]:
        wanted = Requirement(line)
        versions = [spec.version for p in pins if p.name == wanted.name for spec in p.specifier]
        assert versions and all(version in wanted.specifier for version in versions), line
