#include "formats/tiled/tiled-geometry.h"

#include <math.h>

/* In cells: a point that rounding has left just short of a border is on it. */
#define ROUNDING 1e-9

/* In pixels: a corner that only touches a cell is not in it. */
#define INSET 1e-3

typedef WgTiledVector Vector;

/* Where one pixel along each axis of the cells goes on the screen. */
typedef struct {
    Vector x;
    Vector y;
} Axes;

static Axes axes_of(const WgTiledLayout *layout)
{
    double slant = layout->tile.x / layout->tile.y / 2;
    if (layout->orientation == WG_TILED_ISOMETRIC)
        return (Axes){{slant, 0.5}, {-slant, 0.5}};
    if (layout->orientation == WG_TILED_OBLIQUE)
        return (Axes){{1, layout->skew.y / layout->tile.x}, {layout->skew.x / layout->tile.y, 1}};
    return (Axes){{1, 0}, {0, 1}};
}

static Vector project(Axes axes, Vector point)
{
    return (Vector){point.x * axes.x.x + point.y * axes.y.x,
                    point.x * axes.x.y + point.y * axes.y.y};
}

static Vector unproject(Axes axes, Vector point)
{
    double area = axes.x.x * axes.y.y - axes.y.x * axes.x.y;
    return (Vector){(point.x * axes.y.y - point.y * axes.y.x) / area,
                    (point.y * axes.x.x - point.x * axes.x.y) / area};
}

static Vector transpose(Vector point)
{
    return (Vector){point.y, point.x};
}

/* The cell whose centre is nearest, where every other row is shifted by half a cell. */
static Vector find_in_rows(const WgTiledLayout *layout, Vector tile, Vector point)
{
    gboolean is_hexagonal = layout->orientation == WG_TILED_HEXAGONAL;
    Vector half = {floor(tile.x / 2), floor(tile.y / 2)};
    double side = is_hexagonal ? layout->side : 0;
    double pitch = trunc((2 * half.y - side) / 2) + side;
    double above = floor((point.y - half.y) / pitch);
    Vector best = {NAN, NAN};
    double least = INFINITY;
    for (int i = 0; i < 2; i++) {
        double row = above + i;
        double shift = (fmod(row, 2) == 0) == layout->staggers_even ? half.x : 0;
        double column = floor((point.x - shift) / (2 * half.x) + ROUNDING);
        double across = point.x - (shift + (2 * column + 1) * half.x);
        double down = point.y - (row * pitch + half.y);
        double distance =
            is_hexagonal ? hypot(across, down) : fabs(across) / half.x + fabs(down) / half.y;
        /* Tiled gives an unshifted row all that lies level with the upper half of its sides. */
        gboolean is_beside = shift == 0 && down <= 0 && down >= -side / 2;
        if (distance < least || is_beside) {
            least = distance;
            best = (Vector){column, row};
        }
    }
    return best;
}

static Vector find_cell(const WgTiledLayout *layout, Vector screen)
{
    if (layout->orientation == WG_TILED_STAGGERED || layout->orientation == WG_TILED_HEXAGONAL)
        return layout->staggers_columns
                   ? transpose(find_in_rows(layout, transpose(layout->tile), transpose(screen)))
                   : find_in_rows(layout, layout->tile, screen);
    Vector point = unproject(axes_of(layout), screen);
    /* An isometric map counts pixels by the tile's height along both axes. */
    double width = layout->orientation == WG_TILED_ISOMETRIC ? layout->tile.y : layout->tile.x;
    return (Vector){floor(point.x / width + ROUNDING), floor(point.y / layout->tile.y + ROUNDING)};
}

static WgPoint place(const WgTiledLayout *layout, const WgTiledOutline *outline, Vector corner)
{
    Vector origin = project(axes_of(layout), outline->position);
    Vector arm = outline->is_upright ? corner : project(axes_of(layout), corner);
    double angle = outline->rotation * G_PI / 180;
    arm = project((Axes){{cos(angle), sin(angle)}, {-sin(angle), cos(angle)}}, arm);
    Vector cell = find_cell(layout, (Vector){origin.x + arm.x + outline->offset.x,
                                             origin.y + arm.y + outline->offset.y});
    return fabs(cell.x) < G_MAXINT32 && fabs(cell.y) < G_MAXINT32 ? WG_POINT(cell.x, cell.y)
                                                                  : WG_NOWHERE;
}

static Vector find_centre(const WgTiledOutline *outline)
{
    Vector low = outline->corners[0];
    Vector high = low;
    for (guint i = 1; i < outline->n_corners; i++) {
        low = (Vector){fmin(low.x, outline->corners[i].x), fmin(low.y, outline->corners[i].y)};
        high = (Vector){fmax(high.x, outline->corners[i].x), fmax(high.y, outline->corners[i].y)};
    }
    return (Vector){(low.x + high.x) / 2, (low.y + high.y) / 2};
}

static double draw_in(double corner, double centre)
{
    return corner + CLAMP(centre - corner, -INSET, INSET);
}

WgTiledCells wg_tiled_find_cells(const WgTiledLayout *layout, const WgTiledOutline *outline)
{
    Vector centre = find_centre(outline);
    WgPoint middle = place(layout, outline, centre);
    WgTiledCells cells = {.centre = middle, .first = middle, .last = middle};
    for (guint i = 0; i < outline->n_corners; i++) {
        Vector corner = outline->corners[i];
        WgPoint cell = place(layout, outline,
                             (Vector){draw_in(corner.x, centre.x), draw_in(corner.y, centre.y)});
        if (!cell.known || !middle.known)
            return (WgTiledCells){0};
        cells.first = WG_POINT(MIN(cells.first.x, cell.x), MIN(cells.first.y, cell.y));
        cells.last = WG_POINT(MAX(cells.last.x, cell.x), MAX(cells.last.y, cell.y));
    }
    return cells;
}
