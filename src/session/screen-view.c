#include "session/screen-view.h"

#include "draw/geography.h"

#include <math.h>

static GStrv list_selected_maps(WgDocument *document)
{
    g_autoptr(GPtrArray) maps = wg_selection_records(wg_document_get_selection(document),
                                                     wg_document_get_world(document)->maps);
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (guint i = 0; i < maps->len; i++)
        g_strv_builder_add(ids, ((const WgMap *)maps->pdata[i])->id);
    return maps->len > 0 ? g_strv_builder_end(ids) : NULL;
}

static void take_route(WgView *view, const WgWorld *world, WgRouting *routing)
{
    const WgProfile *profile = wg_routing_get_profile(routing);
    view->model = (int)world->model;
    wg_text_set(&view->profile, profile != NULL ? profile->name : NULL);
    view->on_foot = wg_routing_is_on_foot(routing);
    if (wg_world_has_ends(world, wg_routing_get_ends(routing)))
        wg_routing_store(routing, view);
}

WgView *wg_session_view_screen(WgSession *self)
{
    WgDocument *document = wg_session_get_document(self);
    const WgWorld *world = wg_document_get_world(document);
    const WgMap *inside = wg_viewpoint_get_inside(wg_session_get_viewpoint(self));
    WgBox area = wg_camera_sees(wg_viewpoint_get_camera(wg_session_get_viewpoint(self)));
    WgView *view = wg_record_new(&wg_view_type);
    view->show = inside != NULL ? WG_SHOW_INSIDE : WG_SHOW_AREA;
    view->style = wg_viewpoint_get_style(wg_session_get_viewpoint(self));
    view->centre = WG_POINT(round(area.x), round(area.y));
    view->size = WG_POINT(ceil(fmax(area.width, 1)), ceil(fmax(area.height, 1)));
    view->maps =
        inside != NULL ? g_strdupv((char *[]){inside->id, NULL}) : list_selected_maps(document);
    if (world->maps->length > 0) {
        g_autoptr(WgWorld) divided = wg_world_dup_with_regions(world);
        const WgMap *sample =
            view->maps != NULL ? wg_world_map(divided, view->maps[0]) : divided->maps->records[0];
        wg_text_set(&view->region, sample->region);
    }
    wg_view_copy_question(view, wg_colouring_get_question(wg_session_get_colouring(self)));
    const char *compared = wg_colouring_get_path(wg_session_get_colouring(self));
    view->compare = compared != NULL ? wg_world_refer_to(world, compared) : NULL;
    wg_view_filter_store(wg_session_get_filter(self), view);
    take_route(view, world, wg_session_get_routing(self));
    return view;
}

void wg_view_copy_fields(WgView *view, const WgView *from, const char *names)
{
    g_auto(GStrv) each = g_strsplit(names, " ", -1);
    for (guint i = 0; each[i] != NULL; i++)
        wg_field_copy(wg_record_type_find(&wg_view_type, each[i]), view, from);
}

static gboolean is_gone(const WgList *list, const char *key)
{
    return key != NULL && wg_list_find(list, key) == NULL;
}

WgView *wg_session_complete_view(WgSession *self, const WgView *saved)
{
    static const char *const subjects[] = {"maps", "region", "centre", "size"};
    const WgWorld *world = wg_document_get_world(wg_session_get_document(self));
    g_autoptr(WgView) screen = wg_session_view_screen(self);
    WgView *view = wg_record_copy(saved);
    for (gsize i = 0; i < G_N_ELEMENTS(subjects); i++)
        if (wg_field_is_default(wg_record_type_find(&wg_view_type, subjects[i]), saved))
            wg_view_copy_fields(view, screen, subjects[i]);
    WgRouteEnds ends = {.from = saved->from, .to = saved->to, .via = saved->via};
    if ((saved->from != NULL && !wg_world_has_ends(world, &ends)) ||
        is_gone(world->profiles, saved->profile))
        wg_view_copy_fields(view, screen, "from to at to_at via on_foot model profile");
    if (is_gone(world->maps, saved->around))
        wg_view_copy_fields(view, screen, "around reach");
    if (is_gone(world->maps, saved->colouring_map))
        wg_view_copy_question(view, screen);
    if (saved->show == WG_SHOW_INSIDE && saved->maps != NULL &&
        is_gone(world->maps, saved->maps[0]))
        wg_view_copy_fields(view, screen, "maps");
    return view;
}
