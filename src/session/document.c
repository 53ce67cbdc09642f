#include "session/document.h"

#include "base/path.h"
#include "draw/arrange.h"
#include "formats/core/faults.h"
#include "formats/grids/grid-file.h"
#include "formats/sync/source.h"
#include "world/edit.h"
#include "world/field-text.h"
#include "world/history.h"
#include "world/own-fields.h"
#include "world/regions.h"

struct _WgDocument {
    WgObservable parent_instance;
    WgHistory *history;
    WgWorld *previous; /* during "changed" */
    WgWorld *saved;
    char *path;
    char *last_change;
    char *gesture;
    gboolean continues_gesture;
    gboolean is_bookkeeping;
    gboolean has_new_grids;
    WgSelection *selection;
    WgWalker *walker;
};

G_DEFINE_FINAL_TYPE(WgDocument, wg_document, WG_TYPE_OBSERVABLE)

const WgWorld *wg_document_get_world(WgDocument *self)
{
    return wg_history_current(self->history);
}

WgWalker *wg_document_get_walker(WgDocument *self)
{
    return self->walker;
}

WgWorld *wg_document_draft(WgDocument *self)
{
    return wg_history_draft(self->history);
}

static void follow_key(const WgList *before, const WgList *after, char **key)
{
    int index = wg_list_index_of(before, *key);
    if (index < 0 || wg_list_find(after, *key) != NULL || after->length != before->length)
        return;
    const char *successor = WG_FIELD_VALUE(char *, after->records[index], after->type->fields);
    if (wg_list_find(before, successor) == NULL)
        wg_text_set(key, successor);
}

void wg_document_follow_id(WgDocument *self, char **id)
{
    if (self->previous != NULL)
        follow_key(self->previous->maps, wg_document_get_world(self)->maps, id);
}

void wg_document_follow_profile(WgDocument *self, char **name)
{
    if (self->previous != NULL)
        follow_key(self->previous->profiles, wg_document_get_world(self)->profiles, name);
}

static void announce_selection(WgDocument *self, const WgSelection *before)
{
    if (wg_selection_equal(before, self->selection))
        return;
    wg_observable_update(self);
    g_signal_emit_by_name(self, "selection-changed");
}

/* Takes `previous` and `change`. */
static void announce(WgDocument *self, WgWorld *previous, char *change)
{
    g_free(self->last_change);
    self->last_change = change;
    self->previous = previous;

    g_autoptr(WgSelection) before = wg_selection_copy(self->selection);
    g_autoptr(GPtrArray) maps = wg_selection_records(before, previous->maps);
    for (guint i = 0; i < maps->len; i++) {
        g_autofree char *id = g_strdup(((const WgMap *)maps->pdata[i])->id);
        wg_document_follow_id(self, &id);
        wg_selection_set_map(self->selection, id, TRUE);
    }
    wg_selection_prune(self->selection, wg_document_get_world(self));
    wg_observable_changed(self);
    self->previous = NULL;
    wg_record_unref(previous);
    announce_selection(self, before);
}

static char *describe_misfit(const WgWorld *before, const WgWorld *after)
{
    const WgCapacity *capacity = wg_source_get_capacity(after);
    return capacity != NULL ? wg_capacity_describe_misfit(capacity, before, after) : NULL;
}

/* Sets `*misfit` to a sentence on what the source cannot hold, if there is such a thing. */
static gboolean push(WgDocument *self, const WgWorld *draft, const char *description,
                     const char *gesture, char **misfit)
{
    g_autoptr(WgWorld) previous = wg_record_ref(wg_document_get_world(self));
    if (!wg_history_push(self->history, draft, description, gesture))
        return FALSE;
    self->continues_gesture = gesture != NULL && g_strcmp0(gesture, self->gesture) == 0;
    wg_text_set(&self->gesture, gesture);
    g_autofree char *fault = describe_misfit(previous, wg_document_get_world(self));
    announce(self, g_steal_pointer(&previous), g_strdup(description));
    self->continues_gesture = FALSE;
    if (fault != NULL)
        *misfit = g_strdup_printf(_("The source cannot hold %s"), fault);
    return TRUE;
}

gboolean wg_document_commit_gesture(WgDocument *self, const WgWorld *draft, const char *description,
                                    const char *gesture)
{
    g_autofree char *misfit = NULL;
    gboolean changed = push(self, draft, description, gesture, &misfit);
    if (misfit != NULL)
        wg_document_tell(self, "%s", misfit);
    return changed;
}

gboolean wg_document_commit(WgDocument *self, const WgWorld *draft, const char *description)
{
    return wg_document_commit_gesture(self, draft, description, NULL);
}

gboolean wg_document_commit_and_tell(WgDocument *self, const WgWorld *draft,
                                     const char *description)
{
    g_autofree char *misfit = NULL;
    if (!push(self, draft, description, NULL, &misfit))
        return FALSE;
    /* A notice takes the place of the one before, so these two go together. */
    g_autofree char *notice = g_strjoin("\n", description, misfit, NULL);
    g_signal_emit_by_name(self, "notice", notice, TRUE);
    return TRUE;
}

static char *describe_field_change(const WgWorld *world, const GPtrArray *records,
                                   const WgField *field)
{
    g_autofree char *what = records->pdata[0] == world ? g_strdup(_("the world"))
                                                       : wg_world_describe_records(world, records);
    /* Translators: a field, such as “Cost”, and what has it, such as “3 portals”. */
    return g_strdup_printf(_("Changed “%s” of %s"), wg_field_title(field), what);
}

/* A longer name or id makes a wider card, which must not cover its neighbour. */
static void nudge_widened_cards(WgWorld *draft, const WgWorld *world)
{
    g_autoptr(WgSelection) widened = wg_selection_new();
    for (guint i = 0; i < draft->maps->length; i++) {
        const WgMap *map = draft->maps->records[i];
        if (map != world->maps->records[i] &&
            wg_card_box(draft, map).width > wg_card_box(world, world->maps->records[i]).width)
            wg_selection_set_map(widened, map->id, TRUE);
    }
    if (wg_selection_n_maps(widened) > 0)
        wg_arrange_nudge(draft, widened);
}

static gboolean check_still_there(const WgSelection *targets, const WgWorld *world, GError **error)
{
    g_autoptr(WgSelection) left = wg_selection_copy(targets);
    wg_selection_prune(left, world);
    if (!wg_selection_equal(left, targets))
        return wg_fail(error, WG_ERROR_INVALID, _("What it was typed for is no longer there"));
    return TRUE;
}

static gboolean set_texts(WgWorld *draft, const GPtrArray *records, const WgField *field,
                          const char *text, GError **error)
{
    if (wg_field_is_own(field))
        return wg_edit_set_own_text(draft, records, field, text, error);
    for (guint i = 0; i < records->len; i++)
        if (!wg_edit_set_text(draft, records->pdata[i], field, text, error))
            return FALSE;
    return TRUE;
}

gboolean wg_document_set_field(WgDocument *self, const WgRecordType *type,
                               const WgSelection *targets, const WgField *field, const char *text,
                               GError **error)
{
    g_autoptr(WgWorld) world = wg_record_ref(wg_document_get_world(self));
    g_autoptr(WgWorld) draft = wg_document_draft(self);
    g_autoptr(GPtrArray) records =
        type == &wg_world_type
            ? g_ptr_array_new()
            : wg_selection_records(targets, type == &wg_map_type ? world->maps : world->portals);
    if (type == &wg_world_type)
        g_ptr_array_add(records, world);
    if (records->len == 0)
        return check_still_there(targets, world, error);

    gboolean changes_id = field == &wg_map_type.fields[0];
    g_autofree char *new_id = g_strstrip(g_strdup(text));
    if (changes_id && records->len > 1)
        return wg_fail(error, WG_ERROR_INVALID, _("Maps cannot share an id"));
    if (!set_texts(draft, records, field, text, error))
        return FALSE;
    if (changes_id && !wg_source_check_map_id(world, new_id, error))
        return FALSE;
    nudge_widened_cards(draft, world);
    wg_edit_follow_regions(draft, world->maps);

    const char *old_id = changes_id ? ((const WgMap *)records->pdata[0])->id : NULL;
    g_autofree char *description =
        changes_id ? g_strdup_printf(_("Changed the id %s to %s"), old_id, new_id)
                   : describe_field_change(world, records, field);
    if (wg_document_commit(self, draft, description) && changes_id &&
        wg_world_extras_mention(draft, old_id))
        wg_document_tell(self, _("Some of your own fields still hold the old id, %s"), old_id);
    return TRUE;
}

const char *wg_document_peek_undo(WgDocument *self)
{
    return wg_history_peek_undo(self->history);
}

const char *wg_document_peek_redo(WgDocument *self)
{
    return wg_history_peek_redo(self->history);
}

static void step_through_history(WgDocument *self, void (*step)(WgHistory *history), char *change)
{
    WgWorld *previous = wg_record_ref(wg_document_get_world(self));
    step(self->history);
    announce(self, previous, change);
}

void wg_document_undo(WgDocument *self)
{
    if (wg_document_peek_undo(self) != NULL)
        step_through_history(self, wg_history_undo,
                             g_strdup_printf(_("Undone: %s"), wg_document_peek_undo(self)));
}

void wg_document_redo(WgDocument *self)
{
    if (wg_document_peek_redo(self) != NULL)
        step_through_history(self, wg_history_redo,
                             g_strdup_printf(_("Redone: %s"), wg_document_peek_redo(self)));
}

gboolean wg_document_continues_gesture(WgDocument *self)
{
    return self->continues_gesture;
}

gboolean wg_document_is_bookkeeping(WgDocument *self)
{
    return self->is_bookkeeping;
}

const char *wg_document_get_last_change(WgDocument *self)
{
    return self->last_change;
}

const WgSelection *wg_document_get_selection(WgDocument *self)
{
    return self->selection;
}

void wg_document_select(WgDocument *self, const WgSelection *selection)
{
    g_autoptr(WgSelection) before = self->selection;
    self->selection = selection != NULL ? wg_selection_copy(selection) : wg_selection_new();
    wg_selection_prune(self->selection, wg_document_get_world(self));
    announce_selection(self, before);
}

void wg_document_select_record(WgDocument *self, gconstpointer record)
{
    g_autoptr(WgSelection) selection = wg_selection_new();
    if (record != NULL)
        wg_selection_set_record(selection, record, TRUE);
    wg_document_select(self, selection);
}

const WgMap *wg_document_get_selected_map(WgDocument *self)
{
    if (wg_selection_n_maps(self->selection) != 1)
        return NULL;
    g_autoptr(GPtrArray) maps =
        wg_selection_records(self->selection, wg_document_get_world(self)->maps);
    return maps->pdata[0];
}

const char *wg_document_get_selected_region(WgDocument *self)
{
    g_autoptr(GPtrArray) maps =
        wg_selection_records(self->selection, wg_document_get_world(self)->maps);
    return maps->len > 0 ? ((const WgMap *)maps->pdata[0])->region : NULL;
}

const char *wg_document_get_path(WgDocument *self)
{
    return self->path;
}

char *wg_document_dup_title(WgDocument *self)
{
    const WgWorld *world = wg_document_get_world(self);
    if (world->name != NULL || self->path == NULL)
        return g_strdup(world->name != NULL ? world->name : C_("name", "New World"));
    g_autofree char *stem = wg_path_stem(self->path);
    return g_filename_display_name(stem);
}

gboolean wg_document_is_modified(WgDocument *self)
{
    return self->saved == NULL || !wg_record_equal(self->saved, wg_document_get_world(self));
}

void wg_document_set_saved(WgDocument *self, const WgWorld *saved, const char *path)
{
    G_GNUC_UNUSED g_autoptr(WgWorld) before = self->saved;
    self->saved = saved != NULL ? wg_record_ref(saved) : NULL;
    wg_text_set(&self->path, path);
    wg_observable_update(self);
    g_signal_emit_by_name(self, "saved");
}

static void announce_bookkeeping(WgDocument *self, WgWorld *previous, const char *change)
{
    self->is_bookkeeping = TRUE;
    announce(self, previous, g_strdup(change));
    self->is_bookkeeping = FALSE;
}

void wg_document_set_synced(WgDocument *self, const WgWorld *in_step)
{
    const WgWorld *world = wg_document_get_world(self);
    gboolean has_records = world->synced != NULL && wg_record_equal(world->synced, in_step->synced);
    gboolean has_settings =
        wg_field_equal(wg_record_type_find(&wg_world_type, "source"), world, in_step) &&
        world->next_portal_id >= in_step->next_portal_id;
    if (has_records && has_settings)
        return;
    WgWorld *previous = wg_record_ref(world);
    if (!has_settings)
        wg_history_set_source(self->history, in_step);
    if (!has_records)
        wg_history_set_synced(self->history, in_step->synced);
    announce_bookkeeping(self, previous, _("The source is in step with the project"));
}

void wg_document_rebase(WgDocument *self, const char *folder)
{
    const WgWorld *world = wg_document_get_world(self);
    if (g_str_equal(world->folder, folder))
        return;
    WgWorld *previous = wg_record_ref(world);
    wg_history_rebase(self->history, folder);
    announce_bookkeeping(self, previous, _("Saved the project"));
}

void wg_document_renew_grids(WgDocument *self, gboolean is_news)
{
    self->has_new_grids = TRUE;
    announce_bookkeeping(self, wg_record_ref(wg_document_get_world(self)),
                         is_news ? _("Reloaded a grid, which changed on disk")
                                 : wg_document_get_last_change(self));
    self->has_new_grids = FALSE;
}

gboolean wg_document_has_new_grids(WgDocument *self)
{
    return self->has_new_grids;
}

void wg_document_tell(WgDocument *self, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    g_signal_emit_by_name(self, "notice", message, FALSE);
}

static gboolean can_undo(WgDocument *self)
{
    return wg_document_peek_undo(self) != NULL;
}

static gboolean can_redo(WgDocument *self)
{
    return wg_document_peek_redo(self) != NULL;
}

static gboolean has_maps(WgDocument *self)
{
    return wg_document_get_world(self)->maps->length > 0;
}

static gboolean has_exports(WgDocument *self)
{
    return wg_document_get_world(self)->exports->length > 0;
}

static gboolean has_views(WgDocument *self)
{
    return wg_document_get_world(self)->views->length > 0;
}

static gboolean selects_maps(WgDocument *self)
{
    return wg_selection_n_maps(self->selection) > 0;
}

static gboolean selects_one_map(WgDocument *self)
{
    return wg_selection_n_maps(self->selection) == 1;
}

static gboolean selects_several_maps(WgDocument *self)
{
    return wg_selection_n_maps(self->selection) > 1;
}

static gboolean selects_portals(WgDocument *self)
{
    return wg_selection_n_portals(self->selection) > 0;
}

static gboolean selects_region(WgDocument *self)
{
    return wg_document_get_selected_region(self) != NULL;
}

static gboolean selects_gameplay(WgDocument *self)
{
    return selects_maps(self) || selects_portals(self);
}

static gboolean selects_one_sticky(WgDocument *self)
{
    return wg_selection_count(self->selection, &wg_sticky_type) == 1;
}

static gboolean selects_several_placed(WgDocument *self)
{
    return wg_selection_n_placed(self->selection) > 1;
}

static gboolean has_selection(WgDocument *self)
{
    return selects_portals(self) || wg_selection_n_placed(self->selection) > 0;
}

static void finalize(GObject *object)
{
    WgDocument *self = WG_DOCUMENT(object);
    wg_history_free(self->history);
    g_clear_pointer(&self->saved, wg_record_unref);
    g_free(self->path);
    g_free(self->last_change);
    g_free(self->gesture);
    wg_selection_free(self->selection);
    wg_walker_unref(self->walker);
    G_OBJECT_CLASS(wg_document_parent_class)->finalize(object);
}

static void wg_document_class_init(WgDocumentClass *klass)
{
    const WgProperty properties[] = {
        {"title", G_TYPE_STRING, .dup = G_CALLBACK(wg_document_dup_title)},
        {"modified", G_TYPE_BOOLEAN, .get = G_CALLBACK(wg_document_is_modified)},
        {"can-undo", G_TYPE_BOOLEAN, .get = G_CALLBACK(can_undo)},
        {"can-redo", G_TYPE_BOOLEAN, .get = G_CALLBACK(can_redo)},
        {"has-maps", G_TYPE_BOOLEAN, .get = G_CALLBACK(has_maps)},
        {"has-exports", G_TYPE_BOOLEAN, .get = G_CALLBACK(has_exports)},
        {"has-views", G_TYPE_BOOLEAN, .get = G_CALLBACK(has_views)},
        {"selects-maps", G_TYPE_BOOLEAN, .get = G_CALLBACK(selects_maps)},
        {"selects-one-map", G_TYPE_BOOLEAN, .get = G_CALLBACK(selects_one_map)},
        {"selects-several-maps", G_TYPE_BOOLEAN, .get = G_CALLBACK(selects_several_maps)},
        {"selects-portals", G_TYPE_BOOLEAN, .get = G_CALLBACK(selects_portals)},
        {"selects-region", G_TYPE_BOOLEAN, .get = G_CALLBACK(selects_region)},
        {"selects-gameplay", G_TYPE_BOOLEAN, .get = G_CALLBACK(selects_gameplay)},
        {"selects-one-sticky", G_TYPE_BOOLEAN, .get = G_CALLBACK(selects_one_sticky)},
        {"selects-several-placed", G_TYPE_BOOLEAN, .get = G_CALLBACK(selects_several_placed)},
        {"has-selection", G_TYPE_BOOLEAN, .get = G_CALLBACK(has_selection)},
    };
    G_OBJECT_CLASS(klass)->finalize = finalize;
    wg_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
    g_signal_new("selection-changed", WG_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("saved", WG_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("notice", WG_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_STRING, G_TYPE_BOOLEAN);
}

static void wg_document_init(WgDocument *self)
{
    g_autofree char *cache = wg_walker_default_cache_folder();
    self->selection = wg_selection_new();
    self->walker = wg_walker_new(wg_grid_read, cache);
}

WgDocument *wg_document_new(const WgWorld *world, const char *path)
{
    WgDocument *self = g_object_new(WG_TYPE_DOCUMENT, NULL);
    self->history = wg_history_new(world);
    self->saved = wg_record_ref(world);
    self->path = g_strdup(path);
    return self;
}
