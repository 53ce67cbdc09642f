#include "draw/atlas.h"
#include "draw/shelf.h"
#include "draw/squeeze.h"
#include "world/edit.h"

#include <math.h>

#define TOUCHING 4
#define CHANNEL (WG_TILE_WIDTH * 0.16)
#define MOST_TILES 1000
#define MOST_SCATTERED_STRAYS 12

typedef struct {
    GPtrArray *cards;
    WgBox bounds;
    gboolean is_linked; /* with another group */
    gboolean is_placed;
    WgVector shift;
} Group;

static void free_group(gpointer data)
{
    g_ptr_array_unref(((Group *)data)->cards);
    g_free(data);
}

static Group *gather(const WgScene *scene, guint first, Group **group_of)
{
    Group *group = group_of[first] = g_new(Group, 1);
    *group = (Group){g_ptr_array_new(), WG_BOX_EMPTY};
    g_ptr_array_add(group->cards, &scene->cards[first]);
    for (guint i = 0; i < group->cards->len; i++) {
        WgBox box = ((const WgCard *)group->cards->pdata[i])->box;
        group->bounds = wg_box_union(group->bounds, box);
        for (guint j = first + 1; j < scene->n_cards; j++) {
            if (group_of[j] != NULL ||
                !wg_box_overlaps(wg_box_grow(box, TOUCHING), scene->cards[j].box))
                continue;
            group_of[j] = group;
            g_ptr_array_add(group->cards, &scene->cards[j]);
        }
    }
    return group;
}

static int compare_sizes(gconstpointer a, gconstpointer b)
{
    return (int)(*(Group *const *)b)->cards->len - (int)(*(Group *const *)a)->cards->len;
}

static void place(Group *group, WgVector near, WgRoom *room, WgWorld *draft)
{
    WgBox box = {near.x, near.y, group->bounds.width, group->bounds.height};
    if (room != NULL)
        box = wg_room_take_near(room, box);
    group->is_placed = TRUE;
    group->shift = (WgVector){round(box.x - group->bounds.x), round(box.y - group->bounds.y)};
    for (guint i = 0; i < group->cards->len; i++) {
        const WgCard *card = group->cards->pdata[i];
        if (card->map != NULL)
            wg_edit_place_in_atlas(
                draft, card->map->id,
                WG_POINT(round(card->box.x + group->shift.x), round(card->box.y + group->shift.y)));
    }
}

/* FALSE if no link joins a placed group to another. */
static gboolean place_linked(const WgScene *scene, Group **group_of, WgVector middle, WgRoom *room,
                             WgWorld *draft)
{
    gboolean has_placed = FALSE;
    for (const WgLink *link = scene->links; link < scene->links + scene->n_links; link++) {
        Group *ends[] = {group_of[link->cards[0] - scene->cards],
                         group_of[link->cards[1] - scene->cards]};
        if (ends[0]->is_placed == ends[1]->is_placed)
            continue;
        int known = ends[1]->is_placed;
        WgBox box = link->cards[known]->box;
        /* Partly towards the middle, so that a chain of floors curls up. */
        WgVector near = {(2 * (box.x + ends[known]->shift.x) + middle.x) / 3,
                         (2 * (box.y + ends[known]->shift.y) + middle.y) / 3};
        place(ends[!known], near, room, draft);
        has_placed = TRUE;
    }
    return has_placed;
}

/* Takes out of `groups`, but for the first, those with no link to another, if there are many. */
static GPtrArray *take_strays(const WgScene *scene, Group **group_of, GPtrArray *groups)
{
    for (const WgLink *link = scene->links; link < scene->links + scene->n_links; link++) {
        Group *a = group_of[link->cards[0] - scene->cards];
        Group *b = group_of[link->cards[1] - scene->cards];
        a->is_linked |= a != b;
        b->is_linked |= a != b;
    }
    guint n_strays = 0;
    for (guint i = 1; i < groups->len; i++)
        n_strays += !((const Group *)groups->pdata[i])->is_linked;
    GPtrArray *strays = g_ptr_array_new_with_free_func(free_group);
    for (guint i = groups->len - 1; i > 0 && n_strays > MOST_SCATTERED_STRAYS; i--)
        if (!((const Group *)groups->pdata[i])->is_linked)
            g_ptr_array_insert(strays, 0, g_ptr_array_steal_index(groups, i));
    return strays;
}

static void shelve(const GPtrArray *strays, const GPtrArray *placed, WgWorld *draft)
{
    WgBox whole = WG_BOX_EMPTY;
    for (guint i = 0; i < placed->len; i++) {
        const Group *group = placed->pdata[i];
        WgBox box = wg_box_grow(group->bounds, CHANNEL / 2);
        whole = wg_box_union(
            whole, (WgBox){box.x + group->shift.x, box.y + group->shift.y, box.width, box.height});
    }
    g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(WgBox));
    for (guint i = 0; i < strays->len; i++) {
        WgBox block = wg_box_grow(((const Group *)strays->pdata[i])->bounds, CHANNEL / 2);
        g_array_append_val(blocks, block);
    }
    wg_shelve(blocks, whole, (WgVector){1, 1});
    for (guint i = 0; i < strays->len; i++)
        place(strays->pdata[i], wg_box_centre(g_array_index(blocks, WgBox, i)), NULL, draft);
}

WgWorld *wg_squeeze_tiles(const WgScene *scene)
{
    g_autofree Group **group_of = g_new0(Group *, scene->n_cards + 1);
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func(free_group);
    for (guint i = 0; i < scene->n_cards && scene->n_cards <= MOST_TILES; i++)
        if (group_of[i] == NULL)
            g_ptr_array_add(groups, gather(scene, i, group_of));
    if (groups->len < 2)
        return NULL;
    g_ptr_array_sort(groups, compare_sizes);
    g_autoptr(GPtrArray) strays = take_strays(scene, group_of, groups);
    WgWorld *draft = wg_record_copy(scene->world);
    g_autoptr(WgRoom) room = wg_room_new(CHANNEL, WG_TILE_WIDTH / 4.0);
    Group *largest = groups->pdata[0];
    WgVector middle = wg_box_centre(largest->bounds);
    place(largest, middle, NULL, draft);
    for (guint i = 0; i < largest->cards->len; i++)
        wg_room_take(room, ((const WgCard *)largest->cards->pdata[i])->box);
    for (guint i = 1; i < groups->len; i++) {
        while (!((Group *)groups->pdata[i])->is_placed)
            if (!place_linked(scene, group_of, middle, room, draft))
                place(groups->pdata[i], middle, room, draft);
    }
    shelve(strays, groups, draft);
    return draft;
}
