/* Works out which cells of a book must change for it to hold the project. */
#include "formats/sheets/book.h"

#include "formats/core/renaming.h"
#include "formats/mapconfig/mapconfig-rows.h"
#include "formats/sheets/json-table.h"
#include "formats/sheets/packed.h"
#include "formats/sheets/revision.h"
#include "formats/sheets/row.h"
#include "formats/sheets/teleporters.h"
#include "formats/sheets/xlsx-update.h"

typedef struct {
    const WgBook *book;
    const WgWorld *before;
    const WgWorld *after;
} Update;

static guint row_of_portal(const Update *self, guint index)
{
    return g_array_index(self->book->portal_rows, guint, index);
}

/* Returns the index of the first row of each map, plus 1, by id. */
static GHashTable *update_maps(const Update *self, WgSheetRevision *sheet)
{
    GHashTable *rows = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint row = 0; row < sheet->rows->len; row++) {
        g_autofree char *id = wg_sheet_revision_has_row(sheet, row)
                                  ? wg_cell_dup_id(wg_sheet_revision_get(sheet, row, "id"))
                                  : NULL;
        const WgMap *map = wg_world_map(self->after, id);
        if (id != NULL && map == NULL) {
            wg_sheet_revision_remove(sheet, row);
        } else if (map != NULL && !g_hash_table_contains(rows, id)) {
            wg_sheet_revision_respell(sheet, row, wg_world_map(self->before, id), map);
            g_hash_table_insert(rows, map->id, GUINT_TO_POINTER(row + 1));
        }
    }
    for (guint i = 0; i < self->after->maps->length; i++) {
        const WgMap *map = self->after->maps->records[i];
        if (!g_hash_table_contains(rows, map->id))
            g_hash_table_insert(
                rows, map->id,
                GUINT_TO_POINTER(wg_sheet_revision_append(
                                     sheet, wg_book_spell_row(sheet->columns, self->after, map)) +
                                 1));
    }
    return rows;
}

static const char *find_packed_sample(const WgColumns *columns)
{
    const char *sample = "";
    for (guint row = columns->first_row;
         row < columns->sheet->rows->len && strchr(sample, ',') == NULL; row++)
        sample =
            wg_row_cell(wg_sheet_row(columns->sheet, row), wg_columns_index(columns, "jumpmap"));
    return strchr(sample, ',') != NULL ? sample : "";
}

/* `*next` is the index of the row's first portal, and is moved past its last. `added` are the
 * portals of the row's map, of which those that have no entry yet get one here. `usual` is a
 * cell to imitate if this one is empty. */
static void update_packed_cell(const Update *self, WgSheetRevision *sheet, guint row, guint *next,
                               const GPtrArray *added, const char *usual)
{
    g_autofree char *id = wg_cell_dup_id(wg_sheet_revision_get(sheet, row, "id"));
    const char *cell = wg_sheet_revision_get(sheet, row, "jumpmap");
    const char *sample = strchr(cell, ',') != NULL ? cell : usual;
    g_autoptr(GArray) entries = wg_packed_read(cell, id);
    g_autoptr(GPtrArray) texts = wg_strings_new();
    gboolean has_changed = FALSE;
    for (guint i = 0; i < entries->len; i++) {
        const WgPackedEntry *entry = &g_array_index(entries, WgPackedEntry, i);
        const WgPortal *old =
            entry->portal != NULL ? self->before->portals->records[(*next)++] : NULL;
        const WgPortal *portal = old != NULL ? wg_world_portal(self->after, old->id) : NULL;
        gboolean is_same = old == NULL || (portal != NULL && wg_record_equal(old, portal) &&
                                           g_str_equal(entry->portal->to, portal->to));
        has_changed |= !is_same;
        if (is_same || (portal != NULL && g_str_equal(portal->from, id)))
            g_ptr_array_add(texts, is_same ? g_strdup(entry->text)
                                           : wg_packed_spell_entry(portal, sample));
    }
    for (guint i = 0; added != NULL && i < added->len; i++) {
        const WgPortal *portal = added->pdata[i];
        const WgPortal *old = wg_world_portal(self->before, portal->id);
        if (old == NULL || !g_str_equal(old->from, id)) {
            g_ptr_array_add(texts, wg_packed_spell_entry(portal, sample));
            has_changed = TRUE;
        }
    }
    g_autofree char *joined = wg_packed_join(texts, sample);
    if (has_changed)
        wg_sheet_revision_set(sheet, row, "jumpmap", joined);
}

static void update_packed(const Update *self, WgSheetRevision *sheet, GHashTable *map_rows)
{
    g_autoptr(GHashTable) portals = wg_mapconfig_group_portals(self->after);
    const char *usual = find_packed_sample(sheet->columns);
    guint next = 0;
    for (guint row = 0; row < sheet->rows->len; row++) {
        while (next < self->book->portal_rows->len && row_of_portal(self, next) < row)
            next++;
        if (!wg_sheet_revision_has_row(sheet, row))
            continue;
        g_autofree char *id = wg_cell_dup_id(wg_sheet_revision_get(sheet, row, "id"));
        gboolean is_first = GPOINTER_TO_UINT(g_hash_table_lookup(map_rows, id)) == row + 1;
        if (is_first || (next < self->book->portal_rows->len && row_of_portal(self, next) == row))
            update_packed_cell(self, sheet, row, &next,
                               is_first ? g_hash_table_lookup(portals, id) : NULL, usual);
    }
}

static const char *name_of(const WgWorld *world, const char *id)
{
    return wg_world_map(world, id) != NULL ? wg_world_map(world, id)->name : NULL;
}

static void update_portals(const Update *self, WgSheetRevision *sheet)
{
    for (guint i = 0; i < self->before->portals->length; i++) {
        const WgPortal *old = self->before->portals->records[i];
        const WgPortal *portal = wg_world_portal(self->after, old->id);
        guint row = row_of_portal(self, i);
        if (portal == NULL) {
            wg_sheet_revision_remove(sheet, row);
            continue;
        }
        wg_sheet_revision_respell(sheet, row, old, portal);
        if (!g_str_equal(old->from, portal->from))
            wg_sheet_revision_set(sheet, row, "from_name", name_of(self->after, portal->from));
        if (!g_str_equal(old->to, portal->to))
            wg_sheet_revision_set(sheet, row, "to_name", name_of(self->after, portal->to));
    }
    for (guint i = 0; i < self->after->portals->length; i++) {
        const WgPortal *portal = self->after->portals->records[i];
        if (wg_world_portal(self->before, portal->id) == NULL)
            wg_sheet_revision_append(sheet, wg_book_spell_row(sheet->columns, self->after, portal));
    }
}

static const char *const ENDS[][2] = {{"from", "from_name"}, {"to", "to_name"}};

/* The cell with a row's first or second map, as an id; NULL unless it has a cell for its name. */
static char *dup_named_end(const WgSheetRevision *sheet, guint row, guint end)
{
    if (!wg_sheet_revision_has_row(sheet, row) ||
        wg_columns_index(sheet->columns, ENDS[end][1]) < 0)
        return NULL;
    const char *cell = wg_sheet_revision_get(sheet, row, ENDS[end][0]);
    return *cell != '\0' ? wg_cell_dup_id(cell) : NULL;
}

/* Names beside the ids. Without a sheet of maps they are all that declares a map. */
static void update_names(const Update *self, WgSheetRevision *sheet)
{
    g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gboolean declares = self->book->maps == NULL;
    for (guint i = 0; i < 2 * sheet->rows->len; i++) {
        g_autofree char *id = dup_named_end(sheet, i / 2, i % 2);
        const char *name = name_of(self->after, id);
        if (id == NULL)
            continue;
        if (declares && wg_world_map(self->after, id) == NULL &&
            *wg_sheet_revision_get(sheet, i / 2, "to") == '\0') {
            wg_sheet_revision_remove(sheet, i / 2);
            continue;
        }
        const char *cell = wg_sheet_revision_get(sheet, i / 2, ENDS[i % 2][1]);
        gboolean would_misname = declares && *cell != '\0' && !g_hash_table_contains(named, id) &&
                                 g_strcmp0(cell, name) != 0;
        if (would_misname || g_strcmp0(name_of(self->before, id), name) != 0)
            wg_sheet_revision_set(sheet, i / 2, ENDS[i % 2][1], name);
        if (name == NULL || *wg_sheet_revision_get(sheet, i / 2, ENDS[i % 2][1]) != '\0')
            g_hash_table_add(named, g_steal_pointer(&id));
    }
    for (guint i = 0; declares && i < self->after->portals->length; i++) {
        const WgPortal *portal = self->after->portals->records[i];
        if (name_of(self->after, portal->to) == NULL)
            g_hash_table_add(named, g_strdup(portal->to));
    }
    for (guint i = 0; declares && i < self->after->maps->length; i++)
        if (!g_hash_table_contains(named, ((const WgMap *)self->after->maps->records[i])->id))
            wg_sheet_revision_append(sheet, wg_book_spell_row(sheet->columns, self->after,
                                                              self->after->maps->records[i]));
}

/* The first step, after which the sheet has the project's map ids. */
static void rename_maps(WgSheetRevision *sheet, const char *role, GHashTable *renamed)
{
    for (guint row = 0; row < sheet->rows->len && g_hash_table_size(renamed) > 0; row++) {
        if (!wg_sheet_revision_has_row(sheet, row))
            continue;
        g_autofree char *id = wg_cell_dup_id(wg_sheet_revision_get(sheet, row, role));
        if (g_hash_table_contains(renamed, id))
            wg_sheet_revision_set(sheet, row, role, g_hash_table_lookup(renamed, id));
    }
}

static gboolean deliver(const WgReading *reading, const WgSheetRevision *sheet,
                        WgRevision *revision, GError **error)
{
    const WgInput *input = sheet->columns->sheet->input;
    if (sheet->columns->sheet->table != NULL)
        return wg_revision_take_text(revision, &reading->input, wg_json_table_revise(sheet), error);
    if (input->text == NULL)
        return wg_xlsx_update(reading->parsed, sheet, revision, error);
    return wg_revision_take_text(revision, input, wg_sheet_revision_to_text(sheet), error);
}

static WgSheetRevision *revise_portals(const Update *self, const WgRevision *revision)
{
    const WgBook *book = self->book;
    WgSheetRevision *portals = wg_sheet_revision_new(book->portals, book->skipped);
    WgRevision renamed = *revision;
    renamed.before = self->before;
    rename_maps(portals, "from", revision->renamed);
    rename_maps(portals, "to", revision->renamed);
    if (book->portals->shape == WG_SHAPE_TELEPORTERS)
        wg_teleporters_update(portals, book->portal_rows, &renamed);
    else
        update_portals(self, portals);
    if (wg_columns_index(book->portals, "from_name") >= 0)
        update_names(self, portals);
    return portals;
}

/* The sheet of maps goes last. Until it is written, it still shows which maps are being deleted
 * or renamed, so an update that was interrupted leaves no row of theirs behind. */
gboolean wg_book_update(const WgReading *reading, WgRevision *revision, GError **error)
{
    const WgBook *book = reading->parsed;
    g_autoptr(WgWorld) before = wg_record_copy(revision->before);
    wg_rename_maps_in(&before->maps, revision->renamed);
    wg_rename_maps_in(&before->portals, revision->renamed);
    Update self = {book, before, revision->after};
    if (book->maps != book->portals) {
        g_autoptr(WgSheetRevision) portals = revise_portals(&self, revision);
        if (!deliver(reading, portals, revision, error))
            return FALSE;
    }
    if (book->maps == NULL)
        return TRUE;
    g_autoptr(WgSheetRevision) maps = wg_sheet_revision_new(book->maps, book->skipped);
    rename_maps(maps, "id", revision->renamed);
    g_autoptr(GHashTable) rows = update_maps(&self, maps);
    if (book->maps == book->portals)
        update_packed(&self, maps, rows);
    return deliver(reading, maps, revision, error);
}
