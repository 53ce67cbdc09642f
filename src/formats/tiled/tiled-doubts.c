#include "formats/tiled/tiled-doubts.h"

#define MOST_WORDS 20

typedef struct {
    guint count;
    WgOrigin first;
    GPtrArray *words; /* each once, in the order seen */
    GHashTable *seen;
} Tally;

struct WgTiledDoubts {
    Tally tallies[WG_TILED_N_DOUBTS];
};

WgTiledDoubts *wg_tiled_doubts_new(void)
{
    WgTiledDoubts *self = g_new(WgTiledDoubts, 1);
    for (int kind = 0; kind < WG_TILED_N_DOUBTS; kind++)
        self->tallies[kind] =
            (Tally){.words = wg_strings_new(), .seen = g_hash_table_new(g_str_hash, g_str_equal)};
    return self;
}

void wg_tiled_doubts_free(WgTiledDoubts *self)
{
    for (int kind = 0; kind < WG_TILED_N_DOUBTS; kind++) {
        g_hash_table_unref(self->tallies[kind].seen);
        g_ptr_array_unref(self->tallies[kind].words);
    }
    g_free(self);
}

void wg_tiled_doubts_note(WgTiledDoubts *self, WgTiledDoubt kind, WgTiledNode place,
                          const char *word)
{
    Tally *tally = &self->tallies[kind];
    if (tally->count++ == 0)
        tally->first = wg_tiled_node_locate(place);
    if (word == NULL || g_hash_table_contains(tally->seen, word))
        return;
    char *copy = g_strdup(word);
    g_ptr_array_add(tally->words, copy);
    g_hash_table_add(tally->seen, copy);
}

static char *describe(WgTiledDoubt kind, const Tally *tally, const WgTiledRoles *roles)
{
    g_autofree char *words = wg_strings_join(tally->words, ", ", MOST_WORDS);
    guint count = tally->count;
    switch (kind) {
    case WG_TILED_DOUBT_CLASS:
        return g_strdup_printf(
            ngettext("%u object has a map in “%s”, but its type (%s) is not a portal's (%s)",
                     "%u objects have a map in “%s”, but their types (%s) are not a portal's (%s)",
                     count),
            count, roles->to, words, roles->classes);
    case WG_TILED_DOUBT_NO_CLASS:
        return g_strdup_printf(
            ngettext("%u object has a map in “%s” but no type, so it is not a portal",
                     "%u objects have a map in “%s” but no type, so they are not portals", count),
            count, roles->to);
    case WG_TILED_DOUBT_TARGET_NAME:
        return g_strdup_printf(_("objects without “%s” lead nowhere, but these seem to name a "
                                 "map: %s"),
                               roles->to, words);
    case WG_TILED_DOUBT_X_NAME:
    case WG_TILED_DOUBT_Y_NAME:
        return g_strdup_printf(_("portals without “%s” have no landing, but these are named much "
                                 "like it: %s"),
                               kind == WG_TILED_DOUBT_X_NAME ? roles->to_x : roles->to_y, words);
    case WG_TILED_DOUBT_HALF_LANDING:
        return g_strdup_printf(
            ngettext("%u portal has no landing, since it lacks %s and no .tiled-project gives a "
                     "default",
                     "%u portals have no landing, since they lack %s and no .tiled-project gives a "
                     "default",
                     count),
            count, words);
    case WG_TILED_DOUBT_TWO_MAPS:
        return g_strdup_printf(
            _("maps in several folders have these names, so a target needs its folder too: %s"),
            words);
    case WG_TILED_DOUBT_LOST_FILE:
        return g_strdup_printf(_("objects may lack a type, properties or their true place, since "
                                 "these files cannot be read: %s"),
                               words);
    case WG_TILED_DOUBT_ORIENTATION:
        return g_strdup_printf(_("an unknown orientation is taken for orthogonal: %s"), words);
    case WG_TILED_DOUBT_WALLS:
        return g_strdup_printf(
            _("walls are read only from a tile layer named “Collision”, not from these: %s"),
            words);
    default:
        return g_strdup_printf(_("there are no portals, which are objects of a type in “%s” with a "
                                 "map in “%s”; the types seen are: %s"),
                               roles->classes, roles->to, *words != '\0' ? words : "-");
    }
}

/* The value of --column that reads them as they seem meant, or NULL. */
static char *dup_choice(WgTiledDoubt kind, const Tally *tally, const WgTiledRoles *roles,
                        const char **label)
{
    g_autofree char *all = wg_strings_join(tally->words, ",", G_MAXUINT);
    switch (kind) {
    case WG_TILED_DOUBT_CLASS:
        *label = _("Read as Portals");
        return g_strconcat("type=", roles->classes, ",", all, NULL);
    case WG_TILED_DOUBT_NO_CLASS:
        *label = _("Read Every Object with a Target");
        return g_strdup("type=*");
    case WG_TILED_DOUBT_TARGET_NAME:
        *label = _("Read as the Target");
        return g_strconcat("to=", tally->words->pdata[0], NULL);
    case WG_TILED_DOUBT_X_NAME:
    case WG_TILED_DOUBT_Y_NAME:
        *label = _("Read as the Landing");
        return g_strconcat(
            kind == WG_TILED_DOUBT_X_NAME ? "to_x=" : "to_y=", tally->words->pdata[0], NULL);
    default:
        return NULL;
    }
}

void wg_tiled_doubts_say(const WgTiledDoubts *self, const WgTiledRoles *roles, gboolean has_portals,
                         GPtrArray *doubts)
{
    gboolean is_explained = has_portals;
    for (WgTiledDoubt kind = 0; kind < WG_TILED_N_DOUBTS; kind++) {
        const Tally *tally = &self->tallies[kind];
        if (tally->count == 0 || (kind == WG_TILED_DOUBT_NO_PORTALS && is_explained))
            continue;
        WgFix fix = {.option = WG_READ_COLUMN};
        g_autofree char *choice = dup_choice(kind, tally, roles, &fix.label);
        g_autofree char *cause = describe(kind, tally, roles);
        fix.value = choice;
        if (kind == WG_TILED_DOUBT_NO_PORTALS)
            wg_doubts_add(doubts, (WgOrigin){.path = tally->first.path}, NULL,
                          _("%s (--column type=TYPE and --column to=PROPERTY choose others)"),
                          cause);
        else
            wg_doubts_add(doubts, tally->first, choice != NULL ? &fix : NULL, "%s", cause);
        is_explained = is_explained || choice != NULL;
    }
}
