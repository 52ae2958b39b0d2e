# shellcheck shell=sh disable=SC2034 # the lists are for the scripts that source this
# Sourced by the other scripts. `need PACKAGE...` installs the Debian packages that are missing, and says so first.

TO_RUN="build-essential pkg-config libgtk-4-dev librsvg2-common fonts-dejavu-core"
TO_TEST="xvfb xdotool x11-xkb-utils xkb-data dbus at-spi2-core adwaita-icon-theme libgl1-mesa-dri libegl1 libgl1 libgtk-4-bin shellcheck"
TO_TEST="$TO_TEST stockfish gnuchess shared-mime-info openbox"

need() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. If the next step fails, install its equivalents of: $*" >&2
        return
    fi
    missing=""
    for package in "$@"; do
        [ "$(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    echo "Installing system packages:$missing" >&2
    as_root=""
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || { echo "There is no sudo: ask an administrator to install them." >&2; exit 1; }
        as_root=sudo
    fi
    $as_root apt-get update -qq || echo "The package lists could not be refreshed; trying those at hand." >&2
    # shellcheck disable=SC2086 # one word for each package
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >&2
}

command -v cargo >/dev/null || { echo "Demoboard needs Rust 1.95 or later: see https://rustup.rs" >&2; exit 1; }
