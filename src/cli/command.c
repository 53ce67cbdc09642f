#include "cli/command.h"

#include "base/program.h"
#include "formats/grids/grid-file.h"
#include "world/edit.h"
#include "world/field-text.h"
#include "world/lookup.h"
#include "world/record-json.h"
#include "world/weight-text.h"

#include <stdio.h>

#define PROGRESS_DELAY (300 * G_TIME_SPAN_MILLISECOND)
#define PROGRESS_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

void wg_print(const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    fputs(text, stdout);
}

void wg_print_json(const WgJson *json)
{
    g_autofree char *text = wg_json_to_text(json);
    puts(text);
}

void wg_print_notice(const char *message)
{
    fprintf(stderr, "%s\n", message);
}

void wg_print_warnings(const GPtrArray *warnings)
{
    for (guint i = 0; i < warnings->len; i++)
        wg_print_notice(warnings->pdata[i]);
}

void wg_print_doubts(const GPtrArray *doubts)
{
    for (guint i = 0; doubts != NULL && i < doubts->len; i++) {
        g_autofree char *message = wg_doubt_describe(doubts->pdata[i]);
        wg_print_notice(message);
    }
}

/* One line that rewrites itself, shown only once the work proves slow, and wiped at the end. */
static void show_progress(const WgProgress *progress)
{
    static GMutex lock;
    static gint64 due;
    g_mutex_lock(&lock);
    int done = g_atomic_int_get(&progress->done);
    gint64 now = g_get_monotonic_time();
    if (due == 0)
        due = now + PROGRESS_DELAY;
    if (done == progress->total) {
        fputs("\r\033[K", stderr);
    } else if (now >= due) {
        due = now + PROGRESS_INTERVAL;
        fputs("\r", stderr);
        fprintf(stderr, _("Working: %d of %d maps"), done, progress->total);
    }
    g_mutex_unlock(&lock);
}

const WgMap *wg_run_find_map(const WgRun *self, const char *argument, GError **error)
{
    g_autofree char *text = wg_program_decode_argument(argument);
    const WgMap *map = wg_world_look_up(self->world, text, error);
    if (map == NULL)
        g_prefix_error(error, "%s: ", self->project.name);
    return map;
}

gboolean wg_run_read_position(const WgRun *self, const char *option, const char *argument,
                              WgPoint *position, GError **error)
{
    if (argument == NULL)
        return TRUE;
    g_autofree char *text = wg_program_decode_argument(argument);
    if (!wg_point_parse(text, position))
        return wg_fail(error, WG_ERROR_INVALID,
                       _("%s takes two whole numbers, such as 12,30, and not “%s”"), option, text);
    if (self->context.model != WG_MODEL_WALK) {
        g_autofree char *notice = g_strdup_printf(_("%s counts only with --model walk"), option);
        wg_print_notice(notice);
    }
    return TRUE;
}

gboolean wg_run_find_stops(const WgRun *self, GStrv *stops, GError **error)
{
    if (self->question.via == NULL)
        return TRUE;
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (char **name = self->question.via; *name != NULL; name++) {
        const WgMap *map = wg_run_find_map(self, *name, error);
        if (map == NULL)
            return FALSE;
        g_strv_builder_add(ids, map->id);
    }
    g_strfreev(*stops);
    *stops = g_strv_builder_end(ids);
    return TRUE;
}

gboolean wg_read_count(const char *option, const char *argument, guint most, guint *count,
                       GError **error)
{
    guint64 value = *count;
    if (argument != NULL && !g_ascii_string_to_unsigned(argument, 10, 1, most, &value, NULL))
        return wg_fail(error, WG_ERROR_INVALID, _("%s takes a whole number from 1 to %u"), option,
                       most);
    *count = (guint)value;
    return TRUE;
}

WgJson *wg_ids_to_json(const GPtrArray *records)
{
    WgJson *json = wg_json_new(WG_JSON_ARRAY, NULL);
    for (guint i = 0; i < records->len; i++) {
        const WgRecord *record = records->pdata[i];
        wg_json_add(json, NULL, wg_field_to_json(record->type->fields, record));
    }
    return json;
}

void wg_add_weight(WgJson *object, const WgWorld *world, WgWeight weight)
{
    gboolean exists = weight != WG_BLOCKED;
    wg_json_add(object, "weight", exists ? wg_json_new_weight(weight) : wg_json_new_string(NULL));
    if (wg_world_is_timed(world))
        wg_json_add(object, "seconds",
                    exists ? wg_json_new_weight(wg_weight_to_seconds(world, weight))
                           : wg_json_new_string(NULL));
}

void wg_print_wall(const WgRoute *route, int step)
{
    if (step < 0)
        return;
    g_autofree char *wall = wg_route_describe_wall(route, step);
    g_autofree char *notice = g_strdup_printf(_("%s Try --model walk."), wall);
    wg_print_notice(notice);
}

static gboolean apply_what_if(WgRun *self, GError **error)
{
    g_autoptr(WgSelection) without = wg_selection_new();
    for (guint i = 0; self->without_maps != NULL && self->without_maps[i] != NULL; i++) {
        const WgMap *map = wg_run_find_map(self, self->without_maps[i], error);
        if (map == NULL)
            return FALSE;
        wg_selection_set_map(without, map->id, TRUE);
    }
    for (guint i = 0; self->without_portals != NULL && self->without_portals[i] != NULL; i++) {
        g_autofree char *text = wg_program_decode_argument(self->without_portals[i]);
        if (wg_world_portal(self->world, wg_portal_id_parse(text)) == NULL)
            return wg_fail(error, WG_ERROR_INVALID, _("%s: No portal has the id “%s”"),
                           self->project.name, text);
        wg_selection_set_portal(without, wg_portal_id_parse(text), TRUE);
    }
    gboolean disables_teleports = self->on_foot && !self->keeps_teleports;
    for (guint i = 0; disables_teleports && i < self->world->portals->length; i++) {
        const WgPortal *portal = self->world->portals->records[i];
        if (portal->kind == WG_PORTAL_TELEPORT)
            wg_selection_set_portal(without, portal->id, TRUE);
    }
    wg_edit_set_enabled(self->world, without, FALSE);
    return TRUE;
}

static gboolean apply_setting(WgRun *self, const char *name, const char *argument, GError **error)
{
    g_autofree char *text = argument != NULL ? wg_program_decode_argument(argument) : NULL;
    if (text != NULL && *text == '\0' && g_str_equal(name, "speed"))
        return wg_fail(error, WG_ERROR_INVALID, _("--speed takes a number above 0"));
    return wg_project_apply_option(self->world, name, text, error);
}

static gboolean choose_profile(WgRun *self, GError **error)
{
    if (self->profile == NULL)
        return TRUE;
    const WgList *profiles = self->world->profiles;
    g_autofree char *name = wg_program_decode_argument(self->profile);
    self->context.profile = wg_list_find(profiles, name);
    if (self->context.profile != NULL)
        return TRUE;
    g_autofree char *list = wg_list_join_names(profiles);
    return wg_fail(error, WG_ERROR_INVALID, _("%s: No profile is named “%s”. The world has: %s"),
                   self->project.name, name, list);
}

gboolean wg_run_prepare_reading(WgRun *self, GError **error)
{
    WgReadOptions *options = &self->read_options;
    wg_program_decode_option(&options->sheet);
    for (guint i = 0; options->columns != NULL && options->columns[i] != NULL; i++)
        wg_program_decode_option(&options->columns[i]);
    if (self->header == NULL)
        return TRUE;
    if (!g_ascii_string_to_signed(self->header, 10, 0, G_MAXINT32, &options->header, NULL))
        return wg_fail(error, WG_ERROR_INVALID,
                       _("--header takes the number of a row, or 0 if there is none"));
    if (options->header == 0)
        options->header = -1;
    return TRUE;
}

gboolean wg_run_load(WgRun *self, GError **error)
{
    gboolean is_open =
        wg_project_open(&self->project, self->operands[0], &self->read_options, error);
    wg_print_doubts(self->project.doubts);
    if (!is_open)
        return FALSE;
    wg_print_warnings(self->project.warnings);
    self->world = wg_record_copy(self->project.world);
    if (!apply_setting(self, "model", self->model, error))
        return FALSE;
    if (!apply_setting(self, "home", self->home, error))
        return FALSE;
    if (!apply_setting(self, "goal", self->goal, error))
        return FALSE;
    if (!apply_setting(self, "speed", self->speed, error))
        return FALSE;
    if (!apply_what_if(self, error))
        return FALSE;

    g_autofree char *cache = wg_walker_default_cache_folder();
    if (g_log_writer_supports_color(fileno(stderr)))
        self->progress.report = show_progress;
    self->context = (WgRouteContext){.world = self->world,
                                     .model = self->world->model,
                                     .walker = wg_walker_new(wg_grid_read, cache),
                                     .progress = &self->progress,
                                     .on_foot = self->on_foot && self->keeps_teleports};
    return choose_profile(self, error);
}

gboolean wg_run_load_other(const WgRun *self, WgRun *other, const char *path, GError **error)
{
    other->operands = g_strdupv((char *[]){(char *)path, NULL});
    other->model = g_strdup(self->model);
    other->profile = g_strdup(self->profile);
    other->home = g_strdup(self->home);
    other->speed = g_strdup(self->speed);
    other->on_foot = self->on_foot;
    other->without_maps = g_strdupv(self->without_maps);
    other->without_portals = g_strdupv(self->without_portals);
    other->legacy = self->legacy;
    other->read_options = wg_read_options_copy(&self->read_options);
    return wg_run_load(other, error);
}

gboolean wg_run_save(const WgProject *project, const WgWorld *changed, GError **error)
{
    if (wg_record_equal(project->world, changed))
        return TRUE;
    g_autoptr(WgFileSet) saved = wg_project_save(changed, project->path, project->files, error);
    return saved != NULL;
}

void wg_run_clear(WgRun *self)
{
    WgPictureOptions *picture = &self->picture;
    char **texts[] = {
        &self->model,       &self->profile,       &self->home,          &self->at,
        &self->to_at,       &self->algorithm,     &self->output_format, &self->header,
        &self->prefer,      &self->tag,           &self->among,         &picture->route[0],
        &picture->route[1], &picture->lone_route, &picture->view,       &picture->show,
        &picture->region,   &picture->inside,     &picture->theme,      &picture->scale,
        &picture->title,    &picture->style,      &picture->page,       &picture->compare};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_clear_pointer(texts[i], g_free);
    g_free(self->goal);
    g_free(self->speed);
    g_strfreev(self->question.via);
    g_free(self->question.alternatives);
    g_free(self->question.origin);
    g_free(self->question.cost);
    g_free(self->question.top);
    g_strfreev(self->operands);
    wg_read_options_clear(&self->read_options);
    g_strfreev(self->without_maps);
    g_strfreev(self->without_portals);
    wg_project_clear(&self->project);
    g_clear_pointer(&self->world, wg_record_unref);
    g_clear_pointer(&self->context.walker, wg_walker_unref);
}
