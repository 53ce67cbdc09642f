# shellcheck shell=bash disable=SC2034
# A Windows 10 of its own under Wine, whose user has a Chinese name.

# shellcheck source=build-aux/cross/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../build-aux/cross/common.sh"
export WINEPREFIX=$out/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe='
export USER=设计师 LC_ALL=C.UTF-8 LANGUAGE=
results=$out/results
profile=$WINEPREFIX/drive_c/users/$USER

make_windows() {
    [ ! -e "$WINEPREFIX/ready" ] || return 0
    wine wineboot --init
    wine winecfg -v win10
    # Wine links these to the real home folder.
    find "$profile" -type l -delete -exec mkdir {} \;
    "$host-gcc" -shared "$root/tests/windows/keyboard.c" -o "$WINEPREFIX/drive_c/windows/system32/kbdus.dll"
    for layout in 00000409 E0010804; do # English and Chinese
        wine reg add "HKLM\\SYSTEM\\CurrentControlSet\\Control\\Keyboard Layouts\\$layout" \
            /v 'Layout File' /d kbdus.dll /f
    done
    mkdir "$WINEPREFIX/locales"
    localedef -i zh_CN -f UTF-8 "$WINEPREFIX/locales/zh_CN.UTF-8"
    wineserver --wait
    touch "$WINEPREFIX/ready"
}
