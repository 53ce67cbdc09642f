#!/usr/bin/env bash
# What a user does with the zip and the installer, on a Chinese Windows. build-aux/test-windows runs it.
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/windows/wine.sh
. "$here/wine.sh"
# shellcheck source=tests/support/tap.sh
. "$here/../support/tap.sh"
# shellcheck source=tests/windows/window.sh
. "$here/window.sh"
export LOCPATH=$WINEPREFIX/locales:/usr/lib/locale

home=$profile/AppData/Local/Programs/Waygate
shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Waygate.lnk"
work="$profile/Documents/我的 游戏"
entry='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Waygate'

in_chinese() {
    LC_ALL=zh_CN.UTF-8 wine "$@"
}

cli() {
    in_chinese "$home/bin/waygate-cli.exe" "$@"
}

fails() {
    ! "$@"
}

# same_as_linux ARGUMENT...: the same exit status and output, and the same file if it writes "out.*".
same_as_linux() {
    rm -f out.*
    "$root/build/waygate-cli" "$@" >"$scratch/linux"
    echo $? | cat - out.* >>"$scratch/linux" 2>/dev/null
    rm -f out.*
    cli "$@" >"$scratch/windows"
    echo $? | cat - out.* >>"$scratch/windows" 2>/dev/null
    [ "$(wc -c <"$scratch/linux")" -gt 50 ] && diff "$scratch/linux" "$scratch/windows"
}

compare() {
    check "as on Linux: $*" same_as_linux "$@"
}

# Its process returns at once, and a copy of it does the work.
uninstall() {
    wine "$home/uninstall.exe" /S && await fails wine reg query "$entry"
}

# Wine's own processes would inherit the output of the case that starts them, and keep it open.
in_chinese notepad >/dev/null 2>&1 &
sleep 5
rm -rf "$home" "$work" "$profile"/Desktop/*.png "$profile/AppData/Local/waygate"
mkdir -p "$work"
cd "$work" || exit

unzip -q "$zip" -d 便携
check "the zip runs from any folder" mentions "$release" wine 便携/Waygate/bin/waygate-cli.exe --version
check "the editor has an icon" mentions group_icon wrestool --list 便携/Waygate/bin/waygate.exe
check "the editor says its version" mentions "$release" \
    strings -e l <(wrestool --extract --raw --type=version 便携/Waygate/bin/waygate.exe)

check "it installs silently" in_chinese "$installer" /S
check "it installs over itself" in_chinese "$installer" /S
check "it has the zip's files" diff -r --exclude=uninstall.exe 便携/Waygate "$home"
check "it has the schema" test -s "$home/share/waygate/waygate.schema.json"
check "it has the manual" test -s "$home/manual/docs/tutorial.zh-CN.md"
check "it is in the Start menu" test -s "$shortcut"
check "it is among the installed programs" mentions "$release" wine reg query "$entry" /v DisplayVersion
check "it opens .waygate files" mentions 'waygate.exe" "%1"' \
    wine reg query 'HKCU\Software\Classes\Waygate.Project\shell\open\command'
rm -r 便携

cp -r "$home"/share/waygate/samples/saltmarsh.grids .
cp "$home"/share/waygate/samples/saltmarsh.waygate 盐沼.waygate
test_window

printf 'from,to,cost\r\n比奇省,盟重省,1.5\r\n盟重省,比奇省,2\r\n' | iconv -t GBK >传送.csv
check "it speaks Chinese" mentions 用法 cli --help
check "so do its errors" mentions 没有那个文件 fails cli info 没有.csv
compare route 盐沼.waygate 青竹林 云顶寺 --model walk --json
compare check 盐沼.waygate --all --json
compare table 盐沼.waygate
compare info 传送.csv --json
compare export 盐沼.waygate out.lua --force --json
compare convert 盐沼.waygate out.csv --json
worlds=${WAYGATE_TEST_WORLDS:-$root/../shared/worlds}
for world in mapconfig/MapConfig.json mir/MapInfo.txt mana/maps ragnarok/tables/portals.txt \
    sheets/TeleporterDefine.xlsx; do
    if [ ! -e "$worlds/$world" ]; then
        skip "the world $world is absent"
        continue
    fi
    ln -sfn "$worlds" worlds
    compare check "worlds/$world" --all --json
done

printf '{"waygate": 2, "maps": [{"id": 1, "name": "简体 繁體", "image": "图.jpg"},
    {"id": 2, "name": "はじまりの町", "image": "图.png"}, {"id": 3, "name": "시작 마을"}],
    "portals": [{"id": 1, "from": 1, "to": 2}, {"id": 2, "from": 2, "to": 3}]}' >文字.waygate
convert -size 64x48 gradient:red-yellow 图.jpg
convert -size 64x48 gradient:blue-green 图.png
for style in graph atlas; do
    check "it draws three scripts and two kinds of image in the $style" \
        cli render 文字.waygate "Z:$results/scripts-$style.png" --style "$style"
done

touch "$home/mine.txt"
check "it uninstalls silently" uninstall
check "that leaves only the user's files" prints mine.txt ls -A "$home"
check "that leaves no shortcut" test ! -e "$shortcut"
check "that leaves no association" fails wine reg query 'HKCU\Software\Classes\.waygate'
