/* A set of records of any types, by key, so that it outlives any one world. As in a list, a key
 * stands for the first record that has it. */
#pragma once

#include "world/world.h"

typedef struct WgSelection WgSelection;

WgSelection *wg_selection_new(void);
WgSelection *wg_selection_copy(const WgSelection *self);
void wg_selection_free(WgSelection *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgSelection, wg_selection_free)

void wg_selection_set_map(WgSelection *self, const char *id, gboolean selected);
void wg_selection_set_portal(WgSelection *self, gint64 id, gboolean selected);

/* A record with no key, such as a rule with no name, is never selected. */
void wg_selection_set_record(WgSelection *self, gconstpointer record, gboolean selected);
gboolean wg_selection_has_record(const WgSelection *self, gconstpointer record);

/* A NULL selection has nothing. */
gboolean wg_selection_has_map(const WgSelection *self, const char *id);
gboolean wg_selection_has_portal(const WgSelection *self, gint64 id);

guint wg_selection_count(const WgSelection *self, const WgRecordType *type);
guint wg_selection_n_maps(const WgSelection *self);
guint wg_selection_n_portals(const WgSelection *self);
guint wg_selection_n_placed(const WgSelection *self); /* maps and sticky notes */
gboolean wg_selection_equal(const WgSelection *a, const WgSelection *b);

/* The selected records of a list, in its order. They are borrowed. */
GPtrArray *wg_selection_records(const WgSelection *self, const WgList *list);

/* Forgets what `world` does not have. */
void wg_selection_prune(WgSelection *self, const WgWorld *world);
