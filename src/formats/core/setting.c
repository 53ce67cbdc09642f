#include "formats/core/setting.h"

static void clear_alternative(gpointer data)
{
    g_free(((WgAlternative *)data)->value);
    g_free(((WgAlternative *)data)->label);
}

static void free_setting(gpointer data)
{
    g_array_unref(((WgSetting *)data)->alternatives);
    g_free(data);
}

WgSetting *wg_settings_add(GPtrArray **settings, const char *key, const char *title,
                           gboolean takes_many)
{
    WgSetting *self = g_new(WgSetting, 1);
    *self = (WgSetting){key, title, takes_many, g_array_new(FALSE, FALSE, sizeof(WgAlternative))};
    g_array_set_clear_func(self->alternatives, clear_alternative);
    if (*settings == NULL)
        *settings = g_ptr_array_new_with_free_func(free_setting);
    g_ptr_array_add(*settings, self);
    return self;
}

void wg_setting_offer(WgSetting *self, const char *value, const char *label, gboolean is_chosen)
{
    WgAlternative alternative = {g_strdup(value), g_strdup(label), is_chosen};
    g_array_append_val(self->alternatives, alternative);
}

static char *spell(const WgSetting *self)
{
    GString *text = g_string_new(self->key);
    const char *gap = "";
    g_string_append_c(text, '=');
    for (guint i = 0; i < self->alternatives->len; i++) {
        const WgAlternative *alternative = &g_array_index(self->alternatives, WgAlternative, i);
        if (!alternative->is_chosen)
            continue;
        g_string_append_printf(text, "%s%s", gap, alternative->value);
        gap = ",";
    }
    return g_string_free(text, FALSE);
}

void wg_setting_choose(const WgSetting *self, WgReadOptions *options)
{
    g_auto(GStrv) before = g_steal_pointer(&options->columns);
    g_autofree char *choice = spell(self);
    for (char **old = before; old != NULL && *old != NULL; old++) {
        g_auto(GStrv) parts = g_strsplit(*old, "=", 2);
        if (g_strcmp0(parts[0], self->key) != 0 && g_strcmp0(parts[0], self->governs) != 0)
            wg_read_options_set(options, WG_READ_COLUMN, *old);
    }
    wg_read_options_set(options, WG_READ_COLUMN, choice);
}
