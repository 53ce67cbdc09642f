/* The marks for a game's progression, and for teleports that it might have. */
#include "draw/marks-private.h"

#include "routes/suggest.h"
#include "world/weight-text.h"

#define MOST_SUGGESTIONS 5
#define SUGGESTION_COLOUR 0x9141AC
#define WALK_COLOUR 0xE5A50A
#define STUCK_COLOUR 0xE01B24

/* The label also says what the map gives, which a card shows only from close by. */
static void mark_map(WgMarks *self, const WgMap *map, WgColour colour, const char *words)
{
    g_autofree char *gifts = wg_world_describe_gifts(self->world, map);
    const char *separator = gifts != NULL && *gifts == '+' ? " " : " · ";
    wg_marks_add(self, map, colour, g_strjoin(separator, words, gifts, NULL));
}

static void add_stages(WgMarks *self, guint last)
{
    const GPtrArray *stages = self->progression->stages;
    guint n_shown = last > 0 ? MIN(last, stages->len) : stages->len;
    for (guint i = 0; i < stages->len; i++) {
        const GPtrArray *maps = ((const WgStage *)stages->pdata[i])->maps;
        WgColour colour = wg_colour_for_distance((double)i / MAX(stages->len - 1, 1));
        g_autofree char *stage = g_strdup_printf(_("stage %u"), i + 1);
        for (guint j = 0; j < maps->len; j++)
            mark_map(self, maps->pdata[j], i < n_shown ? colour : WG_NO_ROUTE_COLOUR,
                     i < n_shown ? stage : _("later"));
    }
    const GPtrArray *left_out = self->progression->left_out;
    for (guint i = 0; i < left_out->len; i++)
        mark_map(self, left_out->pdata[i], WG_NO_ROUTE_COLOUR, _("in no stage"));
    self->caption = n_shown < stages->len
                        ? g_strdup_printf(_("What is open by stage %u of %u"), n_shown, stages->len)
                        : g_strdup(_("The stages that the game opens in: green first, red last"));
}

static void add_walk(WgMarks *self, const WgSoftLock *lock)
{
    for (guint i = 0; i < lock->walk->len; i++) {
        const WgPortal *portal = lock->walk->pdata[i];
        gboolean is_last = i + 1 == lock->walk->len;
        WgColour colour = is_last ? STUCK_COLOUR : WALK_COLOUR;
        const WgMap *map = wg_world_map(self->world, portal->to);
        wg_marks_add(self, portal, colour, g_strdup(wg_integer_format(i + 1).text))->is_answer =
            TRUE;
        if (is_last)
            mark_map(self, map, colour, _("stuck"));
        else if (map->gives != NULL)
            wg_marks_add(self, map, colour, g_strjoinv(C_("between names", ", "), map->gives));
    }
    self->caption = wg_soft_lock_describe(lock, self->world);
}

static const WgSoftLock *find_lock(const WgProgression *progression, gint64 portal_id)
{
    const WgPortal *portal = wg_world_portal(progression->world, portal_id);
    for (guint i = 0; i < progression->soft_locks->len; i++) {
        const WgSoftLock *lock = progression->soft_locks->pdata[i];
        if (g_ptr_array_find(lock->portals, portal, NULL))
            return lock;
    }
    return NULL;
}

gboolean wg_marks_add_stages(WgMarks *self, const WgRouteContext *context, const WgView *question,
                             GError **error)
{
    self->progression = wg_progression_new(context, question->soft_lock != 0, error);
    if (self->progression == NULL)
        return FALSE;
    const WgSoftLock *lock = find_lock(self->progression, question->soft_lock);
    if (lock != NULL)
        add_walk(self, lock);
    else
        add_stages(self, (guint)question->stage);
    return TRUE;
}

gboolean wg_marks_add_suggestions(WgMarks *self, const WgRouteContext *context,
                                  const WgView *question, GError **error)
{
    WgSuggestOptions options = {.origin = question->colouring_map,
                                .cost = question->teleport_cost,
                                .most = MOST_SUGGESTIONS};
    self->suggestions = wg_suggest(context, &options, error);
    if (self->suggestions == NULL)
        return FALSE;
    for (guint i = 0; i < self->suggestions->len; i++) {
        const WgSuggestion *suggestion = &g_array_index(self->suggestions, WgSuggestion, i);
        g_autoptr(WgPortal) portal = wg_suggestion_new_portal(suggestion, options.cost, FALSE);
        char *label = g_strdup_printf(_("%u: saves %s"), i + 1,
                                      wg_weight_show(self->world, suggestion->saving).text);
        WgMark *mark = wg_marks_add(self, portal, SUGGESTION_COLOUR, label);
        mark->is_answer = TRUE;
        mark->is_ghost = TRUE;
    }
    g_autofree char *origin =
        options.origin != NULL ? wg_world_describe_map(self->world, options.origin) : NULL;
    self->caption = origin != NULL
                        ? g_strdup_printf(_("Teleports that would help most from %s"), origin)
                        : g_strdup(_("Teleports that would help most"));
    return TRUE;
}
