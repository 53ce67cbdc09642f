#include "formats/sheets/teleporters.h"

#include "formats/sheets/book.h"
#include "formats/sheets/row.h"

typedef struct {
    WgSheetRevision *sheet;
    GHashTable *spots;    /* a row's id to its map and cell, spelled */
    GHashTable *ids;      /* and back, for the row there that is best to arrive at */
    GHashTable *arrivals; /* the id of a row without a link to its index, plus 1 */
    gint64 next_id;
} Spots;

gboolean wg_teleporters_is_no_link(const char *link)
{
    return wg_cell_is_empty(link) || g_str_equal(link, "0") || g_str_equal(link, "-1");
}

static char *spell_spot(const char *map, WgPoint cell)
{
    return g_strdup_printf("%d %d %d %s", cell.known, cell.x, cell.y, map);
}

/* Without a cell to show that they are one place, the way out of a map is no way into it. */
static void note_spot(Spots *self, guint row, gboolean is_arrival)
{
    const WgColumns *columns = self->sheet->columns;
    g_autoptr(WgPortal) spot = wg_record_new(&wg_portal_type);
    g_autofree char *id = wg_cell_dup_id(wg_sheet_revision_get(self->sheet, row, "id"));
    self->next_id = MAX(self->next_id, wg_portal_id_parse(id) + 1);
    if (!wg_row_read(columns, &(WgSheetRow){0, self->sheet->rows->pdata[row], columns->n_columns},
                     spot, NULL) ||
        spot->from == NULL || *id == '\0' || g_hash_table_contains(self->spots, id))
        return;
    char *place = spell_spot(spot->from, spot->at);
    if (is_arrival)
        g_hash_table_insert(self->arrivals, id, GUINT_TO_POINTER(row + 1));
    if ((is_arrival || spot->at.known) && !g_hash_table_contains(self->ids, place))
        g_hash_table_insert(self->ids, place, id);
    g_hash_table_insert(self->spots, g_steal_pointer(&id), place);
}

static guint add_row(Spots *self, const WgPortal *portal, const WgWorld *world)
{
    guint row = wg_sheet_revision_append(self->sheet,
                                         wg_book_spell_row(self->sheet->columns, world, portal));
    if (portal->id == 0 || g_hash_table_contains(self->spots, wg_integer_format(portal->id).text))
        wg_sheet_revision_set(self->sheet, row, "id", wg_integer_format(self->next_id).text);
    note_spot(self, row, portal->id == 0);
    return row;
}

/* A portal that was disabled left its row behind, and takes it again if it has not moved. */
static guint place_portal(Spots *self, const WgPortal *portal, const WgWorld *world)
{
    const WgColumns *columns = self->sheet->columns;
    WgDigits id = wg_integer_format(portal->id);
    guint row = GPOINTER_TO_UINT(g_hash_table_lookup(self->arrivals, id.text));
    g_autofree char *place = spell_spot(portal->from, portal->at);
    if (row-- == 0 || !g_str_equal(g_hash_table_lookup(self->spots, id.text), place))
        return add_row(self, portal, world);
    g_autoptr(WgPortal) old = wg_record_new(&wg_portal_type);
    wg_row_read(columns, &(WgSheetRow){0, self->sheet->rows->pdata[row], columns->n_columns}, old,
                NULL);
    wg_sheet_revision_respell(self->sheet, row, old, portal);
    if (!portal->at.known && g_strcmp0(g_hash_table_lookup(self->ids, place), id.text) == 0)
        g_hash_table_remove(self->ids, place);
    return row;
}

static gboolean is_linked(const Spots *self, guint row, const WgPortal *portal)
{
    g_autofree char *wanted = spell_spot(portal->to, portal->land);
    g_autofree char *link = wg_cell_dup_id(wg_sheet_revision_get(self->sheet, row, "link"));
    return g_strcmp0(g_hash_table_lookup(self->spots, link), wanted) == 0;
}

static void link_to_arrival(Spots *self, guint row, const WgPortal *portal, const WgWorld *world)
{
    g_autofree char *wanted = spell_spot(portal->to, portal->land);
    if (!g_hash_table_contains(self->ids, wanted)) {
        g_autoptr(WgPortal) arrival = wg_portal_new(portal->to, portal->to);
        arrival->at = portal->land;
        add_row(self, arrival, world);
    }
    wg_sheet_revision_set(self->sheet, row, "link", g_hash_table_lookup(self->ids, wanted));
}

static void link_to_row(Spots *self, guint row, guint target)
{
    g_autofree char *id = wg_cell_dup_id(wg_sheet_revision_get(self->sheet, target, "id"));
    wg_sheet_revision_set(self->sheet, row, "link", id);
}

/* The two halves of a new two-way link lead to each other. `rows` has each portal's. */
static void link_pairs(Spots *self, const WgList *portals, const guint *rows)
{
    g_autoptr(GHashTable) waiting = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < portals->length; i++) {
        const WgPortal *portal = portals->records[i];
        if (is_linked(self, rows[i], portal))
            continue;
        g_autofree char *here = spell_spot(portal->from, portal->at);
        g_autofree char *there = spell_spot(portal->to, portal->land);
        g_autofree char *way_back = g_strjoin("\n", there, here, NULL);
        const guint *partner = g_hash_table_lookup(waiting, way_back);
        if (partner == NULL) {
            g_hash_table_insert(waiting, g_strjoin("\n", here, there, NULL), (gpointer)&rows[i]);
            continue;
        }
        link_to_row(self, rows[i], *partner);
        link_to_row(self, *partner, rows[i]);
        g_hash_table_remove(waiting, way_back);
    }
}

static gboolean stands_in_deleted_map(const WgSheetRevision *sheet, guint row,
                                      const WgRevision *revision)
{
    g_autofree char *map = wg_cell_dup_id(wg_sheet_revision_get(sheet, row, "from"));
    return wg_world_map(revision->before, map) != NULL &&
           wg_world_map(revision->project, map) == NULL;
}

void wg_teleporters_update(WgSheetRevision *sheet, const GArray *portal_rows,
                           const WgRevision *revision)
{
    const WgList *before = revision->before->portals;
    const WgWorld *after = revision->after;
    for (guint i = 0; i < before->length; i++) {
        const WgPortal *portal = wg_world_portal(after, ((const WgPortal *)before->records[i])->id);
        if (portal != NULL)
            wg_sheet_revision_respell(sheet, g_array_index(portal_rows, guint, i),
                                      before->records[i], portal);
        else
            wg_sheet_revision_set(sheet, g_array_index(portal_rows, guint, i), "link", "");
    }
    g_autoptr(GHashTable) spots = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) arrivals = g_hash_table_new(g_str_hash, g_str_equal);
    Spots self = {sheet, spots, ids, arrivals, after->next_portal_id};
    for (guint row = 0; row < sheet->rows->len; row++) {
        if (wg_sheet_revision_has_row(sheet, row) && stands_in_deleted_map(sheet, row, revision))
            wg_sheet_revision_remove(sheet, row);
        else if (wg_sheet_revision_has_row(sheet, row))
            note_spot(&self, row,
                      wg_teleporters_is_no_link(wg_sheet_revision_get(sheet, row, "link")));
    }
    g_autofree guint *rows = g_new0(guint, after->portals->length + 1);
    for (guint i = 0; i < after->portals->length; i++) {
        const WgPortal *portal = after->portals->records[i];
        int index = wg_list_index_of(before, &portal->id);
        rows[i] = index >= 0 && sheet->rows->pdata[g_array_index(portal_rows, guint, index)] != NULL
                      ? g_array_index(portal_rows, guint, index)
                      : place_portal(&self, portal, after);
    }
    link_pairs(&self, after->portals, rows);
    for (guint i = 0; i < after->portals->length; i++)
        if (!is_linked(&self, rows[i], after->portals->records[i]))
            link_to_arrival(&self, rows[i], after->portals->records[i], after);
}
