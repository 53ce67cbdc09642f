#include "app/model/opening.h"

#include "base/file.h"
#include "base/path.h"
#include "base/program.h"
#include "draw/arrange.h"
#include "formats/source.h"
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

void wg_opening_free(gpointer data)
{
    WgOpening *self = data;
    char *texts[] = {self->path,     self->format,   self->encoding, self->model, self->profile,
                     self->route[0], self->route[1], self->project,  self->stamp};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    g_clear_pointer(&self->draft, wg_draft_file_unref);
    g_clear_pointer(&self->previous, wg_record_unref);
    g_clear_pointer(&self->world, wg_record_unref);
    g_ptr_array_unref(self->warnings);
    g_free(self);
}

static gboolean read_file(WgOpening *self, GError **error)
{
    g_autofree char *project = NULL;
    if (!self->exactly && !wg_path_has_extension(self->path, WG_PROJECT_EXTENSION))
        project = wg_source_find_project(self->path);
    const char *path = project != NULL ? project : self->path;
    WgReadOptions options = {self->format, self->encoding, self->warnings};
    if (project != NULL)
        options.format = options.encoding = NULL;

    /* The stamp is taken first, so that a change during the reading is noticed afterwards. */
    g_auto(WgReading) reading = {0};
    self->stamp = wg_file_stamp(path);
    if (!wg_format_read(&reading, path, &options, error))
        return FALSE;
    self->world = g_steal_pointer(&reading.world);
    if (reading.format == &wg_format_waygate && !self->as_copy) {
        self->project = g_strdup(path);
        self->source_has_changed = wg_source_has_changed(self->world);
    }
    return TRUE;
}

static void inherit(WgOpening *self)
{
    WgWorld *world = self->world;
    const WgWorld *previous = self->previous;
    if (self->project == NULL)
        world->model = previous->model;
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
        self->world = wg_draft_file_read(self->draft, error);
        self->project = g_strdup(wg_draft_file_get_origin(self->draft)->project);
        self->stamp = g_strdup(wg_draft_file_get_origin(self->draft)->stamp);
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
    wg_arrange_unplaced(self->world, progress->cancellable, self->warnings);
    return TRUE;
}
