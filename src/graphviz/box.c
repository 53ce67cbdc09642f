#include "graphviz/box.h"

#include <math.h>

#define BUCKET_HEIGHTS 6
#define MOST_TRIES_PER_RING 120

WgBox wg_box_between(WgVector a, WgVector b)
{
    return (WgBox){(a.x + b.x) / 2, (a.y + b.y) / 2, fabs(a.x - b.x), fabs(a.y - b.y)};
}

WgBox wg_box_union(WgBox a, WgBox b)
{
    if (a.width < 0 || b.width < 0)
        return a.width < 0 ? b : a;
    return wg_box_between((WgVector){fmin(a.x - a.width / 2, b.x - b.width / 2),
                                     fmin(a.y - a.height / 2, b.y - b.height / 2)},
                          (WgVector){fmax(a.x + a.width / 2, b.x + b.width / 2),
                                     fmax(a.y + a.height / 2, b.y + b.height / 2)});
}

struct WgRoom {
    double gap;
    double scale;
    GHashTable *buckets; /* a square of the plane to a GArray of the boxes that touch it */
};

WgRoom *wg_room_new(double gap, double scale)
{
    WgRoom *self = g_new(WgRoom, 1);
    *self = (WgRoom){gap, scale,
                     g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref)};
    return self;
}

void wg_room_free(WgRoom *self)
{
    g_hash_table_unref(self->buckets);
    g_free(self);
}

typedef struct {
    gint64 left;
    gint64 top;
    gint64 columns;
    gint64 count;
} Span;

static Span span_of(const WgRoom *self, WgBox box)
{
    double side = self->scale * BUCKET_HEIGHTS;
    Span span = {(gint64)floor((box.x - box.width / 2) / side),
                 (gint64)floor((box.y - box.height / 2) / side), 0, 0};
    span.columns = (gint64)floor((box.x + box.width / 2) / side) - span.left + 1;
    span.count = span.columns * ((gint64)floor((box.y + box.height / 2) / side) - span.top + 1);
    return span;
}

/* Far-off squares may share a key; that costs only a few more comparisons. */
static gpointer key_at(Span span, gint64 index)
{
    return GUINT_TO_POINTER((guint)(span.left + index % span.columns) * 65599U +
                            (guint)(span.top + index / span.columns));
}

void wg_room_take(WgRoom *self, WgBox box)
{
    Span span = span_of(self, box);
    for (gint64 i = 0; i < span.count; i++) {
        GArray *bucket = g_hash_table_lookup(self->buckets, key_at(span, i));
        if (bucket == NULL) {
            bucket = g_array_new(FALSE, FALSE, sizeof(WgBox));
            g_hash_table_insert(self->buckets, key_at(span, i), bucket);
        }
        g_array_append_val(bucket, box);
    }
}

gboolean wg_room_is_free(const WgRoom *self, WgBox box)
{
    WgBox needed = wg_box_grow(box, self->gap);
    Span span = span_of(self, needed);
    for (gint64 i = 0; i < span.count; i++) {
        const GArray *bucket = g_hash_table_lookup(self->buckets, key_at(span, i));
        for (guint j = 0; bucket != NULL && j < bucket->len; j++)
            if (wg_box_overlaps(needed, g_array_index(bucket, WgBox, j)))
                return FALSE;
    }
    return TRUE;
}

WgBox wg_room_take_near(WgRoom *self, WgBox box)
{
    /* Rings of ever longer strides, so that leaving a crowd of any size takes few tries. */
    WgBox found = box;
    double radius = 0;
    for (int attempt = 0; !wg_room_is_free(self, found); attempt++) {
        const int tries_per_ring = 24;
        if (attempt % tries_per_ring == 0)
            radius += fmax(self->scale / 4, radius / 8);
        double angle = 2 * G_PI * attempt / tries_per_ring;
        found.x = box.x + radius * sin(angle);
        found.y = box.y + radius * cos(angle);
    }
    wg_room_take(self, found);
    return found;
}

WgBox wg_room_take_within(WgRoom *self, WgBox box, WgBox bounds)
{
    WgVector play = {(bounds.width - box.width) / 2, (bounds.height - box.height) / 2};
    double stride = self->scale / 3;
    double farthest = 2 * hypot(play.x, play.y);
    box.x = CLAMP(box.x, bounds.x - play.x, bounds.x + play.x);
    box.y = CLAMP(box.y, bounds.y - play.y, bounds.y + play.y);
    for (int ring = 0; play.x >= 0 && play.y >= 0 && ring * stride <= farthest; ring++) {
        int n_tries = CLAMP(6 * ring, 1, MOST_TRIES_PER_RING);
        for (int i = 0; i < n_tries; i++) {
            WgBox found = box;
            found.x = CLAMP(box.x + ring * stride * sin(2 * G_PI * i / n_tries), bounds.x - play.x,
                            bounds.x + play.x);
            found.y = CLAMP(box.y + ring * stride * cos(2 * G_PI * i / n_tries), bounds.y - play.y,
                            bounds.y + play.y);
            if (wg_room_is_free(self, found)) {
                wg_room_take(self, found);
                return found;
            }
        }
    }
    return WG_BOX_EMPTY;
}
