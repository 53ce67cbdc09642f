/* The one error domain. Messages are translated and fit to show as they are. */
#pragma once

#include <gio/gio.h>
#include <glib/gi18n.h>

#define WG_ERROR (wg_error_quark())

typedef enum {
    WG_ERROR_INVALID,  /* bad input or usage */
    WG_ERROR_LIMIT,    /* past one of base/limits.h */
    WG_ERROR_CONFLICT, /* writing would overwrite somebody else's work */
    WG_ERROR_UNCLEAR,  /* the user must say what a spreadsheet's columns are */
    WG_ERROR_FAILED,   /* the system or a child process let us down */
    WG_ERROR_PARTIAL,  /* a write failed halfway, and the files that it names stay changed */
} WgErrorCode;

GQuark wg_error_quark(void);

/* Sets the error and returns FALSE, so that a check fits in one return statement. */
gboolean wg_fail(GError **error, WgErrorCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Adds a message to a list of strings. A NULL list means that nobody is listening. */
void wg_warn(GPtrArray *warnings, const char *format, ...) G_GNUC_PRINTF(2, 3);

GPtrArray *wg_strings_new(void);

/* Joins the first `most` strings, and says how many were left out. */
char *wg_strings_join(const GPtrArray *strings, const char *separator, guint most);
