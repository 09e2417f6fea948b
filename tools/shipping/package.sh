#!/usr/bin/env bash
# Installs the last commit as a wheel built from the source archive, and from a git URL, each into
# a clean environment, and plays it there. Usage: tools/shipping/package.sh [PYTHON]
set -euo pipefail
cd "$(dirname "$0")/../.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

git clone -q . "$scratch/source"
# With neither --sdist nor --wheel, the wheel is built from the source archive.
uv build -q --out-dir "$scratch/built" "$scratch/source"
for package in "$scratch"/built/*.whl "git+file://$PWD"; do
    "${1:-python3}" -m venv --clear "$scratch/clean"
    "$scratch/clean/bin/python" -m pip install -q "$package"
    echo "$package on $("$scratch/clean/bin/python" --version)"
    for game in rummy rummy500 gin romme; do
        (cd "$scratch" && clean/bin/rummy arena expert easy --game $game --games 1)
    done
    uv run python -m tools.shipping.prove "$scratch/clean/bin/rummy"
done
