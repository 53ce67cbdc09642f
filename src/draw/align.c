#include "draw/align.h"

#include <math.h>

#define SLIDE 4

/* One axis of a box. */
typedef struct {
    WgBox *box;
    double *centre;
    double size;
} Span;

static int compare_spans(gconstpointer first, gconstpointer second)
{
    double a = *((const Span *)first)->centre;
    double b = *((const Span *)second)->centre;
    return (a > b) - (a < b);
}

static GArray *list_in_order(WgBox *boxes, guint n_boxes, gboolean is_across)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(Span));
    for (WgBox *box = boxes; box < boxes + n_boxes; box++) {
        Span span =
            is_across ? (Span){box, &box->x, box->width} : (Span){box, &box->y, box->height};
        g_array_append_val(spans, span);
    }
    g_array_sort(spans, compare_spans);
    return spans;
}

/* `side` is -1 for their starts, 0 for their centres and 1 for their ends. */
static void line_up(const GArray *spans, double centre, double size, int side)
{
    for (guint i = 0; i < spans->len; i++) {
        const Span *span = &g_array_index(spans, Span, i);
        *span->centre = round(centre + side * (size - span->size) / 2);
    }
}

static void space(const GArray *spans, double centre, double size)
{
    double spare = size;
    for (guint i = 0; i < spans->len; i++)
        spare -= g_array_index(spans, Span, i).size;
    double start = centre - size / 2;
    for (guint i = 0; i < spans->len; i++) {
        const Span *span = &g_array_index(spans, Span, i);
        *span->centre = round(start + span->size / 2);
        start += span->size + spare / (spans->len - 1);
    }
}

void wg_align(WgBox *boxes, guint n_boxes, WgAlignment how, WgRoom *room)
{
    if (n_boxes < 2)
        return;
    WgBox bounds = WG_BOX_EMPTY;
    for (guint i = 0; i < n_boxes; i++)
        bounds = wg_box_union(bounds, boxes[i]);
    gboolean is_across = how <= WG_ALIGN_RIGHT || how == WG_SPACE_ACROSS;
    double centre = is_across ? bounds.x : bounds.y;
    double size = is_across ? bounds.width : bounds.height;
    g_autoptr(GArray) along = list_in_order(boxes, n_boxes, is_across);
    g_autoptr(GArray) athwart = list_in_order(boxes, n_boxes, !is_across);
    if (how >= WG_SPACE_ACROSS)
        space(along, centre, size);
    else
        line_up(along, centre, size, (int)how - (is_across ? WG_ALIGN_CENTRE : WG_ALIGN_MIDDLE));

    for (guint i = 0; i < n_boxes; i++) {
        const Span *span = &g_array_index(athwart, Span, i);
        /* Boxes in a line keep their order, and a long line is not searched again for each. */
        if (i > 0 && how < WG_SPACE_ACROSS)
            *span->centre = fmax(*span->centre, *span[-1].centre);
        while (!wg_room_is_free(room, *span->box))
            *span->centre += SLIDE;
        wg_room_take(room, *span->box);
    }
}
