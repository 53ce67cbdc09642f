#!/usr/bin/env bash
# The manual's examples run, the guides' print what is shown, and its links lead somewhere.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"
PATH=$BUILD:$PATH
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1

# list_blocks LANGUAGE PAGE
list_blocks() {
    awk -v fence="\`\`\`$1" '/^```/ { is_inside = $0 == fence; next } is_inside' "$2"
}

is_guide() {
    [[ $1 == */guides/* ]]
}

# Every command of a guide is run. Other pages also have commands that build and install.
list_examples() {
    if is_guide "$1"; then
        list_blocks sh "$1"
    else
        list_blocks sh "$1" | grep -E '^(build/)?waygate-cli '
    fi
}

make_examples() (
    mkdir examples && cd examples || return
    ln -s "$BUILD" build
    ln -s "$SOURCE/data" data
    "$SOURCE/tests/docs/make-examples.sh"
)

commit_world() {
    git init -q -b main && git add world.waygate &&
        git -c user.name=Designer -c user.email=designer@example.org commit -q -m "Add the world"
}

# Runs a guide's Lua, and looks for each line of its text blocks in all that was printed.
check_printed() {
    list_blocks lua "$1" | lua5.4 - >>printed || return
    ! list_blocks text "$1" | grep -vxFf printed | sed 's/^/not printed: /' | grep .
}

# A page's examples run in order, in one folder. One whose answer is no ends with "# exits 1".
run_examples() (
    cd "$(mktemp -d -p .)" && cp -a ../examples/. . || return
    if is_guide "$1"; then
        commit_world || return
    fi
    while IFS= read -r example; do
        expected=0
        [[ $example == *"# exits 1" ]] && expected=1
        bash -c "$example" </dev/null >>printed
        [ $? -eq $expected ] || { echo "did not exit $expected: $example"; return 1; }
    done < <(list_examples "$1")
    ! is_guide "$1" || check_printed "$1"
)

list_anchors() {
    sed -n 's/^#\+ //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9\n-'
}

follow_links() {
    local link file status=0
    while IFS= read -r link; do
        file=${link%%#*}
        file=$(dirname "$1")/${file:-$(basename "$1")}
        if ! [ -e "$file" ] || { [[ $link == *#* ]] && ! grep -qx "${link#*#}" <(list_anchors "$file"); }; then
            echo "broken: $link"
            status=1
        fi
    done < <(grep -o '](\([^):]*\))' "$1" | sed 's/^](//; s/)$//')
    return $status
}

check "the examples' files are made" make_examples
for page in "$SOURCE"/README*.md "$SOURCE"/docs/{,guides/}*.md; do
    if [ -n "$(list_examples "$page")" ]; then
        check "examples in ${page#"$SOURCE/"}" run_examples "$page"
    fi
    check "links in ${page#"$SOURCE/"}" follow_links "$page"
done
