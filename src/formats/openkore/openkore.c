/* OpenKore's portals.txt: "town 10 20 field 30 40", with names and grids in files nearby. */
#include "base/path.h"
#include "formats/core/lines.h"
#include "world/edit.h"

#include <string.h>

#define FOLDERS_ABOVE 3
#define SCRIPT "script"

/* A link's six words, then the fare and dialogue. */
static const char LINK_PATTERN[] =
    "^\\s*([^\\s#]+)\\s+([-+]?\\d+)\\s+([-+]?\\d+)\\s+([^\\s#]+)\\s+([-+]?\\d+)\\s+([-+]?\\d+)"
    "((?:\\s+[^\\s#]+)*)\\s*(?:#.*)?$";

static GMatchInfo *match_link(const char *line)
{
    static GRegex *regex;
    return wg_line_match(&regex, LINK_PATTERN, line);
}

static void set_script(WgPortal *portal, const char *script)
{
    g_autofree char *words = g_strstrip(g_strdup(script != NULL ? script : ""));
    if (*words == '\0')
        return;
    portal->kind = WG_PORTAL_TELEPORT;
    wg_extra_add(&portal->extra, SCRIPT, wg_json_new_string(words));
}

static gpointer read_line(const char *line)
{
    g_autoptr(GMatchInfo) match = match_link(line);
    WgPortal *portal = match != NULL ? wg_link_read(match) : NULL;
    g_autofree char *script = portal != NULL ? g_match_info_fetch(match, WG_LINK_WORDS + 1) : NULL;
    if (portal != NULL)
        set_script(portal, script);
    return portal;
}

static char *spell(gconstpointer record, const char *line)
{
    if (((const WgRecord *)record)->type == &wg_map_type)
        return NULL;
    const WgPortal *portal = record;
    g_autoptr(GMatchInfo) match = match_link(line != NULL ? line : "a 0 0 b 0 0");
    g_autofree char *old_script = g_strstrip(g_match_info_fetch(match, WG_LINK_WORDS + 1));
    const char *script = wg_extra_get_text(portal->extra, SCRIPT);
    g_autofree char *tail = script != NULL ? g_strconcat(" ", script, NULL) : g_strdup("");
    return wg_link_spell(
        match, portal, g_str_equal(old_script, script != NULL ? script : "") ? NULL : tail, strcmp);
}

static const WgLineSyntax SYNTAX = {"#", read_line, spell};

static gboolean recognize(const WgInput *input)
{
    g_autofree char *name = g_path_get_basename(input->path);
    return wg_lines_hold_record(&SYNTAX, input->text) ||
           g_ascii_strcasecmp(name, "portals.txt") == 0;
}

static void read_name(WgWorld *draft, const WgText *text, guint index, GPtrArray *warnings)
{
    gsize offset = 0;
    g_autofree char *line = g_strchug(wg_text_dup_line(text, index, &offset));
    if (*line == '\0' || *line == '#' || g_str_has_prefix(line, "//"))
        return;
    g_auto(GStrv) parts = g_strsplit(line, "#", 3);
    if (parts[1] == NULL) {
        wg_text_warn(text, offset, warnings, _("skipped this line: expected map.rsw#Name#"));
        return;
    }
    char *id = g_strchomp(parts[0]);
    if (wg_path_has_extension(id, ".rsw"))
        id[strlen(id) - strlen(".rsw")] = '\0';
    if (wg_world_map(draft, id) != NULL)
        wg_text_set(&wg_edit_map(draft, id)->name, g_strstrip(parts[1]));
}

static void read_names(WgReading *reading)
{
    WgWorld *draft = reading->world;
    GPtrArray *warnings = reading->warnings;
    g_autofree char *path = wg_world_resolve_path(draft, "maps.txt");
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = wg_file_set_read(reading->files, path, &error);
    g_autoptr(WgText) text =
        bytes != NULL ? wg_encoding_decode(path, bytes, &reading->options, &error) : NULL;
    if (text == NULL && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        wg_warn(warnings, _("%s; the maps have no names"), error->message);
    for (guint i = 0; text != NULL && i < text->n_lines; i++)
        read_name(draft, text, i, warnings);
    wg_encoding_say_assumption(text, draft, reading->doubts);
}

/* Those named "fields", nearest first. */
static GPtrArray *find_grid_folders(const WgWorld *world, WgFileSet *files)
{
    GPtrArray *folders = wg_strings_new();
    g_autoptr(GString) way = g_string_new("fields");
    for (int up = 0; up <= FOLDERS_ABOVE; up++) {
        g_autofree char *path = wg_world_resolve_path(world, way->str);
        if (wg_file_set_probe(files, path) == WG_FILE_FOLDER)
            g_ptr_array_add(folders, g_steal_pointer(&path));
        g_string_prepend(way, "../");
    }
    return folders;
}

/* The relative path of the nearest grid for a map, or NULL. */
static char *find_grid(const WgWorld *world, WgFileSet *files, const GPtrArray *folders,
                       const char *id)
{
    g_autofree char *name = g_strconcat(id, ".fld2.gz", NULL);
    for (guint i = 0; i < folders->len && strpbrk(id, "/\\") == NULL; i++) {
        g_autofree char *path = g_build_filename(folders->pdata[i], name, NULL);
        if (wg_file_set_probe(files, path) != WG_FILE_MISSING)
            return wg_world_refer_to(world, path);
    }
    return NULL;
}

static void attach_grids(WgWorld *draft, WgFileSet *files, const WgText *text, GPtrArray *warnings)
{
    g_autoptr(GPtrArray) folders = find_grid_folders(draft, files);
    g_autoptr(GPtrArray) without = g_ptr_array_new();
    for (guint i = 0; i < draft->maps->length; i++) {
        WgMap *map = draft->maps->records[i];
        map->grid = find_grid(draft, files, folders, map->id);
        if (map->grid == NULL)
            g_ptr_array_add(without, map->id);
    }
    if (without->len == 0 || without->len == draft->maps->length)
        return;
    g_autofree char *list = wg_strings_join(without, ", ", 50);
    wg_warn(warnings,
            ngettext("%s: %u map has no grid in “fields” and is taken as open ground: %s",
                     "%s: %u maps have no grid in “fields” and are taken as open ground: %s",
                     without->len),
            text->name, without->len, list);
}

static gboolean read_world(WgReading *reading, const WgReadOptions *options, GError **error)
{
    const WgText *text = reading->input.text;
    const GPtrArray *records =
        wg_lines_read(&SYNTAX, reading, _("a map, x, y, a target map, x and y"), error);
    if (records == NULL)
        return FALSE;
    reading->world->y_up = TRUE;
    for (guint i = 0; i < records->len; i++) {
        if (records->pdata[i] == NULL)
            continue;
        if (!wg_reading_add_with_maps(reading, wg_record_copy(records->pdata[i]), error))
            return wg_text_locate_error(text, text->line_starts[i], error);
        wg_reading_note_origin(reading, reading->input.path, i + 1);
    }
    if (reading->world->portals->length == 0)
        return wg_text_fail(
            text, 0, error,
            _("there are no portals here: expected lines such as “town 10 20 field 30 40”"));
    read_names(reading);
    attach_grids(reading->world, reading->files, text, reading->warnings);
    return TRUE;
}

static WgMap *hold_map(const WgCapacity *capacity, const WgMap *map)
{
    return wg_map_new(map->id, NULL);
}

static WgPortal *hold_portal(const WgCapacity *capacity, const WgPortal *portal)
{
    WgPortal *held = wg_link_hold(portal);
    set_script(held, wg_extra_get_text(portal->extra, SCRIPT));
    return held;
}

static gboolean can_spell(gconstpointer record)
{
    if (((const WgRecord *)record)->type == &wg_portal_type)
        return wg_lines_can_spell(&SYNTAX, record);
    g_autoptr(WgPortal) portal = wg_portal_new(((const WgMap *)record)->id, "b");
    portal->at = portal->land = WG_POINT(0, 0);
    return wg_lines_can_spell(&SYNTAX, portal);
}

static gboolean write_world(const WgWriting *writing, GError **error)
{
    g_autofree char *text = wg_lines_spell(&SYNTAX, writing->world, "\n");
    wg_file_set_put_text(writing->files, writing->path, text);
    return TRUE;
}

static gboolean update(const WgReading *reading, WgRevision *revision, GError **error)
{
    return wg_revision_take_text(revision, &reading->input,
                                 wg_lines_update(&SYNTAX, reading, revision), error);
}

const WgFormat wg_format_openkore = {
    .name = "openkore",
    .title = N_("OpenKore portals.txt…"),
    .noun = N_("an OpenKore portals.txt"),
    .extensions = ".txt",
    .stem = "portals",
    .nearby_fields = (const char *const[]){"name", "grid", NULL},
    .recognize = recognize,
    .read = read_world,
    .write = write_world,
    .capacity =
        &(const WgCapacity){"openkore", hold_map, hold_portal, can_spell,
                            N_("An id cannot have spaces or #, and a script cannot have #"),
                            .needs_cell = TRUE, .needs_landing = TRUE, .implies_maps = TRUE},
    .update = update,
};
