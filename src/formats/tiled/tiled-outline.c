#include "formats/tiled/tiled-outline.h"

#include <math.h>
#include <string.h>

typedef WgTiledVector Vector;

/* Where in a tile object its position lies, in parts of its size. */
static Vector find_anchor(const WgTiledLayout *layout, const char *alignment)
{
    static const char *const NAMES[3][3] = {{"topleft", "top", "topright"},
                                            {"left", "center", "right"},
                                            {"bottomleft", "bottom", "bottomright"}};
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++)
            if (g_strcmp0(alignment, NAMES[y][x]) == 0)
                return (Vector){x / 2.0, y / 2.0};
    return (Vector){layout->orientation == WG_TILED_ISOMETRIC ? 0.5 : 0, 1};
}

static void add_box(GArray *corners, Vector from, Vector size)
{
    const Vector box[] = {from,
                          {from.x + size.x, from.y},
                          {from.x + size.x, from.y + size.y},
                          {from.x, from.y + size.y}};
    g_array_append_vals(corners, box, G_N_ELEMENTS(box));
}

static void add_picture(GArray *corners, const WgTiledLayout *layout, WgTiledPicture picture,
                        Vector size)
{
    size = (Vector){size.x != 0 ? size.x : picture.size.x, size.y != 0 ? size.y : picture.size.y};
    Vector anchor = find_anchor(layout, picture.alignment);
    if (!wg_tiled_size_is_empty(picture.size)) {
        anchor.x -= picture.offset.x / picture.size.x;
        anchor.y -= picture.offset.y / picture.size.y;
    }
    add_box(corners, (Vector){-anchor.x * size.x, -anchor.y * size.y}, size);
}

static double parse_coordinate(const char **at, const char *separators)
{
    char *end = NULL;
    double number = g_ascii_strtod(*at, &end);
    if (end == *at || strchr(separators, *end) == NULL) {
        *at += strlen(*at);
        return NAN;
    }
    *at = end + strspn(end, separators);
    return number;
}

/* An array in JSON, and points="0,0 4,2" in XML. */
static void add_polygon(GArray *corners, const WgJson *polygon)
{
    for (guint i = 0; polygon->type == WG_JSON_ARRAY && i < wg_json_length(polygon); i++) {
        Vector corner = wg_tiled_get_vector(wg_json_at(polygon, i), "x", "y");
        g_array_append_val(corners, corner);
    }
    for (const char *at = wg_tiled_get_text(polygon, "points"); at != NULL && *at != '\0';) {
        Vector corner = {.x = parse_coordinate(&at, ",")};
        corner.y = parse_coordinate(&at, " ");
        g_array_append_val(corners, corner);
    }
}

/* The member that makes an object something other than a rectangle, or NULL. */
static const WgJson *find_shape(const WgJson *object)
{
    static const char *const SHAPES[] = {"polygon", "polyline", "point",
                                         "ellipse", "capsule",  "text"};
    for (gsize i = 0; i < G_N_ELEMENTS(SHAPES); i++) {
        const WgJson *shape = wg_json_get(object, SHAPES[i]);
        if (shape != NULL && shape->type != WG_JSON_NULL && g_strcmp0(shape->text, "false") != 0)
            return shape;
    }
    return NULL;
}

static double inherit_number(const WgTiledObject *object, const char *key)
{
    return wg_tiled_get_number(object->own.json, key,
                               wg_tiled_get_number(object->template.json, key, 0));
}

static const WgJson *inherit_shape(const WgTiledObject *object)
{
    const WgJson *shape = find_shape(object->own.json);
    return shape != NULL ? shape : find_shape(object->template.json);
}

static const char *name_shape(const WgTiledObject *object)
{
    const WgJson *shape = inherit_shape(object);
    return shape != NULL ? shape->key : "";
}

static WgTiledBox get_box(const WgTiledObject *object)
{
    Vector size = wg_tiled_get_vector(object->own.json, "width", "height");
    if (object->template.json != NULL && wg_tiled_size_is_empty(size))
        size = wg_tiled_get_vector(object->template.json, "width", "height");
    return (WgTiledBox){wg_tiled_get_vector(object->own.json, "x", "y"), size};
}

static GArray *list_corners(const WgTiledObject *object, const WgTiledLayout *layout, Vector size)
{
    const char *kind = name_shape(object);
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(Vector));
    if (object->picture.is_tile)
        add_picture(corners, layout, object->picture, size);
    else if (g_str_has_prefix(kind, "poly"))
        add_polygon(corners, inherit_shape(object));
    if (corners->len == 0)
        add_box(corners, (Vector){0}, g_str_equal(kind, "point") ? (Vector){0} : size);
    return corners;
}

static WgTiledCells locate(const WgTiledObject *object, const WgTiledLayout *layout, WgTiledBox box)
{
    g_autoptr(GArray) corners = list_corners(object, layout, box.size);
    gboolean is_text = g_str_equal(name_shape(object), "text");
    return wg_tiled_find_cells(layout,
                               &(WgTiledOutline){.position = box.position,
                                                 .rotation = inherit_number(object, "rotation"),
                                                 .offset = object->layer.offset,
                                                 .is_upright = object->picture.is_tile || is_text,
                                                 .corners = &g_array_index(corners, Vector, 0),
                                                 .n_corners = corners->len});
}

WgTiledCells wg_tiled_object_locate(const WgTiledObject *self, const WgTiledLayout *layout)
{
    return locate(self, layout, get_box(self));
}

static WgArea to_portal_cells(WgTiledCells cells)
{
    WgArea area = wg_tiled_cells_to_area(cells);
    return wg_area_is_known(area) ? area : wg_area_of_cell(cells.centre);
}

static gboolean try_box(const WgTiledObject *object, const WgTiledLayout *layout, WgArea cells,
                        WgTiledFit *fit)
{
    WgTiledCells found = locate(object, layout, fit->box);
    fit->centre = found.centre;
    return wg_area_equal(to_portal_cells(found), cells);
}

static WgTiledBox move_box(const WgTiledObject *object, const WgTiledLayout *layout, WgArea cells)
{
    WgArea old = to_portal_cells(object->cells);
    Vector from = wg_tiled_find_cell_centre(layout, WG_POINT(old.x, old.y));
    Vector to = wg_tiled_find_cell_centre(layout, WG_POINT(cells.x, cells.y));
    WgTiledBox box = get_box(object);
    box.position = (Vector){box.position.x + to.x - from.x, box.position.y + to.y - from.y};
    return box;
}

const char *wg_tiled_object_fit(const WgTiledObject *self, const WgTiledLayout *layout,
                                WgArea cells, WgTiledFit *fit)
{
    *fit = (WgTiledFit){.box = move_box(self, layout, cells)};
    if (self->own.json != NULL && try_box(self, layout, cells, fit))
        return NULL;
    const char *kind = name_shape(self);
    if (g_str_equal(kind, "point") || g_str_has_prefix(kind, "poly"))
        return _("its object is a point or a polygon, which only Tiled can give another size");
    WgTiledBox box = wg_tiled_frame_cells(layout, cells, self->layer.offset);
    g_autoptr(GArray) corners = list_corners(self, layout, box.size);
    Vector first = g_array_index(corners, Vector, 0);
    box.position = (Vector){box.position.x - first.x, box.position.y - first.y};
    *fit = (WgTiledFit){.box = box, .is_resized = TRUE};
    if (try_box(self, layout, cells, fit))
        return NULL;
    return _("its object is turned or lies across the cells, so only Tiled can give it this area");
}
