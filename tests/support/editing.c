#include "support/editing.h"

#include "world/record-json.h"

void set_field(WgWorld *draft, gconstpointer record, const char *name, const char *text)
{
    g_autoptr(GError) error = NULL;
    const WgField *field = wg_record_type_find(((const WgRecord *)record)->type, name);
    wg_edit_set_text(draft, record, field, text, &error);
    g_assert_no_error(error);
}

WgSelection *select_maps(const char *ids)
{
    WgSelection *selection = wg_selection_new();
    g_auto(GStrv) words = g_strsplit(ids, " ", -1);
    for (guint i = 0; words[i] != NULL; i++)
        wg_selection_set_map(selection, words[i], TRUE);
    return selection;
}

void delete_map(WgWorld *draft, const char *id)
{
    g_autoptr(WgSelection) selection = select_maps(id);
    wg_edit_delete(draft, selection);
}

void delete_portal(WgWorld *draft, gint64 id)
{
    g_autoptr(WgSelection) selection = wg_selection_new();
    wg_selection_set_portal(selection, id, TRUE);
    g_assert_cmpuint(wg_edit_delete(draft, selection), ==, 1);
}

WgGrid *parse_grid(const char *rows)
{
    g_autofree guint8 *cells = g_malloc0(strlen(rows));
    int n_cells = 0;
    int height = 1;
    for (const char *c = rows; *c != '\0'; c++) {
        if (*c == '/')
            height++;
        else
            cells[n_cells++] = *c == '.';
    }
    return wg_grid_new(n_cells / height, height, cells);
}

const char *spell_grid(const WgGrid *grid)
{
    g_assert_nonnull(grid);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int y = 0; y < wg_grid_size(grid).y; y++) {
        g_string_append(text, y > 0 ? "/" : "");
        for (int x = 0; x < wg_grid_size(grid).x; x++)
            g_string_append_c(text, wg_grid_is_walkable(grid, x, y) ? '.' : '#');
    }
    return g_intern_string(text->str);
}

const char *spell_record(gconstpointer record)
{
    g_assert_nonnull(record);
    g_autoptr(WgJson) json = wg_record_to_json(record);
    g_autofree char *text = wg_json_to_text(json);
    return g_intern_string(g_strdelimit(text, "\"", '\''));
}

const char *spell_world(const WgWorld *world)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        g_string_append(text, map->id);
        if (map->name != NULL)
            g_string_append_printf(text, "=%s", map->name);
        g_string_append_c(text, ' ');
    }
    g_string_append_c(text, '|');
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        g_string_append_printf(text, " %" G_GINT64_FORMAT ":%s", portal->id, portal->from);
        if (portal->at.known)
            g_string_append_printf(text, "@%d,%d", portal->at.x, portal->at.y);
        g_string_append_printf(text, ">%s", portal->to);
    }
    return g_intern_string(text->str);
}

const char *spell_route(const WgRoute *route)
{
    if (!route->reachable)
        return "none";
    g_autoptr(GString) text = g_string_new(wg_weight_format(route->weight).text);
    g_string_append_c(text, ':');
    for (guint i = 0; i < route->n_steps; i++)
        g_string_append_printf(text, " %" G_GINT64_FORMAT, route->steps[i].portal->id);
    return g_intern_string(text->str);
}

const char *route_between(const WgRouteContext *context, const char *from, const char *to)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgRoute) route = wg_route_find(context, &(WgRouteEnds){from, to}, &error);
    g_assert_no_error(error);
    return spell_route(route);
}

guint count_changed_lines(const char *before, const char *after)
{
    g_auto(GStrv) old_lines = g_strsplit(before, "\n", -1);
    g_auto(GStrv) new_lines = g_strsplit(after, "\n", -1);
    g_assert_cmpuint(g_strv_length(old_lines), ==, g_strv_length(new_lines));
    guint n_changed = 0;
    for (guint i = 0; old_lines[i] != NULL; i++)
        n_changed += !g_str_equal(old_lines[i], new_lines[i]);
    return n_changed;
}
