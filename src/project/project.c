#include "project/project.h"

#include "base/path.h"
#include "formats/sync/versions.h"
#include "world/edit.h"

#define MOST_NAMES 10

static gboolean is_undecoded_sheet(const WgInput *input)
{
    return input->bytes != NULL && input->text == NULL &&
           wg_path_has_any_extension(input->path, wg_format_for_columns()->extensions);
}

gboolean wg_project_open(WgProject *self, const char *path, const WgReadOptions *options,
                         GError **error)
{
    g_auto(WgReading) reading = {0};
    GError *cause = NULL;
    gboolean is_read = wg_format_read(&reading, path, options, &cause);
    *self = (WgProject){.name = g_strdup(reading.input.name),
                        .format = reading.format,
                        .doubts = g_ptr_array_ref(reading.doubts),
                        .files = wg_file_set_ref(reading.files)};
    if (!is_read) {
        self->needs_columns = is_undecoded_sheet(&reading.input) ||
                              g_error_matches(cause, WG_ERROR, WG_ERROR_UNCLEAR);
        g_propagate_error(error, cause);
        return FALSE;
    }
    self->path = reading.format->is_project ? g_strdup(path) : NULL;
    self->has_ids = wg_reading_has_ids(&reading);
    self->needs_columns = reading.is_uncertain;
    self->warnings = g_steal_pointer(&reading.warnings);
    self->world = g_steal_pointer(&reading.world);
    return TRUE;
}

void wg_project_clear(WgProject *self)
{
    g_clear_pointer(&self->name, g_free);
    g_clear_pointer(&self->path, g_free);
    g_clear_pointer(&self->world, wg_record_unref);
    g_clear_pointer(&self->warnings, g_ptr_array_unref);
    g_clear_pointer(&self->doubts, g_ptr_array_unref);
    g_clear_pointer(&self->files, wg_file_set_unref);
}

gboolean wg_project_apply_option(WgWorld *draft, const char *name, const char *text, GError **error)
{
    if (text == NULL)
        return TRUE;
    if (wg_edit_set_text(draft, draft, wg_record_type_find(&wg_world_type, name), text, error))
        return TRUE;
    g_prefix_error(error, "--%s %s: ", name, text);
    return FALSE;
}

static gboolean check_unchanged(const WgFileSet *files, GError **error)
{
    g_autoptr(GPtrArray) changed = wg_file_set_find_changed(files);
    if (changed->len == 0)
        return TRUE;
    g_autofree char *names = wg_path_join_names(changed, MOST_NAMES);
    return wg_fail(error, WG_ERROR_CONFLICT, "%s: %s", names,
                   _("Another program has changed the file since it was read. Overwriting it "
                     "loses those changes."));
}

WgFileSet *wg_project_save(const WgWorld *world, const char *path, const WgFileSet *known,
                           GError **error)
{
    g_autoptr(WgFileSet) files =
        known != NULL && wg_file_set_has(known, path) ? wg_file_set_copy(known) : wg_file_set_new();
    g_autoptr(GError) cause = NULL;
    wg_file_set_accept_deletions(files);
    if (wg_format_write(&wg_format_waygate,
                        &(WgWriting){.world = world, .path = path, .files = files}, &cause))
        return g_steal_pointer(&files);
    /* The commit says "just now", and a project may have been open for days. */
    if (!g_error_matches(cause, WG_ERROR, WG_ERROR_CONFLICT) || check_unchanged(files, error))
        g_propagate_error(error, g_steal_pointer(&cause));
    return NULL;
}

GPtrArray *wg_project_list_attached_grids(const WgWorld *world)
{
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GPtrArray *paths = wg_strings_new();
    for (guint i = 0; i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        if (map->grid == NULL || map->painted != NULL)
            continue;
        g_autofree char *file = wg_path_dup_whole(map->grid);
        if (g_hash_table_add(listed, g_strdup(file)))
            g_ptr_array_add(paths, wg_world_resolve_path(world, file));
    }
    return paths;
}
