/* Route tables for games: one file with the next hops and the code that reads them. */
#pragma once

#include "checks/check.h"
#include "export/pack.h"

/* A table has an entry for every pair of maps, so these are lower than those of base/limits.h.
 * Only what carries routes counts. */
#define WG_EXPORT_MOST_MAPS 10000
#define WG_EXPORT_MOST_PORTALS 50000
#define WG_EXPORT_MOST_ARCS 1000000

/* Lua and JavaScript cannot sum thousandths exactly much past this. */
#define WG_EXPORT_WEIGHT_BOUND (G_GINT64_CONSTANT(1000000000000) * WG_WEIGHT_ONE)

typedef struct {
    const char *name;      /* a proper name, such as "TypeScript" */
    const char *extension; /* with its dot */
} WgLanguage;

/* All the languages in turn, then NULL. */
const WgLanguage *wg_language_at(guint index);

/* By extension. The error names the file and lists the extensions that there are. */
const WgLanguage *wg_language_for_path(const char *path, GError **error);

/* The whole file, the same for any two worlds that play alike. It blocks, and may be cancelled
 * through `context->progress`. WG_ERROR_LIMIT past one of the limits above. */
GBytes *wg_export_generate(const WgRouteContext *context, const WgLanguage *language,
                           GError **error);

/* The table of that file, checked and not yet spelled. */
WgPack *wg_export_pack(const WgRouteContext *context, const WgLanguage *language, GError **error);

/* Whether a path in the world, which may be NULL, names the file `path`. */
gboolean wg_export_refers_to(const WgWorld *world, const char *reference, const char *path);

/* Adds the export that writes the file `path` to a draft, or changes the one that does.
 * `model` may be WG_UNSET and `profile` NULL. */
void wg_export_remember(WgWorld *draft, const char *path, int model, const char *profile);
