name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Ubuntu, because an executable needs a C library as new as its builder's.
          - { os: ubuntu-latest, container: "ubuntu:22.04" }
          - { os: windows-latest, container: "" }
          - { os: macos-latest, container: "" }
          - { os: macos-15-intel, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    env:
      UV_PYTHON: "3.11"
      LANG: C.UTF-8
    steps:
      - name: Furnish the container
        if: runner.os == 'Linux'
        run: |
          apt-get -qq update
          apt-get -qq install -y --no-install-recommends ca-certificates git python3-pip
          python3 -m pip install uv
      - uses: actions/checkout@v5
      # In the container uv fetches Python instead: the runner's own needs a newer C library.
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - run: python -m pip install uv
        if: runner.os != 'Linux'

      - name: Check, build, install and play on Linux
        if: runner.os == 'Linux'
        run: |
          .ci/run
          uv build --out-dir release --no-create-gitignore
          cp dist/*.deb release
          # A bare download would lose the permission to run.
          tar czf release/Rummy-linux-portable.tar.gz -C dist Rummy Rummy-licences.txt
      # The tests need numba, which has no wheel for Intel Macs.
      - name: Test
        if: runner.os != 'Linux' && matrix.os != 'macos-15-intel'
        run: uv run pytest
      - name: Build, install and play on Windows
        if: runner.os == 'Windows'
        run: |
          choco install --no-progress -y nsis
          uv run python -m tools.shipping.installer --portable
          uv run python -m tools.shipping.prove_installer dist/*-setup.exe
          dist/Rummy.exe arena expert hard --games 2
          mkdir release
          cp dist/*-setup.exe release
          cp dist/Rummy.exe release/Rummy-windows-portable.exe
          cp dist/Rummy-licences.txt release/Rummy-licences-windows.txt
      - name: Build, install and play on macOS
        if: runner.os == 'macOS'
        run: |
          uv run python -m tools.shipping.installer
          uv run python -m tools.shipping.prove_installer dist/*.dmg
          mkdir release
          cp dist/*.dmg release
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: release/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
