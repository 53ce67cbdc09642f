#include "base/file-set.h"

#include "base/path.h"

#include <string.h>

#define MOST_NAMES 10

typedef struct {
    WgFileKind kind;
    GBytes *content; /* of a folder, its names with a slash after each; NULL if it was not read */
} State;

typedef struct {
    char *key;  /* absolute */
    char *path; /* as it was given, for the system and for messages */

    gboolean is_seen;
    State before;
    char *checksum; /* in place of the content that an earlier run read */
    char *stamp;    /* where there is nothing better */

    gboolean is_pending;
    State after;
} Entry;

struct WgFileSet {
    GPtrArray *entries;
    GHashTable *by_key;
    GPtrArray *pending;
};

static void set_state(State *self, WgFileKind kind, GBytes *content)
{
    G_GNUC_UNUSED g_autoptr(GBytes) old = self->content;
    *self = (State){.kind = kind, .content = content != NULL ? g_bytes_ref(content) : NULL};
}

static void see(Entry *entry, WgFileKind kind, GBytes *content)
{
    entry->is_seen = TRUE;
    set_state(&entry->before, kind, content);
    g_clear_pointer(&entry->checksum, g_free);
    g_clear_pointer(&entry->stamp, g_free);
}

static void free_entry(gpointer data)
{
    Entry *entry = data;
    see(entry, WG_FILE_MISSING, NULL);
    g_clear_pointer(&entry->after.content, g_bytes_unref);
    g_free(entry->key);
    g_free(entry->path);
    g_free(entry);
}

WgFileSet *wg_file_set_new(void)
{
    WgFileSet *self = g_atomic_rc_box_new(WgFileSet);
    *self = (WgFileSet){.entries = g_ptr_array_new_with_free_func(free_entry),
                        .by_key = g_hash_table_new(wg_path_hash, wg_path_equal),
                        .pending = g_ptr_array_new()};
    return self;
}

WgFileSet *wg_file_set_ref(const WgFileSet *self)
{
    return g_atomic_rc_box_acquire((WgFileSet *)self);
}

static void clear(gpointer data)
{
    WgFileSet *self = data;
    g_ptr_array_unref(self->pending);
    g_hash_table_unref(self->by_key);
    g_ptr_array_unref(self->entries);
}

void wg_file_set_unref(WgFileSet *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

static Entry *ensure_entry(WgFileSet *self, const char *path)
{
    g_autofree char *key = wg_path_absolute(path);
    Entry *entry = g_hash_table_lookup(self->by_key, key);
    if (entry != NULL)
        return entry;
    entry = g_new(Entry, 1);
    *entry = (Entry){.key = g_steal_pointer(&key), .path = g_strdup(path)};
    g_ptr_array_add(self->entries, entry);
    g_hash_table_insert(self->by_key, entry->key, entry);
    return entry;
}

static void put(WgFileSet *self, const char *path, WgFileKind kind, GBytes *content)
{
    Entry *entry = ensure_entry(self, path);
    if (!entry->is_pending)
        g_ptr_array_add(self->pending, entry);
    entry->is_pending = TRUE;
    set_state(&entry->after, kind, content);
}

WgFileSet *wg_file_set_copy(const WgFileSet *self)
{
    WgFileSet *copy = wg_file_set_new();
    for (guint i = 0; i < self->entries->len; i++) {
        const Entry *entry = self->entries->pdata[i];
        Entry *twin = ensure_entry(copy, entry->path);
        set_state(&twin->before, entry->before.kind, entry->before.content);
        twin->is_seen = entry->is_seen;
        twin->checksum = g_strdup(entry->checksum);
        twin->stamp = g_strdup(entry->stamp);
    }
    for (guint i = 0; i < self->pending->len; i++) {
        const Entry *entry = self->pending->pdata[i];
        put(copy, entry->path, entry->after.kind, entry->after.content);
    }
    return copy;
}

static const State *look_at(Entry *entry)
{
    if (entry->is_pending)
        return &entry->after;
    if (!entry->is_seen)
        see(entry, wg_file_kind(entry->path), NULL);
    return &entry->before;
}

WgFileKind wg_file_set_probe(WgFileSet *self, const char *path)
{
    return look_at(ensure_entry(self, path))->kind;
}

GBytes *wg_file_set_read(WgFileSet *self, const char *path, GError **error)
{
    Entry *entry = ensure_entry(self, path);
    const State *state = look_at(entry);
    if (state->kind != WG_FILE_FOLDER && state->content != NULL)
        return g_bytes_ref(state->content);
    /* The system is asked even for a missing file, since it may know a better reason. */
    GBytes *content = wg_file_read(path, error);
    if (content != NULL && state->kind == WG_FILE_MISSING) {
        g_bytes_unref(content);
        wg_file_fail_as_missing(path, error);
        return NULL;
    }
    if (content != NULL && entry->checksum == NULL && entry->stamp == NULL)
        see(entry, state->kind, content);
    return content;
}

GBytes *wg_file_set_peek(WgFileSet *self, const char *path)
{
    return wg_file_set_probe(self, path) == WG_FILE_PLAIN ? wg_file_set_read(self, path, NULL)
                                                          : NULL;
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static GBytes *join_names(GPtrArray *names)
{
    GString *text = g_string_new(NULL);
    g_ptr_array_sort(names, compare_names);
    for (guint i = 0; i < names->len; i++)
        g_string_append_printf(text, "%s/", (const char *)names->pdata[i]);
    return g_string_free_to_bytes(text);
}

static GBytes *read_names(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) names = wg_strings_new();
    for (const char *name = NULL; dir != NULL && (name = g_dir_read_name(dir)) != NULL;)
        if (*name != '.')
            g_ptr_array_add(names, g_strdup(name));
    return join_names(names);
}

static GPtrArray *list_names(const WgFileSet *self, const Entry *folder)
{
    GPtrArray *names = wg_strings_new();
    if (folder->before.kind == WG_FILE_FOLDER && folder->before.content != NULL) {
        gsize size = 0;
        const char *next = g_bytes_get_data(folder->before.content, &size);
        for (const char *end = next + size; next < end; next += strcspn(next, "/") + 1)
            g_ptr_array_add(names, g_strndup(next, strcspn(next, "/")));
    }
    for (guint i = 0; i < self->pending->len; i++) {
        const Entry *entry = self->pending->pdata[i];
        g_autofree char *parent = g_path_get_dirname(entry->key);
        g_autofree char *name = g_path_get_basename(entry->key);
        guint index = 0;
        if (!g_str_equal(parent, folder->key) || *name == '.')
            continue;
        if (g_ptr_array_find_with_equal_func(names, name, g_str_equal, &index))
            g_ptr_array_remove_index(names, index);
        if (entry->after.kind != WG_FILE_MISSING)
            g_ptr_array_add(names, g_steal_pointer(&name));
    }
    g_ptr_array_sort(names, compare_names);
    return names;
}

GPtrArray *wg_file_set_list_folder(WgFileSet *self, const char *path)
{
    Entry *entry = ensure_entry(self, path);
    if (!entry->is_seen)
        see(entry, wg_file_kind(path), NULL);
    if (entry->before.kind == WG_FILE_FOLDER && entry->before.content == NULL)
        entry->before.content = read_names(path);
    return list_names(self, entry);
}

void wg_file_set_put(WgFileSet *self, const char *path, GBytes *content)
{
    put(self, path, content != NULL ? WG_FILE_PLAIN : WG_FILE_MISSING, content);
}

void wg_file_set_put_text(WgFileSet *self, const char *path, const char *text)
{
    g_autoptr(GBytes) content = g_bytes_new(text, strlen(text));
    wg_file_set_put(self, path, content);
}

void wg_file_set_put_folder(WgFileSet *self, const char *path)
{
    put(self, path, WG_FILE_FOLDER, NULL);
}

gboolean wg_file_set_has_pending(const WgFileSet *self)
{
    return self->pending->len > 0;
}

/* By the bytes where they are known: a time can stay the same through a change, and the reverse. */
static gboolean has_changed(const Entry *entry)
{
    if (!entry->is_seen)
        return FALSE;
    if (entry->stamp != NULL) {
        g_autofree char *stamp = wg_file_stamp(entry->path);
        return !g_str_equal(stamp, entry->stamp);
    }
    WgFileKind kind = wg_file_kind(entry->path);
    if (kind != entry->before.kind)
        return TRUE;
    if (kind == WG_FILE_SPECIAL || (entry->before.content == NULL && entry->checksum == NULL))
        return FALSE;
    g_autoptr(GBytes) content =
        kind == WG_FILE_FOLDER ? read_names(entry->path) : wg_file_read(entry->path, NULL);
    if (content == NULL)
        return TRUE;
    if (entry->checksum == NULL)
        return !g_bytes_equal(content, entry->before.content);
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, content);
    return !g_str_equal(checksum, entry->checksum);
}

GPtrArray *wg_file_set_list_paths(const WgFileSet *self)
{
    GPtrArray *paths = wg_strings_new();
    for (guint i = 0; i < self->entries->len; i++)
        g_ptr_array_add(paths, g_strdup(((const Entry *)self->entries->pdata[i])->key));
    return paths;
}

GPtrArray *wg_file_set_find_changed(const WgFileSet *self)
{
    GPtrArray *paths = wg_strings_new();
    for (guint i = 0; i < self->entries->len; i++)
        if (has_changed(self->entries->pdata[i]))
            g_ptr_array_add(paths, g_strdup(((const Entry *)self->entries->pdata[i])->key));
    return paths;
}

gboolean wg_file_set_has(const WgFileSet *self, const char *path)
{
    g_autofree char *key = wg_path_absolute(path);
    return g_hash_table_contains(self->by_key, key);
}

void wg_file_set_accept_deletions(WgFileSet *self)
{
    for (guint i = 0; i < self->entries->len; i++) {
        Entry *entry = self->entries->pdata[i];
        if (entry->is_seen && wg_file_kind(entry->path) == WG_FILE_MISSING)
            see(entry, WG_FILE_MISSING, NULL);
    }
}

void wg_file_set_add_stamp(WgFileSet *self, const char *path, const char *stamp)
{
    Entry *entry = ensure_entry(self, path);
    see(entry, *stamp != '\0' ? WG_FILE_PLAIN : WG_FILE_MISSING, NULL);
    entry->stamp = g_strdup(stamp);
}

static gboolean check_unchanged(const WgFileSet *self, GError **error)
{
    g_autoptr(GPtrArray) changed = g_ptr_array_new();
    for (guint i = 0; i < self->entries->len; i++)
        if (has_changed(self->entries->pdata[i]))
            g_ptr_array_add(changed, ((Entry *)self->entries->pdata[i])->path);
    if (changed->len == 0)
        return TRUE;
    g_autofree char *names = wg_path_join_names(changed, MOST_NAMES);
    return wg_fail(error, WG_ERROR_CONFLICT,
                   _("%s: the file changed just now, so nothing was written"), names);
}

/* Folders go first, since their names are worked out from what is pending. */
static void note_commit(WgFileSet *self)
{
    for (guint i = 0; i < self->entries->len; i++) {
        Entry *entry = self->entries->pdata[i];
        if (entry->before.kind != WG_FILE_FOLDER || entry->before.content == NULL)
            continue;
        g_autoptr(GPtrArray) names = list_names(self, entry);
        g_autoptr(GBytes) content = join_names(names);
        see(entry, WG_FILE_FOLDER, content);
    }
    for (guint i = 0; i < self->pending->len; i++) {
        Entry *entry = self->pending->pdata[i];
        if (entry->after.kind != WG_FILE_FOLDER || entry->before.kind != WG_FILE_FOLDER)
            see(entry, entry->after.kind, entry->after.content);
        entry->is_pending = FALSE;
        set_state(&entry->after, WG_FILE_MISSING, NULL);
    }
    g_ptr_array_set_size(self->pending, 0);
}

gboolean wg_file_set_commit(WgFileSet *self, GError **error)
{
    if (!check_unchanged(self, error))
        return FALSE;
    g_autofree WgFileChange *changes = g_new(WgFileChange, self->pending->len + 1);
    for (guint i = 0; i < self->pending->len; i++) {
        const Entry *entry = self->pending->pdata[i];
        changes[i] = (WgFileChange){
            .path = entry->path, .kind = entry->after.kind, .content = entry->after.content};
    }
    if (!wg_file_apply(changes, self->pending->len, error))
        return FALSE;
    note_commit(self);
    return TRUE;
}

/* A line is "kind:checksum:stamp:path", with the last two escaped. */
enum {
    KIND,
    CHECKSUM,
    STAMP,
    PATH,
    N_PARTS
};

GStrv wg_file_set_to_strv(const WgFileSet *self)
{
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    for (guint i = 0; i < self->entries->len; i++) {
        const Entry *entry = self->entries->pdata[i];
        if (!entry->is_seen)
            continue;
        g_autofree char *checksum =
            entry->checksum == NULL && entry->before.content != NULL
                ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, entry->before.content)
                : g_strdup(entry->checksum);
        g_autofree char *stamp =
            g_uri_escape_string(entry->stamp != NULL ? entry->stamp : "", NULL, FALSE);
        g_autofree char *path = g_uri_escape_string(entry->key, "/", FALSE);
        g_autofree char *line = g_strdup_printf("%d:%s:%s:%s", entry->before.kind,
                                                checksum != NULL ? checksum : "", stamp, path);
        g_strv_builder_add(lines, line);
    }
    return g_strv_builder_end(lines);
}

WgFileSet *wg_file_set_new_from_strv(const char *const *lines)
{
    g_autoptr(WgFileSet) self = wg_file_set_new();
    for (guint i = 0; lines[i] != NULL; i++) {
        g_auto(GStrv) parts = g_strsplit(lines[i], ":", N_PARTS);
        guint64 kind = 0;
        if (g_strv_length(parts) != N_PARTS ||
            !g_ascii_string_to_unsigned(parts[KIND], 10, 0, WG_FILE_SPECIAL, &kind, NULL))
            return NULL;
        g_autofree char *path = g_uri_unescape_string(parts[PATH], NULL);
        if (path == NULL)
            return NULL;
        Entry *entry = ensure_entry(self, path);
        see(entry, (WgFileKind)kind, NULL);
        entry->checksum = *parts[CHECKSUM] != '\0' ? g_strdup(parts[CHECKSUM]) : NULL;
        entry->stamp = *parts[STAMP] != '\0' ? g_uri_unescape_string(parts[STAMP], NULL) : NULL;
    }
    return g_steal_pointer(&self);
}
