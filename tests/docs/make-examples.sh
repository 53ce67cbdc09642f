#!/usr/bin/env bash
# Fills the current folder with the files that the manual's examples and pictures name, with the edits that its
# guides make in the editor. Real games' data is not in this repository. waygate-cli must be on the PATH.
set -euo pipefail
samples=$(dirname "$0")/../../data/samples

mkdir -p client ragnarok/tables
cp -r "$samples/saltmarsh.grids" .
cp "$samples/saltmarsh.waygate" world.waygate
printf '[0 Harbour]\n[1 Market]\n0 3,4 -> 1 5,6\n1 5,7 -> 0 3,5\n' >MapInfo.txt
waygate-cli convert world.waygate ragnarok/tables/portals.txt --to openkore

waygate-cli convert world.waygate portals.csv --maps maps.csv
sed -i '/^16,/d' portals.csv

sed -e 's/"name": "Warehouse",/& "gives": ["rope"],/' \
    -e 's/"name": "Sunken Vault",/& "gives": ["relic"],/' \
    -e 's/{"id": \(39\|76\),/& "needs": ["relic"],/' \
    -e 's/{"id": 65,/& "needs": ["rope"],/' \
    -e 's/"home": 1001,/& "goal": 3003,/' world.waygate >quest.waygate

sed -e '/{"id": 21,/c {"id": 79, "from": 1004, "at": [28, 25], "to": 2002},' \
    -e '/{"id": 22,/c {"id": 80, "from": 2002, "at": [30, 26], "to": 1004},' \
    -e 's/"next_portal_id": 79/"next_portal_id": 81/' world.waygate >proposal.waygate
