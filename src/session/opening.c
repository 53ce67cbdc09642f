#include "session/opening.h"

#include "base/path.h"
#include "base/program.h"
#include "draw/arrange.h"
#include "formats/grids/grid-file.h"
#include "formats/sync/source.h"
#include "session/last-view.h"

WgOpening *wg_opening_new(const char *path)
{
    WgOpening *self = g_new0(WgOpening, 1);
    self->path = path != NULL ? wg_path_absolute(path) : NULL;
    self->warnings = wg_strings_new();
    self->doubts = wg_doubts_new();
    return self;
}

WgOpening *wg_opening_new_sample(void)
{
    g_autofree char *path = wg_program_find_data("samples/saltmarsh" WG_PROJECT_EXTENSION);
    WgOpening *self = wg_opening_new(path);
    self->as_copy = TRUE;
    return self;
}

WgOpening *wg_opening_new_like(const WgOpening *other)
{
    WgOpening *self = wg_opening_new(other->path);
    self->options = wg_read_options_copy(&other->options);
    self->model = g_strdup(other->model);
    self->profile = g_strdup(other->profile);
    for (int i = 0; i < 2; i++)
        self->route[i] = g_strdup(other->route[i]);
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

char *wg_opening_dup_quiet_summary(const WgOpening *self)
{
    if (!self->is_import || self->warnings->len > 0 || wg_format_of_source(self->world)->is_sheet)
        return NULL;
    return wg_opening_summarize(self->world);
}

gboolean wg_opening_suits_atlas(const WgOpening *self)
{
    const WgFormat *format = wg_format_of_source(self->world);
    return format != NULL && format->find_root != NULL && self->world->model == WG_MODEL_WALK;
}

void wg_opening_free(gpointer data)
{
    WgOpening *self = data;
    char *texts[] = {self->path,     self->model,   self->profile, self->route[0],
                     self->route[1], self->project, self->view};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    g_clear_pointer(&self->draft, wg_autosave_file_unref);
    g_clear_pointer(&self->previous, wg_record_unref);
    g_clear_pointer(&self->world, wg_record_unref);
    g_ptr_array_unref(self->warnings);
    g_ptr_array_unref(self->doubts);
    g_clear_pointer(&self->files, wg_file_set_unref);
    wg_read_options_clear(&self->options);
    g_free(self);
}

static gboolean read_file(WgOpening *self, GError **error)
{
    g_autofree char *project =
        self->is_confirmed || wg_path_has_extension(self->path, WG_PROJECT_EXTENSION)
            ? NULL
            : wg_source_find_project(self->path);
    const char *path = project != NULL ? project : self->path;
    g_auto(WgProject) opened = {0};
    gboolean is_read =
        wg_project_open(&opened, path, project == NULL ? &self->options : NULL, error);
    self->files = g_steal_pointer(&opened.files);
    g_ptr_array_unref(self->doubts);
    self->doubts = g_steal_pointer(&opened.doubts);
    self->needs_columns = opened.needs_columns && !self->is_confirmed;
    if (!is_read)
        return FALSE;
    g_ptr_array_extend_and_steal(self->warnings, g_steal_pointer(&opened.warnings));
    self->world = g_steal_pointer(&opened.world);
    self->is_import = opened.path == NULL;
    self->project = self->as_copy ? NULL : g_steal_pointer(&opened.path);
    if (!self->as_copy && self->route[0] == NULL)
        self->view = wg_last_view_load(path);
    return TRUE;
}

static void read_draft(WgOpening *self, GError **error)
{
    const WgAutosaveOrigin *origin = wg_autosave_file_get_origin(self->draft);
    self->world = wg_autosave_file_read(self->draft, error);
    self->project = g_strdup(origin->project);
    self->files = origin->files != NULL ? wg_file_set_ref(origin->files) : NULL;
    self->view = g_strdup(origin->view);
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
    if (self->draft != NULL)
        read_draft(self, error);
    else if (self->path == NULL)
        self->world = wg_world_new();
    else
        read_file(self, error);
    if (self->world == NULL)
        return FALSE;
    if (self->previous != NULL)
        inherit(self);
    if (!wg_project_apply_option(self->world, "model", self->model, error))
        return FALSE;
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    if (!self->needs_columns)
        wg_arrange_unplaced(self->world, walker, progress->cancellable, self->warnings);
    return TRUE;
}
