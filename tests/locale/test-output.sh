#!/usr/bin/env bash
# Files and machine output are the same in German, which has decimal commas, and in Chinese.
# Every path has Chinese and a space in it.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

world="配置 表/世界 一.waygate"
others=(de_DE zh_CN)

# in_locale LOCALE COMMAND...
in_locale() {
    env LOCPATH="$scratch/locales" LC_ALL="$1.UTF-8" "${@:2}"
}

# cli LOCALE ARGUMENT...: each locale has a folder of its own, and a cache in it.
cli() {
    (cd "$1" && XDG_CACHE_HOME=$scratch/cache/$1 in_locale "$1" "$BUILD/waygate-cli" "${@:2}")
}

# agree STATUS ARGUMENT...: the status, the files and any machine output match those in English.
agree() {
    local locale status
    for locale in C "${others[@]}"; do
        cli "$locale" "${@:2}" >"$locale/output"
        status=$?
        [ "$status" -eq "$1" ] || { echo "exit status $status in $locale" && return 1; }
        [[ $2 == table || $* == *--json* ]] || rm "$locale/output"
        diff -r C "$locale" || return
    done
}

same() {
    echo "$2" >>tested
    check "${*:2}" agree "$@"
}

has localedef || exit 0
mkdir locales
for locale in "${others[@]}"; do
    check "$locale is built" localedef -i "$locale" -f UTF-8 "locales/$locale.UTF-8"
done
for locale in C "${others[@]}"; do
    install -D -m 644 "$SOURCE/tests/locale/world.waygate" "$locale/$world"
done
check "German has decimal commas" prints "," in_locale de_DE locale decimal_point
check "text is in Chinese" mentions "平均权重：" cli zh_CN info "$world"
check "German text has decimal points" mentions "weight 2.625 " cli de_DE route "$world" 港口 3

same 0 info "$world" --json
same 0 route "$world" 港口 3 --model walk --json
same 1 route "$world" 3 港口 --json
same 0 nearest "$world" 1 --tag 城镇 --json
same 0 farthest "$world" 1 --speed 1.5 --json
same 0 suggest "$world" --cost 0.5 --json
same 0 progress "$world" --json
same 1 check "$world" --legacy --json
same 0 bottlenecks "$world" --json
same 0 table "$world" --model walk
same 0 table "$world" --json
for format in waygate mapconfig lua csv mir openkore dot; do
    same 0 convert "$world" "配置 表/转换 $format" --to "$format"
done
same 0 convert "$world" "配置 表/工作 簿.xlsx"
for format in csv dot; do
    same 0 convert "配置 表/转换 $format" "配置 表/读回 $format.waygate" --from "$format"
done
same 0 convert "配置 表/工作 簿.xlsx" "配置 表/读回 xlsx.waygate"
sed -i '0,/2\.5/s//3.75/' {C,de_DE,zh_CN}/"配置 表/读回 csv.waygate"
same 0 convert "配置 表/读回 csv.waygate" "配置 表/转换 csv" --update
check "the update is written" grep -q 3.75 "de_DE/配置 表/转换 csv"
same 1 diff "$world" "配置 表/读回 csv.waygate" --json
same 0 merge "$world" "配置 表/读回 csv.waygate" "$world" --json
for extension in json lua ts cs h; do
    same 0 export "$world" "配置 表/寻路 表.$extension" --model walk --force --remember
done
same 0 export "$world" --check --force --json
same 0 render "$world" "配置 表/图 片.svg" --scale 1.5 --title "标题 一"
same 0 render "$world" "配置 表/图 片.png" --scale 1.5

# What Waygate itself says in a picture, such as its legend, is translated.
others=(de_DE)
same 0 render "$world" "配置 表/路 线.svg" --route 1 3 --model walk --steps --legend
same 0 render "$world" "配置 表/内 部.svg" --route 1 3 --model walk --inside 2
check "a Chinese legend is drawn" cli zh_CN render "$world" legend.svg --legend
check "its words are in Chinese" grep -q 主动传送 zh_CN/legend.svg
check "every command is compared" prints "$(list_commands | sort)" sort -u tested
