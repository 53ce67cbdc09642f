#!/usr/bin/env bash
# The man pages format without a warning, and have every command and option.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

list_warnings() {
    man --warnings=w --local-file "$BUILD/data/man/$1.1" >"$1.txt"
}

# has_options TEXT PROGRAM [COMMAND]
has_options() {
    local options option
    options=$(list_options "${@:2}") || return
    for option in $options; do
        grep -q -E -e "^ +(-., )?$option([= ]|\$)" <<<"$1" || { echo "no $option" && return 1; }
    done
}

has man || exit 0
export MANWIDTH=100
for program in $PROGRAMS; do
    check "$program.1 has no warnings" prints "" list_warnings "$program"
    check "$program.1 is filled in" prints "" sed -n '/@[A-Z]*@/p' "$program.txt"
done
[ ! -e waygate.txt ] || check "waygate.1 has the options" has_options "$(<waygate.txt)" waygate
for command in $(list_commands); do
    section=$(sed -n -E "/^   $command\$/,/^( {3})?[A-Za-z]/p" waygate-cli.txt)
    check "waygate-cli.1 has $command" has_options "$section" waygate-cli "$command"
done
