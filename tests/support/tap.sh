# shellcheck shell=bash
# What the test scripts share: reports in TAP, and a scratch folder to work in.
set -u -o pipefail
cases=0
scratch=$(mktemp -d)
trap 'echo "1..$cases"; rm -rf "$scratch"' EXIT
cd "$scratch" || exit
export XDG_CACHE_HOME=$scratch/cache

# check NAME COMMAND...: one case. What COMMAND prints is shown if it fails.
check() {
    local output
    cases=$((cases + 1))
    if output=$("${@:2}" 2>&1); then
        echo "ok $cases $1"
    else
        echo "not ok $cases $1"
        printf '%s\n' "$output" >&2
    fi
}

# skip REASON: a case that could not be tried.
skip() {
    cases=$((cases + 1))
    echo "ok $cases # SKIP $1"
}

# has TOOL: whether it is installed. If not, a skipped case says so.
has() {
    command -v "$1" >/dev/null && return
    skip "$1 is not installed"
    return 1
}

# prints TEXT COMMAND...: COMMAND succeeds and prints exactly TEXT.
prints() {
    local output
    output=$("${@:2}" 2>&1) && [ "$output" = "$1" ] && return
    echo "expected '$1', but got '$output'"
    return 1
}

# mentions TEXT COMMAND...: COMMAND succeeds and TEXT is in what it prints.
mentions() {
    local output
    output=$("${@:2}" 2>&1) && [[ $output == *"$1"* ]] && return
    echo "expected '$1' in '$output'"
    return 1
}

# The commands that waygate-cli has. They are found by its examples, since the man page and the
# completion go by its list.
list_commands() {
    "$BUILD/waygate-cli" --help | awk '$1 == "waygate-cli" && $2 != "COMMAND" { print $2 }'
}

# list_options PROGRAM [COMMAND]
list_options() {
    "$BUILD/$1" "${@:2}" --help | grep '^  -' | sed 's/^  \(-., \)\?//; s/[= ].*//'
}
