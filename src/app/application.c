#include "app/application.h"

#include "app/window/window.h"
#include "base/system.h"
#include "config.h"
#include "ui/resources.h"

#define STYLE_GROUP "Appearance"
#define STYLE_KEY "Style"

static char *dup_settings_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "waygate.ini", NULL);
}

static void apply_style(GSimpleAction *action, const char *style)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       g_str_equal(style, "dark")    ? ADW_COLOR_SCHEME_FORCE_DARK
                                       : g_str_equal(style, "light") ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                                     : ADW_COLOR_SCHEME_DEFAULT);
    g_simple_action_set_state(action, g_variant_new_string(style));
}

static void style_cb(GSimpleAction *action, GVariant *style, gpointer application)
{
    g_autofree char *path = dup_settings_path();
    g_autoptr(GFile) file = g_file_new_for_path(path);
    char *text =
        g_strdup_printf("[" STYLE_GROUP "]\n" STYLE_KEY "=%s\n", g_variant_get_string(style, NULL));
    g_autoptr(GBytes) content = g_bytes_new_take(text, strlen(text));
    apply_style(action, g_variant_get_string(style, NULL));
    g_file_replace_contents_bytes_async(file, content, NULL, FALSE, 0, NULL, NULL, NULL);
}

static void restore_style(GApplication *application)
{
    g_autoptr(GKeyFile) settings = g_key_file_new();
    g_autofree char *path = dup_settings_path();
    g_mkdir_with_parents(g_get_user_config_dir(), 0700);
    g_key_file_load_from_file(settings, path, G_KEY_FILE_NONE, NULL);
    g_autofree char *style = g_key_file_get_string(settings, STYLE_GROUP, STYLE_KEY, NULL);
    if (style != NULL)
        apply_style(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(application), "style")),
                    style);
}

static void quit_cb(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
    for (const GList *link = windows; link != NULL; link = link->next)
        gtk_window_close(link->data);
}

static void new_window_cb(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    gtk_window_present(GTK_WINDOW(wg_window_new(application)));
}

static void startup_cb(GApplication *application)
{
    static const GActionEntry entries[] = {{"quit", quit_cb},
                                           {"new-window", new_window_cb},
                                           {"style", NULL, "s", "'system'", style_cb}};
    g_action_map_add_action_entries(G_ACTION_MAP(application), entries, G_N_ELEMENTS(entries),
                                    application);
    gtk_window_set_default_icon_name(WG_APP_ID);
    if (wg_system_get_widget_font() != NULL)
        g_object_set(gtk_settings_get_default(), "gtk-font-name", wg_system_get_widget_font(),
                     NULL);
    restore_style(application);
}

GtkApplication *wg_application_new(void)
{
    /* Naming the resources is what links them in from the static library. */
    g_resources_register(wg_get_resource());
    GtkApplication *self =
        GTK_APPLICATION(adw_application_new(WG_APP_ID, G_APPLICATION_NON_UNIQUE));
    g_signal_connect(self, "startup", G_CALLBACK(startup_cb), NULL);
    return self;
}
