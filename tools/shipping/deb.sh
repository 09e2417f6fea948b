#!/usr/bin/env bash
# Builds the .deb and tries it on this computer. Usage: tools/shipping/deb.sh [STEP ...]
#   build    makes it, in dist/
#   install  installs it over an older version, opens a file, plays a move and uninstalls
#   play     installs it, and plays a hand
#   launch   installs it, and times its launch against KPat's
# With no step it does the first three. It ends with the package removed.
set -euo pipefail
cd "$(dirname "$0")/../.."

if [ -e /usr/lib/rummy-table ]; then
    echo "Rummy is installed here, and this would remove it" >&2
    exit 1
fi
as_root=()
[ "$(id -u)" = 0 ] || as_root=(sudo)
deb=$PWD/dist/rummy-table_$(uv run rummy --version | cut -d ' ' -f 2)_$(dpkg --print-architecture).deb

while_installed() (
    trap '"${as_root[@]}" dpkg --purge rummy-table >/dev/null' EXIT
    "${as_root[@]}" dpkg --install "$deb" >/dev/null
    "$@"
)

[ $# -gt 0 ] || set -- build install play
for step in "$@"; do
    case $step in
    build) uv run python -m tools.shipping.installer ;;
    install) uv run python -m tools.shipping.prove_installer "$deb" ;;
    play) while_installed uv run python -m tools.shipping.prove /usr/bin/rummy ;;
    launch) while_installed dbus-run-session uv run python -m tools.speed.launch /usr/bin/rummy ;;
    *)
        echo "there is no step called $step" >&2
        exit 2
        ;;
    esac
done
