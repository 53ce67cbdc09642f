/* What the formats with a record per line share: reading, writing, and updating in place. */
#pragma once

#include "formats/core/format.h"

typedef struct {
    const char *comment; /* what begins one */

    /* A new map or portal, or NULL. */
    gpointer (*read_line)(const char *line);

    /* A line for a held record, laid out like `line` unless that is NULL. NULL if it has none. */
    char *(*spell)(gconstpointer record, const char *line);

    /* Why a line that is nearly right cannot be read, or NULL. The function may be NULL too. */
    const char *(*find_fault)(const char *line);
} WgLineSyntax;

gboolean wg_lines_hold_record(const WgLineSyntax *syntax, const WgText *text);

/* A record or NULL per line, which belong to the reading. Warns of other lines, saying that
 * `expected` was. NULL past a limit. */
GPtrArray *wg_lines_read(const WgLineSyntax *syntax, WgReading *reading, const char *expected,
                         GError **error);

gboolean wg_lines_can_spell(const WgLineSyntax *syntax, gconstpointer record);
char *wg_lines_spell(const WgLineSyntax *syntax, const WgWorld *world, const char *newline);

/* New records go at the end. A portal that the project still has but no longer writes is commented
 * out, and that same line comes back when it is written again. */
char *wg_lines_update(const WgLineSyntax *syntax, const WgReading *reading,
                      const WgRevision *revision);

/* NULL unless it matches. `*regex` is compiled on first use. */
GMatchInfo *wg_line_match(GRegex **regex, const char *pattern, const char *line);

/* The matched line with other texts for groups 1 to `n_groups`; NULL keeps a group as it is. */
char *wg_line_replace(const GMatchInfo *match, const char *const *texts, int n_groups);

/* A link is a match whose first groups are a map, x, y, the target, x and y. */
#define WG_LINK_WORDS 6

/* NULL if a number is out of range. */
WgPortal *wg_link_read(const GMatchInfo *match);
WgPortal *wg_link_hold(const WgPortal *portal);

/* Words that mean the same keep their spelling. `tail` is for the next group, and may be NULL. */
char *wg_link_spell(const GMatchInfo *match, const WgPortal *portal, const char *tail,
                    int (*compare_ids)(const char *, const char *));
