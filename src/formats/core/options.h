/* How the user says that a file is to be read. */
#pragma once

#include "base/error.h"

/* All of these may be left empty. They mean what the members of WgSource do. */
typedef struct {
    char *format;
    char *encoding;
    char *maps;
    char *sheet;
    gint64 header;
    GStrv columns;
    gboolean was_gb18030; /* when the project last read it; `encoding` overrides this */
} WgReadOptions;

typedef enum {
    WG_READ_FORMAT,
    WG_READ_ENCODING,
    WG_READ_MAPS,
    WG_READ_SHEET,
    WG_READ_HEADER,
    WG_READ_COLUMN,
} WgReadOption;

/* As the command line spells it, without the dashes. */
const char *wg_read_option_name(WgReadOption option);

/* Takes `value` as the command line would. A column is added to those already chosen. */
void wg_read_options_set(WgReadOptions *self, WgReadOption option, const char *value);

WgReadOptions wg_read_options_copy(const WgReadOptions *self);
void wg_read_options_clear(WgReadOptions *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WgReadOptions, wg_read_options_clear)

/* What `columns` choose for a role, or NULL. */
const char *wg_choices_get(char *const *choices, const char *role);
