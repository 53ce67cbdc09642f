#!/usr/bin/env bash
# The manual's waygate-cli examples run, and its links lead somewhere.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"
PATH=$BUILD:$PATH

list_examples() {
    awk '/^```/ { in_shell = $0 == "```sh" } in_shell && /^(build\/)?waygate-cli /' "$1"
}

# A folder with the files that examples name. Real games' data is not in this repository.
prepare() {
    mkdir -p "$1/client" "$1/ragnarok/tables" && cd "$1" || return
    ln -s "$BUILD" build
    ln -s "$SOURCE/data" data
    cp -r data/samples/saltmarsh.grids .
    cp data/samples/saltmarsh.waygate world.waygate
    printf '[0 Harbour]\n[1 Market]\n0 3,4 -> 1 5,6\n1 5,7 -> 0 3,5\n' >MapInfo.txt
    waygate-cli convert world.waygate ragnarok/tables/portals.txt --to openkore
}

# A page's examples run in order, in one folder. One whose answer is no ends with "# exits 1".
run_examples() (
    prepare "$(mktemp -d -p .)" || return
    while IFS= read -r example; do
        expected=0
        [[ $example == *"# exits 1" ]] && expected=1
        bash -c "$example" </dev/null
        [ $? -eq $expected ] || { echo "did not exit $expected: $example"; return 1; }
    done < <(list_examples "$1")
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

for page in "$SOURCE"/README*.md "$SOURCE"/docs/*.md; do
    if [ -n "$(list_examples "$page")" ]; then
        check "examples in ${page#"$SOURCE/"}" run_examples "$page"
    fi
    check "links in ${page#"$SOURCE/"}" follow_links "$page"
done
