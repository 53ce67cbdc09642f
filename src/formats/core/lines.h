/* What the formats with a record per line share: reading, writing, and updating in place. */
#pragma once

#include "formats/core/format.h"

typedef struct {
    char *name; /* of the file, newly allocated; NULL if the line includes none */
    gboolean is_optional;
} WgInclude;

typedef struct {
    const char *comment; /* what begins one */

    /* A new map or portal, or NULL. */
    gpointer (*read_line)(const char *line);

    /* A line for a held record, laid out like `line` unless that is NULL. NULL if it has none. */
    char *(*spell)(gconstpointer record, const char *line);

    /* Why a line that is nearly right cannot be read, or NULL. */
    const char *(*find_fault)(const char *line);

    /* How the game may take a line otherwise than it was read, or NULL. */
    const char *(*find_doubt)(const char *line, const char *previous);

    WgInclude (*read_include)(const char *line);

    /* Where included files are, beside the first file. If NULL, beside the one that names them. */
    const char *include_folder;
} WgLineSyntax;

typedef struct {
    const WgInput *input; /* the reading's own, or `included` */
    WgInput included;
    GPtrArray *records; /* one or NULL per line */
} WgLineFile;

gboolean wg_lines_have(const WgText *text, gboolean (*test)(const char *line));

/* The WgLineFile that was named, and then those that are included, which belong to the reading.
 * Warns of lines that are not understood, saying that `expected` was. NULL past a limit. */
const GPtrArray *wg_lines_read(const WgLineSyntax *syntax, WgReading *reading, const char *expected,
                               GError **error);

/* Refuses a file in which nothing was found, showing the first lines that were skipped. */
gboolean wg_lines_fail_empty(const WgReading *reading, const char *cause, GError **error);

/* Whether the record's line reads back as that record. */
gboolean wg_lines_can_spell(const WgLineSyntax *syntax, gconstpointer record);
char *wg_lines_spell(const WgLineSyntax *syntax, const WgWorld *world, const char *newline);

/* A record stays in its file. New ones go beside the other lines of their door, or else at the end
 * of the first file. A portal that the project still has but no longer writes is commented out, and
 * that same line comes back when it is written again. */
gboolean wg_lines_update(const WgLineSyntax *syntax, const WgReading *reading, WgRevision *revision,
                         GError **error);

/* What follows the comment's mark; NULL if the line is not a comment. */
const char *wg_line_uncomment(const WgLineSyntax *syntax, const char *line);

/* A new map or portal, or NULL. */
gpointer wg_line_read(const WgLineSyntax *syntax, const char *line);

/* NULL unless it matches. `*regex` is compiled on first use. */
GMatchInfo *wg_line_match(GRegex **regex, const char *pattern, const char *line);
gboolean wg_line_matches(GRegex **regex, const char *pattern, const char *line);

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
