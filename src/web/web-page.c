#include "web/web-page.h"

#include "draw/figure.h"
#include "web/parts.h"
#include "world/weight-text.h"

static char *describe_terms(const WgRouteContext *context)
{
    g_autoptr(GPtrArray) parts = wg_strings_new();
    g_ptr_array_add(parts, wg_web_describe_size(context->world));
    if (context->profile != NULL && context->profile->name != NULL)
        wg_warn(parts, _("routes for %s"), context->profile->name);
    if (context->on_foot)
        g_ptr_array_add(parts, g_strdup(_("routes without teleports")));
    return wg_strings_join(parts, " · ", G_MAXUINT);
}

static void add_palette(WgJson *list, const WgPalette *palette)
{
    const struct {
        const char *name;
        WgColour colour;
    } colours[] = {{"paper", palette->paper},      {"card", palette->card},
                   {"edge", palette->card_edge},   {"text", palette->text},
                   {"faint", palette->faint_text}, {"pill", palette->pill},
                   {"accent", palette->accent},    {"onAccent", palette->on_accent},
                   {"gate", palette->gate},        {"danger", palette->danger}};
    WgJson *object = wg_json_add(list, NULL, wg_json_new(WG_JSON_OBJECT, NULL));
    for (gsize i = 0; i < G_N_ELEMENTS(colours); i++) {
        g_autofree char *text = g_strdup_printf("#%06x", colours[i].colour);
        wg_web_add_text(object, colours[i].name, text);
    }
}

static WgJson *describe_settings(const WgRouteContext *context, const WgView *view)
{
    const WgWorld *world = context->world;
    WgJson *data = wg_json_new(WG_JSON_OBJECT, NULL);
    g_autofree char *terms = describe_terms(context);
    wg_web_add_text(data, "terms", terms);
    wg_web_add_text(data, "style", view->style == WG_STYLE_ATLAS ? "atlas" : "graph");
    wg_web_add_text(data, "from", view->from);
    wg_web_add_text(data, "to", view->to);
    wg_web_add_text(data, "unit", wg_weight_unit(world, context->model, 0));
    wg_web_add_text(data, "unitOfOne", wg_weight_unit(world, context->model, WG_WEIGHT_ONE));
    wg_web_add_text(data, "model", wg_model_name(context->model));
    if (wg_world_is_timed(world))
        wg_json_add(data, "speed", wg_json_new_weight(world->speed));
    wg_json_add(data, "isDark", wg_json_new_boolean(view->theme == WG_THEME_DARK));
    wg_json_add(data, "words", wg_web_describe_words());
    WgJson *palettes = wg_web_add_list(data, "palettes");
    add_palette(palettes, wg_palette(FALSE));
    add_palette(palettes, wg_palette(TRUE));
    return data;
}

static void list_places(const WgScene *scene, GArray *places)
{
    for (const WgCard *card = scene->cards; card < scene->cards + scene->n_cards; card++) {
        WgMapPlace place = {.map = card->map, .box = card->box};
        place.box.x -= scene->bounds.x - scene->bounds.width / 2;
        place.box.y -= scene->bounds.y - scene->bounds.height / 2;
        g_array_append_val(places, place);
    }
}

static gboolean add_charts(WgJson *data, const WgCharting *charting, GArray *places,
                           GPtrArray *warnings, GError **error)
{
    g_autoptr(WgAtlas) atlas = wg_atlas_new(charting->context, NULL, error);
    if (atlas == NULL)
        return FALSE;
    gboolean opens_atlas = charting->view->style == WG_STYLE_ATLAS;
    if (opens_atlas && atlas->lack != NULL)
        g_ptr_array_add(warnings, g_strdup(atlas->lack));
    g_ptr_array_extend(warnings, atlas->problems, (GCopyFunc)(GCallback)g_strdup, NULL);
    for (int is_atlas = FALSE; is_atlas <= TRUE; is_atlas++) {
        g_autoptr(WgScene) scene = wg_web_stage(charting, is_atlas ? atlas : NULL);
        WgJson *chart = wg_web_describe_chart(charting, scene, error);
        if (chart == NULL)
            return FALSE;
        wg_json_add(data, is_atlas ? "atlas" : "graph", chart);
        if (!is_atlas)
            wg_web_add_gazetteer(data, scene, charting->view);
        if (is_atlas == opens_atlas)
            list_places(scene, places);
    }
    return TRUE;
}

GBytes *wg_web_page_generate(const WgRouteContext *context, const WgView *view, GArray *places,
                             GPtrArray *warnings, GError **error)
{
    g_autoptr(WgWorld) world = wg_web_page_censor(context->world, view);
    WgRouteContext own = wg_view_adapt_context(view, context);
    own.world = world;
    wg_web_warn_of_unused(view, warnings);
    const WgLanguage *json = wg_language_for_path("table.json", NULL);
    g_autoptr(WgPack) pack = wg_export_pack(&own, json, error);
    if (pack == NULL)
        return NULL;

    g_autoptr(WgJson) data = describe_settings(&own, view);
    g_autoptr(WgPen) pen = wg_pen_new();
    g_autoptr(GPtrArray) levels = wg_strings_new();
    g_auto(WgAlbum) album;
    wg_album_init(&album);
    WgCharting charting = {&own, view, pack, pen, &album, levels};
    if (!add_charts(data, &charting, places, warnings, error))
        return NULL;
    return wg_web_write_html(&charting, data, json);
}
