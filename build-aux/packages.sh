# shellcheck shell=sh disable=SC2034
# The Debian packages that Waygate needs, and installing those that are missing.

BUILD_PACKAGES="gcc libc6-dev meson ninja-build pkg-config gettext libglib2.0-dev libgtk-4-dev
    libadwaita-1-dev libgraphviz-dev graphviz libpng-dev libarchive-dev libxml2-dev
    libgdk-pixbuf-2.0-dev libxlsxwriter-dev adwaita-icon-theme librsvg2-common fonts-cantarell fonts-noto-cjk"
TEST_PACKAGES="git libjansson-dev xvfb xauth xdotool openbox poppler-utils
    lua5.1 lua5.4 luajit nodejs node-typescript chromium mono-mcs mono-runtime g++
    appstream desktop-file-utils man-db python3-jsonschema locales tiled
    libreoffice-calc-nogui python3-openpyxl"
LINT_PACKAGES="git clang-format clang-tidy shellcheck mypy pyflakes3"
BENCHMARK_PACKAGES="libigraph-dev"
DEB_PACKAGES="build-essential debhelper git"
WINDOWS_PACKAGES="gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32 libz-mingw-w64-dev dpkg-dev
    make cmake bison flex sassc libgtk-4-bin librsvg2-bin icoutils nsis zip"
# Without its preloader, Wine now and then fails to start a process.
WINE_PACKAGES="wine wine64 wine64-preloader fonts-wine xvfb xauth xdotool openbox imagemagick locales unzip"

install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed for you. The README lists what is needed."
        return
    fi
    missing=
    for package in "$@"; do
        if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
            missing="$missing $package"
        fi
    done
    [ -n "$missing" ] || return 0

    echo "Installing missing packages with apt-get:$missing"
    as_root=
    [ "$(id -u)" -eq 0 ] || as_root=sudo
    $as_root apt-get update -qq
    # shellcheck disable=SC2086
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
}
