# shellcheck shell=sh disable=SC2034 # the lists are for the scripts that source this
# Sourced by the other scripts. `need PACKAGE...` installs the Debian packages that are missing, and says so first.

TO_RUN="build-essential pkg-config libgtk-4-dev libsqlite3-dev librsvg2-common fonts-dejavu-core"
TO_TEST="xvfb xdotool x11-xkb-utils xkb-data dbus at-spi2-core adwaita-icon-theme libgl1-mesa-dri libegl1 libgl1 libgtk-4-bin shellcheck"
TO_TEST="$TO_TEST stockfish gnuchess shared-mime-info openbox chromium libfaketime speech-dispatcher flake8 mypy"

name_equivalents() {
    pkg-config --atleast-version=4.8 gtk4 2>/dev/null || cat >&2 <<END
This system has no apt, and Demoboard needs GTK 4.8 or later. Install it with one of these:
  sudo dnf install gcc pkgconf-pkg-config gtk4-devel sqlite-devel librsvg2 dejavu-sans-fonts
  sudo pacman -S --needed base-devel gtk4 sqlite librsvg ttf-dejavu
  brew install pkgconf gtk4 sqlite librsvg adwaita-icon-theme
END
    [ "$1" = "$TO_RUN" ] || echo "If the next step fails, install this system's equivalents of: ${1#"$TO_RUN" }" >&2
}

need() {
    if ! command -v apt-get >/dev/null; then
        name_equivalents "$*"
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
