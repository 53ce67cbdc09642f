#!/usr/bin/env bash
# The desktop file, the metainfo and the MIME type are valid, and open worlds with Waygate.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

built=$BUILD/data/desktop/$APP_ID

# Waygate has no home page to name, and AppStream 0.16 cannot be told to overlook that.
list_metainfo_problems() {
    local report
    report=$(appstreamcli validate --no-net --no-color "$built.metainfo.xml")
    [[ $report == *Validation* ]] || return
    grep '^[EW]:' <<<"$report" | grep -v url-homepage-missing || true
}

has desktop-file-validate && check "the desktop file is valid" \
    prints "" desktop-file-validate "$built.desktop"
has appstreamcli && check "the metainfo is valid" prints "" list_metainfo_problems

if has update-mime-database && has update-desktop-database && has gio; then
    export XDG_DATA_HOME=$scratch/share XDG_CONFIG_HOME=$scratch/config PATH=$BUILD:$PATH
    install -D -t share/mime/packages "$built.xml"
    install -D -t share/applications "$built.desktop"
    update-desktop-database share/applications
    check "the MIME type is valid" prints "" update-mime-database "$XDG_DATA_HOME/mime"
    check "a world has the MIME type" mentions "content-type: application/x-waygate" \
        gio info --attributes=standard::content-type "$SOURCE/data/samples/saltmarsh.waygate"
    check "Waygate opens the MIME type" mentions "$APP_ID.desktop" gio mime application/x-waygate
fi
