#include "session/opening.h"

#include "base/file.h"
#include "base/path.h"
#include "base/program.h"
#include "draw/arrange.h"
#include "formats/sync/source.h"
#include "world/edit.h"

WgOpening *wg_opening_new(const char *path)
{
    WgOpening *self = g_new0(WgOpening, 1);
    self->path = path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
    self->warnings = wg_strings_new();
    return self;
}

WgOpening *wg_opening_new_sample(void)
{
    g_autofree char *path = wg_program_find_data("samples/saltmarsh" WG_PROJECT_EXTENSION);
    WgOpening *self = wg_opening_new(path);
    self->as_copy = TRUE;
    return self;
}

static void copy_options(WgOpening *self, WgReadOptions options)
{
    self->format = g_strdup(options.format);
    self->encoding = g_strdup(options.encoding);
    self->maps = g_strdup(options.maps);
    self->sheet = g_strdup(options.sheet);
    self->header = options.header;
    self->columns = g_strdupv((char **)options.columns);
}

WgReadOptions wg_opening_get_options(const WgOpening *self)
{
    return (WgReadOptions){self->format, self->encoding, self->warnings, self->maps,
                           self->sheet,  self->header,   self->columns};
}

WgOpening *wg_opening_new_like(const WgOpening *other)
{
    WgOpening *self = wg_opening_new(other->path);
    copy_options(self, wg_opening_get_options(other));
    self->model = g_strdup(other->model);
    for (int i = 0; i < 2; i++)
        self->route[i] = g_strdup(other->route[i]);
    return self;
}

WgOpening *wg_opening_new_for_source(const WgWorld *world)
{
    const WgSource *source = world->source;
    g_autofree char *path = wg_source_dup_path(world);
    g_autofree char *maps =
        source->maps != NULL ? wg_world_resolve_path(world, source->maps) : NULL;
    WgOpening *self = wg_opening_new(path);
    copy_options(self, (WgReadOptions){source->format, source->encoding, NULL, maps, source->sheet,
                                       source->header, source->columns});
    return self;
}

char *wg_opening_summarize(const WgWorld *imported)
{
    guint n_maps = imported->maps->length;
    guint n_portals = imported->portals->length;
    guint n_unread = imported->synced->unread != NULL ? g_strv_length(imported->synced->unread) : 0;
    g_autofree char *name = g_path_get_basename(imported->source->path);
    g_autofree char *maps = g_strdup_printf(ngettext("%u map", "%u maps", n_maps), n_maps);
    g_autofree char *portals =
        g_strdup_printf(ngettext("%u portal", "%u portals", n_portals), n_portals);
    g_autofree char *unread = g_strdup_printf(
        ngettext(" %u line was not read.", " %u lines were not read.", n_unread), n_unread);
    return g_strdup_printf(_("Read %s and %s from %s.%s"), maps, portals, name,
                           n_unread > 0 ? unread : "");
}

void wg_opening_free(gpointer data)
{
    WgOpening *self = data;
    char *texts[] = {self->path,    self->format,   self->encoding, self->model,
                     self->profile, self->route[0], self->route[1], self->project,
                     self->stamp,   self->maps,     self->sheet};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    g_clear_pointer(&self->draft, wg_autosave_file_unref);
    g_clear_pointer(&self->previous, wg_record_unref);
    g_clear_pointer(&self->world, wg_record_unref);
    g_ptr_array_unref(self->warnings);
    g_strfreev(self->columns);
    g_free(self);
}

static gboolean read_file(WgOpening *self, GError **error)
{
    g_autofree char *project = wg_path_has_extension(self->path, WG_PROJECT_EXTENSION)
                                   ? NULL
                                   : wg_source_find_project(self->path);
    const char *path = project != NULL ? project : self->path;
    WgReadOptions options = project != NULL ? (WgReadOptions){.warnings = self->warnings}
                                            : wg_opening_get_options(self);

    /* The stamp is taken first, so that a change during the reading is noticed afterwards. */
    g_auto(WgReading) reading = {0};
    self->stamp = wg_file_stamp(path);
    if (!wg_format_read(&reading, path, &options, error)) {
        gboolean is_undecoded = reading.inputs[0].bytes != NULL && reading.inputs[0].text == NULL &&
                                wg_format_has_extension(&wg_format_csv, path);
        self->needs_columns = !self->is_confirmed &&
                              (is_undecoded || g_error_matches(*error, WG_ERROR, WG_ERROR_UNCLEAR));
        return FALSE;
    }
    self->world = g_steal_pointer(&reading.world);
    self->is_import = reading.format != &wg_format_waygate;
    self->needs_columns = reading.is_uncertain && !self->is_confirmed;
    if (!self->is_import && !self->as_copy)
        self->project = g_strdup(path);
    return TRUE;
}

static void inherit(WgOpening *self)
{
    WgWorld *world = self->world;
    const WgWorld *previous = self->previous;

    for (guint i = 0; i < world->maps->length; i++) {
        const char *id = ((const WgMap *)world->maps->records[i])->id;
        const WgPlacement *placement = wg_list_find(previous->layout, id);
        if (placement != NULL && !wg_world_position(world, id).known)
            wg_list_put(&world->layout, wg_record_ref(placement));
    }
}

gboolean wg_opening_run(gpointer data, WgProgress *progress, GError **error)
{
    WgOpening *self = data;
    if (self->draft != NULL) {
        self->world = wg_autosave_file_read(self->draft, error);
        self->project = g_strdup(wg_autosave_file_get_origin(self->draft)->project);
        self->stamp = g_strdup(wg_autosave_file_get_origin(self->draft)->stamp);
    } else if (self->path == NULL) {
        self->world = wg_world_new();
    } else {
        read_file(self, error);
    }
    if (self->world == NULL)
        return FALSE;
    if (self->previous != NULL)
        inherit(self);
    if (self->model != NULL &&
        !wg_edit_set_text(self->world, self->world, wg_record_type_find(&wg_world_type, "model"),
                          self->model, error)) {
        g_prefix_error(error, "--model %s: ", self->model);
        return FALSE;
    }
    if (!self->needs_columns)
        wg_arrange_unplaced(self->world, progress->cancellable, self->warnings);
    return TRUE;
}
