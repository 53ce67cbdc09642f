/* A libFuzzer harness for the reader that FUZZ_EXTENSION names. Whatever is read or pasted must
 * survive being saved as a project, and an update with no edit must change nothing. */
#include "bundle.h"
#include "cache.h"

#include "checks/check.h"
#include "formats/clipboard/clip.h"
#include "formats/clipboard/rows.h"
#include "formats/grids/grid-file.h"
#include "formats/sync/source.h"
#include "formats/waygate/world-file.h"
#include "world/edit.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdint.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Mutations of a zip file only ever fail its checksums, so the seeds are unpacked, and an input of
 * the form "name\ncontent\fname\ncontent" is packed here. Any other is taken as it is. */
static GBytes *pack_workbook(GBytes *input)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(input, &size);
    if (size < 2 || memcmp(data, "PK", 2) == 0)
        return g_bytes_ref(input);
    g_autofree char *text = g_strndup(data, size);
    g_auto(GStrv) parts = g_strsplit(text, "\f", 10);
    gsize room = 4 * size + 65536;
    char *zip = g_malloc(room);
    struct archive *archive = archive_write_new();
    archive_write_set_format_zip(archive);
    archive_write_zip_set_compression_store(archive);
    archive_write_open_memory(archive, zip, room, &size);
    for (guint i = 0; parts[i] != NULL; i++) {
        g_auto(GStrv) part = g_strsplit(parts[i], "\n", 2);
        if (g_strv_length(part) < 2 || *part[0] == '\0' || !g_str_is_ascii(part[0]))
            continue;
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, part[0]);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_write_header(archive, entry);
        archive_write_data(archive, part[1], strlen(part[1]));
        archive_entry_free(entry);
    }
    archive_write_free(archive);
    return g_bytes_new_take(zip, size);
}

static void check_saving(const WgWorld *world, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *saved = wg_world_file_to_text(world);
    g_auto(WgReading) again = {.files = wg_file_set_new()};
    wg_file_set_put_text(again.files, path, saved);
    wg_format_read(&again, path, &(WgReadOptions){.format = "waygate"}, &error);
    g_assert_no_error(error);
    g_assert_true(wg_record_equal(again.world, world));
}

static void check_updating(const WgReading *reading)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgMerge) merge = wg_merge_new(reading->world, reading, NULL, &error);
    g_assert_no_error(error);
    g_assert_true(wg_merge_is_empty(merge));
    if (reading->format->update == NULL)
        return;
    g_autoptr(WgSourceUpdate) update = wg_source_update_new(reading, merge, &error);
    g_assert_no_error(error);
    /* The input is itself a pending change, so only the bytes can tell. */
    g_autoptr(GPtrArray) paths = wg_file_set_list_paths(update->files);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GBytes) before = wg_file_set_peek(reading->files, paths->pdata[i]);
        g_autoptr(GBytes) after = wg_file_set_peek(update->files, paths->pdata[i]);
        g_assert_true(before == after);
    }
}

/* An input must not make the harness open the files that it names. */
static WgGrid *refuse_grid(WgFileSet *files, const char *path, GError **error)
{
    wg_fail(error, WG_ERROR_INVALID, "absent");
    return NULL;
}

/* Only a project has rules, waivers and repeated ids. */
static void check_checking(const WgWorld *world)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWalker) walker = wg_walker_new(refuse_grid, NULL);
    g_autoptr(GPtrArray) findings = wg_check(&(WgRouteContext){world, world->model, NULL, walker},
                                             NULL, &(WgCheckOptions){.legacy = TRUE}, &error);
    g_assert_no_error(error);
    for (guint i = 0; i < findings->len; i++)
        g_assert_true(g_utf8_validate(((const WgFinding *)findings->pdata[i])->message, -1, NULL));
}

static const char *format_of(const char *extension)
{
    static const char *const formats[][2] = {{"json", "mapconfig"},
                                             {"txt", "openkore"},
                                             {"tmx", "tiled"},
                                             {"tmj", "tiled"},
                                             {"world", "tiled"}};
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++)
        if (g_str_equal(extension, formats[i][0]))
            return formats[i][1];
    return extension;
}

static void read_world(const char *path, const char *extension, GBytes *input)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) content =
        g_str_equal(extension, "xlsx") ? pack_workbook(input) : g_bytes_ref(input);
    g_auto(WgReading) reading = {.files = wg_file_set_new()};
    wg_file_set_put(reading.files, path, content);
    /* Half of the inputs are left to be recognised. */
    WgReadOptions options = {
        .format = g_bytes_get_size(input) % 2 == 0 ? (char *)format_of(extension) : NULL};
    if (!wg_format_read(&reading, path, &options, &error)) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return;
    }
    check_saving(reading.world, path);
    if (reading.format == &wg_format_waygate)
        check_checking(reading.world);
    else
        check_updating(&reading);
}

/* The input is a bundle of the project's files. */
static void read_engine(const char *format, GBytes *input)
{
    const char *root = "/nowhere/game";
    g_autoptr(GError) error = NULL;
    g_autoptr(GHashTable) files = split_bundle(input);
    g_auto(WgReading) reading = {.files = wg_file_set_new()};
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, files);
    for (gpointer name = NULL, content = NULL; g_hash_table_iter_next(&iter, &name, &content);) {
        g_autofree char *path = g_build_filename(root, name, NULL);
        wg_file_set_put(reading.files, path, content);
    }
    wg_file_set_put_folder(reading.files, root);
    if (!wg_format_read(&reading, root, &(WgReadOptions){.format = (char *)format}, &error)) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return;
    }
    for (guint i = 0; i < reading.world->maps->length; i++) {
        const WgMap *map = reading.world->maps->records[i];
        if (map->grid == NULL)
            continue;
        g_autofree char *path = wg_world_resolve_path(reading.world, map->grid);
        g_autoptr(WgGrid) grid = wg_grid_read(reading.files, path, &error);
        g_assert_true((grid == NULL) == (error != NULL));
        g_clear_error(&error);
    }
    check_saving(reading.world, "/nowhere/game.waygate");
    check_updating(&reading);
}

/* As rows of `type`, or with NULL as a piece of a world. */
static void paste(const char *path, const char *text, const WgRecordType *type)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) draft = wg_world_new_beside(path);
    g_autoptr(WgSelection) pasted = wg_selection_new();
    wg_edit_add_map(draft, wg_map_new("1", "Town"), NULL);
    wg_edit_add_map(draft, wg_map_new("cave", NULL), NULL);
    wg_edit_add_portal(draft, wg_portal_new("1", "cave"), NULL);
    if (!(type != NULL ? wg_rows_paste(draft, type, text, pasted, &error)
                       : wg_clip_paste(draft, text, pasted, &error))) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return;
    }
    /* Painted grids are saved in files of their own. */
    for (guint i = 0; i < draft->maps->length; i++)
        g_clear_pointer(&((WgMap *)draft->maps->records[i])->painted, wg_grid_unref);
    check_saving(draft, path);
}

/* The clipboard holds only valid UTF-8. Rows also reach the parsers of typed fields. */
static void read_clipboard(const char *path, gboolean has_rows, const char *data, size_t size)
{
    g_autofree char *text = g_utf8_make_valid(size > 0 ? data : "", (gssize)size);
    paste(path, text, has_rows ? &wg_map_type : NULL);
    if (has_rows)
        paste(path, text, &wg_portal_type);
}

/* The list stands beside the seeds, so that it finds maps. Without a slash it finds nothing else.
 */
static void read_list_of_maps(GBytes *input)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(input, &size);
    g_autofree char *path = g_canonicalize_filename("tests/fuzz/seeds/input.world", NULL);
    if (size > 0 && memchr(data, '/', size) == NULL &&
        g_strstr_len(data, (gssize)size, "u002") == NULL)
        read_world(path, "world", input);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *extension = g_getenv("FUZZ_EXTENSION");
    g_autofree char *path = g_strconcat("/nowhere/input.", extension, NULL);
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    gboolean is_grid = g_str_equal(extension, "map") || g_str_equal(extension, "fld2");
    if (is_grid || g_str_equal(extension, "tmx") || g_str_equal(extension, "tmj")) {
        g_autoptr(GError) error = NULL;
        g_autoptr(WgFileSet) files = wg_file_set_new();
        wg_file_set_put(files, path, input);
        g_autoptr(WgGrid) grid = wg_grid_read(files, path, &error);
        g_assert_true((grid == NULL) == (error != NULL));
    }
    if (g_str_equal(extension, "clip") || g_str_equal(extension, "rows"))
        read_clipboard(path, g_str_equal(extension, "rows"), (const char *)data, size);
    else if (g_str_equal(extension, "cache"))
        read_cache(data, size);
    else if (g_str_equal(extension, "world"))
        read_list_of_maps(input);
    else if (g_strv_contains((const char *[]){"rpgmaker", "porymap", "athena", NULL}, extension))
        read_engine(extension, input);
    else if (!is_grid)
        read_world(path, extension, input);
    return 0;
}
