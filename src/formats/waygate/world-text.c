/* Maps and portals go to and from JSON one at a time. A tree of them all would take several times
 * the memory of the world, and outgrow the processor's caches. */
#include "formats/waygate/world-text.h"

#include "base/json-reader.h"
#include "world/record-json.h"
#include "world/version.h"

/* One of the long lists. */
typedef struct {
    const WgField *field;
    gpointer holder;
    int version;
    const WgText *text;
    GError **problem; /* the first bad record in any of them */
} Intake;

/* A bad record waits, because a newer version further down would explain it. */
static gboolean take_record(const WgJson *element, gpointer data, GError **error)
{
    const Intake *self = data;
    if (*self->problem != NULL ||
        wg_field_append_json(self->field, self->holder, element, self->version, self->text,
                             self->problem) ||
        !g_error_matches(*self->problem, WG_ERROR, WG_ERROR_LIMIT))
        return TRUE;
    g_propagate_error(error, g_steal_pointer(self->problem));
    return FALSE;
}

static gboolean check_version(const WgJson *root, const WgText *text, GError **error)
{
    const WgJson *member = wg_json_get(root, "waygate");
    if (member == NULL)
        return wg_text_fail(text, root->start, error,
                            _("this is not a Waygate world: it has no “waygate” version"));
    if (member->type == WG_JSON_NUMBER && g_ascii_strtod(member->text, NULL) > WG_FILE_VERSION)
        return wg_text_fail(text, member->start, error,
                            _("the file is of version %s, from a newer Waygate; this one reads "
                              "versions up to %d"),
                            member->text, WG_FILE_VERSION);
    return TRUE;
}

static void swap_lists(WgList **a, WgList **b)
{
    WgList *first = *a;
    *a = *b;
    *b = first;
}

/* Records are read by `version` as they come. If the file turns out to state another, they are
 * read again. */
static WgWorld *read_as(int version, const WgText *text, GError **error)
{
    g_autoptr(GError) problem = NULL;
    g_autoptr(WgWorld) own = wg_record_new(&wg_world_type);
    g_autoptr(WgSynced) synced = wg_record_new(&wg_synced_type);
    Intake intakes[] = {
        {wg_record_type_find(&wg_world_type, "maps"), own, version, text, &problem},
        {wg_record_type_find(&wg_world_type, "portals"), own, version, text, &problem},
        {wg_record_type_find(&wg_synced_type, "maps"), synced, version, text, &problem},
        {wg_record_type_find(&wg_synced_type, "portals"), synced, version, text, &problem}};
    WgJsonTap taps[G_N_ELEMENTS(intakes) + 1] = {{NULL}};
    for (gsize i = 0; i < G_N_ELEMENTS(intakes); i++)
        taps[i] = (WgJsonTap){intakes[i].holder == synced ? "synced" : NULL, intakes[i].field->name,
                              take_record, &intakes[i]};
    g_autoptr(WgJson) root = wg_json_read_tapped(text, WG_JSON_STRICT, taps, error);
    if (root == NULL || !check_version(root, text, error))
        return NULL;
    if (wg_world_json_version(root) != version)
        return read_as(wg_world_json_version(root), text, error);
    if (problem != NULL) {
        g_propagate_error(error, g_steal_pointer(&problem));
        return NULL;
    }
    WgWorld *world = wg_record_from_json(&wg_world_type, root, text, error);
    if (world == NULL)
        return NULL;
    swap_lists(&world->maps, &own->maps);
    swap_lists(&world->portals, &own->portals);
    if (world->synced != NULL) {
        swap_lists(&world->synced->maps, &synced->maps);
        swap_lists(&world->synced->portals, &synced->portals);
    }
    return world;
}

WgWorld *wg_world_from_text(const WgText *text, GError **error)
{
    /* How Waygate itself begins a file of version 2. */
    return read_as(g_str_has_prefix(text->data, "{\n  \"waygate\": 2") ? 2 : 1, text, error);
}

static void begin_line(GString *out, guint depth)
{
    g_string_append_c(out, '\n');
    for (guint i = 0; i < depth; i++)
        g_string_append(out, "  ");
}

/* In an object or, with a NULL `key`, an array. */
static void begin_child(GString *out, guint index, const char *key, guint depth)
{
    if (index > 0)
        g_string_append_c(out, ',');
    begin_line(out, depth);
    if (key != NULL) {
        wg_json_write_string(out, key);
        g_string_append(out, ": ");
    }
}

static void write_list(GString *out, const WgList *list, guint depth)
{
    g_string_append_c(out, '[');
    for (guint i = 0; i < list->length; i++) {
        g_autoptr(WgJson) json = wg_record_to_json(list->records[i]);
        begin_child(out, i, NULL, depth + 1);
        wg_json_write(out, json);
    }
    if (list->length > 0)
        begin_line(out, depth);
    g_string_append_c(out, ']');
}

static void write_lines(GString *out, char *const *lines, guint depth)
{
    g_string_append_c(out, '[');
    for (guint i = 0; lines[i] != NULL; i++) {
        begin_child(out, i, NULL, depth + 1);
        wg_json_write_string(out, lines[i]);
    }
    begin_line(out, depth);
    g_string_append_c(out, ']');
}

/* What a later version may have added looks like our own lists if it is a list of objects. */
static void write_unknown(GString *out, const WgJson *json, guint depth)
{
    const WgJson *first = wg_json_at(json, 0);
    if (json->type != WG_JSON_ARRAY || first == NULL || first->type != WG_JSON_OBJECT) {
        wg_json_write(out, json);
        return;
    }
    g_string_append_c(out, '[');
    for (guint i = 0; i < wg_json_length(json); i++) {
        begin_child(out, i, NULL, depth + 1);
        write_unknown(out, wg_json_at(json, i), depth + 1);
    }
    begin_line(out, depth);
    g_string_append_c(out, ']');
}

/* A member to a line, for the world and what it last synced. */
static void write_spread(GString *out, const WgRecord *record, guint depth)
{
    guint n_members = 0;
    g_string_append_c(out, '{');
    for (guint i = 0; i < record->type->n_fields; i++) {
        const WgField *field = &record->type->fields[i];
        if (!wg_field_is_written(field, record))
            continue;
        begin_child(out, n_members++, field->name, depth + 1);
        if (field->type == WG_FIELD_LIST) {
            write_list(out, WG_FIELD_VALUE(WgList *const, record, field), depth + 1);
        } else if (field->element == &wg_synced_type) {
            write_spread(out, WG_FIELD_VALUE(WgRecord *const, record, field), depth + 1);
        } else if (field->type == WG_FIELD_WORDS && (field->flags & WG_FIELD_LINES)) {
            write_lines(out, WG_FIELD_VALUE(char **const, record, field), depth + 1);
        } else {
            g_autoptr(WgJson) json = wg_field_to_json(field, record);
            wg_json_write(out, json);
        }
    }
    for (guint i = 0; i < wg_json_length(record->unknown); i++) {
        begin_child(out, n_members++, wg_json_at(record->unknown, i)->key, depth + 1);
        write_unknown(out, wg_json_at(record->unknown, i), depth + 1);
    }
    begin_line(out, depth);
    g_string_append_c(out, '}');
}

char *wg_world_file_to_text(const WgWorld *world)
{
    GString *out = g_string_new(NULL);
    int version = wg_record_version(world);
    g_autoptr(WgWorld) spelled = version > 1 ? wg_record_upgrade(world) : wg_record_ref(world);
    g_autoptr(WgWorld) numbered = wg_record_copy(spelled);
    numbered->version = version;
    write_spread(out, &numbered->record, 0);
    g_string_append_c(out, '\n');
    return g_string_free(out, FALSE);
}
