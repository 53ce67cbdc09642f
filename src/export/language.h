/* Writes a pack into a language's template from readers/. */
#pragma once

#include "export/export.h"
#include "export/pack.h"

/* Refuses more data than the language's compilers take in one file. */
gboolean wg_language_check_size(const WgLanguage *self, const WgPack *pack, GError **error);

GBytes *wg_language_write(const WgLanguage *self, const WgRouteContext *context,
                          const WgPack *pack);
