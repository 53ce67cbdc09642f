/* Which cards and links claim land for their regions. */
#include "draw/arrange.h"
#include "draw/outlines.h"
#include "draw/scene.h"

#define LONGEST_BRIDGE 700
#define BRIDGE_STRIDE 40

static WgBox find_box(const WgScene *self, const char *id)
{
    const WgCard *card = wg_scene_card(self, id);
    if (card == NULL || card->map == NULL)
        return WG_BOX_EMPTY;
    return g_str_equal(card->map->id, id) ? card->box
                                          : wg_card_box(self->world, wg_world_map(self->world, id));
}

static void add_bridge(GArray *claims, WgBox from, WgBox to, int region)
{
    double length = wg_vector_distance(wg_box_centre(from), wg_box_centre(to));
    for (int i = 1; length <= LONGEST_BRIDGE && i * BRIDGE_STRIDE < length; i++) {
        double t = i * BRIDGE_STRIDE / length;
        WgClaim claim = {
            {from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t, 0, 0}, region, TRUE};
        g_array_append_val(claims, claim);
    }
}

/* A folded map keeps its land, so that regions have the same shape at every zoom. */
static GArray *list_claims(const WgScene *self)
{
    const WgStanding *standings = self->geography->standings;
    const WgList *maps = self->world->maps;
    GArray *claims = g_array_new(FALSE, FALSE, sizeof(WgClaim));
    g_autofree WgBox *boxes = g_new0(WgBox, maps->length + 1);
    for (guint i = 0; i < maps->length; i++) {
        boxes[i] = find_box(self, ((const WgMap *)maps->records[i])->id);
        if (boxes[i].width >= 0 && wg_list_counts(maps, i))
            g_array_append_vals(claims, &(WgClaim){boxes[i], standings[i].region}, 1);
    }
    const WgNeighbours *neighbours = self->geography->neighbours;
    for (guint map = 0; map < maps->length; map++) {
        for (guint i = neighbours->starts[map]; i < neighbours->starts[map + 1]; i++) {
            guint other = neighbours->all[i].map;
            if (other > map && standings[other].region == standings[map].region &&
                MIN(boxes[map].width, boxes[other].width) >= 0)
                add_bridge(claims, boxes[map], boxes[other], standings[map].region);
        }
    }
    return claims;
}

static gboolean shows_several_regions(const WgScene *self)
{
    for (guint i = 1; i < self->n_cards; i++)
        if (self->cards[i].region_number != self->cards[0].region_number)
            return TRUE;
    return FALSE;
}

static GArray *find_outlines(const WgScene *self)
{
    g_autoptr(GArray) claims = !self->is_gathered && shows_several_regions(self)
                                   ? list_claims(self)
                                   : g_array_new(FALSE, FALSE, sizeof(WgClaim));
    return wg_outlines_new(claims);
}

const GArray *wg_scene_get_outlines(const WgScene *self)
{
    GArray **outlines = &((WgScene *)self)->outlines;
    if (g_once_init_enter(outlines))
        g_once_init_leave(outlines, find_outlines(self));
    return *outlines;
}
