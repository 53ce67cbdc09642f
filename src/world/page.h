/* The size that a picture is composed for. */
#pragma once

#include "base/error.h"

typedef struct {
    double width;
    double height;
    gboolean is_in_points; /* otherwise in the file's own units: pixels, or points in a PDF */
    gboolean is_printed;   /* it is read at arm's length, and so may have smaller words */
} WgPage;

/* The name of each known size in turn; NULL after the last. */
const char *wg_page_name(guint index);
const char *wg_page_label(guint index); /* for people */

/* Takes such a name in any case, or "WIDTHxHEIGHT". */
gboolean wg_page_parse(const char *text, WgPage *page, GError **error);
