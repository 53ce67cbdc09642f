#include "world/grid.h"

#include "base/error.h"
#include "base/limits.h"

#define TILE_SIDE 64

/* A bit per cell, set if it is walkable. Bits off the grid are clear. */
typedef struct {
    guint64 rows[TILE_SIDE];
} Tile;

struct WgGrid {
    int left;
    int top;
    int width;
    int height;
    int tiles_across;
    int n_tiles;
    Tile **tiles;
    guint8 *fences;
    char *checksum; /* worked out on first use */
};

gboolean wg_grid_check_size(gint64 width, gint64 height, GError **error)
{
    if (width > WG_MAX_GRID_SIDE || height > WG_MAX_GRID_SIDE)
        return wg_fail(error, WG_ERROR_LIMIT,
                       _("the grid is larger than the limit of %d cells a side"), WG_MAX_GRID_SIDE);
    return (width > 0 && height > 0) ||
           wg_fail(error, WG_ERROR_INVALID, _("the grid has no cells"));
}

static WgGrid *grid_new_without_tiles(int width, int height)
{
    WgGrid *self = g_atomic_rc_box_new0(WgGrid);
    self->width = width;
    self->height = height;
    self->tiles_across = (width + TILE_SIDE - 1) / TILE_SIDE;
    self->n_tiles = self->tiles_across * ((height + TILE_SIDE - 1) / TILE_SIDE);
    self->tiles = g_new0(Tile *, self->n_tiles);
    return self;
}

static int tile_index(const WgGrid *self, int x, int y)
{
    return y / TILE_SIDE * self->tiles_across + x / TILE_SIDE;
}

static guint64 *word_at(const WgGrid *self, int x, int y)
{
    return &self->tiles[tile_index(self, x, y)]->rows[y % TILE_SIDE];
}

static gboolean contains(const WgGrid *self, gint64 x, gint64 y)
{
    return x >= 0 && y >= 0 && x < self->width && y < self->height;
}

WgGrid *wg_grid_new(int width, int height, const guint8 *walkable)
{
    WgGrid *self = grid_new_without_tiles(width, height);
    for (int i = 0; i < self->n_tiles; i++)
        self->tiles[i] = g_atomic_rc_box_new0(Tile);
    for (int y = 0; y < height; y++) {
        for (int left = 0; left < width; left += TILE_SIDE) {
            guint64 word = 0;
            for (int x = left; x < MIN(width, left + TILE_SIDE); x++)
                word |= (guint64)(walkable == NULL || walkable[y * width + x] != 0) << (x - left);
            *word_at(self, left, y) = word;
        }
    }
    return self;
}

WgGrid *wg_grid_new_at(WgPoint origin, int width, int height, const guint8 *walkable)
{
    WgGrid *self = wg_grid_new(width, height, walkable);
    self->left = origin.x;
    self->top = origin.y;
    return self;
}

/* `side` is the right one or the one below, and `next` the cell beyond it. */
static void put_fence(WgGrid *self, const guint8 *closed, gsize cell, gsize next, guint8 side)
{
    guint8 opposite = (guint8)(side << 2);
    if (closed[cell] == WG_ALL_SIDES || closed[next] == WG_ALL_SIDES)
        return;
    if (!(closed[cell] & side) && !(closed[next] & opposite))
        return;
    if (self->fences == NULL)
        self->fences = g_malloc0((gsize)self->width * (gsize)self->height);
    self->fences[cell] |= side;
    self->fences[next] |= opposite;
}

WgGrid *wg_grid_new_with_sides(int width, int height, const guint8 *closed)
{
    gsize stride = (gsize)width;
    gsize n_cells = stride * (gsize)height;
    g_autofree guint8 *walkable = g_malloc0(n_cells);
    for (gsize i = 0; i < n_cells; i++)
        walkable[i] = closed[i] != WG_ALL_SIDES;
    WgGrid *self = wg_grid_new(width, height, walkable);
    for (gsize i = 0; i < n_cells; i++) {
        if ((i + 1) % stride != 0)
            put_fence(self, closed, i, i + 1, WG_CLOSED_RIGHT);
        if (i + stride < n_cells)
            put_fence(self, closed, i, i + stride, WG_CLOSED_BELOW);
    }
    return self;
}

const guint8 *wg_grid_get_fences(const WgGrid *self)
{
    return self->fences;
}

WgGrid *wg_grid_ref(const WgGrid *self)
{
    return g_atomic_rc_box_acquire((WgGrid *)self);
}

static void clear(gpointer data)
{
    WgGrid *self = data;
    for (int i = 0; i < self->n_tiles; i++)
        g_atomic_rc_box_release(self->tiles[i]);
    g_free(self->tiles);
    g_free(self->fences);
    g_free(self->checksum);
}

void wg_grid_unref(WgGrid *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

WgPoint wg_grid_size(const WgGrid *self)
{
    return WG_POINT(self->width, self->height);
}

WgPoint wg_grid_origin(const WgGrid *self)
{
    return WG_POINT(self->left, self->top);
}

WgPoint wg_grid_end(const WgGrid *self)
{
    return WG_POINT(self->left + self->width, self->top + self->height);
}

gboolean wg_grid_is_walkable(const WgGrid *self, gint64 x, gint64 y)
{
    x -= self->left;
    y -= self->top;
    return contains(self, x, y) && (*word_at(self, (int)x, (int)y) >> (x % TILE_SIDE) & 1) != 0;
}

void wg_grid_unpack_row(const WgGrid *self, int y, guint8 *walkable)
{
    for (int left = 0; left < self->width; left += TILE_SIDE) {
        guint64 word = *word_at(self, left, y);
        int right = MIN(self->width, left + TILE_SIDE);
        for (int x = left; x < right; x++, word >>= 1)
            walkable[x] = word & 1;
    }
}

WgGrid *wg_grid_paint(const WgGrid *self, const WgPoint *cells, guint n_cells, gboolean walkable)
{
    g_autoptr(WgGrid) painted = grid_new_without_tiles(self->width, self->height);
    painted->left = self->left;
    painted->top = self->top;
    for (int i = 0; i < self->n_tiles; i++)
        painted->tiles[i] = g_atomic_rc_box_acquire(self->tiles[i]);

    gboolean changed = FALSE;
    for (guint i = 0; i < n_cells; i++) {
        if (!contains(self, (gint64)cells[i].x - self->left, (gint64)cells[i].y - self->top) ||
            wg_grid_is_walkable(painted, cells[i].x, cells[i].y) == walkable)
            continue;
        int x = cells[i].x - self->left;
        int y = cells[i].y - self->top;
        int tile = tile_index(self, x, y);
        if (painted->tiles[tile] == self->tiles[tile]) {
            g_atomic_rc_box_release(painted->tiles[tile]);
            painted->tiles[tile] = g_atomic_rc_box_dup(sizeof(Tile), self->tiles[tile]);
        }
        *word_at(painted, x, y) ^= G_GUINT64_CONSTANT(1) << (x % TILE_SIDE);
        changed = TRUE;
    }
    return wg_grid_ref(changed ? painted : self);
}

const char *wg_grid_checksum(const WgGrid *self)
{
    char **slot = &((WgGrid *)self)->checksum;
    if (g_once_init_enter(slot)) {
        g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);
        const int size[] = {self->width, self->height};
        g_checksum_update(sum, (const guchar *)size, sizeof size);
        const int origin[] = {self->left, self->top};
        if (self->left != 0 || self->top != 0)
            g_checksum_update(sum, (const guchar *)origin, sizeof origin);
        for (int i = 0; i < self->n_tiles; i++)
            g_checksum_update(sum, (const guchar *)self->tiles[i], sizeof(Tile));
        if (self->fences != NULL)
            g_checksum_update(sum, self->fences, (gssize)self->width * self->height);
        g_once_init_leave(slot, g_strdup(g_checksum_get_string(sum)));
    }
    return *slot;
}

gsize wg_grid_own_bytes(const WgGrid *self, const WgGrid *other)
{
    gsize bytes = (gsize)self->n_tiles * sizeof(Tile *);
    for (int i = 0; i < self->n_tiles; i++)
        if (other == NULL || i >= other->n_tiles || self->tiles[i] != other->tiles[i])
            bytes += sizeof(Tile);
    return bytes;
}
