#include "session/grids.h"

#include "base/path.h"
#include "formats/grids/grid-file.h"
#include "formats/waygate/world-file.h"
#include "world/edit.h"

static WgMap *strip_grid(WgWorld *draft, const char *map_id)
{
    WgMap *map = wg_edit_map(draft, map_id);
    g_clear_pointer(&map->grid, g_free);
    g_clear_pointer(&map->painted, wg_grid_unref);
    return map;
}

typedef struct {
    char *path;
    char *map_id;
    WgGrid *grid;
} Attachment;

static gboolean attach_work(gpointer data, WgProgress *progress, GError **error)
{
    Attachment *attachment = data;
    attachment->grid = wg_grid_load(attachment->path, error);
    return attachment->grid != NULL;
}

static void attach_done(gpointer owner, gpointer data, const GError *error)
{
    WgDocument *document = wg_session_get_document(owner);
    const Attachment *attachment = data;
    g_autoptr(WgWorld) draft = wg_document_draft(document);
    if (error != NULL)
        wg_document_tell(document, "%s", error->message);
    if (error != NULL || wg_world_map(draft, attachment->map_id) == NULL)
        return;
    WgMap *map = strip_grid(draft, attachment->map_id);

    /* Saving rewrites the project's own grid files, so one of those is copied, not referred to. */
    const char *project = wg_document_get_path(document);
    g_autofree char *own = project != NULL ? wg_world_file_grid_folder(project) : NULL;
    g_autofree char *folder = wg_path_folder(attachment->path);
    if (g_strcmp0(own, folder) == 0)
        map->painted = wg_grid_ref(attachment->grid);
    else
        map->grid = wg_world_refer_to(draft, attachment->path);
    g_autofree char *name = wg_world_describe_map(draft, map->id);
    g_autofree char *description = g_strdup_printf(_("Attached a grid to %s"), name);
    wg_document_commit(document, draft, description);
}

static void free_attachment(gpointer data)
{
    Attachment *attachment = data;
    g_free(attachment->path);
    g_free(attachment->map_id);
    g_clear_pointer(&attachment->grid, wg_grid_unref);
    g_free(attachment);
}

void wg_session_attach_grid(WgSession *self, const char *map_id, const char *path)
{
    static const WgJobKind kind = {.work = attach_work,
                                   .done = attach_done,
                                   .free_data = free_attachment,
                                   .label = N_("Reading…")};
    Attachment *attachment = g_new(Attachment, 1);
    *attachment = (Attachment){.path = g_strdup(path), .map_id = g_strdup(map_id)};
    wg_session_start_job(self, &kind, attachment);
}

void wg_session_remove_grid(WgSession *self, const char *map_id)
{
    g_autoptr(WgWorld) draft = wg_document_draft(wg_session_get_document(self));
    g_autofree char *name = wg_world_describe_map(draft, map_id);
    g_autofree char *description = g_strdup_printf(_("Removed the grid of %s"), name);
    strip_grid(draft, map_id);
    wg_document_commit_and_tell(wg_session_get_document(self), draft, description);
}
