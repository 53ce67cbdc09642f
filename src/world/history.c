#include "world/history.h"

#include "world/edit.h"

#define BYTES_PER_LIST_ENTRY 48
#define BYTES_PER_RECORD 256

typedef struct {
    WgWorld *world;
    char *description;
    gsize bytes;
} Step;

struct WgHistory {
    GArray *steps;
    guint current;
    char *gesture;
    gint64 next_portal_id;

    /* The world that was last moved to another folder, before and after; NULL if none was. */
    WgWorld *unmoved;
    WgWorld *moved;
};

static Step *step_at(const WgHistory *self, guint index)
{
    return &g_array_index(self->steps, Step, index);
}

static void clear_step(gpointer data)
{
    Step *step = data;
    wg_record_unref(step->world);
    g_free(step->description);
}

WgHistory *wg_history_new(const WgWorld *world)
{
    WgHistory *self = g_new0(WgHistory, 1);
    Step first = {wg_record_ref(world), NULL, 0};
    self->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_set_clear_func(self->steps, clear_step);
    g_array_append_val(self->steps, first);
    self->next_portal_id = world->next_portal_id;
    return self;
}

void wg_history_free(WgHistory *self)
{
    g_array_unref(self->steps);
    g_clear_pointer(&self->unmoved, wg_record_unref);
    g_clear_pointer(&self->moved, wg_record_unref);
    g_free(self->gesture);
    g_free(self);
}

const WgWorld *wg_history_current(const WgHistory *self)
{
    return step_at(self, self->current)->world;
}

WgWorld *wg_history_draft(const WgHistory *self)
{
    WgWorld *draft = wg_record_copy(wg_history_current(self));
    draft->next_portal_id = self->next_portal_id;
    return draft;
}

/* Takes `moved`, which is the current world in another folder. */
static void move_current(WgHistory *self, WgWorld *moved)
{
    Step *step = step_at(self, self->current);
    g_clear_pointer(&self->unmoved, wg_record_unref);
    g_clear_pointer(&self->moved, wg_record_unref);
    self->unmoved = step->world;
    self->moved = wg_record_ref(moved);
    step->world = moved;
}

/* Like its neighbour, so that they go on sharing their records. */
static void catch_up(WgHistory *self)
{
    const WgWorld *world = wg_history_current(self);
    if (self->moved == NULL || g_str_equal(world->folder, self->moved->folder))
        return;
    WgWorld *draft = wg_record_copy(world);
    wg_edit_rebase_like(draft, self->unmoved, self->moved);
    move_current(self, draft);
}

/* An estimate of the memory that `list` does not share with `before`. */
static gsize own_bytes(const WgList *list, const WgList *before)
{
    if (list == before)
        return 0;
    gsize bytes = (gsize)list->length * BYTES_PER_LIST_ENTRY;
    for (guint i = 0; i < list->length; i++) {
        if (i < before->length && list->records[i] == before->records[i])
            continue;
        bytes += list->length >= before->length ? BYTES_PER_RECORD : 0;
        const WgMap *map = list->type == &wg_map_type ? list->records[i] : NULL;
        const WgMap *old = map != NULL ? wg_list_find(before, map->id) : NULL;
        if (map != NULL && map->painted != NULL)
            bytes += wg_grid_own_bytes(map->painted, old != NULL ? old->painted : NULL);
    }
    return bytes;
}

static void drop_oldest(WgHistory *self)
{
    gsize bytes = 0;
    guint first = self->current;
    while (first > 0 && self->current - first < WG_HISTORY_STEPS && bytes <= WG_HISTORY_BYTES)
        bytes += step_at(self, first--)->bytes;
    g_array_remove_range(self->steps, 0, first);
    self->current -= first;
}

static gboolean changes_nothing(const WgHistory *self, const WgWorld *world)
{
    g_autoptr(WgWorld) untouched = wg_history_draft(self);
    return wg_record_equal(world, untouched) || wg_record_equal(world, wg_history_current(self));
}

gboolean wg_history_push(WgHistory *self, const WgWorld *world, const char *description,
                         const char *gesture)
{
    if (changes_nothing(self, world))
        return FALSE;
    if (gesture != NULL && g_strcmp0(gesture, self->gesture) == 0)
        self->current--;
    wg_text_set(&self->gesture, gesture);

    const WgWorld *before = wg_history_current(self);
    Step step = {wg_record_ref(world), g_strdup(description),
                 own_bytes(world->maps, before->maps) + own_bytes(world->portals, before->portals) +
                     own_bytes(world->layout, before->layout)};
    g_array_set_size(self->steps, ++self->current);
    g_array_append_val(self->steps, step);
    self->next_portal_id = MAX(self->next_portal_id, world->next_portal_id);
    drop_oldest(self);
    catch_up(self);
    return TRUE;
}

const char *wg_history_peek_undo(const WgHistory *self)
{
    return self->current > 0 ? step_at(self, self->current)->description : NULL;
}

const char *wg_history_peek_redo(const WgHistory *self)
{
    return self->current + 1 < self->steps->len ? step_at(self, self->current + 1)->description
                                                : NULL;
}

void wg_history_undo(WgHistory *self)
{
    g_return_if_fail(wg_history_peek_undo(self) != NULL);
    wg_text_set(&self->gesture, NULL);
    self->current--;
    catch_up(self);
}

void wg_history_redo(WgHistory *self)
{
    g_return_if_fail(wg_history_peek_redo(self) != NULL);
    self->current++;
    catch_up(self);
}

void wg_history_rebase(WgHistory *self, const char *folder)
{
    if (g_str_equal(wg_history_current(self)->folder, folder))
        return;
    WgWorld *draft = wg_record_copy(wg_history_current(self));
    wg_edit_rebase(draft, folder);
    move_current(self, draft);
}

/* A world with nothing but these records, for moving them between folders. */
static WgWorld *hold_synced(const char *folder, const WgSynced *synced)
{
    WgWorld *holder = wg_world_new();
    wg_text_set(&holder->folder, folder);
    if (synced != NULL)
        wg_edit_set_synced(holder, synced);
    return holder;
}

void wg_history_set_synced(WgHistory *self, const WgSynced *synced)
{
    const WgField *field = wg_record_type_find(&wg_world_type, "synced");
    const WgWorld *current = wg_history_current(self);
    g_autoptr(WgWorld) old = hold_synced(current->folder, current->synced);
    g_autoptr(WgWorld) new = hold_synced(current->folder, synced);
    for (guint i = 0; i < self->steps->len; i++) {
        Step *step = step_at(self, i);
        wg_edit_rebase(old, step->world->folder);
        wg_edit_rebase(new, step->world->folder);
        if (!wg_field_equal(field, step->world, old))
            continue;
        /* The next step is likely to have these very records, which compare at once. */
        wg_field_copy(field, old, step->world);
        g_autoptr(WgWorld) before = step->world;
        step->world = wg_record_copy(before);
        wg_edit_set_synced(step->world, new->synced);
    }
}

void wg_history_set_source(WgHistory *self, const WgWorld *in_step)
{
    const WgField *field = wg_record_type_find(&wg_world_type, "source");
    g_autoptr(WgWorld) old = hold_synced(wg_history_current(self)->folder, NULL);
    g_autoptr(WgWorld) new = hold_synced(in_step->folder, NULL);
    wg_field_copy(field, old, wg_history_current(self));
    wg_field_copy(field, new, in_step);
    self->next_portal_id = MAX(self->next_portal_id, in_step->next_portal_id);
    for (guint i = 0; i < self->steps->len; i++) {
        Step *step = step_at(self, i);
        wg_edit_rebase(old, step->world->folder);
        wg_edit_rebase(new, step->world->folder);
        if (!wg_field_equal(field, step->world, old))
            continue;
        g_autoptr(WgWorld) before = step->world;
        step->world = wg_record_copy(before);
        wg_field_copy(field, step->world, new);
        step->world->next_portal_id = MAX(before->next_portal_id, in_step->next_portal_id);
    }
}
