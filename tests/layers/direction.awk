# Reads the table "uses" and then the output of list-uses, and names each use that is not allowed.

function complain(problem) {
    print problem
    status = 1
}

function folder_of(path) {
    sub(/\/.*/, "", path)
    return path
}

function allow_all_of(layer, used,    other) {
    if (!(used in layers))
        complain(FILENAME ": " layer " uses " used ", which does not stand above it")
    for (other in layers)
        if ((used, other) in allowed)
            allowed[layer, other]
}

NR == FNR {
    if (/^#/ || NF == 0)
        next
    for (i = 2; i <= NF; i++)
        allow_all_of($1, $i)
    layers[$1]
    allowed[$1, $1]
    next
}

{
    layer = folder_of($1)
    used = $2 ~ /^(gtk|gdk|gsk|ui)\/|^(adwaita|adw-.*)\.h$/ ? "gtk" : folder_of($2)
    why = $3 (NF > 3 ? " " $4 : "")
    if (!(layer in layers))
        complain($1 ": the table of uses does not have " layer)
    else if ($2 ~ /(^|\/)\.\.?\//)
        complain($1 " (" why "): " $2 " must be named by its path from src/")
    else if (used in layers && !((layer, used) in allowed))
        complain($1 " (" why "): " layer " may not use " $2)
}

END {
    exit status
}
