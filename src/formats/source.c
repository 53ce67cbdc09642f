#include "formats/source.h"

#include "base/file.h"
#include "base/path.h"
#include "world/record-json.h"

char *wg_source_dup_path(const WgWorld *world)
{
    if (world->source == NULL || world->source->path == NULL)
        return NULL;
    return wg_world_resolve_path(world, world->source->path);
}

const WgFormat *wg_source_writable_format(const WgWorld *world)
{
    if (world->source == NULL || world->source->path == NULL || world->source->format == NULL)
        return NULL;
    const WgFormat *format = wg_format_named(world->source->format, NULL);
    return format != NULL && format->update != NULL ? format : NULL;
}

char *wg_source_propose_project(const char *source_path)
{
    g_autofree char *folder = wg_path_folder(source_path);
    g_autofree char *stem = wg_path_stem(source_path);
    g_autofree char *name = g_strconcat(stem, WG_PROJECT_EXTENSION, NULL);
    return g_build_filename(folder, name, NULL);
}

static gboolean is_project_of(const char *path, const char *source_path)
{
    g_autoptr(WgWorld) world = wg_world_load(path, NULL, NULL);
    g_autofree char *source = world != NULL ? wg_source_dup_path(world) : NULL;
    return source != NULL && wg_path_is_same(source, source_path);
}

char *wg_source_find_project(const char *source_path)
{
    g_autofree char *proposed = wg_source_propose_project(source_path);
    if (is_project_of(proposed, source_path))
        return g_steal_pointer(&proposed);
    g_autofree char *folder = wg_path_folder(source_path);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (wg_path_has_extension(name, WG_PROJECT_EXTENSION) && is_project_of(path, source_path))
            return g_steal_pointer(&path);
    }
    return NULL;
}

static gboolean has_only_numeric_ids(const WgList *maps)
{
    for (guint i = 0; i < maps->length; i++)
        if (!wg_map_id_is_number(((const WgMap *)maps->records[i])->id, NULL))
            return FALSE;
    return TRUE;
}

gboolean wg_source_check_map_id(const WgWorld *world, const char *id, GError **error)
{
    const WgFormat *format = wg_source_writable_format(world);
    return format == NULL || !format->prefers_numeric_ids || world->synced == NULL ||
           wg_map_id_is_number(id, NULL) || !has_only_numeric_ids(world->synced->maps) ||
           wg_fail(error, WG_ERROR_INVALID,
                   _("The source file numbers its maps, so this must be a whole number"));
}

static gboolean check_map_ids(const WgReading *source, const WgWorld *held, GError **error)
{
    if (!source->format->prefers_numeric_ids || !has_only_numeric_ids(source->world->maps))
        return TRUE;
    g_autoptr(GPtrArray) refused = g_ptr_array_new();
    for (guint i = 0; i < held->maps->length; i++)
        if (!wg_map_id_is_number(((const WgMap *)held->maps->records[i])->id, NULL))
            g_ptr_array_add(refused, ((WgMap *)held->maps->records[i])->id);
    g_autofree char *list = wg_strings_join(refused, ", ", 50);
    return refused->len == 0 ||
           wg_fail(error, WG_ERROR_INVALID,
                   _("the file numbers its maps, and these ids are not whole numbers: %s"), list);
}

static char *spell_without_id(const WgPortal *portal)
{
    g_autoptr(WgPortal) copy = wg_record_copy(portal);
    copy->id = 0;
    g_autoptr(WgJson) json = wg_record_to_json(copy);
    return wg_json_to_text(json);
}

/* The portals of a file, in its order, with the ids of their equals among `known`; repeats are
 * matched in order. NULL unless the file holds exactly the known records. */
static WgList *match_records(const WgWorld *file, const WgSynced *known)
{
    if (file->maps->length != known->maps->length ||
        file->portals->length != known->portals->length)
        return NULL;
    for (guint i = 0; i < file->maps->length; i++) {
        const WgMap *map = file->maps->records[i];
        const WgMap *other = wg_list_find(known->maps, map->id);
        if (other == NULL || !wg_record_equal(map, other))
            return NULL;
    }
    g_autoptr(GHashTable) unmatched =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
    for (guint i = 0; i < known->portals->length; i++) {
        g_autofree char *key = spell_without_id(known->portals->records[i]);
        if (!g_hash_table_contains(unmatched, key))
            g_hash_table_insert(unmatched, g_strdup(key), g_queue_new());
        g_queue_push_tail(g_hash_table_lookup(unmatched, key), known->portals->records[i]);
    }
    g_autoptr(WgList) matched = wg_list_new(&wg_portal_type);
    for (guint i = 0; i < file->portals->length; i++) {
        g_autofree char *key = spell_without_id(file->portals->records[i]);
        GQueue *equals = g_hash_table_lookup(unmatched, key);
        if (equals == NULL || g_queue_is_empty(equals))
            return NULL;
        wg_list_append(&matched, wg_record_ref(g_queue_pop_head(equals)));
    }
    return g_steal_pointer(&matched);
}

static gboolean read_source(WgReading *reading, const WgWorld *world, const char *path,
                            GError **error)
{
    WgReadOptions options = {.encoding = world->source != NULL ? world->source->encoding : NULL};
    return wg_format_read(reading, path, &options, error);
}

gboolean wg_source_has_changed(const WgWorld *world)
{
    g_auto(WgReading) source = {0};
    g_autofree char *path = wg_source_dup_path(world);
    if (world->synced == NULL || wg_source_writable_format(world) == NULL ||
        !read_source(&source, world, path, NULL))
        return FALSE;
    g_autoptr(WgList) matched = match_records(source.world, world->synced);
    return matched == NULL;
}

static GPtrArray *list_removals(const WgWorld *before, const WgWorld *after)
{
    GPtrArray *removals = wg_strings_new();
    for (guint i = 0; i < before->maps->length; i++) {
        const WgMap *map = before->maps->records[i];
        if (wg_world_map(after, map->id) != NULL)
            continue;
        g_autofree char *name = wg_world_describe_map(before, map->id);
        wg_warn(removals, _("Map %s"), name);
    }
    for (guint i = 0; i < before->portals->length; i++) {
        const WgPortal *portal = before->portals->records[i];
        if (wg_world_portal(after, portal->id) != NULL)
            continue;
        g_autofree char *name = wg_world_describe_portal(before, portal);
        wg_warn(removals, _("Portal %s"), name);
    }
    return removals;
}

/* Reads the changed text back, so that a fault in an updater can never reach the file. */
static WgSynced *verify(const WgReading *source, const char *path, const char *changed,
                        const WgWorld *held, GError **error)
{
    g_autoptr(WgText) text = wg_text_new(path, changed);
    g_autoptr(WgWorld) again = source->format->read(text, &(WgReadRequest){.path = path}, NULL);
    g_autoptr(WgSynced) synced = wg_synced_new(held);
    WgList *in_file_order = again != NULL ? match_records(again, synced) : NULL;
    if (in_file_order == NULL) {
        wg_fail(error, WG_ERROR_INVALID,
                held->maps->length == 0
                    ? _("%s: writing would leave no maps in the file, so it is left as it is")
                    : _("%s: the changes would not read back as they are meant, so the file is "
                        "left as it is"),
                source->text->name);
        return NULL;
    }
    wg_list_unref(synced->portals);
    synced->portals = in_file_order;
    return g_steal_pointer(&synced);
}

/* The source's records under the project's portal ids. */
static WgWorld *recall(const WgReading *source, const WgWorld *world, const WgWorld *held,
                       GError **error)
{
    g_autoptr(WgSynced) already = wg_synced_new(held);
    WgList *portals = world->synced != NULL ? match_records(source->world, world->synced) : NULL;
    if (portals == NULL)
        portals = match_records(source->world, already);
    if (portals == NULL) {
        wg_fail(error, WG_ERROR_CONFLICT,
                _("%s: the file has changed since the project last read or wrote it. Nothing was "
                  "written, so that those changes are not lost"),
                source->text->name);
        return NULL;
    }
    WgWorld *before = wg_record_copy(source->world);
    wg_list_unref(before->portals);
    before->portals = portals;
    return before;
}

WgSourceUpdate *wg_source_plan_update(const WgWorld *world, const char *path, GError **error)
{
    g_auto(WgReading) source = {0};
    if (!read_source(&source, world, path, error))
        return NULL;
    if (source.format->update == NULL) {
        wg_fail(error, WG_ERROR_INVALID, _("%s: a %s file cannot be updated in place"),
                source.text->name, source.format->name);
        return NULL;
    }
    g_autoptr(WgSourceUpdate) self = g_new0(WgSourceUpdate, 1);
    self->path = g_strdup(path);
    self->before = g_bytes_ref(source.bytes);
    self->warnings = wg_strings_new();
    g_autoptr(WgWorld) held = wg_format_hold(source.format, world, self->warnings, error);
    if (held == NULL || !check_map_ids(&source, held, error)) {
        g_prefix_error(error, "%s: ", source.text->name);
        return NULL;
    }
    g_autoptr(WgWorld) before = recall(&source, world, held, error);
    g_autofree char *changed =
        before != NULL ? source.format->update(source.text, before, held, error) : NULL;
    if (changed == NULL)
        return NULL;
    self->synced = verify(&source, path, changed, held, error);
    if (self->synced == NULL)
        return NULL;
    self->removals = list_removals(before, held);
    self->after = g_str_equal(changed, source.text->data)
                      ? g_bytes_ref(source.bytes)
                      : wg_text_encode(source.text, changed, error);
    return self->after != NULL ? g_steal_pointer(&self) : NULL;
}

void wg_source_update_free(WgSourceUpdate *self)
{
    g_free(self->path);
    g_clear_pointer(&self->before, g_bytes_unref);
    g_clear_pointer(&self->after, g_bytes_unref);
    g_clear_pointer(&self->synced, wg_record_unref);
    g_clear_pointer(&self->removals, g_ptr_array_unref);
    g_clear_pointer(&self->warnings, g_ptr_array_unref);
    g_free(self);
}

gboolean wg_source_update_write(const WgSourceUpdate *self, GError **error)
{
    g_autoptr(GBytes) present = wg_file_read(self->path, error);
    if (present == NULL)
        return FALSE;
    g_autofree char *name = g_filename_display_name(self->path);
    if (!g_bytes_equal(present, self->before))
        return wg_fail(error, WG_ERROR_CONFLICT,
                       _("%s: the file changed just now, so nothing was written"), name);
    return wg_file_replace(self->path, self->after, error);
}
