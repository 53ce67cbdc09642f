/* The .conf files that list a server's maps and scripts. */
#pragma once

#include "formats/core/format.h"

typedef struct {
    char *name; /* as the file spells it, in any encoding */
    char *path; /* these two are where */
    guint line;
} WgAthenaEntry;

typedef struct {
    const char *add; /* rAthena's keys */
    const char *remove;
    const char *list; /* Hercules's settings */
    const char *removed;
} WgAthenaListing;

/* The WgAthenaEntries of the file `name` in the reading's folder and of those that it includes,
 * each once and in order. NULL past a limit. */
GPtrArray *wg_athena_read_list(WgReading *reading, const char *name, const WgAthenaListing *listing,
                               gboolean is_libconfig, GError **error);

/* The text of a file, in any encoding, up to its first NUL. NULL if it is missing or, with a
 * warning, unreadable; and with `error` set past a limit. */
char *wg_athena_read_text(WgReading *reading, const char *path, GError **error);

/* Past the byte order mark that Notepad adds, if there is one. */
const char *wg_athena_skip_mark(const char *text);

/* Past white space and both kinds of comment. */
const char *wg_athena_skip_blanks(const char *at);
