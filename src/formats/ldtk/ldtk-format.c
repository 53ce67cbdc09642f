/* LDtk projects: levels, the edges where they touch, and references between their entities. */
#include "base/path.h"
#include "formats/engine/engine.h"
#include "formats/ldtk/ldtk-choices.h"
#include "formats/ldtk/ldtk-levels.h"
#include "formats/ldtk/ldtk-links.h"
#include "formats/ldtk/ldtk-update.h"

/* Which of several projects is meant cannot be told. */
static char *find_in_folder(WgFileSet *files, const char *folder)
{
    g_autoptr(GPtrArray) names = wg_file_set_list_folder(files, folder);
    const char *found = NULL;
    for (guint i = 0; i < names->len; i++) {
        if (!wg_path_has_extension(names->pdata[i], ".ldtk"))
            continue;
        if (found != NULL)
            return NULL;
        found = names->pdata[i];
    }
    return found != NULL ? g_build_filename(folder, found, NULL) : NULL;
}

/* Levels in files of their own are in a folder that is named as the project is. */
static char *find_root(WgFileSet *files, const char *path, WgReadOptions *options)
{
    if (wg_file_set_probe(files, path) == WG_FILE_FOLDER)
        return find_in_folder(files, path);
    if (!wg_path_has_extension(path, ".ldtkl"))
        return wg_path_has_extension(path, ".ldtk") ? g_strdup(path) : NULL;
    g_autofree char *folder = wg_path_folder(path);
    g_autofree char *project = g_strconcat(folder, ".ldtk", NULL);
    return wg_file_set_probe(files, project) == WG_FILE_PLAIN ? g_steal_pointer(&project) : NULL;
}

static void free_project(gpointer data)
{
    WgLdtk *self = data;
    g_array_unref(self->links);
    g_hash_table_unref(self->entities);
    g_ptr_array_unref(self->levels);
    g_ptr_array_unref(self->level_files);
    wg_engine_file_free(self->file);
    g_free(self->walls);
    g_free(self);
}

static gboolean read_world(WgReading *reading, const WgReadOptions *options, GError **error)
{
    WgEngineFile *file =
        wg_engine_file_read(reading->files, reading->input.path, WG_JSON_OBJECT, error);
    if (file == NULL)
        return FALSE;
    WgLdtk *self = g_new(WgLdtk, 1);
    *self = (WgLdtk){
        .file = file,
        .level_files = g_ptr_array_new_with_free_func((GDestroyNotify)wg_engine_file_free),
        .levels = g_ptr_array_new_with_free_func(wg_ldtk_level_free),
        .entities = g_hash_table_new(g_str_hash, g_str_equal),
        .links = g_array_new(FALSE, FALSE, sizeof(WgLdtkLink)),
    };
    reading->parsed = self;
    reading->free_parsed = free_project;
    return wg_ldtk_choose(self, reading, error) && wg_ldtk_read_levels(self, reading, error) &&
           wg_ldtk_read_edges(self, reading, error) && wg_ldtk_read_links(self, reading, error) &&
           wg_engine_finish(reading, _("touching levels and references between levels"), error);
}

const WgFormat wg_format_ldtk = {
    .name = "ldtk",
    .noun = N_("an LDtk project"),
    .extensions = ".ldtk",
    .unseen = N_("Waygate does not see doors that an LDtk game links by name or in code, nor "
                 "teleporters within a level, and walks a side view as if from above."),
    .has_settings = TRUE,
    .find_root = find_root,
    .read = read_world,
    .capacity = &wg_ldtk_capacity,
    .update = wg_ldtk_update,
};
