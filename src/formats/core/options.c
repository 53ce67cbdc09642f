#include "formats/core/options.h"

#include <string.h>

const char *wg_read_option_name(WgReadOption option)
{
    static const char *const NAMES[] = {
        [WG_READ_FORMAT] = "from", [WG_READ_ENCODING] = "encoding", [WG_READ_MAPS] = "maps",
        [WG_READ_SHEET] = "sheet", [WG_READ_HEADER] = "header",     [WG_READ_COLUMN] = "column",
    };
    return NAMES[option];
}

static void add_column(WgReadOptions *self, const char *choice)
{
    guint length = self->columns != NULL ? g_strv_length(self->columns) : 0;
    self->columns = g_renew(char *, self->columns, length + 2);
    self->columns[length] = g_strdup(choice);
    self->columns[length + 1] = NULL;
}

void wg_read_options_set(WgReadOptions *self, WgReadOption option, const char *value)
{
    char **texts[] = {[WG_READ_FORMAT] = &self->format,
                      [WG_READ_ENCODING] = &self->encoding,
                      [WG_READ_MAPS] = &self->maps,
                      [WG_READ_SHEET] = &self->sheet};
    if (option == WG_READ_COLUMN) {
        add_column(self, value);
    } else if (option == WG_READ_HEADER) {
        gint64 row = g_ascii_strtoll(value, NULL, 10);
        self->header = row > 0 ? row : -1;
    } else {
        g_free(*texts[option]);
        *texts[option] = g_strdup(value);
    }
}

WgReadOptions wg_read_options_copy(const WgReadOptions *self)
{
    return (WgReadOptions){.format = g_strdup(self->format),
                           .encoding = g_strdup(self->encoding),
                           .maps = g_strdup(self->maps),
                           .sheet = g_strdup(self->sheet),
                           .header = self->header,
                           .columns = g_strdupv(self->columns),
                           .was_gb18030 = self->was_gb18030};
}

void wg_read_options_clear(WgReadOptions *self)
{
    g_free(self->format);
    g_free(self->encoding);
    g_free(self->maps);
    g_free(self->sheet);
    g_strfreev(self->columns);
    *self = (WgReadOptions){0};
}

const char *wg_choices_get(char *const *choices, const char *role)
{
    const char *found = NULL;
    for (guint i = 0; choices != NULL && choices[i] != NULL; i++)
        if (g_str_has_prefix(choices[i], role) && choices[i][strlen(role)] == '=')
            found = choices[i] + strlen(role) + 1;
    return found;
}
