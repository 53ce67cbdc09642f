/* Opening and saving a project together with its painted grids. */
#include "project/project.h"
#include "support/editing.h"
#include "support/scratch.h"

#include <glib/gstdio.h>

#define GRID "saltmarsh.grids/1001.map"
#define OTHER_GRID "type octile\nheight 1\nwidth 2\nmap\n.@\n"

static const char *beside(const WgProject *project, const char *name)
{
    g_autofree char *path = wg_world_resolve_path(project->world, name);
    return g_intern_string(path);
}

static void overwrite(const char *path, const char *text)
{
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

/* Returns it with a map disabled. */
static WgWorld *open_sample(WgProject *project)
{
    g_assert_true(wg_project_open(project, scratch_copy_sample(), NULL, NULL));
    WgWorld *draft = wg_record_copy(project->world);
    wg_edit_map(draft, "2001")->enabled = FALSE;
    return draft;
}

static gboolean save(WgProject *project, const WgWorld *world, GError **error)
{
    WgFileSet *files = wg_project_save(world, project->path, project->files, error);
    if (files == NULL)
        return FALSE;
    wg_file_set_unref(project->files);
    project->files = files;
    return TRUE;
}

/* Painted grids are equal only if they are the same one, so their cells are compared. */
static void assert_saved(const char *path, const WgWorld *world)
{
    g_autoptr(WgWorld) saved = load_world(path);
    g_assert_cmpuint(saved->maps->length, ==, world->maps->length);
    for (guint i = 0; i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        const WgMap *twin = saved->maps->records[i];
        g_assert_cmpstr(spell_record(twin), ==, spell_record(map));
        if (map->painted != NULL)
            g_assert_cmpstr(spell_grid(twin->painted), ==, spell_grid(map->painted));
    }
}

static void test_a_changed_grid_is_not_put_back(void)
{
    g_autoptr(GError) error = NULL;
    g_auto(WgProject) project = {0};
    g_autoptr(WgWorld) draft = open_sample(&project);
    g_autofree char *before = read_text(project.path);
    overwrite(beside(&project, GRID), OTHER_GRID);
    g_assert_false(save(&project, draft, &error));
    g_assert_error(error, WG_ERROR, WG_ERROR_CONFLICT);
    assert_contains(error->message, GRID ": Another program has changed");
    g_autofree char *after = read_text(project.path);
    g_autofree char *grid = read_text(beside(&project, GRID));
    g_assert_cmpstr(after, ==, before);
    g_assert_cmpstr(grid, ==, OTHER_GRID);

    g_autoptr(WgFileSet) forced = wg_project_save(draft, project.path, NULL, NULL);
    g_assert_nonnull(forced);
    assert_saved(project.path, draft);
}

static void test_each_save_is_checked_against_the_last(void)
{
    g_autoptr(GError) error = NULL;
    g_auto(WgProject) project = {0};
    g_autoptr(WgWorld) draft = open_sample(&project);
    g_assert_true(save(&project, draft, NULL));
    g_assert_true(save(&project, project.world, NULL));
    overwrite(project.path, "{}");
    g_assert_false(save(&project, draft, &error));
    assert_failed(error, "saltmarsh.waygate: Another program");

    g_autoptr(WgFileSet) elsewhere =
        wg_project_save(draft, scratch_path("copy/w.waygate"), project.files, NULL);
    g_assert_true(wg_file_set_has(elsewhere, scratch_path("copy/w.grids/1001.map")));
    g_assert_false(wg_file_set_has(elsewhere, project.path));
}

static void test_deleted_files_are_written_again(void)
{
    g_auto(WgProject) project = {0};
    g_autoptr(WgWorld) draft = open_sample(&project);
    g_assert_no_errno(g_unlink(project.path));
    g_assert_no_errno(g_unlink(beside(&project, GRID)));
    g_assert_true(save(&project, draft, NULL));
    assert_saved(project.path, draft);
}

static void test_a_grid_goes_with_its_map(void)
{
    g_auto(WgProject) project = {0};
    g_autoptr(WgWorld) draft = open_sample(&project);
    const char *stranger = beside(&project, "saltmarsh.grids/9.map");
    overwrite(stranger, OTHER_GRID);
    delete_map(draft, "1001");
    delete_map(draft, "3001");
    set_field(draft, wg_world_map(draft, "1002"), "grid", "saltmarsh.grids/3001.map");
    g_assert_true(save(&project, draft, NULL));
    g_assert_cmpint(wg_file_kind(beside(&project, GRID)), ==, WG_FILE_MISSING);
    g_assert_cmpint(wg_file_kind(stranger), ==, WG_FILE_PLAIN);
    g_autoptr(GPtrArray) attached = wg_project_list_attached_grids(draft);
    g_assert_cmpuint(attached->len, ==, 1);
    g_assert_cmpstr(attached->pdata[0], ==, beside(&project, "saltmarsh.grids/3001.map"));
    g_assert_cmpint(wg_file_kind(attached->pdata[0]), ==, WG_FILE_PLAIN);

    g_assert_true(save(&project, project.world, NULL));
    assert_saved(project.path, project.world);
}

static void test_a_damaged_grid_is_never_deleted(void)
{
    g_auto(WgProject) first = {0};
    g_auto(WgProject) project = {0};
    wg_record_unref(open_sample(&first));
    overwrite(beside(&first, GRID), "<<<<<<< HEAD\n");
    g_assert_true(wg_project_open(&project, first.path, NULL, NULL));
    g_autoptr(WgWorld) draft = wg_record_copy(project.world);
    delete_map(draft, "1001");
    g_assert_true(save(&project, draft, NULL));
    g_assert_cmpint(wg_file_kind(beside(&project, GRID)), ==, WG_FILE_PLAIN);
}

static void test_no_grid_is_written_without_the_project(void)
{
    g_autoptr(GError) error = NULL;
    g_auto(WgProject) project = {0};
    g_autoptr(WgWorld) draft = open_sample(&project);
    scratch_write("out/w.waygate/in-the-way", "");
    g_assert_null(wg_project_save(draft, scratch_path("out/w.waygate"), NULL, &error));
    assert_failed(error, "w.waygate: cannot be written");
    g_assert_cmpint(wg_file_kind(scratch_path("out/w.grids")), ==, WG_FILE_MISSING);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/project/a-changed-grid-is-not-put-back", test_a_changed_grid_is_not_put_back);
    add_test("/project/each-save-is-checked", test_each_save_is_checked_against_the_last);
    add_test("/project/deleted-files-are-written-again", test_deleted_files_are_written_again);
    add_test("/project/a-grid-goes-with-its-map", test_a_grid_goes_with_its_map);
    add_test("/project/a-damaged-grid-is-never-deleted", test_a_damaged_grid_is_never_deleted);
    add_test("/project/grids-and-project-are-one-commit",
             test_no_grid_is_written_without_the_project);
    return g_test_run();
}
