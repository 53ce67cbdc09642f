/* Changing, adding and deleting transfers in the maps' own text. */
#include "formats/rpgmaker/rpgmaker.h"

/* A plain event in the editor's own layout, given its id twice, target, trigger and cell. */
#define NEW_EVENT                                                                                  \
    "{\"id\":%u,\"name\":\"EV%03u\",\"note\":\"\",\"pages\":[{\"conditions\":{\"actorId\":1,"      \
    "\"actorValid\":false,\"itemId\":1,\"itemValid\":false,\"selfSwitchCh\":\"A\","                \
    "\"selfSwitchValid\":false,\"switch1Id\":1,\"switch1Valid\":false,\"switch2Id\":1,"            \
    "\"switch2Valid\":false,\"variableId\":1,\"variableValid\":false,\"variableValue\":0},"        \
    "\"directionFix\":false,\"image\":{\"characterIndex\":0,\"characterName\":\"\","               \
    "\"direction\":2,\"pattern\":0,\"tileId\":0},\"list\":[{\"code\":201,\"indent\":0,"            \
    "\"parameters\":[0,%s,%d,%d,0,0]},{\"code\":0,\"indent\":0,\"parameters\":[]}],"               \
    "\"moveFrequency\":3,\"moveRoute\":{\"list\":[{\"code\":0,\"parameters\":[]}],"                \
    "\"repeat\":true,\"skippable\":false,\"wait\":false},\"moveSpeed\":3,\"moveType\":0,"          \
    "\"priorityType\":0,\"stepAnime\":false,\"through\":false,\"trigger\":%d,\"walkAnime\":true}]" \
    ","                                                                                            \
    "\"x\":%d,\"y\":%d}"

static WgPortal *hold_portal(const WgCapacity *capacity, const WgPortal *portal)
{
    WgPortal *held = wg_engine_hold_portal(capacity, portal);
    held->kind = portal->kind;
    return held;
}

static const char *find_fixture(const WgPortal *present)
{
    if (!present->scripted)
        return NULL;
    return _("its transfer is in a common event, which others may call; change that in RPG Maker, "
             "or disable the portal");
}

static const char *find_fault(const WgWorld *world, const WgPortal *held, const WgPortal *present)
{
    gboolean stays = present != NULL && g_str_equal(held->from, present->from);
    if (present != NULL && !stays && present->needs != NULL)
        return _("its page has conditions, which would not go with it to another map");
    if (!held->land.known && !(stays && !present->land.known))
        return _("it has no cell to land on");
    return wg_engine_find_cell_fault(world, held, present);
}

const WgCapacity wg_rpg_capacity = {
    .format = "rpgmaker",
    .hold_map = wg_engine_hold_map,
    .hold_portal = hold_portal,
    .needs_cell = TRUE,
    .engine = &(const WgEngineRules){.find_fixture = find_fixture, .find_fault = find_fault},
};

/* One event, whose portals are those from `first` to before `end` in the file's order. */
typedef struct {
    WgRevision *revision;
    const WgRpgTransfer *transfers;
    guint first;
    guint end;
    WgJsonPatch *patch;
} Event;

static gboolean is_own_constant(const WgRpgSetter *setter)
{
    return setter != NULL && setter->operand == WG_RPG_CONSTANT && !setter->is_common &&
           setter->first == setter->last && setter->n_uses == 1;
}

/* Numbers that set variables for this transfer alone are changed. Any other difference makes the
 * transfer a direct one, which means the same on the event's one cell. */
static void retarget(const Event *self, const WgRpgTransfer *transfer, const WgPortal *portal)
{
    const int wanted[] = {(int)g_ascii_strtoll(portal->to, NULL, 10), portal->land.x,
                          portal->land.y};
    guint n_inputs = portal->land.known ? WG_RPG_N_INPUTS : 1;
    gboolean differs[WG_RPG_N_INPUTS] = {FALSE};
    gboolean goes_direct = FALSE;
    for (guint i = 0; i < n_inputs; i++) {
        int value = 0;
        differs[i] =
            !wg_rpg_transfer_evaluate(transfer, i, portal->at, &value) || value != wanted[i];
        goes_direct |= differs[i] && !is_own_constant(transfer->setters[i]);
    }
    if (goes_direct &&
        (!portal->land.known || wg_rpg_get_parameter(transfer->command, n_inputs) == NULL)) {
        wg_revision_refuse(self->revision, portal, _("it has no cell to land on"));
        return;
    }
    if (goes_direct)
        wg_json_patch_set_int(self->patch, wg_rpg_get_parameter(transfer->command, 0), 0);
    if (goes_direct && !transfer->is_direct)
        wg_revision_warn(self->revision, portal,
                         _("its transfer now names the map and the cell in place of variables."));
    for (guint i = 0; i < n_inputs; i++) {
        if (goes_direct)
            wg_json_patch_set_int(self->patch, wg_rpg_get_parameter(transfer->command, 1 + i),
                                  wanted[i]);
        else if (differs[i])
            wg_json_patch_set_int(
                self->patch, wg_rpg_get_parameter(transfer->setters[i]->command, 4), wanted[i]);
    }
}

/* Where the event is to stand; unknown if its portals disagree. */
static WgPoint find_cell(const Event *self, WgPoint old)
{
    WgPoint cell = old;
    for (guint i = self->first; i < self->end; i++) {
        const WgPortal *portal = wg_engine_find_kept(self->revision, i);
        if (portal == NULL || wg_point_equal(portal->at, old))
            continue;
        if (!wg_point_equal(cell, old) && !wg_point_equal(cell, portal->at)) {
            wg_revision_refuse(self->revision, portal,
                               _("another portal of the same event is moved to another cell"));
            return WG_NOWHERE;
        }
        cell = portal->at;
    }
    return cell;
}

static gboolean serves_transfer(const Event *self, const WgJson *command)
{
    for (guint i = self->first; i < self->end; i++) {
        const WgRpgTransfer *transfer = &self->transfers[i];
        for (guint input = 0; input < WG_RPG_N_INPUTS; input++)
            if (transfer->setters[input] != NULL && transfer->setters[input]->command == command)
                return TRUE;
        if (transfer->command == command)
            return TRUE;
    }
    return wg_rpg_get_code(command) == WG_RPG_END;
}

/* Whether no portal is left, and the event neither shows nor does anything else. */
static gboolean is_spent(const Event *self)
{
    for (guint i = self->first; i < self->end; i++)
        if (wg_engine_find_kept(self->revision, i) != NULL)
            return FALSE;
    const WgJson *pages = wg_json_get(self->transfers[self->first].event, "pages");
    for (guint i = 0; i < wg_json_length(pages); i++) {
        const WgJson *image = wg_json_get(wg_json_at(pages, i), "image");
        const WgJson *list = wg_json_get(wg_json_at(pages, i), "list");
        if (wg_json_get_string(image, "characterName") != NULL ||
            wg_json_to_int(wg_json_get(image, "tileId"), 0) != 0)
            return FALSE;
        for (guint j = 0; j < wg_json_length(list); j++)
            if (!serves_transfer(self, wg_json_at(list, j)))
                return FALSE;
    }
    return TRUE;
}

static void carry_along(const Event *self, guint index, WgPoint cell)
{
    const WgPortal *portal = wg_engine_find_kept(self->revision, index);
    if (wg_point_equal(portal->at, cell))
        return;
    WgPoint land = portal->scripted ? wg_rpg_transfer_find_landing(&self->transfers[index], cell)
                                    : portal->land;
    wg_revision_warn(self->revision, portal, _("it moves too, since it is in the same event."));
    wg_revision_redirect(self->revision, portal->id, cell, portal->to, land);
}

static void update_event(const Event *self)
{
    const WgJson *event = self->transfers[self->first].event;
    if (is_spent(self)) {
        wg_json_patch_replace_text(self->patch, event, "null");
        return;
    }
    WgPoint cell = find_cell(self, wg_json_get_cell(event));
    if (!cell.known)
        return;
    wg_json_patch_set_int(self->patch, wg_json_get(event, "x"), cell.x);
    wg_json_patch_set_int(self->patch, wg_json_get(event, "y"), cell.y);
    for (guint i = self->first; i < self->end; i++) {
        const WgRpgTransfer *transfer = &self->transfers[i];
        if (wg_engine_find_kept(self->revision, i) == NULL) {
            wg_json_patch_remove(self->patch, transfer->list, transfer->command);
            continue;
        }
        carry_along(self, i, cell);
        const WgPortal *portal = wg_engine_find_kept(self->revision, i);
        if (!portal->scripted)
            retarget(self, transfer, portal);
    }
}

/* An event's id is its index, and the game has none at 0. */
static void add_events(WgPatches *patches, const WgEngineFile *file, const GPtrArray *portals)
{
    const WgJson *events = wg_json_get(file->root, "events");
    const char *newline = file->input.text->n_lines > 1 ? wg_text_newline(file->input.text) : "";
    g_autoptr(GString) text = g_string_new(NULL);
    guint id = MAX(1, wg_json_length(events));
    if (wg_json_length(events) == 0)
        g_string_printf(text, "%snull", newline);
    for (guint i = 0; i < portals->len; i++, id++) {
        const WgPortal *portal = portals->pdata[i];
        if (text->len > 0)
            g_string_append_printf(text, ",%s", newline);
        g_string_append_printf(text, NEW_EVENT, id, id, portal->to, portal->land.x, portal->land.y,
                               portal->kind == WG_PORTAL_BORDER, portal->at.x, portal->at.y);
    }
    wg_json_patch_append_text(wg_patches_get(patches, file), events, text->str);
}

static void add_portals(const WgRpgProject *project, WgRevision *revision, WgPatches *patches)
{
    g_autoptr(GHashTable) added =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < revision->after->portals->length; i++) {
        WgPortal *portal = revision->after->portals->records[i];
        if (!wg_engine_is_added(revision, portal))
            continue;
        WgEngineFile *file = g_hash_table_lookup(project->maps, portal->from);
        const WgJson *events = file != NULL ? wg_json_get(file->root, "events") : NULL;
        if (events == NULL || events->type != WG_JSON_ARRAY) {
            wg_revision_refuse(revision, portal, _("its map's file is missing or damaged"));
            continue;
        }
        if (!g_hash_table_contains(added, file))
            g_hash_table_insert(added, file, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(added, file), portal);
    }
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, added);
    for (gpointer file = NULL, portals = NULL; g_hash_table_iter_next(&iter, &file, &portals);)
        add_events(patches, file, portals);
}

gboolean wg_rpg_update(const WgReading *reading, WgRevision *revision, GError **error)
{
    const WgRpgProject *project = reading->parsed;
    const WgRpgTransfer *transfers = (const WgRpgTransfer *)(gpointer)project->transfers->data;
    g_autoptr(WgPatches) patches = wg_patches_new();
    for (guint first = 0, end = 0; first < project->transfers->len; first = end) {
        while (end < project->transfers->len && transfers[end].event == transfers[first].event)
            end++;
        update_event(&(Event){.revision = revision,
                              .transfers = transfers,
                              .first = first,
                              .end = end,
                              .patch = wg_patches_get(patches, transfers[first].file)});
    }
    add_portals(project, revision, patches);
    return wg_patches_finish(patches, revision, error);
}
