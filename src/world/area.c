#include "world/area.h"

gboolean wg_area_is_valid(WgArea self)
{
    return MIN(self.x, self.y) >= -WG_FARTHEST_AREA && MAX(self.x, self.y) <= WG_FARTHEST_AREA &&
           MIN(self.width, self.height) >= 1 && MAX(self.width, self.height) <= WG_MAX_AREA_SIDE;
}

gboolean wg_area_holds(WgArea self, WgPoint cell)
{
    return cell.known && wg_point_equal(wg_area_nearest_cell(self, cell), cell);
}

WgPoint wg_area_centre(WgArea self)
{
    if (!wg_area_is_known(self))
        return WG_NOWHERE;
    return WG_POINT(self.x + self.width / 2, self.y + self.height / 2);
}

WgPoint wg_area_last_cell(WgArea self)
{
    if (!wg_area_is_known(self))
        return WG_NOWHERE;
    return WG_POINT(self.x + (self.width - 1), self.y + (self.height - 1));
}

WgPoint wg_area_nearest_cell(WgArea self, WgPoint to)
{
    WgPoint last = wg_area_last_cell(self);
    if (!last.known)
        return WG_NOWHERE;
    return WG_POINT(CLAMP(to.x, self.x, last.x), CLAMP(to.y, self.y, last.y));
}

WgArea wg_area_intersect(WgArea a, WgArea b)
{
    gint64 x = MAX(a.x, b.x);
    gint64 y = MAX(a.y, b.y);
    gint64 width = MIN((gint64)a.x + a.width, (gint64)b.x + b.width) - x;
    gint64 height = MIN((gint64)a.y + a.height, (gint64)b.y + b.height) - y;
    return width > 0 && height > 0 ? WG_AREA(x, y, width, height) : WG_NO_AREA;
}

WgArea wg_area_unite(WgArea a, WgArea b)
{
    if (!wg_area_is_known(a))
        return b;
    if (!wg_area_is_known(b))
        return a;
    gint64 x = MIN(a.x, b.x);
    gint64 y = MIN(a.y, b.y);
    return WG_AREA(x, y, MAX((gint64)a.x + a.width, (gint64)b.x + b.width) - x,
                   MAX((gint64)a.y + a.height, (gint64)b.y + b.height) - y);
}
