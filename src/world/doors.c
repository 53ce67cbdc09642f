#include "world/doors.h"

#include "world/field-text.h"

/* A portal in a forest whose trees are the doors. */
typedef struct Piece {
    const WgPortal *portal;
    guint index;
    guint hash; /* of its two maps */
    gint64 x;
    gint64 y;
    struct Piece *parent; /* an earlier piece, or NULL */
} Piece;

static gboolean needs_all(const WgPortal *portal, char *const *things)
{
    for (guint i = 0; things != NULL && things[i] != NULL; i++)
        if (portal->needs == NULL || !g_strv_contains((const char **)portal->needs, things[i]))
            return FALSE;
    return TRUE;
}

static guint hash_piece(gconstpointer data)
{
    const Piece *piece = data;
    return piece->hash + (guint)piece->x * 0x9E3779B1U + (guint)piece->y * 0x85EBCA6BU;
}

static gboolean pieces_equal(gconstpointer first, gconstpointer second)
{
    const Piece *one = first;
    const Piece *other = second;
    const WgPortal *a = one->portal;
    const WgPortal *b = other->portal;
    return one->x == other->x && one->y == other->y && g_str_equal(a->from, b->from) &&
           g_str_equal(a->to, b->to) && a->kind == b->kind && a->enabled == b->enabled &&
           a->level == b->level && needs_all(a, b->needs) && needs_all(b, a->needs);
}

static Piece *find_root(Piece *piece)
{
    for (; piece->parent != NULL; piece = piece->parent)
        if (piece->parent->parent != NULL)
            piece->parent = piece->parent->parent;
    return piece;
}

static void join(Piece *a, Piece *b)
{
    a = find_root(a);
    b = find_root(b);
    if (a != b)
        MAX(a, b)->parent = MIN(a, b);
}

/* A portal that repeats an id stays alone, since no edit can name it. */
static void join_neighbours(const WgList *list, Piece *pieces, guint n_pieces)
{
    g_autoptr(GHashTable) placed = g_hash_table_new(hash_piece, pieces_equal);
    for (Piece *piece = pieces; piece < pieces + n_pieces; piece++) {
        WgArea cells = wg_portal_cells(piece->portal);
        if (wg_area_count_cells(cells) != 1 || !wg_list_counts(list, piece->index))
            continue;
        piece->hash = g_str_hash(piece->portal->from) * 1000003U + g_str_hash(piece->portal->to);
        piece->x = cells.x;
        piece->y = cells.y;
        for (int i = 0; i < 9; i++) {
            Piece wanted = *piece;
            wanted.x += i % 3 - 1;
            wanted.y += i / 3 - 1;
            Piece *neighbour = g_hash_table_lookup(placed, &wanted);
            if (neighbour != NULL)
                join(piece, neighbour);
        }
        g_hash_table_add(placed, piece);
    }
}

static int compare(gint32 a, gint32 b)
{
    return (a > b) - (a < b);
}

static int compare_along(gconstpointer first, gconstpointer second, gpointer data)
{
    const WgArea *bounds = data;
    WgArea a = wg_portal_cells(*(const WgPortal *const *)first);
    WgArea b = wg_portal_cells(*(const WgPortal *const *)second);
    gboolean by_x = bounds->width >= bounds->height ? a.x != b.x : a.y == b.y;
    return by_x ? compare(a.x, b.x) : compare(a.y, b.y);
}

static void arrange(WgDoor *door)
{
    door->middle = door->portals[0];
    if (door->n_portals == 1)
        return;
    g_qsort_with_data(door->portals, (int)door->n_portals, sizeof(gpointer), compare_along,
                      &door->bounds);
    WgPoint centre = wg_area_centre(door->bounds);
    gint64 least = G_MAXINT64;
    for (guint i = 0; i < door->n_portals; i++) {
        WgArea cell = wg_portal_cells(door->portals[i]);
        gint64 dx = cell.x - centre.x;
        gint64 dy = cell.y - centre.y;
        if (dx * dx + dy * dy < least) {
            least = dx * dx + dy * dy;
            door->middle = door->portals[i];
        }
    }
}

static void gather(WgDoors *self, Piece *pieces, guint n_pieces)
{
    for (Piece *piece = pieces; piece < pieces + n_pieces; piece++)
        self->door_of[piece->index] =
            piece->parent == NULL ? ++self->length : self->door_of[piece->parent->index];
    self->doors = g_new0(WgDoor, self->length + 1);
    self->portals = g_new0(const WgPortal *, n_pieces + 1);
    for (guint i = 0; i < n_pieces; i++)
        self->doors[self->door_of[pieces[i].index] - 1].n_portals++;
    for (guint i = 0, first = 0; i < self->length; i++) {
        guint n_portals = self->doors[i].n_portals;
        self->doors[i] = (WgDoor){.portals = self->portals + first};
        first += n_portals;
    }
    for (guint i = 0; i < n_pieces; i++) {
        WgDoor *door = &self->doors[self->door_of[pieces[i].index] - 1];
        door->portals[door->n_portals++] = pieces[i].portal;
        door->bounds = wg_area_unite(door->bounds, wg_portal_cells(pieces[i].portal));
    }
    for (guint i = 0; i < self->length; i++)
        arrange(&self->doors[i]);
}

WgDoors *wg_doors_new_among(const WgWorld *world,
                            gboolean (*is_wanted)(const WgPortal *portal, gconstpointer data),
                            gconstpointer data)
{
    WgDoors *self = g_atomic_rc_box_new0(WgDoors);
    const WgList *list = world->portals;
    self->list = wg_list_ref(list);
    self->door_of = g_new0(guint, list->length + 1);
    g_autofree Piece *pieces = g_new(Piece, list->length + 1);
    guint n_pieces = 0;
    for (guint i = 0; i < list->length; i++) {
        const WgPortal *portal = list->records[i];
        if (is_wanted(portal, data))
            pieces[n_pieces++] = (Piece){.portal = portal, .index = i};
    }
    join_neighbours(list, pieces, n_pieces);
    gather(self, pieces, n_pieces);
    return self;
}

static gboolean stands_in(const WgPortal *portal, gconstpointer map_id)
{
    return map_id == NULL || g_str_equal(portal->from, map_id);
}

WgDoors *wg_doors_new(const WgWorld *world, const char *map_id)
{
    return wg_doors_new_among(world, stands_in, map_id);
}

static gboolean touches(const WgPortal *portal, gconstpointer map_id)
{
    return g_str_equal(portal->from, map_id) || g_str_equal(portal->to, map_id);
}

WgDoors *wg_doors_new_touching(const WgWorld *world, const char *map_id)
{
    return wg_doors_new_among(world, touches, map_id);
}

WgDoors *wg_doors_ref(const WgDoors *self)
{
    return g_atomic_rc_box_acquire((gpointer)self);
}

static void clear(gpointer data)
{
    WgDoors *self = data;
    wg_list_unref(self->list);
    g_free(self->doors);
    g_free(self->portals);
    g_free(self->door_of);
}

void wg_doors_unref(WgDoors *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

const WgDoor *wg_doors_find(const WgDoors *self, gint64 portal_id)
{
    int index = wg_list_index_of(self->list, &portal_id);
    return index >= 0 && self->door_of[index] > 0 ? &self->doors[self->door_of[index] - 1] : NULL;
}

static char *append_size(const WgDoor *self, const char *text)
{
    guint n_cells =
        self->n_portals > 1 ? self->n_portals : (guint)wg_area_count_cells(self->bounds);
    if (n_cells <= 1)
        return g_strdup(text);
    return g_strdup_printf(ngettext("%s · %u cell", "%s · %u cells", n_cells), text, n_cells);
}

char *wg_door_describe_place(const WgDoor *self, WgPoint cell)
{
    g_autofree char *text = wg_point_to_text(cell);
    return cell.known ? append_size(self, text) : g_steal_pointer(&text);
}

char *wg_world_describe_door(const WgWorld *self, const WgDoor *door)
{
    g_autofree char *portal = wg_world_describe_portal(self, door->middle);
    return append_size(door, portal);
}

gboolean wg_doors_are_current(const WgDoors *self, const WgWorld *world)
{
    return self->list == world->portals;
}
