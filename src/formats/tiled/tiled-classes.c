#include "formats/tiled/tiled-classes.h"

#include "base/path.h"

struct WgTiledProjects {
    WgTiledShelf *shelf;
    GPtrArray *doubts;
    GHashTable *by_folder; /* of WgTiledClasses */
};

WgTiledProjects *wg_tiled_projects_new(WgTiledShelf *shelf, GPtrArray *doubts)
{
    WgTiledProjects *self = g_new(WgTiledProjects, 1);
    *self = (WgTiledProjects){.shelf = shelf,
                              .doubts = doubts,
                              .by_folder =
                                  g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    return self;
}

void wg_tiled_projects_free(WgTiledProjects *self)
{
    g_hash_table_unref(self->by_folder);
    g_free(self);
}

/* Through a set of its own, or any new file in any folder above would change the source. */
static GPtrArray *list_projects(const char *folder)
{
    g_autoptr(WgFileSet) unwatched = wg_file_set_new();
    g_autoptr(GPtrArray) names = wg_file_set_list_folder(unwatched, folder);
    GPtrArray *found = wg_strings_new();
    for (guint i = 0; i < names->len; i++)
        if (wg_path_has_extension(names->pdata[i], ".tiled-project"))
            g_ptr_array_add(found, g_strdup(names->pdata[i]));
    return found;
}

static WgTiledClasses read_project(WgTiledProjects *self, const char *folder,
                                   const GPtrArray *names)
{
    g_autofree char *path = g_build_filename(folder, names->pdata[0], NULL);
    g_autofree char *list = wg_path_join_names(names, 10);
    if (names->len > 1)
        wg_doubts_add(self->doubts, (WgOrigin){.path = path}, NULL,
                      _("classes take their defaults from the first of these Tiled projects: %s"),
                      list);
    g_autoptr(GError) error = NULL;
    WgTiledNode project = wg_tiled_shelf_load(self->shelf, folder, names->pdata[0], &error);
    WgTiledClasses classes = {.types = {project.file, wg_json_get(project.json, "propertyTypes")}};
    const char *older = wg_tiled_get_text(project.json, "objectTypesFile");
    if (older != NULL)
        classes.object_types = wg_tiled_shelf_load(self->shelf, folder, older, &error);
    if (error != NULL)
        wg_doubts_add(self->doubts, (WgOrigin){.path = path}, NULL,
                      _("the defaults of classes cannot be read (%s)"), error->message);
    return classes;
}

const WgTiledClasses *wg_tiled_projects_find(WgTiledProjects *self, const char *folder)
{
    WgTiledClasses *classes = g_hash_table_lookup(self->by_folder, folder);
    if (classes != NULL)
        return classes;
    classes = g_new0(WgTiledClasses, 1);
    g_hash_table_insert(self->by_folder, g_strdup(folder), classes);
    g_autoptr(GPtrArray) names = list_projects(folder);
    g_autofree char *parent = g_path_get_dirname(folder);
    *classes =
        names->len > 0 ? read_project(self, folder, names) : *wg_tiled_projects_find(self, parent);
    return classes;
}

static gboolean allows(const WgJson *type, const char *use)
{
    const WgJson *uses = wg_json_get(type, "useAs");
    for (guint i = 0; i < wg_json_length(uses); i++)
        if (g_strcmp0(wg_json_at(uses, i)->text, use) == 0)
            return TRUE;
    return uses == NULL || use == NULL;
}

static WgTiledNode find_members(WgTiledNode types, const char *name, const char *use,
                                const char *key)
{
    for (guint i = 0; name != NULL && i < wg_json_length(types.json); i++) {
        const WgJson *type = wg_json_at(types.json, i);
        if (g_strcmp0(wg_tiled_get_text(type, "name"), name) == 0 && allows(type, use))
            return (WgTiledNode){types.file, wg_json_get(type, key)};
    }
    return (WgTiledNode){0};
}

WgTiledNode wg_tiled_classes_find(const WgTiledClasses *self, const char *name, const char *use)
{
    WgTiledNode members = find_members(self->types, name, use, "members");
    if (members.json != NULL || g_strcmp0(use, "object") != 0)
        return members;
    return find_members(self->object_types, name, use, "properties");
}
