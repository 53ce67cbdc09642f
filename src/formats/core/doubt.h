/* What a reader nearly understood. It was read in one way, and the user may have meant another.
 *
 * A doubt is said whenever the file is read. Unlike a line that was not read, it is no finding, so
 * it never fails a check. */
#pragma once

#include "formats/core/options.h"

typedef struct {
    const char *path;
    guint line; /* or the row of a sheet, from 1; 0 if the format cannot tell */
} WgOrigin;

/* The option that would read the file as it was probably meant. */
typedef struct {
    const char *label; /* for a button, translated: "Read as Cost" */
    WgReadOption option;
    const char *value;
} WgFix;

typedef struct {
    char *message; /* "file:line: cause" */
    WgFix fix;     /* it owns these texts; `label` is NULL if only editing the file helps */
} WgDoubt;

GPtrArray *wg_doubts_new(void);

/* `fix` may be NULL. The cause is a sentence without a full stop, and names no option. */
void wg_doubts_add(GPtrArray *doubts, WgOrigin place, const WgFix *fix, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* The message for a terminal, which goes on to name the option. */
char *wg_doubt_describe(const WgDoubt *self);
