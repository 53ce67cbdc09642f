#include "base/error.h"

G_DEFINE_QUARK(wg - error - quark, wg_error)

gboolean wg_fail(GError **error, WgErrorCode code, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_propagate_error(error, g_error_new_valist(WG_ERROR, (int)code, format, args));
    va_end(args);
    return FALSE;
}

void wg_warn(GPtrArray *warnings, const char *format, ...)
{
    if (warnings == NULL)
        return;
    va_list args;
    va_start(args, format);
    g_ptr_array_add(warnings, g_strdup_vprintf(format, args));
    va_end(args);
}

GPtrArray *wg_strings_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

char *wg_strings_join(const GPtrArray *strings, const char *separator, guint most)
{
    GString *joined = g_string_new(NULL);
    for (guint i = 0; i < MIN(strings->len, most); i++)
        g_string_append_printf(joined, "%s%s", i > 0 ? separator : "", (char *)strings->pdata[i]);
    if (strings->len > most) {
        guint rest = strings->len - most;
        g_string_append(joined, separator);
        g_string_append_printf(joined, ngettext("and %u more", "and %u more", rest), rest);
    }
    return g_string_free(joined, FALSE);
}
