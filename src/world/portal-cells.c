/* Where a portal is taken, and keeping its `at` and its `area` together. */
#include "world/world.h"

WgArea wg_portal_cells(const WgPortal *self)
{
    return wg_area_is_known(self->area) ? self->area : wg_area_of_cell(self->at);
}

static WgArea carry(WgArea area, WgPoint from, WgPoint to)
{
    gint64 x = (gint64)area.x + to.x - from.x;
    gint64 y = (gint64)area.y + to.y - from.y;
    return WG_AREA(CLAMP(x, -WG_FARTHEST_AREA, WG_FARTHEST_AREA),
                   CLAMP(y, -WG_FARTHEST_AREA, WG_FARTHEST_AREA), area.width, area.height);
}

void wg_portal_settle(WgPortal *self, WgPoint old_at, WgArea old_area)
{
    if (!wg_area_is_known(self->area) || wg_area_holds(self->area, self->at))
        return;
    gboolean has_moved = !wg_point_equal(self->at, old_at);
    gboolean has_new_area = !wg_area_equal(self->area, old_area);
    if (!self->at.known || (has_new_area && !has_moved))
        self->at = wg_area_centre(self->area);
    else if (has_moved && !has_new_area)
        self->area = carry(self->area, old_at, self->at);
}

void wg_portal_set_at(WgPortal *self, WgPoint at)
{
    WgPoint old_at = self->at;
    self->at = at;
    wg_portal_settle(self, old_at, self->area);
}

void wg_portal_set_area(WgPortal *self, WgArea area)
{
    WgArea old_area = self->area;
    self->area = area;
    wg_portal_settle(self, self->at, old_area);
}
