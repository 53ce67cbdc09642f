/* A text file decoded to UTF-8, which remembers how to turn back into its own bytes. */
#pragma once

#include "base/error.h"

#define WG_ASSUMED_ENCODING "GB18030"

typedef struct {
    char *name; /* what messages call the file */
    char *data; /* valid UTF-8 without NULs or a byte order mark; line ends as found */
    gsize length;
    char *encoding;
    gboolean has_bom;
    gboolean is_assumed; /* other encodings decode as this one too, so the user must be told */
    guint n_lines;
    guint32 *line_starts; /* offsets into `data` */
} WgText;

/* With a NULL `encoding`, what is neither UTF-8 nor UTF-16 is assumed to be GB18030. A byte order
 * mark wins over `encoding`. */
WgText *wg_text_decode(const char *name, GBytes *bytes, const char *encoding, GError **error);
WgText *wg_text_new(const char *name, const char *utf8);
void wg_text_free(WgText *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgText, wg_text_free)

/* `utf8` in this file's encoding, with its byte order mark if it had one. */
GBytes *wg_text_encode(const WgText *self, const char *utf8, GError **error);

/* Counts from 1. */
guint wg_text_line_at(const WgText *self, gsize offset);

/* Line `index`, counting from 0, without white space at its end. `offset` is where it begins. */
char *wg_text_dup_line(const WgText *self, guint index, gsize *offset);

/* The file's first line end; "\n" if it has none. */
const char *wg_text_newline(const WgText *self);

/* Adds whole `lines` to a changed copy of this text. If that lacks a last line end, so will they.
 */
void wg_text_append_lines(const WgText *self, GString *copy, const char *lines);

/* Like wg_fail() and wg_warn(), with "name:line: " in front. */
gboolean wg_text_fail(const WgText *self, gsize offset, GError **error, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
void wg_text_warn(const WgText *self, gsize offset, GPtrArray *warnings, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Puts "name:line: " in front of an error that is already set. Returns FALSE. */
gboolean wg_text_locate_error(const WgText *self, gsize offset, GError **error);
