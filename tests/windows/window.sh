# shellcheck shell=bash disable=SC2154
# Drives the installed editor with real keys, for test-installed.sh.

# await COMMAND...: until it succeeds, for a minute at most.
await() {
    local until=$((SECONDS + 60))
    until "$@" >/dev/null 2>&1; do
        [ "$SECONDS" -lt "$until" ] || return 1
        sleep 0.5
    done
}

has_title() {
    [[ $(xdotool getactivewindow getwindowname) == "$1"* ]]
}

# press TITLE KEY...: presses the keys, and waits for the window in front to have that title.
press() {
    xdotool key --delay 200 "${@:2}" && await has_title "$1"
}

photograph() {
    sleep 3
    import -window root "$results/$1.png"
}

open_editor() {
    in_chinese "$home/bin/waygate.exe" "$@" >>"$results/editor.log" 2>&1 &
    editor=$!
}

has_ended() {
    ! kill -0 "$editor"
}

# The project, as Linux reads it, has this many maps.
has_maps() {
    "$root/build/waygate-cli" info "$1" --json | grep -q "\"maps\": $2,"
}

has_draft() {
    compgen -G "$profile/AppData/Local/waygate/drafts/*/origin"
}

# Wine's dialog cannot start in the project's folder, and offers the desktop.
has_picture() {
    identify "$profile/Desktop/盐沼.png" || identify 盐沼.png
}

test_window() {
    local maps
    maps=$(grep -c '"grid":' 盐沼.waygate)
    open_editor 盐沼.waygate --route Harbour 云顶寺
    check "the editor opens a project" await has_title Saltmarsh
    photograph opened
    check "it fills a small screen" mentions $'X=0\nY=0\nWIDTH=1440\nHEIGHT=900' \
        xdotool getactivewindow getwindowgeometry --shell
    xdotool key --delay 500 ctrl+f
    xdotool type --delay 200 Warehouse
    xdotool sleep 2 key Return sleep 2
    check "a map is deleted" press "• Saltmarsh" alt+0 Delete
    check "that makes a draft" await has_draft
    photograph edited
    check "it is undone" press Saltmarsh ctrl+z
    check "it is redone" press "• Saltmarsh" ctrl+y
    check "it is saved" press Saltmarsh ctrl+s
    check "the file has one map fewer" has_maps 盐沼.waygate $((maps - 1))
    check "the draft is gone" await fails has_draft

    sed -i 's/"name": "Saltmarsh"/"name": "盐沼"/' 盐沼.waygate
    check "a change by another program is taken up" await has_title 盐沼

    # The window manager does not see this dialog, so there is no title to wait for.
    xdotool key ctrl+shift+e sleep 5
    photograph picture-dialog
    xdotool key Return sleep 5
    photograph file-dialog
    xdotool key Return
    check "the picture is written" await has_picture

    xdotool key ctrl+q
    check "the editor quits" await has_ended
    # Wine has no message font for Pango to describe, no compositor, and little of the shell.
    check "it logged only what Wine lacks" prints "" \
        sed -E '/^\s*$/d; /description_to_string|device node property|DwmEnableBlurBehind|FS volume label|shell item/d' \
        "$results/editor.log"
}
