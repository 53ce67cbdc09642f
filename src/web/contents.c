/* What a page holds, and which views can be one. */
#include "draw/figure.h"
#include "export/tabulate.h"
#include "web/parts.h"
#include "web/web-page.h"

static const char *const USED_CHOICES[] = {
    "name",    "path",  "show",  "style",          "from",       "to",          "on_foot", "model",
    "profile", "theme", "title", "hide_teleports", "hide_notes", "hide_fields", NULL};

static WgWebContents count_all(const WgWorld *world)
{
    WgWebContents all = {world->maps->length, world->portals->length, world->stickies->length};
    for (guint i = 0; i < all.n_maps; i++) {
        const WgMap *map = world->maps->records[i];
        all.n_notes += map->note != NULL;
        all.n_fields += wg_json_length(map->extra);
    }
    for (guint i = 0; i < all.n_portals; i++) {
        const WgPortal *portal = world->portals->records[i];
        all.n_notes += portal->note != NULL;
        all.n_fields += wg_json_length(portal->extra);
    }
    return all;
}

WgWebContents wg_web_page_count(const WgWorld *world, const WgView *view)
{
    WgWebContents contents = count_all(world);
    contents.n_notes = view->hide_notes ? 0 : contents.n_notes;
    contents.n_fields = view->hide_fields ? 0 : contents.n_fields;
    return contents;
}

char *wg_web_describe_size(const WgWorld *world)
{
    guint n_maps = world->maps->length;
    guint n_portals = world->portals->length;
    g_autofree char *maps = g_strdup_printf(ngettext("%u map", "%u maps", n_maps), n_maps);
    g_autofree char *portals =
        g_strdup_printf(ngettext("%u portal", "%u portals", n_portals), n_portals);
    return g_strjoin(" · ", maps, portals, NULL);
}

char *wg_web_page_describe(const WgWorld *world, const WgView *view)
{
    WgWebContents held = wg_web_page_count(world, view);
    g_autofree char *size = wg_web_describe_size(world);
    g_autoptr(GPtrArray) sentences = wg_strings_new();
    wg_warn(sentences,
            _("The page shows the whole world (%s), with names, tags, gates and terrain."), size);
    if (held.n_notes > 0)
        wg_warn(sentences, ngettext("It has %u note.", "It has %u notes.", held.n_notes),
                held.n_notes);
    if (held.n_fields > 0)
        wg_warn(sentences,
                ngettext("It has %u value of your own fields.",
                         "It has %u values of your own fields.", held.n_fields),
                held.n_fields);
    if (held.n_notes == 0)
        g_ptr_array_add(sentences, g_strdup(_("It has no notes.")));
    if (held.n_fields == 0)
        g_ptr_array_add(sentences, g_strdup(_("It has none of your own fields.")));
    return wg_strings_join(sentences, "\n", G_MAXUINT);
}

WgWorld *wg_web_page_censor(const WgWorld *world, const WgView *view)
{
    WgWorld *copy = wg_record_copy(world);
    if (view->hide_notes)
        wg_field_reset(wg_world_find_list_field(&wg_sticky_type), copy);
    return copy;
}

static gboolean is_unused(const WgField *field, const WgView *view)
{
    return !g_strv_contains(USED_CHOICES, field->name) && !wg_field_is_default(field, view);
}

void wg_web_page_trim_view(WgView *view)
{
    for (guint i = 0; i < wg_view_type.n_fields; i++)
        if (is_unused(&wg_view_type.fields[i], view))
            wg_field_reset(&wg_view_type.fields[i], view);
    view->show = WG_SHOW_WORLD;
    view->style = view->style == WG_STYLE_STRIP ? WG_STYLE_ATLAS : view->style;
}

void wg_web_warn_of_unused(const WgView *view, GPtrArray *warnings)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < wg_view_type.n_fields; i++)
        if (is_unused(&wg_view_type.fields[i], view))
            g_ptr_array_add(names, (gpointer)wg_view_type.fields[i].name);
    g_autofree char *list = wg_strings_join(names, ", ", G_MAXUINT);
    if (names->len > 0)
        wg_warn(warnings, _("A web page has no use for these choices: %s"), list);
}

gboolean wg_web_page_check(const WgRouteContext *context, const WgView *view, GError **error)
{
    /* Someone who asks for a part may mean to keep the rest to themselves. */
    gboolean is_whole = view->show == WG_SHOW_WORLD || view->show == WG_SHOW_ROUTE;
    gboolean is_filtered = view->route_only || view->around != NULL;
    if (!is_whole || is_filtered || view->style == WG_STYLE_STRIP)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("A web page shows the whole world, as a graph and an atlas."));
    if (context->world->maps->length == 0)
        return wg_fail(error, WG_ERROR_INVALID, _("There are no such maps to show."));
    if (!wg_view_check_names(view, context->world, error))
        return FALSE;
    WgRouteContext plain = wg_view_adapt_context(view, context);
    plain.model = WG_MODEL_HOPS;
    g_autoptr(WgGraph) graph = wg_model_build_graph(&plain, NULL, error);
    return graph != NULL && wg_tabulate_check_size(graph, error);
}
