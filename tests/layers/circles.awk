# Reads the output of list-uses, and names the circles among the files whose paths match `within`.
# A .c and its .h are one file. So are NAME and those in its folder that include NAME-private.h.

function stem_of(path) {
    sub(/(-private)?\.[ch]$/, "", path)
    return path
}

function folder_of(path) {
    sub(/[^\/]*$/, "", path)
    return path
}

function unit_of(path) {
    return stem_of(path) in owner ? owner[stem_of(path)] : stem_of(path)
}

function report(depth, first,    i) {
    print "A circle:"
    for (i = first; i <= depth; i++)
        print "    " steps[i]
    status = 1
}

# `open` has the depths of the units on the way here.
function visit(unit, depth,    i, next_unit) {
    seen[unit]
    open[unit] = depth
    for (i = 1; i <= n_targets[unit]; i++) {
        next_unit = targets[unit, i]
        steps[depth] = reasons[unit, next_unit]
        if (next_unit in open)
            report(depth, open[next_unit])
        else if (!(next_unit in seen))
            visit(next_unit, depth + 1)
    }
    delete open[unit]
}

$1 ~ within && $2 ~ within {
    n++
    users[n] = $1
    used[n] = $2
    lines[n] = $1 " uses " $2 " (" $3 (NF > 3 ? " " $4 : "") ")"
    # A type with a private half of its own is not part of another.
    if ($2 ~ /-private\.h$/ && folder_of($1) == folder_of($2))
        if (!(stem_of($1) in owner) || stem_of($1) == stem_of($2))
            owner[stem_of($1)] = stem_of($2)
}

END {
    for (i = 1; i <= n; i++) {
        from = unit_of(users[i])
        to = unit_of(used[i])
        if (from != to && !((from, to) in reasons)) {
            reasons[from, to] = lines[i]
            targets[from, ++n_targets[from]] = to
        }
    }
    for (i = 1; i <= n; i++)
        if (!(unit_of(users[i]) in seen))
            visit(unit_of(users[i]), 1)
    exit status
}
