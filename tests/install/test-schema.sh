#!/usr/bin/env bash
# The JSON Schema, under a real validator, takes and refuses the same worlds as Waygate.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

# agree good|bad FILE...
agree() {
    local file verdicts
    for file in "${@:2}"; do
        "$BUILD/waygate-cli" info "$file"
        verdicts=$?
        jsonschema --instance "$file" "$BUILD/data/waygate.schema.json"
        verdicts="$verdicts $?"
        [[ "$1 $verdicts" == "good 0 0" || "$1 $verdicts" == "bad 2 1" ]] || return
    done
}

# world good|bad MEMBERS [VERSION]
world() {
    echo "{\"waygate\": ${3:-1}, $2}" >world.waygate
    check "$1 in version ${3:-1}: $2" agree "$1" world.waygate
}

# The system validator, rather than one that a Python environment puts first.
PATH=/usr/bin:$PATH
has jsonschema || exit 0
check "the samples and old files are valid" \
    agree good "$SOURCE"/data/samples/*.waygate "$SOURCE"/tests/data/{,saltmarsh/}*.waygate
echo '{"waygate": 3}' >newer.waygate
check "a newer version is not" agree bad newer.waygate

portal='"id": 1, "from": 1, "to": "cave"'
world good '"ours": 1, "maps": [{"id": "0101", "ours": [], "start": null}], "source": null'
world good "\"portals\": [{$portal, \"cost\": 0.007, \"at\": [-1, 2]}], \"moves\": 4"
world good '"rules": [{"model": null, "max": null}], "layout": [{"map": 1, "pos": [0.5, 1]}]'
world bad '"maps": [{"name": "No id"}]'
world bad '"maps": [{"id": ""}]'
world bad '"maps": [{"id": 1, "start": [1, 2, 3]}]'
world bad '"maps": [{"id": 1, "tags": [1]}]'
world bad "\"portals\": [{$portal, \"cost\": 1000000001}]"
world bad "\"portals\": [{$portal, \"kind\": \"ferry\"}]"
world bad '"moves": 6'
world bad '"model": null'
world good "\"portals\": [{$portal, \"area\": \"north\", \"seam\": 7}]"
world good "\"portals\": [{$portal, \"area\": [-1, 2, 8192, 1], \"seam\": true}]" 2
world bad "\"portals\": [{$portal, \"area\": \"north\"}]" 2
world bad "\"portals\": [{$portal, \"area\": [1, 2, 0, 1]}]" 2
