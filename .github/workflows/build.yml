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
        # The oldest Ubuntu, because an executable needs a C library as new as its builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install uv

      - name: Check, build and play on Linux
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test and build
        if: runner.os != 'Linux'
        run: |
          uv run pytest
          uv run pyinstaller --noconfirm build.spec

      # A bare download would lose the permission to run, and an app's links.
      - name: Pack for Linux
        if: runner.os == 'Linux'
        run: |
          uv build --out-dir release --no-create-gitignore
          tar czf release/Rummy-linux.tar.gz -C dist Rummy Rummy-licences.txt
      - name: Try and pack for Windows
        if: runner.os == 'Windows'
        run: |
          dist/Rummy.exe arena expert hard --games 2
          mkdir release
          cp dist/Rummy.exe release
          cp dist/Rummy-licences.txt release/Rummy-licences-windows.txt
      - name: Try and pack for macOS
        if: runner.os == 'macOS'
        run: |
          dist/Rummy.app/Contents/MacOS/Rummy arena expert hard --games 2
          mkdir release
          ditto -c -k --keepParent dist/Rummy.app release/Rummy-macos.zip
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: release/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
