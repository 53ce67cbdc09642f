#!/usr/bin/env bash
# Installs into a scratch folder. All must be there, where the programs will look for it.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

configured() {
    sed -n "s/^#define $1 \"\(.*\)\"$/\1/p" "$BUILD/config.h"
}

installed() {
    check "$1 is installed" test -s "root$1"
}

check "meson install works" "$MESON" install -C "$BUILD" --no-rebuild --destdir "$scratch/root"
for program in $PROGRAMS; do
    check "$program runs" mentions "$(configured WG_VERSION)" "root$BINDIR/$program" --version
    installed "$MANDIR/man1/$program.1"
    installed "$SHAREDIR/bash-completion/completions/$program"
done
check "the layout program is installed" test -x "root$(configured WG_LIBEXECDIR)/waygate-layout"
installed "$(configured WG_DATADIR)/waygate.schema.json"
while read -r language; do
    installed "$(configured WG_LOCALEDIR)/$language/LC_MESSAGES/waygate.mo"
done < <(grep '^[a-z]' "$SOURCE/po/LINGUAS")
if [ -e "root$BINDIR/waygate" ]; then
    installed "$SHAREDIR/applications/$APP_ID.desktop"
    installed "$SHAREDIR/metainfo/$APP_ID.metainfo.xml"
    installed "$SHAREDIR/mime/packages/$APP_ID.xml"
    installed "$SHAREDIR/icons/hicolor/scalable/apps/$APP_ID.svg"
fi

samples=root$(configured WG_DATADIR)/samples
check "the samples are whole" diff -r --exclude=meson.build "$SOURCE/data/samples" "$samples"
check "waygate-cli walks the installed sample" mentions '"reachable": true' \
    "root$BINDIR/waygate-cli" route "$samples/saltmarsh.waygate" Harbour Monastery --model walk --json
echo 'digraph { a -> b }' >unplaced.dot
check "waygate-cli finds the layout program from where it is" prints "" \
    sed -n /waygate-layout/p <("root$BINDIR/waygate-cli" render unplaced.dot unplaced.svg 2>&1)
has readelf && check "waygate-cli does not link GTK" \
    prints "" sed -n '/libgtk\|libadwaita/p' <(readelf --dynamic "root$BINDIR/waygate-cli")
