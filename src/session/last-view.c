#include "session/last-view.h"

#include "base/json-reader.h"
#include "world/lookup.h"
#include "world/record-json.h"

#include <glib/gstdio.h>
#include <math.h>

#define GROUP "View"

char *wg_last_view_capture(const WgViewParts *parts)
{
    const WgProfile *profile = wg_routing_get_profile(parts->routing);
    const WgMap *inside = wg_viewpoint_get_inside(parts->viewpoint);
    const WgCamera *camera = wg_viewpoint_get_camera(parts->viewpoint);
    g_autoptr(WgView) view = wg_record_new(&wg_view_type);
    wg_routing_store(parts->routing, view);
    view->on_foot = wg_routing_is_on_foot(parts->routing);
    wg_text_set(&view->profile, profile != NULL ? profile->name : NULL);
    view->maps = inside != NULL ? g_strdupv((char *[]){inside->id, NULL}) : NULL;
    wg_view_copy_question(view, wg_colouring_get_question(parts->colouring));
    view->style = wg_viewpoint_get_style(parts->viewpoint);
    wg_view_filter_store(parts->filter, view);

    g_autoptr(WgJson) json = wg_record_to_json(view);
    g_autofree char *record = wg_json_to_text(json);
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_set_string(file, GROUP, "Record", record);
    g_key_file_set_string(file, GROUP, "Drawer", wg_viewpoint_get_drawer_page(parts->viewpoint));
    g_key_file_set_double(file, GROUP, "X", camera->centre.x);
    g_key_file_set_double(file, GROUP, "Y", camera->centre.y);
    g_key_file_set_double(file, GROUP, "Zoom", camera->zoom);
    return g_key_file_to_data(file, NULL, NULL);
}

static WgView *read_record(GKeyFile *file)
{
    g_autofree char *record = g_key_file_get_string(file, GROUP, "Record", NULL);
    if (record == NULL)
        return NULL;
    g_autoptr(WgText) text = wg_text_new(GROUP, record);
    g_autoptr(WgJson) json = wg_json_read(text, WG_JSON_STRICT, NULL);
    return json != NULL ? wg_record_from_json(&wg_view_type, json, text, NULL) : NULL;
}

static void restore_route(WgRouting *routing, const WgWorld *world, const WgView *view)
{
    WgRouteEnds ends = {.via = view->via};
    if (wg_world_map(world, view->from) != NULL) {
        ends.from = view->from;
        ends.at = view->at;
    }
    if (wg_world_map(world, view->to) != NULL) {
        ends.to = view->to;
        ends.to_at = view->to_at;
    }
    if (wg_list_find(world->profiles, view->profile) != NULL)
        wg_routing_set_profile(routing, view->profile);
    wg_routing_set_on_foot(routing, view->on_foot);
    wg_routing_set_ends(routing, &ends);
}

static void restore_colouring(WgColouring *colouring, const WgWorld *world, const WgView *view)
{
    if (view->colouring_map != NULL && wg_world_map(world, view->colouring_map) == NULL)
        return;
    if (view->colouring == WG_COLOUR_BY_NEAREST) {
        g_autoptr(GPtrArray) tags = wg_world_list_tags(world);
        if (view->colouring_tag == NULL ||
            !g_ptr_array_find_with_equal_func(tags, view->colouring_tag, g_str_equal, NULL))
            return;
    }
    wg_colouring_ask(colouring, view);
}

static void restore_viewpoint(WgViewpoint *viewpoint, GKeyFile *file)
{
    g_autofree char *drawer = g_key_file_get_string(file, GROUP, "Drawer", NULL);
    WgCamera camera = {
        .centre.x = g_key_file_get_double(file, GROUP, "X", NULL),
        .centre.y = g_key_file_get_double(file, GROUP, "Y", NULL),
        .zoom = g_key_file_get_double(file, GROUP, "Zoom", NULL),
    };
    if (isfinite(camera.centre.x + camera.centre.y + camera.zoom) && camera.zoom > 0)
        wg_viewpoint_set_camera(viewpoint, &camera);
    if (drawer != NULL)
        wg_viewpoint_open_drawer(viewpoint, drawer);
}

void wg_last_view_restore(const WgViewParts *parts, const char *text)
{
    const WgWorld *world = wg_document_get_world(wg_routing_get_document(parts->routing));
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_load_from_data(file, text, strlen(text), G_KEY_FILE_NONE, NULL);
    g_autoptr(WgView) view = read_record(file);
    if (view == NULL)
        return;
    if (wg_world_map(world, view->around) == NULL)
        wg_text_set(&view->around, NULL);
    if (wg_world_map(world, view->from) == NULL || wg_world_map(world, view->to) == NULL)
        view->route_only = FALSE;
    restore_route(parts->routing, world, view);
    restore_colouring(parts->colouring, world, view);
    wg_view_filter_restore(parts->filter, view);
    wg_viewpoint_set_style(parts->viewpoint, view->style);
    restore_viewpoint(parts->viewpoint, file);
    if (view->maps != NULL && wg_world_map(world, view->maps[0]) != NULL)
        wg_viewpoint_look_inside(parts->viewpoint, view->maps[0]);
}

static char *dup_kept_path(const char *path)
{
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA1, path, -1);
    return g_build_filename(g_get_user_state_dir(), "waygate", "views", name, NULL);
}

char *wg_last_view_load(const char *path)
{
    g_autofree char *kept = dup_kept_path(path);
    char *text = NULL;
    g_file_get_contents(kept, &text, NULL, NULL);
    return text;
}

typedef struct {
    char *kept;
    char *text;
    WgJob *own_slot; /* it outlives the session */
} Keeping;

/* Each call adds at most one, so it is enough to take one away. */
static void forget_oldest(const char *folder, const char *newest)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    g_autofree char *oldest = NULL;
    gint64 oldest_time = G_MAXINT64;
    guint n_others = 0;
    for (const char *name = NULL; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        GStatBuf status;
        if (g_str_equal(path, newest) || g_stat(path, &status) != 0)
            continue;
        n_others++;
        if (status.st_mtime < oldest_time) {
            oldest_time = status.st_mtime;
            wg_text_set(&oldest, path);
        }
    }
    if (n_others >= WG_MOST_LAST_VIEWS)
        g_remove(oldest);
}

static gboolean keep_work(gpointer data, WgProgress *progress, GError **error)
{
    static GMutex mutex;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    const Keeping *keeping = data;
    g_autofree char *folder = g_path_get_dirname(keeping->kept);
    g_mkdir_with_parents(folder, 0700);
    forget_oldest(folder, keeping->kept);
    return g_file_set_contents(keeping->kept, keeping->text, -1, error);
}

/* The window has gone by now, and a view is no work of the user's. */
static void keep_done(gpointer owner, gpointer data, const GError *error)
{
    if (error != NULL)
        g_printerr("%s\n", error->message);
}

static void free_keeping(gpointer data)
{
    Keeping *keeping = data;
    g_free(keeping->kept);
    g_free(keeping->text);
    g_free(keeping);
}

void wg_last_view_keep(const char *path, const char *text)
{
    static const WgJobKind kind = {.work = keep_work, .done = keep_done, .free_data = free_keeping};
    Keeping *keeping = g_new(Keeping, 1);
    *keeping = (Keeping){.kept = dup_kept_path(path), .text = g_strdup(text)};
    wg_job_start(&keeping->own_slot, &kind, NULL, keeping);
}
