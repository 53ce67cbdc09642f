#include "world/history.h"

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
}

void wg_history_redo(WgHistory *self)
{
    g_return_if_fail(wg_history_peek_redo(self) != NULL);
    self->current++;
}

void wg_history_amend(WgHistory *self, WgAmendFunc amend, gconstpointer data)
{
    for (guint i = 0; i < self->steps->len; i++) {
        g_autoptr(WgWorld) before = step_at(self, i)->world;
        WgWorld *after = wg_record_copy(before);
        amend(after, data);
        step_at(self, i)->world = after;
    }
}
