#!/usr/bin/env bash
# Builds the Windows programs under Wine, and tries them there. Usage: tools/shipping/wine.sh [STEP ...]
#   build     makes the setup program, in dist/
#   install   installs it over an older version, opens a file, plays a move and uninstalls
#   play      installs it, and plays a hand at 100% scaling
#   scaled    the same at 150%
#   reader    wakes the link to screen readers, in each kind of window
#   portable  makes dist/Rummy.exe, and plays a hand
#   test      runs the tests
# With no step it does build, install, play and reader. Wine's own files and the screenshots go in build/wine/.
set -euo pipefail
cd "$(dirname "$0")/../.."

for tool in wine makensis x86_64-w64-mingw32-ld xvfb-run xdotool micromamba uv python3; do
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
    # Wine links its Desktop and Documents to yours, where the setup program must not reach.
    for folder in "$WINEPREFIX"/drive_c/users/*/*; do
        if [ -L "$folder" ]; then rm "$folder" && mkdir "$folder"; fi
    done
    # Without this no key reaches a window that has no window manager.
    registry 'HKCU\Software\Wine\X11 Driver' UseTakeFocus REG_SZ N
    # Wine's C runtime lacks the complex numbers that numpy calls. Use the one that Windows has.
    cp --remove-destination "$work/python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32"
    registry 'HKCU\Software\Wine\DllOverrides' ucrtbase REG_SZ native,builtin
    # AccessKit needs this library, which Wine 8 lacks. Its one function has an older name.
    echo 'EXPORTS ProcessPrng = advapi32.SystemFunction036' >"$work/bcryptprimitives.def"
    x86_64-w64-mingw32-ld --shared --entry 0 "$work/bcryptprimitives.def" \
        -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
fi

packages() {
    uv pip install -q --target "$work/python/Lib/site-packages" --only-binary :all: \
        --python-platform x86_64-pc-windows-msvc --python-version 3.11 \
        -r tools/shipping/requirements.txt "$@"
}
python() { windows "$work/python/python.exe" "$@"; }
freeze() { python -m PyInstaller --noconfirm --log-level WARN --workpath build/wine/work "$@"; }
# Usage: play SCALING DOTS_PER_INCH PROGRAM
play() {
    registry 'HKCU\Control Panel\Desktop' LogPixels REG_DWORD "$2"
    uv run python -m tools.shipping.prove --no-signals --scaling "$1" \
        --pictures "$work/pictures-$1" wine "$3" 2>&1 | cat
    wineserver -w
}
play_installed() {
    windows "$setup" /S
    installed=$(echo "$WINEPREFIX"/drive_c/users/*/AppData/Local/Programs/Rummy)
    play "$@" "$installed/Rummy.exe"
    windows "$installed/Uninstall.exe" /S
}

packages
version=$(uv run rummy --version | cut -d ' ' -f 2)
setup=dist/Rummy-$version-windows-setup.exe
[ $# -gt 0 ] || set -- build install play reader
for step in "$@"; do
    case $step in
    build)
        freeze --distpath build/wine/program build.spec -- --folder
        mkdir -p dist
        uv run python -m tools.shipping.windows "$work/program" "$version" dist
        ;;
    install)
        python -m tools.shipping.older build/wine/older
        # Python under Wine can't run this system's NSIS, so the older version is packed here.
        older=$(uv run python -m tools.shipping.windows "$work/older" 1.1.0 "$work" | tail -n 1)
        python -m tools.shipping.prove_installer "$setup" --older "Z:$older"
        ;;
    play) play_installed 1 96 ;;
    scaled) play_installed 1.5 144 ;;
    reader) python -m tools.shipping.prove_windows_reader ;;
    portable)
        freeze build.spec
        play 1 96 "$PWD/dist/Rummy.exe"
        ;;
    test)
        packages --group dev
        python -m pytest -p no:cacheprovider
        ;;
    *)
        echo "there is no step called $step" >&2
        exit 2
        ;;
    esac
done
