#include "formats/core/doubt.h"

#include <string.h>

static void doubt_free(gpointer data)
{
    WgDoubt *self = data;
    g_free(self->message);
    g_free((char *)self->fix.label);
    g_free((char *)self->fix.value);
    g_free(self);
}

GPtrArray *wg_doubts_new(void)
{
    return g_ptr_array_new_with_free_func(doubt_free);
}

void wg_doubts_add(GPtrArray *doubts, WgOrigin place, const WgFix *fix, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    g_autofree char *name = g_filename_display_name(place.path);
    WgDoubt *doubt = g_new0(WgDoubt, 1);
    doubt->message = place.line > 0 ? g_strdup_printf("%s:%u: %s", name, place.line, cause)
                                    : g_strdup_printf("%s: %s", name, cause);
    if (fix != NULL)
        doubt->fix = (WgFix){
            .label = g_strdup(fix->label), .option = fix->option, .value = g_strdup(fix->value)};
    g_ptr_array_add(doubts, doubt);
}

char *wg_doubt_describe(const WgDoubt *self)
{
    if (self->fix.label == NULL)
        return g_strdup(self->message);
    const char *value = self->fix.value;
    const char *quote = strpbrk(value, " \t|&;<>()*?#") != NULL ? "\"" : "";
    g_autofree char *option =
        g_strdup_printf("--%s %s%s%s", wg_read_option_name(self->fix.option), quote, value, quote);
    /* Translators: a message, a button's label such as "Read as Cost", and a command's option. */
    return g_strdup_printf(_("%s. %s: %s"), self->message, self->fix.label, option);
}
