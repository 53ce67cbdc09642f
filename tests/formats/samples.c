#include "samples.h"

#include "formats/core/holding.h"
#include "support/editing.h"
#include "support/scratch.h"
#include "world/record-json.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gstdio.h>

const Sample SAMPLES[] = {
    {"table.json"},
    {"table.lua"},
    {"portals.csv"},
    {"portals.csv", "maps.csv"},
    {"named.csv"},
    {"named.csv", "maps.csv"},
    {"packed.csv"},
    {"teleporters.csv"},
    {"teleporters.csv", "maps.csv"},
    {"links.mir", NULL, ";"},
    {"portals.txt", NULL, "#"},
    {NULL},
};

const char *copy_sample(const char *name)
{
    g_autofree char *path = g_build_filename(source_path("tests/data/samples"), name, NULL);
    return scratch_copy(path, name);
}

static void read_sample(WgReading *reading, const Sample *sample)
{
    g_autoptr(GError) error = NULL;
    WgReadOptions options = {.maps =
                                 sample->maps != NULL ? (char *)scratch_path(sample->maps) : NULL};
    wg_format_read(reading, scratch_path(sample->name), &options, &error);
    g_assert_no_error(error);
}

WgWorld *reopen_sample(const Sample *sample)
{
    g_auto(WgReading) reading = {0};
    read_sample(&reading, sample);
    return g_steal_pointer(&reading.world);
}

WgWorld *open_sample(const Sample *sample)
{
    g_test_message("%s with %s", sample->name, sample->maps != NULL ? sample->maps : "no maps");
    copy_sample(sample->name);
    if (sample->maps != NULL)
        copy_sample(sample->maps);
    return reopen_sample(sample);
}

WgSourceUpdate *plan_update(const WgWorld *project, const char *path, GError **error)
{
    g_autoptr(WgSync) sync = wg_sync_new();
    if (!wg_sync_read(sync, project, path, NULL, error))
        return NULL;
    if (!wg_sync_settle(sync, WG_PREFER_NEITHER, error))
        return NULL;
    return wg_sync_plan(sync, error) ? g_steal_pointer(&sync->update) : NULL;
}

void write_to_source(WgWorld **project)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = wg_source_dup_path(*project);
    g_autoptr(WgSourceUpdate) update = plan_update(*project, path, &error);
    if (update == NULL)
        g_error("%s\n%s\n%s", error->message, read_text(path), spell_record(*project));
    g_assert_true(wg_file_set_commit(update->files, NULL));
    wg_record_unref(*project);
    *project = wg_record_copy(update->project);
    g_autoptr(WgMerge) merge = wg_source_merge(*project, NULL);
    g_assert_true(wg_merge_is_empty(merge));
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

char *dup_spelled(gconstpointer record)
{
    g_autoptr(WgJson) json = wg_record_to_json(record);
    return wg_json_to_text(json);
}

char *list_held(const WgWorld *world, const Sample *sample)
{
    g_auto(WgReading) reading = {0};
    read_sample(&reading, sample);
    g_autoptr(WgWorld) held =
        wg_capacity_hold(reading.capacity, world, reading.world->synced, NULL, NULL);
    g_autoptr(GPtrArray) lines = wg_strings_new();
    for (guint i = 0; i < held->maps->length; i++)
        g_ptr_array_add(lines, dup_spelled(held->maps->records[i]));
    for (guint i = 0; i < held->portals->length; i++) {
        g_autofree char *portal = dup_spelled(held->portals->records[i]);
        g_ptr_array_add(lines, g_strdup(strchr(portal, ',')));
    }
    g_ptr_array_sort(lines, compare_lines);
    return wg_strings_join(lines, "\n", G_MAXUINT);
}

void complete_portals(WgWorld *draft)
{
    for (guint i = draft->portals->length; i > 0; i--) {
        WgPortal *portal = wg_edit_portal(draft, ((WgPortal *)draft->portals->records[i - 1])->id);
        portal->at = portal->at.known ? portal->at : WG_POINT(i, 1);
        portal->land = portal->land.known ? portal->land : WG_POINT(2, i);
        if (wg_world_map(draft, portal->from) == NULL || wg_world_map(draft, portal->to) == NULL)
            delete_portal(draft, portal->id);
    }
}

void suit_to_games(WgWorld *draft)
{
    for (guint i = 0; i < draft->maps->length; i++) {
        const WgMap *map = draft->maps->records[i];
        g_autofree char *id = g_strdelimit(g_strdup(map->id), ",-", '_');
        if (!g_str_equal(id, map->id))
            set_field(draft, map, "id", id);
        if (wg_world_map(draft, id)->name != NULL)
            g_strdelimit(wg_edit_map(draft, id)->name, "\" ", '|');
    }
    for (guint i = 0; i < draft->portals->length; i++) {
        WgPortal *portal = wg_edit_portal(draft, ((WgPortal *)draft->portals->records[i])->id);
        portal->at = WG_POINT(ABS(portal->at.x) % 1000, ABS(portal->at.y) % 1000);
        portal->land = WG_POINT(ABS(portal->land.x) % 1000, ABS(portal->land.y) % 1000);
    }
}

void write_workbook(const char *name, const char *rows)
{
    write_styled_workbook(name, rows, "", "");
}

void write_styled_workbook(const char *name, const char *rows, const char *styles,
                           const char *settings)
{
    const char *const parts[][4] = {
        {"_rels/.rels", "<r>", "<Relationship Type='/officeDocument' Target='w.xml'/>", "</r>"},
        {"w.xml", "<w><sheets><sheet name='P' id='1'/></sheets>", settings, "</w>"},
        {"_rels/w.xml.rels", "<r><Relationship Id='1' Target='p.xml'/>",
         "<Relationship Type='/styles' Target='s.xml'/>", "</r>"},
        {"s.xml", "<s>", styles, "</s>"},
        {"p.xml", "<p>", rows, "</p>"},
    };
    struct archive *zip = archive_write_new();
    archive_write_set_format_zip(zip);
    FILE *file = g_fopen(scratch_path(name), "wb");
    g_assert_cmpint(archive_write_open_FILE(zip, file), ==, ARCHIVE_OK);
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, parts[i][0]);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_write_header(zip, entry);
        for (gsize piece = 1; piece < G_N_ELEMENTS(parts[i]); piece++)
            archive_write_data(zip, parts[i][piece], strlen(parts[i][piece]));
        archive_entry_free(entry);
    }
    g_assert_cmpint(archive_write_free(zip), ==, ARCHIVE_OK);
    g_assert_no_errno(fclose(file));
}

const char *scratch_text(const char *name)
{
    g_autofree char *text = read_text(scratch_path(name));
    return g_intern_string(text);
}

const char *spell_reading(const char *name, const WgReadOptions *options)
{
    g_autoptr(GError) error = NULL;
    g_auto(WgReading) reading = {0};
    gboolean is_read = wg_format_read(&reading, scratch_path(name),
                                      options != NULL ? options : &(WgReadOptions){0}, &error);
    g_autoptr(GString) text = g_string_new(is_read ? spell_world(reading.world) : error->message);
    for (guint i = 0; is_read && i < reading.warnings->len; i++)
        g_string_append_printf(text, "\n%s", (const char *)reading.warnings->pdata[i]);
    remove_scratch_folder(text);
    return g_intern_string(text->str);
}

const char *spell_doubts_of(const char *name)
{
    g_auto(WgReading) reading = {0};
    g_assert_true(wg_format_read(&reading, scratch_path(name), NULL, NULL));
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < reading.doubts->len; i++)
        g_string_append_printf(text, "%s\n", ((const WgDoubt *)reading.doubts->pdata[i])->message);
    remove_scratch_folder(text);
    return g_intern_string(text->str);
}

const char *spell_doubts(const char *name, const WgReadOptions *options)
{
    g_auto(WgReading) reading = {0};
    wg_format_read(&reading, scratch_path(name), options, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < reading.doubts->len; i++) {
        g_autofree char *line = wg_doubt_describe(reading.doubts->pdata[i]);
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", line);
    }
    remove_scratch_folder(text);
    return g_intern_string(text->str);
}

WgWorld *load_as_fixed(const char *name)
{
    g_auto(WgReading) reading = {0};
    g_auto(WgReadOptions) options = {0};
    wg_format_read(&reading, scratch_path(name), NULL, NULL);
    g_assert_cmpuint(reading.doubts->len, >, 0);
    for (guint i = 0; i < reading.doubts->len; i++) {
        const WgFix *fix = &((const WgDoubt *)reading.doubts->pdata[i])->fix;
        g_assert_nonnull(fix->label);
        wg_read_options_set(&options, fix->option, fix->value);
    }
    g_assert_cmpstr(spell_doubts(name, &options), ==, "");
    WgWorld *world = wg_world_load(scratch_path(name), &options, NULL);
    g_assert_nonnull(world);
    return world;
}

const char *spell_file(const char *name, const char *text)
{
    scratch_write(name, text);
    return spell_reading(name, NULL);
}

const char *run_program(const char *program, const char *arguments)
{
    g_autofree char *path = g_find_program_in_path(program);
    if (path == NULL) {
        g_test_skip_printf("%s is not installed", program);
        return NULL;
    }
    g_autofree char *line = g_strjoin(" ", program, arguments, NULL);
    g_auto(GStrv) argv = NULL;
    g_autofree char *out = NULL;
    int status = 0;
    g_assert_no_errno(g_mkdir_with_parents(scratch_path("."), 0700));
    g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
    g_assert_true(g_spawn_sync(scratch_path("."), argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out,
                               NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    return g_intern_string(out);
}
