#include "app/window/recent.h"

#include <string.h>

#define APPLICATION "waygate"
#define MOST_FILES 8

static int compare_newest_first(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

static GPtrArray *list_paths(void)
{
    GPtrArray *paths = wg_strings_new();
    GList *items = g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()),
                               compare_newest_first);
    for (const GList *link = items; link != NULL && paths->len < MOST_FILES; link = link->next) {
        g_autofree char *path =
            g_filename_from_uri(gtk_recent_info_get_uri(link->data), NULL, NULL);
        if (path != NULL && gtk_recent_info_has_application(link->data, APPLICATION))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    g_list_free_full(items, (GDestroyNotify)gtk_recent_info_unref);
    return paths;
}

/* Any program's recent file brings us here, and a row that is replaced mid-click loses it. */
static void refresh(GtkStringList *list)
{
    g_autoptr(GPtrArray) paths = list_paths();
    guint n_listed = g_list_model_get_n_items(G_LIST_MODEL(list));
    guint n_same = 0;
    while (n_same < paths->len &&
           g_strcmp0(gtk_string_list_get_string(list, n_same), paths->pdata[n_same]) == 0)
        n_same++;
    g_ptr_array_add(paths, NULL);
    gtk_string_list_splice(list, n_same, n_listed - n_same,
                           (const char *const *)paths->pdata + n_same);
}

GtkStringList *wg_recent_get_list(void)
{
    static GtkStringList *list;
    if (list == NULL) {
        list = gtk_string_list_new(NULL);
        wg_observe(gtk_recent_manager_get_default(), "changed", G_CALLBACK(refresh), list);
        refresh(list);
    }
    return list;
}

void wg_recent_add(const char *path)
{
    if (g_strcmp0(gtk_string_list_get_string(wg_recent_get_list(), 0), path) == 0)
        return;
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    GtkRecentData data = {
        .mime_type = "text/plain", .app_name = APPLICATION, .app_exec = APPLICATION " %f"};
    if (uri != NULL)
        gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
    refresh(wg_recent_get_list());
}

char *wg_recent_describe_folder(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    const char *home = g_get_home_dir();
    const char *rest = g_str_has_prefix(folder, home) ? folder + strlen(home) : NULL;
    if (rest == NULL || (*rest != '\0' && *rest != G_DIR_SEPARATOR))
        return g_filename_display_name(folder);
    g_autofree char *short_name = g_strconcat("~", rest, NULL);
    return g_filename_display_name(short_name);
}
