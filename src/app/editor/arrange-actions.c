#include "app/editor/editor-private.h"
#include "draw/arrange.h"
#include "world/edit.h"

typedef struct {
    WgWorld *world;
    WgEngine engine;
    WgSelection *selection; /* NULL for all maps */
} Arrangement;

static gboolean arrange_work(gpointer data, WgProgress *progress, GError **error)
{
    Arrangement *work = data;
    return wg_arrange(work->world, work->engine, work->selection, progress->cancellable, error);
}

static gboolean is_pinned(const WgWorld *world, const char *id)
{
    const WgPlacement *placement = wg_list_find(world->layout, id);
    return placement != NULL && placement->pinned;
}

/* The user may have gone on editing, so the new places are put into the world as it is now. */
static void arrange_done(gpointer owner, gpointer data, const GError *error)
{
    WgEditor *self = owner;
    const Arrangement *work = data;
    if (error != NULL) {
        wg_document_tell(self->document, _("%s. The maps keep their places; try another engine."),
                         error->message);
        return;
    }
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    g_autoptr(WgSelection) moved = wg_selection_new();
    guint n_pinned = 0;
    for (guint i = 0; i < draft->maps->length; i++) {
        const char *id = ((const WgMap *)draft->maps->records[i])->id;
        WgPoint position = wg_world_position(work->world, id);
        if (work->selection != NULL && !wg_selection_has_map(work->selection, id))
            continue;
        n_pinned += (guint)is_pinned(draft, id);
        if (!is_pinned(draft, id) && position.known) {
            wg_edit_place(draft, id, position, FALSE);
            wg_selection_set_map(moved, id, TRUE);
        }
    }
    wg_arrange_nudge(draft, moved);
    guint n_moved = wg_selection_n_maps(moved);
    g_autofree char *description =
        g_strdup_printf(ngettext("Arranged %u map", "Arranged %u maps", n_moved), n_moved);
    gboolean changed = wg_document_commit(self->document, draft, description);
    if (n_pinned > 0)
        wg_document_tell(
            self->document,
            ngettext("%u map stayed where it was dragged to. Arrange › Unpin frees it.",
                     "%u maps stayed where they were dragged to. Arrange › Unpin frees them.",
                     n_pinned),
            n_pinned);
    else if (!changed)
        wg_document_tell(self->document, _("The maps are arranged that way already"));
    if (work->selection == NULL)
        wg_viewer_fit(WG_VIEWER(self->canvas));
    else
        wg_canvas_reveal_selection(self->canvas);
}

static void free_arrangement(gpointer data)
{
    Arrangement *work = data;
    wg_record_unref(work->world);
    g_clear_pointer(&work->selection, wg_selection_free);
    g_free(work);
}

static void start(WgEditor *self, GVariant *engine, const WgSelection *selection)
{
    static const WgJobKind kind = {arrange_work, arrange_done, free_arrangement};
    static const char *const names[] = {[WG_ENGINE_AUTO] = "auto",
                                        [WG_ENGINE_DOT] = "dot",
                                        [WG_ENGINE_NEATO] = "neato",
                                        [WG_ENGINE_SFDP] = "sfdp"};
    Arrangement *work = g_new0(Arrangement, 1);
    work->world = wg_document_draft(self->document);
    work->selection = selection != NULL ? wg_selection_copy(selection) : NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_str_equal(names[i], g_variant_get_string(engine, NULL)))
            work->engine = (WgEngine)i;
    wg_editor_look_inside(self, NULL);
    wg_job_start(&self->arranging, &kind, self, work);
    wg_status_line_watch(self->status_line, &self->arranging, _("Arranging…"));
}

static void arrange(WgEditor *self, GVariant *engine)
{
    start(self, engine, NULL);
}

static gboolean selects_several_maps(WgEditor *self)
{
    return wg_selection_n_maps(wg_editor_selection(self)) > 1;
}

static void arrange_selection(WgEditor *self, GVariant *engine)
{
    start(self, engine, wg_editor_selection(self));
}

/* A NULL selection stands for all maps. */
static void set_pins(WgEditor *self, const WgSelection *selection, gboolean pinned)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    guint n_maps = 0;
    for (guint i = 0; i < draft->maps->length; i++) {
        const char *id = ((const WgMap *)draft->maps->records[i])->id;
        if ((selection == NULL || wg_selection_has_map(selection, id)) &&
            is_pinned(draft, id) != pinned) {
            wg_edit_place(draft, id, wg_world_position(draft, id), pinned);
            n_maps++;
        }
    }
    g_autofree char *description =
        g_strdup_printf(pinned ? ngettext("Pinned %u map", "Pinned %u maps", n_maps)
                               : ngettext("Unpinned %u map", "Unpinned %u maps", n_maps),
                        n_maps);
    wg_document_commit(self->document, draft, description);
}

static gboolean is_selection_pinned(WgEditor *self)
{
    const WgWorld *world = wg_editor_world(self);
    g_autoptr(GPtrArray) maps = wg_selection_records(wg_editor_selection(self), world->maps);
    for (guint i = 0; i < maps->len; i++)
        if (!is_pinned(world, ((const WgMap *)maps->pdata[i])->id))
            return FALSE;
    return maps->len > 0;
}

static GVariant *get_pinned(WgEditor *self)
{
    return g_variant_new_boolean(is_selection_pinned(self));
}

static void toggle_pinned(WgEditor *self, GVariant *parameter)
{
    set_pins(self, wg_editor_selection(self), !is_selection_pinned(self));
}

static void unpin_all(WgEditor *self, GVariant *parameter)
{
    set_pins(self, NULL, FALSE);
}

const WgEditorAction wg_editor_arrange_actions[] = {
    {"arrange", arrange, wg_editor_has_maps, "s"},
    {"arrange-selection", arrange_selection, selects_several_maps, "s"},
    {"pinned", toggle_pinned, wg_editor_selects_maps, NULL, get_pinned},
    {"unpin-all", unpin_all, wg_editor_has_maps},
    {NULL},
};
