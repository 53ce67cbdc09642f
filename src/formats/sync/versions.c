#include "formats/sync/versions.h"

#include "base/path.h"
#include "formats/sync/match.h"
#include "formats/table.h"
#include "world/edit.h"

gboolean wg_reading_has_ids(const WgReading *self)
{
    return self->format->is_project ||
           (self->numbered != NULL &&
            wg_selection_n_portals(self->numbered) == self->world->portals->length);
}

const WgPortal **wg_match_versions(const WgWorld *earlier, const WgWorld *later, gboolean have_ids)
{
    if (have_ids)
        return NULL;
    g_autoptr(WgSelection) numbered = wg_selection_new();
    const WgPortal **partners = g_new0(const WgPortal *, later->portals->length + 1);
    /* Only a merge goes by the landing: there a portal has an id to lose. */
    wg_match_portals(later->portals, numbered, earlier->portals,
                     WG_ANY_LIKENESS & ~WG_SAME_WAY_AND_LANDING, partners);
    return partners;
}

/* A copy that is read elsewhere has none of what comes from the files around it. */
static void borrow_field(WgWorld *draft, const WgWorld *other, const char *name)
{
    const WgField *field = wg_record_type_find(&wg_map_type, name);
    for (guint i = 0; i < draft->maps->length; i++)
        if (!wg_field_is_default(field, draft->maps->records[i]))
            return;
    for (guint i = 0; i < draft->maps->length; i++) {
        const WgMap *twin = wg_world_map(other, ((const WgMap *)draft->maps->records[i])->id);
        if (twin != NULL && !wg_field_is_default(field, twin))
            wg_field_copy(field, wg_edit_map(draft, twin->id), twin);
    }
}

void wg_borrow_grid_folder(WgWorld *draft, const WgWorld *other)
{
    for (guint i = 0; i < draft->maps->length; i++) {
        const WgMap *map = draft->maps->records[i];
        g_autofree char *file = map->grid != NULL ? wg_path_dup_whole(map->grid) : NULL;
        g_autofree char *path = file != NULL ? wg_world_resolve_path(draft, file) : NULL;
        if (path != NULL && g_file_test(path, G_FILE_TEST_EXISTS))
            return;
    }
    wg_text_set(&draft->folder, other->folder);
    const WgFormat *format = wg_format_of_source(draft);
    if (format == NULL || format->nearby_fields == NULL || format != wg_format_of_source(other))
        return;
    for (const char *const *name = format->nearby_fields; *name != NULL; name++)
        borrow_field(draft, other, *name);
}
