#include "session/folder-watch.h"

#include "base/file.h"
#include "base/path.h"

/* Programs write in bursts, and a half-written file is not worth reading. */
#define SETTLE_MILLISECONDS 250

struct WgWatchList {
    GHashTable *paths;
    GHashTable *folders; /* that hold the paths, or are among them */
};

struct WgFolderWatch {
    WgWatchList *list;
    GHashTable *monitors; /* by folder */
    guint timer;
    void (*settled)(gpointer data);
    gpointer data;
};

static void add_path(WgWatchList *self, const char *path)
{
    g_hash_table_add(self->paths, g_strdup(path));
    g_hash_table_add(self->folders, g_path_get_dirname(path));
    if (wg_file_kind(path) == WG_FILE_FOLDER)
        g_hash_table_add(self->folders, g_strdup(path));
}

WgWatchList *wg_watch_list_new(const GPtrArray *paths)
{
    WgWatchList *self = g_new(WgWatchList, 1);
    self->paths = g_hash_table_new_full(wg_path_hash, wg_path_equal, g_free, NULL);
    self->folders = g_hash_table_new_full(wg_path_hash, wg_path_equal, g_free, NULL);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *target = wg_path_follow_links(paths->pdata[i]);
        add_path(self, paths->pdata[i]);
        if (!g_str_equal(target, paths->pdata[i]))
            add_path(self, target);
    }
    return self;
}

void wg_watch_list_free(WgWatchList *self)
{
    g_hash_table_unref(self->paths);
    g_hash_table_unref(self->folders);
    g_free(self);
}

static void timer_cb(gpointer data)
{
    WgFolderWatch *self = data;
    self->timer = 0;
    self->settled(self->data);
}

void wg_folder_watch_poke(WgFolderWatch *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add_once(SETTLE_MILLISECONDS, timer_cb, self);
}

static void changed_cb(WgFolderWatch *self, GFile *file)
{
    const char *path = g_file_peek_path(file);
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_hash_table_contains(self->list->paths, path) ||
        g_hash_table_contains(self->list->folders, path) ||
        g_hash_table_contains(self->list->paths, folder))
        wg_folder_watch_poke(self);
}

static void free_monitor(gpointer monitor)
{
    g_signal_handlers_disconnect_matched(monitor, G_SIGNAL_MATCH_FUNC, 0, 0, NULL,
                                         G_CALLBACK(changed_cb), NULL);
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

static void add_monitor(gpointer folder, gpointer value, gpointer data)
{
    WgFolderWatch *self = data;
    if (g_hash_table_contains(self->monitors, folder))
        return;
    g_autoptr(GFile) file = g_file_new_for_path(folder);
    GFileMonitor *monitor = g_file_monitor_directory(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (monitor == NULL)
        return;
    g_signal_connect_swapped(monitor, "changed", G_CALLBACK(changed_cb), self);
    g_hash_table_insert(self->monitors, g_strdup(folder), monitor);
}

static gboolean is_missing_from(gpointer key, gpointer value, gpointer table)
{
    return !g_hash_table_contains(table, key);
}

void wg_folder_watch_take_list(WgFolderWatch *self, WgWatchList *list)
{
    if (self->list == NULL ||
        g_hash_table_find(list->paths, is_missing_from, self->list->paths) != NULL)
        wg_folder_watch_poke(self);
    g_clear_pointer(&self->list, wg_watch_list_free);
    self->list = list;
    g_hash_table_foreach_remove(self->monitors, is_missing_from, list->folders);
    g_hash_table_foreach(list->folders, add_monitor, self);
}

WgFolderWatch *wg_folder_watch_new(void (*settled)(gpointer data), gpointer data)
{
    WgFolderWatch *self = g_new(WgFolderWatch, 1);
    *self = (WgFolderWatch){
        .monitors = g_hash_table_new_full(wg_path_hash, wg_path_equal, g_free, free_monitor),
        .settled = settled,
        .data = data,
    };
    return self;
}

void wg_folder_watch_free(WgFolderWatch *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->list, wg_watch_list_free);
    g_hash_table_unref(self->monitors);
    g_free(self);
}
