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

static gboolean is_staggered(const WgTiledLayout *layout)
{
    return layout->orientation == WG_TILED_STAGGERED || layout->orientation == WG_TILED_HEXAGONAL;
}

/* Where every other row is shifted by half a cell. */
static Vector find_centre_in_rows(const WgTiledLayout *layout, Vector tile, Vector cell)
{
    Vector half = {floor(tile.x / 2), floor(tile.y / 2)};
    double side = layout->orientation == WG_TILED_HEXAGONAL ? layout->side : 0;
    double pitch = trunc((2 * half.y - side) / 2) + side;
    double shift = (fmod(cell.y, 2) == 0) == layout->staggers_even ? half.x : 0;
    return (Vector){shift + (2 * cell.x + 1) * half.x, cell.y * pitch + half.y};
}

/* An isometric map counts pixels by the tile's height along both axes. */
static Vector find_cell_size(const WgTiledLayout *layout)
{
    return (Vector){layout->orientation == WG_TILED_ISOMETRIC ? layout->tile.y : layout->tile.x,
                    layout->tile.y};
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
    if (is_staggered(layout))
        return layout->staggers_columns
                   ? transpose(find_in_rows(layout, transpose(layout->tile), transpose(screen)))
                   : find_in_rows(layout, layout->tile, screen);
    Vector point = unproject(axes_of(layout), screen);
    Vector size = find_cell_size(layout);
    return (Vector){floor(point.x / size.x + ROUNDING), floor(point.y / size.y + ROUNDING)};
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

WgArea wg_tiled_cells_to_area(WgTiledCells cells)
{
    gint64 width = (gint64)cells.last.x - cells.first.x + 1;
    gint64 height = (gint64)cells.last.y - cells.first.y + 1;
    if (MAX(width, height) == 1 || MAX(width, height) > WG_MAX_AREA_SIDE)
        return WG_NO_AREA;
    WgArea area = WG_AREA(cells.first.x, cells.first.y, width, height);
    return wg_area_is_valid(area) ? area : WG_NO_AREA;
}

WgTiledVector wg_tiled_find_cell_centre(const WgTiledLayout *layout, WgPoint cell)
{
    Vector place = {cell.x, cell.y};
    Vector size = find_cell_size(layout);
    if (!is_staggered(layout))
        return (Vector){(place.x + 0.5) * size.x, (place.y + 0.5) * size.y};
    if (layout->staggers_columns)
        return transpose(find_centre_in_rows(layout, transpose(layout->tile), transpose(place)));
    return find_centre_in_rows(layout, layout->tile, place);
}

/* No rectangle fits such cells, so it keeps near their centres. Over several rows it runs between
 * those of the shifted ones and the others. */
static WgTiledBox frame_staggered(const WgTiledLayout *layout, WgArea cells)
{
    WgPoint last = wg_area_last_cell(cells);
    Vector low = wg_tiled_find_cell_centre(layout, WG_POINT(cells.x, cells.y));
    Vector high = wg_tiled_find_cell_centre(layout, last);
    gboolean zigzags = (layout->staggers_columns ? cells.width : cells.height) > 1;
    Vector next = wg_tiled_find_cell_centre(
        layout, WG_POINT(cells.x + layout->staggers_columns, cells.y + !layout->staggers_columns));
    Vector before = wg_tiled_find_cell_centre(
        layout, WG_POINT(last.x - layout->staggers_columns, last.y - !layout->staggers_columns));
    if (zigzags && layout->staggers_columns) {
        low.y = (low.y + next.y) / 2;
        high.y = (high.y + before.y) / 2;
    } else if (zigzags) {
        low.x = (low.x + next.x) / 2;
        high.x = (high.x + before.x) / 2;
    }
    Vector margin = {layout->tile.x / (zigzags ? 16 : 5), layout->tile.y / (zigzags ? 16 : 5)};
    return (WgTiledBox){{low.x - margin.x, low.y - margin.y},
                        {high.x - low.x + 2 * margin.x, high.y - low.y + 2 * margin.y}};
}

WgTiledBox wg_tiled_frame_cells(const WgTiledLayout *layout, WgArea cells, WgTiledVector offset)
{
    Vector size = find_cell_size(layout);
    WgTiledBox box = {{cells.x * size.x, cells.y * size.y},
                      {cells.width * size.x, cells.height * size.y}};
    if (is_staggered(layout))
        box = frame_staggered(layout, cells);
    offset = unproject(axes_of(layout), offset);
    box.position = (Vector){box.position.x - offset.x, box.position.y - offset.y};
    return box;
}
