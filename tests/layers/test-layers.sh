#!/usr/bin/env bash
# Each layer uses only what the table "uses" allows, and files do not use each other in a circle.
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/support/tap.sh
. "$here/../support/tap.sh"

# These two judge the list of uses in the current folder.
direction() {
    awk -f "$here/direction.awk" "$here/uses" list
}

circles() {
    awk -v within="^$1/" -f "$here/circles.awk" list
}

list_uses() {
    "$here/list-uses" "$@" >list
}

check "the uses are listed" list_uses "$SOURCE/src" "$BUILD"
check "each layer uses only what it may" direction
for layer in formats cli session app; do
    check "$layer has no circles" circles "$layer"
done

# plant FILE=HEADER...: a tree of sources in which each FILE includes its HEADER.
plant() {
    local use file
    rm -rf src
    for use in "$@"; do
        file=src/${use%%=*}
        mkdir -p "${file%/*}"
        echo "#include ${use#*=}" >>"$file"
    done
    list_uses src
}

# plant_calls A B: two compiled files that call each other, and include nothing.
plant_calls() {
    rm -rf src
    mkdir -p "src/${1%/*}" "src/${2%/*}"
    echo 'void b(void); void a(void) { b(); }' >"src/$1"
    echo 'void a(void); void b(void) { a(); }' >"src/$2"
    cc -c "src/$1" -o a.o && cc -c "src/$2" -o b.o
    printf '"file": "src/%s",\n"output": "%s"\n' "$1" a.o "$2" b.o >compile_commands.json
    list_uses src .
}

# refuses TEXT COMMAND...: COMMAND fails and TEXT is in what it prints.
refuses() {
    local output
    ! output=$("${@:2}" 2>&1) && [[ $output == *"$1"* ]] && return
    echo "expected a failure with '$1', but got '$output'"
    return 1
}

plant app/a.c='<adwaita.h>' app/a.c='"base/b.h"' cli/c.c='<glib/gstdio.h>'
check "a layer may use what those that it uses may" direction
plant world/a.c='"routes/b.h"'
check "a use upwards is found" refuses "world/a.c (line 1): world may not use routes/b.h" direction
plant formats/csv/a.h='<draw/b.h>'
check "a use sideways is found" refuses "formats may not use draw/b.h" direction
for header in gtk/gtk.h gdk/gdk.h adwaita.h; do
    plant session/a.c="<$header>"
    check "$header outside app is found" refuses "session may not use $header" direction
done
plant base/a.c='"../app/b.h"'
check "a relative path is refused" refuses "by its path from src/" direction
plant plugins/a.c='"base/b.h"'
check "a new layer must be in the table" refuses "does not have plugins" direction

plant app/a.c='"app/b.h"' app/b.h='"app/x/c.h"' app/x/c.c='"app/a.h"'
check "a circle of includes is found" refuses "app/x/c.c uses app/a.h" circles app
plant app/a.c='"app/a-private.h"' app/a.c='"app/b.h"' app/b.c='"app/a-private.h"'
check "a type and its private half are no circle" circles app
plant app/a.c='"app/x/b.h"' app/x/b.c='"app/a-private.h"'
check "another folder is no private half" refuses "A circle" circles app
plant app/a-part.c='"app/a-private.h"' app/a-part.c='"app/b.h"' app/b.c='"app/a.h"'
check "a circle through a private half is found" refuses "A circle" circles app

plant_calls app/a.c app/b.c
check "a circle of calls is found" refuses "app/b.c uses app/a.c (a)" circles app
plant_calls base/a.c world/b.c
check "a call upwards is found" refuses "base/a.c (b): base may not use world/b.c" direction
rm a.o
check "a missing object is an error" refuses "a.o" list_uses src .
