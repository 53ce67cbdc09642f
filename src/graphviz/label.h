/* DOT's strings as the text that Graphviz shows for them. */
#pragma once

#include <glib.h>

/* What the escapes of a label stand for. Each may be NULL. */
typedef struct {
    const char *graph; /* \G */
    const char *node;  /* \N */
    const char *edge;  /* \E */
    const char *tail;  /* \T */
    const char *head;  /* \H */
    gboolean is_html;
    gboolean is_record;
} WgLabelContext;

/* Of an HTML label or a record, the text of its cells with spaces between. */
char *wg_label_read(const char *raw, const WgLabelContext *context);

/* For any other string. It undoes little more than wg_dot_write_string() does. */
char *wg_label_read_plain(const char *raw);
