#pragma once

#include <glib.h>
#include <string.h>

typedef guint32 WgColour; /* 0xRRGGBB */

/* Of "#rrggbb". For any other text, and for NULL, it gives FALSE and leaves `colour` alone. */
static inline gboolean wg_colour_parse(const char *text, WgColour *colour)
{
    if (text == NULL || *text != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 ||
        text[7] != '\0')
        return FALSE;
    *colour = (WgColour)g_ascii_strtoull(text + 1, NULL, 16);
    return TRUE;
}
