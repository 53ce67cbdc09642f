#!/usr/bin/env bash
# Types into an interactive bash, presses Tab, and looks at the line.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

export PATH=$BUILD:$PATH HOME=$scratch INPUTRC=/dev/null TERM=dumb
touch "salt marsh.waygate" route-notes.txt

# press KEYS LINE: prints LINE as it is after KEYS. Ctrl+A then goes back to put "echo" before it.
press() {
    printf '. %q\n%s%b\001echo \n' "$SOURCE/data/completion.bash" "$2" "$1" |
        setsid --wait bash --norc --noprofile -i 2>/dev/null
}

completes() {
    check "'$1' becomes '$2'" prints "$2" press '\t' "$1"
}

# Alt+* inserts all that is offered.
list_offers() {
    press '\e*' "$1" | tr ' ' '\n' | tail -n "+$(($(wc -w <<<"${1% *}") + 1))" | sort
}

has setsid || exit 0
completes "waygate-cli rou" "waygate-cli route"
completes "waygate-cli salt" "waygate-cli salt"
completes "waygate-cli --v" "waygate-cli --version"
completes "waygate-cli route sal" "waygate-cli route salt marsh.waygate"
completes "waygate-cli route x --js" "waygate-cli route x --json"
completes "waygate-cli route x --model w" "waygate-cli route x --model walk"
completes "waygate-cli route x --model=h" "waygate-cli route x --model=hops"
completes "waygate-cli route x --model=hops sal" "waygate-cli route x --model=hops salt marsh.waygate"
completes "waygate-cli route x --maps=rou" "waygate-cli route x --maps=route-notes.txt"
completes "waygate-cli table x --algorithm f" "waygate-cli table x --algorithm floyd-warshall"
completes "waygate-cli convert x y --to op" "waygate-cli convert x y --to openkore"
completes "waygate-cli nonsense --js" "waygate-cli nonsense --js"
check "every model is offered" prints $'cost\nhops\nstart\nwalk' \
    list_offers "waygate-cli route --model "
check "every command is offered" prints "$(list_commands | sort)" list_offers "waygate-cli "
for command in $(list_commands); do
    check "every option of $command is offered" \
        prints "$(list_options waygate-cli "$command" | sort)" list_offers "waygate-cli $command --"
done
if [[ " $PROGRAMS " == *" waygate "* ]]; then
    completes "waygate --sam" "waygate --sample"
    completes "waygate sal" "waygate salt marsh.waygate"
fi
