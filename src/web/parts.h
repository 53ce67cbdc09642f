/* The parts of a page's data. Maps and portals are numbered as in the world's lists. */
#pragma once

#include "draw/scene.h"
#include "draw/tracing.h"
#include "export/export.h"

/* The images of a page, each kept once however often it is painted. */
typedef struct {
    WgJson *urls;
    GHashTable *numbers; /* by where the image lies */
} WgAlbum;

void wg_album_init(WgAlbum *self);
void wg_album_clear(WgAlbum *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WgAlbum, wg_album_clear)

/* The index in `urls` of an image that was painted at `zoom`. */
guint wg_album_add(WgAlbum *self, const WgTrace *trace, double zoom);

/* Appends a Level: what the painter makes of all of a scene at one zoom, light and dark. */
void wg_web_write_level(GString *out, const WgScene *scene, double zoom, WgPen *pen,
                        WgAlbum *album);

typedef struct {
    const WgRouteContext *context;
    const WgView *view;
    const WgPack *pack;
    WgPen *pen;
    WgAlbum *album;
    GPtrArray *levels; /* the text of each Level, of all charts */
} WgCharting;

/* The scene with nothing folded: the graph, or `atlas` if that is given. */
WgScene *wg_web_stage(const WgCharting *self, const WgAtlas *atlas);

/* A Chart of such a scene. NULL only when cancelled. */
WgJson *wg_web_describe_chart(const WgCharting *self, const WgScene *scene, GError **error);

/* For each portal, the ways across an atlas's terrain by which some route comes to it. */
WgJson *wg_web_describe_walks(const WgCharting *self, const WgScene *scene);

/* Adds a point to a list of whole numbers. */
void wg_web_add_point(WgJson *list, WgVector point);

/* Adds "maps", "portals" and "notes". */
void wg_web_add_gazetteer(WgJson *data, const WgScene *graph, const WgView *view);

/* All that the page says, translated. */
WgJson *wg_web_describe_words(void);

/* "24 maps · 78 portals" */
char *wg_web_describe_size(const WgWorld *world);

void wg_web_warn_of_unused(const WgView *view, GPtrArray *warnings);

/* The whole file. `json` is the language of its route table. */
GBytes *wg_web_write_html(const WgCharting *charting, const WgJson *data, const WgLanguage *json);

static inline WgJson *wg_web_add_list(WgJson *parent, const char *key)
{
    return wg_json_add(parent, key, wg_json_new(WG_JSON_ARRAY, NULL));
}

/* Nothing for NULL. */
static inline void wg_web_add_text(WgJson *parent, const char *key, const char *text)
{
    if (text != NULL)
        wg_json_add(parent, key, wg_json_new_string(text));
}
