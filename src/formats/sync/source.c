#include "formats/sync/source.h"

#include "base/path.h"
#include "formats/core/areas.h"
#include "formats/core/faults.h"
#include "formats/core/holding.h"
#include "formats/core/renaming.h"
#include "formats/sync/match.h"
#include "world/edit.h"
#include "world/record-json.h"

char *wg_source_dup_path(const WgWorld *world)
{
    if (world->source == NULL || world->source->path == NULL)
        return NULL;
    return wg_world_resolve_path(world, world->source->path);
}

WgReadOptions wg_source_dup_options(const WgWorld *world)
{
    const WgSource *source = world->source;
    g_autofree char *maps =
        source->maps != NULL ? wg_world_resolve_path(world, source->maps) : NULL;
    /* These need no option, so a file that has been saved in another of them still reads. */
    const char *const recognized[] = {"UTF-8", "UTF-16LE", "UTF-16BE", WG_ASSUMED_ENCODING, NULL};
    gboolean is_named = source->encoding != NULL && !g_strv_contains(recognized, source->encoding);
    return wg_read_options_copy(
        &(WgReadOptions){.format = source->format,
                         .encoding = is_named ? source->encoding : NULL,
                         .was_gb18030 = g_strcmp0(source->encoding, WG_ASSUMED_ENCODING) == 0,
                         .maps = maps,
                         .sheet = source->sheet,
                         .header = source->header,
                         .columns = source->columns});
}

const WgCapacity *wg_source_get_capacity(const WgWorld *world)
{
    const WgFormat *format = wg_format_of_source(world);
    return format != NULL && format->update != NULL ? format->capacity : NULL;
}

char *wg_source_explain(const WgWorld *world, const char *why)
{
    const WgFormat *format = wg_format_of_source(world);
    if (format == NULL || format->unseen == NULL)
        return g_strdup(why);
    return g_strdup_printf(C_("two sentences", "%s %s"), why, _(format->unseen));
}

static gboolean is_project_of(const char *path, const char *source_path)
{
    g_autoptr(WgWorld) world = wg_world_load(path, NULL, NULL);
    g_autofree char *source = world != NULL ? wg_source_dup_path(world) : NULL;
    return source != NULL && wg_path_is_same(source, source_path);
}

/* One with the source's own stem comes first. */
static char *find_project_in(const char *folder, const char *source_path)
{
    g_autofree char *stem = wg_path_stem(source_path);
    g_autofree char *own_name = g_strconcat(stem, WG_PROJECT_EXTENSION, NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name = own_name; dir != NULL && name != NULL; name = g_dir_read_name(dir)) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (wg_path_has_extension(name, WG_PROJECT_EXTENSION) && is_project_of(path, source_path))
            return g_steal_pointer(&path);
    }
    return NULL;
}

char *wg_source_find_project(const char *opened)
{
    g_autofree char *source_path = wg_format_find_root(opened);
    g_autofree char *folder = wg_path_folder(source_path);
    char *inside = find_project_in(source_path, source_path);
    return inside != NULL ? inside : find_project_in(folder, source_path);
}

char *wg_source_dup_project_folder(const WgWorld *world)
{
    const WgFormat *format = wg_format_of_source(world);
    g_autofree char *source = wg_source_dup_path(world);
    return format != NULL && format->is_game_folder ? g_steal_pointer(&source)
                                                    : wg_path_folder(source);
}

static gboolean has_only_numeric_ids(const WgList *maps)
{
    for (guint i = 0; i < maps->length; i++)
        if (!wg_map_id_is_number(((const WgMap *)maps->records[i])->id, NULL))
            return FALSE;
    return TRUE;
}

static gboolean breaks_numbering(const WgCapacity *capacity, const WgSynced *synced, const char *id)
{
    return capacity->prefers_numeric_ids && synced != NULL && !wg_map_id_is_number(id, NULL) &&
           has_only_numeric_ids(synced->maps);
}

gboolean wg_source_check_map_id(const WgWorld *world, const char *id, GError **error)
{
    const WgCapacity *capacity = wg_source_get_capacity(world);
    if (capacity == NULL)
        return TRUE;
    const char *fault = wg_capacity_find_id_fault(capacity, world, id);
    if (fault != NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("The %s format cannot spell this id: %s"),
                       capacity->format, fault);
    return !breaks_numbering(capacity, world->synced, id) ||
           wg_fail(error, WG_ERROR_INVALID,
                   _("The source file numbers its maps, so this must be a whole number"));
}

static gboolean check_map_ids(const WgReading *source, const WgWorld *held, GError **error)
{
    if (!source->capacity->prefers_numeric_ids || !has_only_numeric_ids(source->world->maps))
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

gboolean wg_source_read(WgReading *reading, const WgWorld *project, const char *path,
                        const WgReadOptions *given, GError **error)
{
    WgReadOptions options = given != NULL ? *given : (WgReadOptions){0};
    g_autofree char *own = wg_source_dup_path(project);
    g_auto(WgReadOptions) usual = own != NULL ? wg_source_dup_options(project) : (WgReadOptions){0};
    if (own != NULL && wg_path_is_same(own, path)) {
        options.format = options.format != NULL ? options.format : usual.format;
        options.maps = options.maps != NULL ? options.maps : usual.maps;
    }
    options.encoding = options.encoding != NULL ? options.encoding : usual.encoding;
    options.was_gb18030 = usual.was_gb18030;
    options.sheet = options.sheet != NULL ? options.sheet : usual.sheet;
    options.header = options.header != 0 ? options.header : usual.header;
    options.columns = options.columns != NULL ? options.columns : usual.columns;
    if (!wg_format_read(reading, path, &options, error))
        return FALSE;
    if (reading->format->is_project)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("%s: this is a project, and cannot be the source of another"),
                       reading->input.name);
    return TRUE;
}

void wg_source_link(WgWorld *draft, const WgReading *source)
{
    g_autoptr(WgWorld) file = wg_record_copy(source->world);
    g_autoptr(WgSource) before = draft->source;
    wg_edit_rebase(file, draft->folder);
    draft->source = wg_record_copy(file->source);
    /* An older project that names no encoding is not changed just to say UTF-8. */
    if (before != NULL && before->encoding == NULL &&
        g_strcmp0(draft->source->encoding, "UTF-8") == 0)
        g_clear_pointer(&draft->source->encoding, g_free);
    if (before != NULL && before->record.unknown != NULL)
        draft->source->record.unknown = wg_json_ref(before->record.unknown);
}

WgMerge *wg_source_merge(const WgWorld *project, GError **error)
{
    g_auto(WgReading) source = {0};
    g_autofree char *path = wg_source_dup_path(project);
    return wg_source_read(&source, project, path, NULL, error)
               ? wg_merge_new(project, &source, NULL, error)
               : NULL;
}

static GPtrArray *list_removals(const WgWorld *before, const WgWorld *after, GHashTable *renamed,
                                const WgCapacity *capacity)
{
    GPtrArray *removals = wg_strings_new();
    for (guint i = 0; i < before->maps->length && !capacity->implies_maps; i++) {
        const WgMap *map = before->maps->records[i];
        if (wg_world_map(after, wg_follow_map_id(renamed, map->id)) != NULL)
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

static gboolean all_have_extra(const WgList *maps, const char *key)
{
    for (guint i = 0; i < maps->length; i++)
        if (wg_json_get(((const WgMap *)maps->records[i])->extra, key) == NULL)
            return FALSE;
    return maps->length > 1;
}

/* A field that every map has is one that the game probably needs. */
static void warn_of_missing_extras(const WgWorld *before, const WgWorld *after, GPtrArray *warnings)
{
    const WgJson *usual = ((const WgMap *)before->maps->records[0])->extra;
    for (guint i = 0; i < wg_json_length(usual); i++) {
        const char *key = wg_json_at(usual, i)->key;
        g_autoptr(GPtrArray) ids = g_ptr_array_new();
        for (guint j = 0; j < after->maps->length; j++)
            if (wg_json_get(((const WgMap *)after->maps->records[j])->extra, key) == NULL)
                g_ptr_array_add(ids, ((WgMap *)after->maps->records[j])->id);
        g_autofree char *list = wg_strings_join(ids, ", ", 10);
        if (ids->len > 0 && all_have_extra(before->maps, key))
            wg_warn(warnings, _("Every other map has “%s” in Extra, but these lack it: %s."), key,
                    list);
    }
}

static gboolean holds_maps(const WgReading *again, const WgWorld *held)
{
    /* An engine's maps are never written, but where they lie may follow from what is. */
    if (again->capacity->engine != NULL)
        return again->world->maps->length == held->maps->length;
    for (guint i = 0; i < held->maps->length; i++) {
        const WgMap *map = wg_world_map(again->world, ((const WgMap *)held->maps->records[i])->id);
        g_autoptr(WgMap) own = map != NULL ? again->capacity->hold_map(again->capacity, map) : NULL;
        if (own == NULL || !wg_record_equal(own, held->maps->records[i]))
            return FALSE;
    }
    return TRUE;
}

/* The file's portals under the ids of their equals in `held`; NULL unless they are the same ones.
 */
static WgList *identify_portals(const WgReading *again, const WgWorld *held)
{
    const WgList *file = again->world->portals;
    g_autofree const WgPortal **partners = g_new0(const WgPortal *, file->length + 1);
    g_autoptr(WgList) identified = wg_list_new(&wg_portal_type);
    wg_match_portals(file, again->numbered, held->portals, WG_IDENTICAL, partners);
    for (guint i = 0; i < file->length && partners[i] != NULL; i++)
        wg_list_append(&identified, wg_record_ref(partners[i]));
    return identified->length == file->length && file->length == held->portals->length
               ? g_steal_pointer(&identified)
               : NULL;
}

/* Reads the changed files back, so that a fault in an updater can never reach them. */
static gboolean verify(WgSourceUpdate *self, const WgReading *source, const WgWorld *held,
                       GError **error)
{
    g_auto(WgReading) again = {.files = wg_file_set_copy(self->files)};
    WgReadOptions options = source->options;
    options.format = source->world->source->format;
    options.was_gb18030 = g_strcmp0(source->world->source->encoding, WG_ASSUMED_ENCODING) == 0;
    WgList *portals =
        wg_format_read(&again, source->input.path, &options, NULL) && holds_maps(&again, held)
            ? identify_portals(&again, held)
            : NULL;
    if (portals == NULL)
        return wg_fail(
            error, WG_ERROR_INVALID,
            held->maps->length == 0
                ? _("%s: writing would leave no maps in the file, so it is left as it is")
                : _("%s: the changes would not read back as they are meant, so the file is left as "
                    "it is"),
            source->input.name);
    if (options.was_gb18030 && self->project->source != NULL) {
        g_autoptr(WgSource) before = self->project->source;
        self->project->source = wg_record_copy(before);
        wg_text_set(&self->project->source->encoding, WG_ASSUMED_ENCODING);
    }
    wg_edit_rebase(again.world, self->project->folder);
    g_autoptr(WgSynced) synced = wg_record_copy(again.world->synced);
    wg_list_unref(synced->portals);
    synced->portals = portals;
    wg_edit_set_synced(self->project, synced);
    if (wg_reading_uses_ids(&again))
        self->project->next_portal_id =
            MAX(self->project->next_portal_id, again.world->next_portal_id);
    return TRUE;
}

WgSourceUpdate *wg_source_update_new(const WgReading *source, const WgMerge *merge, GError **error)
{
    if (source->format->update == NULL) {
        wg_fail(error, WG_ERROR_INVALID, _("%s: a %s source cannot be updated in place"),
                source->input.name, source->format->name);
        return NULL;
    }
    g_autoptr(WgSourceUpdate) self = g_new0(WgSourceUpdate, 1);
    self->files = wg_file_set_copy(source->files);
    self->project = wg_record_copy(merge->world);
    self->warnings = wg_strings_new();
    const WgSynced *present = merge->world->synced;
    g_autoptr(WgWorld) held =
        wg_areas_split(self->project, source->capacity, self->warnings, error)
            ? wg_capacity_hold(source->capacity, self->project, present, self->warnings, error)
            : NULL;
    if (held == NULL || !check_map_ids(source, held, error)) {
        g_prefix_error(error, "%s: ", source->input.name);
        return NULL;
    }
    g_autoptr(WgWorld) before = wg_record_copy(source->world);
    wg_list_unref(before->portals);
    before->portals = wg_list_ref(present->portals);
    g_autoptr(GHashTable) renamed = wg_find_renamed_maps(present, merge->world);
    self->removals = list_removals(before, held, renamed, source->capacity);
    warn_of_missing_extras(before, held, self->warnings);

    g_autoptr(GPtrArray) refused = wg_strings_new();
    WgRevision revision = {.before = before,
                           .after = held,
                           .project = self->project,
                           .renamed = renamed,
                           .files = self->files,
                           .warnings = self->warnings,
                           .refused = refused};
    if (!source->format->update(source, &revision, error))
        return NULL;
    if (!wg_capacity_check_refused(source->capacity, refused, error)) {
        g_prefix_error(error, "%s: ", source->input.name);
        return NULL;
    }
    self->changes_files = wg_file_set_has_pending(self->files);
    if (self->changes_files && !verify(self, source, held, error))
        return NULL;
    return g_steal_pointer(&self);
}

void wg_source_update_free(WgSourceUpdate *self)
{
    wg_file_set_unref(self->files);
    wg_record_unref(self->project);
    g_clear_pointer(&self->removals, g_ptr_array_unref);
    g_ptr_array_unref(self->warnings);
    g_free(self);
}
