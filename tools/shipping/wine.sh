#!/usr/bin/env bash
# Builds the Windows executable under Wine, plays it at 100% and 150% scaling, and runs the tests.
# Usage: tools/shipping/wine.sh [build] [prove] [test]     (all three if none is named)
# Everything goes in build/wine/, the screenshots included; the result is dist/Rummy.exe.
set -euo pipefail
cd "$(dirname "$0")/../.."

for tool in wine xvfb-run xdotool micromamba uv python3; do
    if ! command -v $tool >/dev/null; then
        echo "$tool is missing: see docs/building.md" >&2
        exit 1
    fi
done

work=$PWD/build/wine
export WINEPREFIX=$work/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
# Nothing may open a dialog and wait, or touch this desktop's menu.
export WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe,winemenubuilder.exe="
mkdir -p "$work"

# Wine needs a screen even for a console program, and Python under it cannot write to a plain file.
# shellcheck disable=SC2016
windows() {
    WINEPATH="Z:$work/python/Library/bin" xvfb-run -a -n 80 \
        bash -c 'wine "$@"; status=$?; wineserver -w; exit $status' - "$@" </dev/null 2>&1 | cat
}
registry() { windows reg add "$1" /v "$2" /t "$3" /d "$4" /f >/dev/null; }

if [ ! -d "$work/python" ]; then
    micromamba create -y -q -p "$work/python" --platform win-64 -c conda-forge python=3.11
    # A twin of Lib, which on Windows would be the same folder.
    rm -rf "$work/python/lib"
fi
if [ ! -d "$WINEPREFIX" ]; then
    windows winecfg -v win10
    # Without this no key reaches a window that has no window manager.
    registry 'HKCU\Software\Wine\X11 Driver' UseTakeFocus REG_SZ N
    # Wine's C runtime lacks the complex numbers that numpy calls. Use the one that Windows has.
    cp --remove-destination "$work/python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32"
    registry 'HKCU\Software\Wine\DllOverrides' ucrtbase REG_SZ native,builtin
fi
uv pip install -q --target "$work/python/Lib/site-packages" --only-binary :all: \
    --python-platform x86_64-pc-windows-msvc --python-version 3.11 -r pyproject.toml --group dev

[ $# -gt 0 ] || set -- build prove test
for step in "$@"; do
    case $step in
    build)
        windows "$work/python/python.exe" -m PyInstaller --noconfirm --log-level WARN \
            --workpath build/wine/work build.spec
        ;;
    prove)
        for scaling in 144:1.5 96:1; do
            registry 'HKCU\Control Panel\Desktop' LogPixels REG_DWORD "${scaling%:*}"
            uv run python -m tools.shipping.prove --no-signals --scaling "${scaling#*:}" \
                --pictures "$work/pictures-${scaling#*:}" wine "$PWD/dist/Rummy.exe" 2>&1 | cat
            wineserver -w
        done
        ;;
    test) windows "$work/python/python.exe" -m pytest -p no:cacheprovider ;;
    *)
        echo "there is no step called $step" >&2
        exit 2
        ;;
    esac
done
