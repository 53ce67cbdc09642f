#include "session/arranging.h"

#include "draw/arrange.h"
#include "world/edit.h"

typedef struct {
    WgWorld *world;
    WgEngine engine;
    WgWalker *walker;
    WgSelection *selection; /* NULL for all maps */
} Arrangement;

static gboolean arrange_work(gpointer data, WgProgress *progress, GError **error)
{
    Arrangement *work = data;
    return wg_arrange(work->world, work->engine, work->selection, work->walker,
                      progress->cancellable, error);
}

/* The user may have gone on editing, so the new places are put into the world as it is now. */
static void arrange_done(gpointer owner, gpointer data, const GError *error)
{
    WgDocument *document = wg_session_get_document(owner);
    const Arrangement *work = data;
    if (error != NULL) {
        wg_document_tell(document, _("%s. The maps keep their places; try another engine."),
                         error->message);
        return;
    }
    g_autoptr(WgWorld) draft = wg_document_draft(document);
    g_autoptr(WgSelection) moved = wg_selection_new();
    guint n_pinned = 0;
    for (guint i = 0; i < draft->maps->length; i++) {
        const char *id = ((const WgMap *)draft->maps->records[i])->id;
        WgPoint position = wg_world_position(work->world, id);
        if (work->selection != NULL && !wg_selection_has_map(work->selection, id))
            continue;
        n_pinned += (guint)wg_world_is_pinned(draft, id);
        if (!wg_world_is_pinned(draft, id) && position.known) {
            wg_edit_place(draft, id, position, FALSE);
            wg_selection_set_map(moved, id, TRUE);
        }
    }
    wg_arrange_nudge(draft, moved);
    guint n_moved = wg_selection_n_maps(moved);
    g_autofree char *description =
        g_strdup_printf(ngettext("Arranged %u map", "Arranged %u maps", n_moved), n_moved);
    gboolean changed = wg_document_commit(document, draft, description);
    if (n_pinned > 0)
        wg_document_tell(
            document,
            ngettext("%u map stayed where it was dragged to. Arrange › Unpin frees it.",
                     "%u maps stayed where they were dragged to. Arrange › Unpin frees them.",
                     n_pinned),
            n_pinned);
    else if (!changed)
        wg_document_tell(document, _("The maps are arranged that way already"));
    wg_session_reveal(owner, work->selection == NULL ? WG_REVEAL_ALL : WG_REVEAL_SELECTION);
}

static void free_arrangement(gpointer data)
{
    Arrangement *work = data;
    wg_record_unref(work->world);
    g_clear_pointer(&work->selection, wg_selection_free);
    wg_walker_unref(work->walker);
    g_free(work);
}

void wg_session_arrange(WgSession *self, WgEngine engine, const WgSelection *maps)
{
    static const WgJobKind kind = {.work = arrange_work,
                                   .done = arrange_done,
                                   .free_data = free_arrangement,
                                   .label = N_("Arranging…")};
    Arrangement *work = g_new(Arrangement, 1);
    *work = (Arrangement){.world = wg_document_draft(wg_session_get_document(self)),
                          .engine = engine,
                          .walker =
                              wg_walker_ref(wg_document_get_walker(wg_session_get_document(self))),
                          .selection = maps != NULL ? wg_selection_copy(maps) : NULL};
    wg_viewpoint_look_inside(wg_session_get_viewpoint(self), NULL);
    wg_session_start_job(self, &kind, work);
}
