/* How a graph's links bend round cards, and where their labels are. */
#include "draw/arrange.h"
#include "draw/labels.h"
#include "draw/scene-private.h"

#include <math.h>

#define LINK_GAP 3
#define HEADS_LENGTH 20
#define BEND_STEP 22
#define BEND_CLEARANCE 7

/* In a larger scene only short links bend, and gently. In the largest none do. */
#define N_BENDS 14
#define N_GENTLE_BENDS 3
#define LONGEST_GENTLE_LINK 700
#define MOST_CARDS_FOR_ALL_BENDS 150
#define MOST_LINKS_FOR_ALL_BENDS 500
#define MOST_PAIRS_FOR_BENDS 1000000 /* of a card and a link */

#define CROWD_OF_LONG_LINKS 40
#define LONGEST_TELEPORT_IN_A_CROWD 750
#define LONGEST_LINK_IN_A_CROWD 1500

static void bend_link(WgLink *link, double bend)
{
    link->bend = bend;
    link->curve = wg_curve_between(link->cards[0]->box, link->cards[1]->box, bend, LINK_GAP);
    link->bounds = wg_curve_bounds(&link->curve);
}

static guint count_crossed(const GArray *boxes, const WgLink *link)
{
    guint count = 0;
    for (guint i = 0; i < boxes->len; i++) {
        WgBox box = g_array_index(boxes, WgBox, i);
        count += wg_box_overlaps(link->bounds, box) && wg_curve_crosses(&link->curve, box);
    }
    return count;
}

/* The gentlest bend, to either side, that crosses the fewest cards. */
static void bend_round_cards(const WgScene *self, WgLink *link, int n_bends)
{
    g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(WgBox));
    WgBox reach = wg_box_grow(link->bounds, n_bends * BEND_STEP + WG_CARD_HEIGHT);
    for (const WgCard *card = self->cards; card < self->cards + self->n_cards; card++) {
        WgBox box = wg_box_grow(card->box, BEND_CLEARANCE);
        if (wg_box_overlaps(reach, box) && card != link->cards[0] && card != link->cards[1])
            g_array_append_val(boxes, box);
    }
    double best = 0;
    guint fewest = count_crossed(boxes, link);
    for (int i = 0; i < 2 * n_bends && fewest > 0; i++) {
        int steps = (i / 2 + 1) * (i % 2 == 0 ? 1 : -1);
        bend_link(link, steps * BEND_STEP);
        guint count = count_crossed(boxes, link);
        if (count < fewest) {
            fewest = count;
            best = link->bend;
        }
    }
    if (link->bend != best)
        bend_link(link, best);
}

static double measure(const WgLink *link)
{
    return wg_vector_distance(link->curve.points[0], link->curve.points[3]);
}

static guint count_doors(const WgLink *link)
{
    return MAX(link->n_each_way[0], link->n_each_way[1]);
}

char *wg_link_dup_label(const WgLink *self)
{
    g_autofree char *gate = self->gate != NULL ? wg_portal_describe_gate(self->gate) : NULL;
    if (count_doors(self) < 2)
        return g_steal_pointer(&gate);
    return gate != NULL ? g_strdup_printf("×%u · %s", count_doors(self), gate)
                        : g_strdup_printf("×%u", count_doors(self));
}

static void place_label(WgLink *link, WgRoom *room)
{
    g_autofree char *text = wg_link_dup_label(link);
    double width = fmin(WG_LINK_LABEL_SIZE * (wg_estimate_ems(text) + 0.3), WG_WIDEST_LINK_LABEL);
    WgBox label = {0, 0, width + WG_LINK_LABEL_SIZE, 1.65 * WG_LINK_LABEL_SIZE};
    WgTrack track = wg_track_for_curve(&link->curve, HEADS_LENGTH);
    for (guint i = 0; i < WG_N_TRACK_PLACES && link->label.width == 0; i++) {
        WgBox box = wg_track_place(&track, label, i);
        if (box.width >= 0 && wg_room_is_free(room, box)) {
            wg_room_take(room, box);
            link->label = box;
        }
    }
}

/* Gates matter more than counts, and so choose first. */
static void place_labels(WgScene *self)
{
    g_autoptr(WgRoom) room = NULL;
    for (int gates = TRUE; gates >= FALSE; gates--) {
        for (WgLink *link = self->links; link < self->links + self->n_links; link++) {
            if (gates ? link->gate == NULL : link->gate != NULL || count_doors(link) < 2)
                continue;
            if (room == NULL) {
                room = wg_room_new(1, WG_CARD_HEIGHT);
                for (guint i = 0; i < self->n_cards; i++)
                    wg_room_take(room, self->cards[i].box);
            }
            place_label(link, room);
        }
    }
}

/* From afar, a crowd of long links would hatch the whole picture. They show when a map is selected.
 */
static void hide_long_links(WgScene *self)
{
    guint n_long = 0;
    for (WgLink *link = self->links; link < self->links + self->n_links; link++) {
        link->is_latent = measure(link) > (link->is_teleport ? LONGEST_TELEPORT_IN_A_CROWD
                                                             : LONGEST_LINK_IN_A_CROWD);
        n_long += (guint)link->is_latent;
    }
    for (guint i = 0; n_long <= CROWD_OF_LONG_LINKS && i < self->n_links; i++)
        self->links[i].is_latent = FALSE;
}

void wg_scene_shape_links(WgScene *self, gboolean from_afar)
{
    gboolean is_small = !from_afar && self->n_cards <= MOST_CARDS_FOR_ALL_BENDS &&
                        self->n_links <= MOST_LINKS_FOR_ALL_BENDS;
    gboolean bends = !from_afar && (guint64)self->n_cards * self->n_links <= MOST_PAIRS_FOR_BENDS;
    for (WgLink *link = self->links; link < self->links + self->n_links; link++) {
        bend_link(link, 0);
        if (is_small || (bends && measure(link) <= LONGEST_GENTLE_LINK))
            bend_round_cards(self, link, is_small ? N_BENDS : N_GENTLE_BENDS);
        WgVector middle = wg_curve_at(&link->curve, 0.5);
        self->bounds = wg_box_union(self->bounds, (WgBox){middle.x, middle.y, 0, 0});
    }
    (from_afar ? hide_long_links : place_labels)(self);
}
