#include "session/autosave-file.h"

#include "base/file.h"
#include "base/system.h"
#include "formats/table.h"
#include "world/edit.h"

#include <glib/gstdio.h>

#define GROUP "Draft"

struct WgAutosaveFile {
    char *folder;
    WgAutosaveOrigin origin;
    GMutex mutex;
    int lock; /* a file descriptor, or -1 */
    int n_tickets;
    guint last_ticket;
};

void wg_autosave_origin_clear(WgAutosaveOrigin *self)
{
    g_free(self->title);
    g_free(self->project);
    g_clear_pointer(&self->files, wg_file_set_unref);
    g_free(self->view);
    g_free(self->folder);
}

static char *dup_drafts_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "waygate", "drafts", NULL);
}

static WgAutosaveFile *draft_file_named(const char *name)
{
    WgAutosaveFile *self = g_atomic_rc_box_new0(WgAutosaveFile);
    g_autofree char *drafts = dup_drafts_folder();
    self->folder = g_build_filename(drafts, name, NULL);
    self->lock = -1;
    g_mutex_init(&self->mutex);
    return self;
}

WgAutosaveFile *wg_autosave_file_new(void)
{
    g_autofree char *name = g_uuid_string_random();
    return draft_file_named(name);
}

WgAutosaveFile *wg_autosave_file_ref(WgAutosaveFile *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void unlock(WgAutosaveFile *self)
{
    if (self->lock >= 0)
        g_close(self->lock, NULL);
    self->lock = -1;
}

static void clear(gpointer data)
{
    WgAutosaveFile *self = data;
    unlock(self);
    g_free(self->folder);
    wg_autosave_origin_clear(&self->origin);
    g_mutex_clear(&self->mutex);
}

void wg_autosave_file_unref(WgAutosaveFile *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

/* FALSE if another process holds it. */
static gboolean lock(WgAutosaveFile *self)
{
    g_autofree char *path = g_build_filename(self->folder, "lock", NULL);
    return wg_system_lock_file(path, &self->lock);
}

static void delete_tree(const char *path)
{
    g_autoptr(GDir) dir =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name = NULL; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        delete_tree(child);
    }
    g_remove(path);
}

guint wg_autosave_file_take_ticket(WgAutosaveFile *self)
{
    return (guint)g_atomic_int_add(&self->n_tickets, 1) + 1;
}

/* Escaped, because a file's name need not be UTF-8. */
static void set_text(GKeyFile *file, const char *key, const char *text)
{
    g_autofree char *escaped = g_uri_escape_string(text != NULL ? text : "", "/:", TRUE);
    g_key_file_set_string(file, GROUP, key, escaped);
}

static char *get_text(GKeyFile *file, const char *key)
{
    g_autofree char *escaped = g_key_file_get_string(file, GROUP, key, NULL);
    return escaped != NULL && *escaped != '\0' ? g_uri_unescape_string(escaped, NULL) : NULL;
}

static void set_files(GKeyFile *file, const WgFileSet *files)
{
    if (files == NULL)
        return;
    g_auto(GStrv) lines = wg_file_set_to_strv(files);
    g_key_file_set_string_list(file, GROUP, "Files", (const char *const *)lines,
                               g_strv_length(lines));
}

/* Earlier versions kept only a stamp of the project. With neither, the project counts as changed.
 */
static WgFileSet *get_files(GKeyFile *file, const char *project)
{
    g_auto(GStrv) lines = g_key_file_get_string_list(file, GROUP, "Files", NULL, NULL);
    WgFileSet *files = lines != NULL ? wg_file_set_new_from_strv((const char *const *)lines) : NULL;
    if (files == NULL)
        files = wg_file_set_new();
    g_autofree char *stamp = get_text(file, "Stamp");
    if (!wg_file_set_has(files, project))
        wg_file_set_add_stamp(files, project, stamp != NULL ? stamp : "");
    return files;
}

static char *dup_world_path(const WgAutosaveFile *self)
{
    return g_build_filename(self->folder, "draft" WG_PROJECT_EXTENSION, NULL);
}

gboolean wg_autosave_file_write(WgAutosaveFile *self, guint ticket, const WgWorld *world,
                                const WgAutosaveOrigin *origin, GError **error)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
    if (ticket < self->last_ticket)
        return TRUE;
    self->last_ticket = ticket;
    if (world == NULL) {
        /* Without its origin nobody takes it for an orphan. Windows deletes no open file. */
        g_autofree char *origin_path = g_build_filename(self->folder, "origin", NULL);
        g_remove(origin_path);
        unlock(self);
        delete_tree(self->folder);
        return TRUE;
    }
    g_autoptr(GKeyFile) file = g_key_file_new();
    set_text(file, "Title", origin->title);
    set_text(file, "Project", origin->project);
    set_text(file, "View", origin->view);
    set_files(file, origin->files);
    set_text(file, "Folder", origin->folder);
    g_key_file_set_int64(file, GROUP, "Time", origin->time);
    g_autofree char *text = g_key_file_to_data(file, NULL, NULL);
    g_autofree char *origin_path = g_build_filename(self->folder, "origin", NULL);
    g_autofree char *world_path = dup_world_path(self);
    g_mkdir_with_parents(self->folder, 0700);
    lock(self);
    return wg_world_save(world, world_path, &wg_format_waygate, NULL, error) &&
           wg_file_replace_text(origin_path, text, error);
}

WgWorld *wg_autosave_file_read(WgAutosaveFile *self, GError **error)
{
    g_autofree char *path = dup_world_path(self);
    WgWorld *world = wg_world_load(path, NULL, error);
    if (world != NULL)
        wg_edit_rebase(world, self->origin.folder);
    return world;
}

static gboolean read_origin(WgAutosaveFile *self)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autofree char *path = g_build_filename(self->folder, "origin", NULL);
    if (!g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL))
        return FALSE;
    self->origin = (WgAutosaveOrigin){
        .title = get_text(file, "Title"),
        .project = get_text(file, "Project"),
        .view = get_text(file, "View"),
        .folder = get_text(file, "Folder"),
        .time = g_key_file_get_int64(file, GROUP, "Time", NULL),
    };
    if (self->origin.project != NULL)
        self->origin.files = get_files(file, self->origin.project);
    return self->origin.title != NULL && self->origin.folder != NULL;
}

static int compare_newest_first(gconstpointer a, gconstpointer b)
{
    gint64 first = (*(WgAutosaveFile *const *)a)->origin.time;
    gint64 second = (*(WgAutosaveFile *const *)b)->origin.time;
    return (first < second) - (first > second);
}

GPtrArray *wg_autosave_file_find_orphans(void)
{
    GPtrArray *orphans = g_ptr_array_new_with_free_func((GDestroyNotify)wg_autosave_file_unref);
    g_autofree char *drafts = dup_drafts_folder();
    g_autoptr(GDir) dir = g_dir_open(drafts, 0, NULL);
    for (const char *name = NULL; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autoptr(WgAutosaveFile) draft = draft_file_named(name);
        if (read_origin(draft) && lock(draft))
            g_ptr_array_add(orphans, g_steal_pointer(&draft));
    }
    g_ptr_array_sort(orphans, compare_newest_first);
    return orphans;
}

const WgAutosaveOrigin *wg_autosave_file_get_origin(const WgAutosaveFile *self)
{
    return &self->origin;
}
