#include "project/sync.h"

#include "base/path.h"

WgSync *wg_sync_new(void)
{
    return g_new0(WgSync, 1);
}

static void forget_merge(WgSync *self)
{
    g_clear_pointer(&self->update, wg_source_update_free);
    g_clear_pointer(&self->merge, wg_merge_free);
    g_clear_pointer(&self->project, wg_record_unref);
}

void wg_sync_free(WgSync *self)
{
    forget_merge(self);
    wg_reading_clear(&self->source);
    g_free(self);
}

gboolean wg_sync_is_source(const WgWorld *project, const char *path)
{
    g_autofree char *source = wg_source_dup_path(project);
    return source != NULL && wg_path_is_same(source, path);
}

/* Merging with the wrong file would delete all that the project has. */
static gboolean check_kinship(const WgWorld *project, const WgReading *source, GError **error)
{
    guint n_known = project->synced != NULL ? project->synced->maps->length : 0;
    guint n_shared = 0;
    for (guint i = 0; i < n_known; i++)
        n_shared += wg_world_map(source->world,
                                 ((const WgMap *)project->synced->maps->records[i])->id) != NULL;
    if (2 * n_shared >= n_known || wg_sync_is_source(project, source->input.path))
        return TRUE;
    return wg_fail(error, WG_ERROR_INVALID,
                   _("%s: this is not the project's source, and has few of its maps"),
                   source->input.name);
}

gboolean wg_sync_read(WgSync *self, const WgWorld *project, const char *path,
                      const WgReadOptions *options, GError **error)
{
    g_autofree char *own = wg_source_dup_path(project);
    g_return_val_if_fail(path != NULL || own != NULL, FALSE);
    if (!wg_source_read(&self->source, project, path != NULL ? path : own, options, error))
        return FALSE;
    if (!check_kinship(project, &self->source, error))
        return FALSE;
    return wg_sync_merge(self, project, NULL, error);
}

gboolean wg_sync_merge(WgSync *self, const WgWorld *project, GHashTable *yielded, GError **error)
{
    WgWorld *kept = wg_record_ref(project);
    WgMerge *merge = wg_merge_new(project, &self->source, yielded, error);
    forget_merge(self);
    self->project = kept;
    self->merge = merge;
    return merge != NULL;
}

gboolean wg_sync_settle(WgSync *self, WgPreference preference, GError **error)
{
    const GPtrArray *conflicts = self->merge->conflicts;
    if (conflicts->len == 0 || preference == WG_PREFER_PROJECT)
        return TRUE;
    if (preference == WG_PREFER_NEITHER)
        return wg_merge_fail(self->merge, self->source.input.name, error);
    g_autoptr(GHashTable) yielded = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < conflicts->len; i++)
        g_hash_table_add(yielded, ((WgConflict *)conflicts->pdata[i])->key);
    return wg_sync_merge(self, self->project, yielded, error);
}

gboolean wg_sync_plan(WgSync *self, GError **error)
{
    g_clear_pointer(&self->update, wg_source_update_free);
    self->update = wg_source_update_new(&self->source, self->merge, error);
    return self->update != NULL;
}

gboolean wg_sync_write(WgSync *self, GError **error)
{
    return wg_file_set_commit(self->update->files, error);
}

gboolean wg_sync_write_new(const WgWorld *world, const char *path, const WgFormat *format,
                           const char *maps, GPtrArray *warnings, GError **error)
{
    if (format == NULL)
        format = wg_format_for_output(path, error);
    if (format == NULL)
        return FALSE;
    g_autoptr(WgFileSet) files = wg_file_set_new();
    WgWriting writing = {
        .world = world, .path = path, .maps = maps, .files = files, .warnings = warnings};
    return wg_format_write(format, &writing, error);
}
