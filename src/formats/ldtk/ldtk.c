#include "formats/ldtk/ldtk.h"

#include <math.h>

int wg_ldtk_to_cell(const WgLdtk *self, gint64 pixel)
{
    return (int)floor((double)pixel / self->cell_size);
}

WgArea wg_ldtk_cover(const WgLdtk *self, WgArea box)
{
    int x = wg_ldtk_to_cell(self, box.x);
    int y = wg_ldtk_to_cell(self, box.y);
    return WG_AREA(x, y, wg_ldtk_to_cell(self, (gint64)box.x + box.width - 1) - x + 1,
                   wg_ldtk_to_cell(self, (gint64)box.y + box.height - 1) - y + 1);
}

WgPoint wg_ldtk_centre(const WgLdtk *self, WgArea box)
{
    return WG_POINT(wg_ldtk_to_cell(self, (gint64)box.x + box.width / 2),
                    wg_ldtk_to_cell(self, (gint64)box.y + box.height / 2));
}

GPtrArray *wg_ldtk_list_worlds(const WgJson *root)
{
    GPtrArray *worlds = g_ptr_array_new();
    const WgJson *others = wg_json_get(root, "worlds");
    g_ptr_array_add(worlds, (gpointer)root);
    for (guint i = 0; i < wg_json_length(others); i++)
        g_ptr_array_add(worlds, (gpointer)wg_json_at(others, i));
    return worlds;
}
