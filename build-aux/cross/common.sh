# shellcheck shell=bash disable=SC2034
# The folders and names that the steps of the Windows build share.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
out=$root/build-windows
prefix=$out/libraries/prefix
host=x86_64-w64-mingw32
release=$(sed -n "s/^  version: '\(.*\)',$/\1/p" "$root/meson.build")
folder=$out/Waygate
zip=$out/waygate-$release-windows-x64.zip
installer=$out/waygate-$release-setup.exe
jobs=${JOBS:-$(nproc)}
# Debian's meson and Python, whatever else is installed.
export PATH=/usr/bin:$PATH

# Debian 12's source packages, in the order in which they are built. Debian's fixes to a pinned
# version are taken; any other version stops the build.
LIBRARIES=(
    gettext=0.21 libffi=3.4.4 pcre2=10.42 glib2.0=2.74.6 libpng1.6=1.6.39 libjpeg-turbo=2.1.5
    pixman=0.42.2 cairo=1.16.0 fribidi=1.0.8 harfbuzz=6.0.0+dfsg pango1.0=1.50.12+ds
    gdk-pixbuf=2.42.10+dfsg graphene=1.10.8 libepoxy=1.5.10 gtk4=4.8.3+ds libadwaita-1=1.2.2
    libxml2=2.9.14+dfsg libzstd=1.5.4+dfsg2 libarchive=3.6.2 libxlsxwriter=1.1.4
    gts=0.7.6+darcs121130 graphviz=2.42.2 jansson=2.14
)
