#!/usr/bin/env bash
# Each translation has the source's strings, all of them and no others. po/update is the remedy.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

extract() {
    "$SOURCE/po/extract" >fresh.pot
}

list_unlisted_files() {
    sed -n 's/^#: //p' fresh.pot | tr ' ' '\n' | sort -u | comm -23 - <(sort "$SOURCE/po/POTFILES")
}

# list_entries KIND PO: what msgattrib's option KIND finds in PO, once merged with the source.
list_entries() {
    msgmerge --quiet --no-fuzzy-matching "$2" fresh.pot | msgattrib "$1" | sed '1,/^$/d'
}

# A translation keeps the English mnemonic, or another label in its menu may have the same key.
list_changed_mnemonics() {
    msgcat --no-wrap "$1" | awk '
        function key(text) {
            return match(text, /(^|[ "(])[A-Za-z]*_[A-Za-z]/) ? toupper(substr(text, RSTART + RLENGTH - 1, 1)) : ""
        }
        /^msgid / { english = $0 }
        /^msgstr / && key($0) != key(english) { print english; print }'
}

check "the strings can be extracted" prints "" extract
check "POTFILES has every file with strings" prints "" list_unlisted_files
for po in "$SOURCE"/po/*.po; do
    language=$(basename "$po" .po)
    check "$language is in LINGUAS" grep -q -x "$language" "$SOURCE/po/LINGUAS"
    check "$language has no untranslated string" prints "" list_entries --untranslated "$po"
    check "$language has no fuzzy string" prints "" list_entries --only-fuzzy "$po"
    check "$language has no obsolete string" prints "" list_entries --only-obsolete "$po"
    check "$language keeps the formats" prints "" msgfmt --check --output-file=/dev/null \
        <(msgmerge --quiet --no-fuzzy-matching "$po" fresh.pot)
    check "$language keeps the mnemonics" prints "" list_changed_mnemonics "$po"
    check "$language has no locations" prints "" sed -n '/^#:/p' "$po"
done
