/* Finding the transfers of events. A page's commands are gone through in order, past any branches.
 */
#include "formats/rpgmaker/rpgmaker.h"

#include <string.h>

#define DEEPEST_CALL 100 /* as in the game */

enum {
    TRIGGER_PLAYER_TOUCH = 1,
    TRIGGER_EVENT_TOUCH = 2,
    PRIORITY_AS_CHARACTERS = 1,
};

typedef struct {
    WgReading *reading;
    WgRpgProject *project;
    const char *map;
    const WgEngineFile *file;
    const WgJson *event;
    WgPoint at;
    const WgJson *page;
    const char *place;
    guint first_setter; /* of the project's, the first that is this page's */
    GHashTable *entered;
} Page;

int wg_rpg_get_code(const WgJson *command)
{
    return wg_json_to_int(wg_json_get(command, "code"), -1);
}

const WgJson *wg_rpg_get_parameter(const WgJson *command, guint index)
{
    return wg_json_at(wg_json_get(command, "parameters"), index);
}

static int get_number(const WgJson *command, guint index)
{
    return wg_json_to_int(wg_rpg_get_parameter(command, index), G_MININT);
}

gboolean wg_rpg_transfer_evaluate(const WgRpgTransfer *self, guint input, WgPoint at, int *value)
{
    if (self->is_direct)
        return wg_json_read_int(wg_rpg_get_parameter(self->command, 1 + input), value);
    const WgRpgSetter *setter = self->setters[input];
    if (setter == NULL || setter->operand == WG_RPG_UNKNOWN)
        return FALSE;
    const int values[] = {
        [WG_RPG_CONSTANT] = setter->constant, [WG_RPG_PLAYER_X] = at.x, [WG_RPG_PLAYER_Y] = at.y};
    *value = values[setter->operand];
    return TRUE;
}

WgPoint wg_rpg_transfer_find_landing(const WgRpgTransfer *self, WgPoint at)
{
    int x = 0;
    int y = 0;
    if (!wg_rpg_transfer_evaluate(self, WG_RPG_X, at, &x) ||
        !wg_rpg_transfer_evaluate(self, WG_RPG_Y, at, &y))
        return WG_NOWHERE;
    return WG_POINT(x, y);
}

static gboolean is_touched(const WgJson *page)
{
    int trigger = wg_json_to_int(wg_json_get(page, "trigger"), 0);
    return trigger == TRIGGER_PLAYER_TOUCH || trigger == TRIGGER_EVENT_TOUCH;
}

static gboolean has_numbers(const WgJson *command, guint first, const int *numbers, guint count)
{
    for (guint i = 0; i < count; i++)
        if (get_number(command, first + i) != numbers[i])
            return FALSE;
    return TRUE;
}

static WgRpgOperand find_operand(const Page *self, const WgJson *command)
{
    if (has_numbers(command, 2, (const int[]){0, 0}, 2) && get_number(command, 4) != G_MININT)
        return WG_RPG_CONSTANT;
    if (!is_touched(self->page) ||
        wg_json_to_int(wg_json_get(self->page, "priorityType"), 0) == PRIORITY_AS_CHARACTERS)
        return WG_RPG_UNKNOWN;
    if (has_numbers(command, 2, (const int[]){0, 3, 5, -1, 0}, 5))
        return WG_RPG_PLAYER_X;
    return has_numbers(command, 2, (const int[]){0, 3, 5, -1, 1}, 5) ? WG_RPG_PLAYER_Y
                                                                     : WG_RPG_UNKNOWN;
}

static void set_variables(const Page *self, const WgJson *command, gboolean is_common)
{
    WgRpgSetter setter = {.command = command,
                          .first = get_number(command, 0),
                          .last = get_number(command, 1),
                          .operand = find_operand(self, command),
                          .constant = get_number(command, 4),
                          .is_common = is_common};
    g_ptr_array_add(self->project->setters, g_memdup2(&setter, sizeof setter));
}

static const WgRpgSetter *use_variable(const Page *self, int variable)
{
    for (guint i = self->project->setters->len; i-- > self->first_setter;) {
        WgRpgSetter *setter = self->project->setters->pdata[i];
        if (variable >= setter->first && variable <= setter->last) {
            setter->n_uses++;
            return setter;
        }
    }
    return NULL;
}

/* `kind` and the number stand in for a name, which the editor lets a designer leave out. */
static void add_need(GPtrArray *needs, const char *name, const char *kind, int id)
{
    g_autofree char *need = g_strstrip(g_strdup(name != NULL ? name : ""));
    if (*need == '\0') {
        g_free(need);
        need = g_strdup_printf("%s %d", kind, id);
    }
    if (!g_ptr_array_find_with_equal_func(needs, need, g_str_equal, NULL))
        g_ptr_array_add(needs, g_steal_pointer(&need));
}

static GStrv list_needs(const Page *self)
{
    static const char *const SWITCHES[][2] = {{"switch1Valid", "switch1Id"},
                                              {"switch2Valid", "switch2Id"}};
    const WgRpgProject *project = self->project;
    const WgJson *conditions = wg_json_get(self->page, "conditions");
    const WgJson *switches =
        project->system != NULL ? wg_json_get(project->system->root, "switches") : NULL;
    g_autoptr(GPtrArray) needs = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    for (gsize i = 0; i < G_N_ELEMENTS(SWITCHES); i++) {
        int id = wg_json_to_int(wg_json_get(conditions, SWITCHES[i][1]), 0);
        const WgJson *name = wg_json_at(switches, (guint)id);
        if (wg_json_get_flag(conditions, SWITCHES[i][0]))
            add_need(needs, name != NULL && name->type == WG_JSON_STRING ? name->text : NULL,
                     "switch", id);
    }
    int id = wg_json_to_int(wg_json_get(conditions, "itemId"), 0);
    const WgJson *item =
        project->items != NULL ? wg_json_at(project->items->root, (guint)id) : NULL;
    if (wg_json_get_flag(conditions, "itemValid"))
        add_need(needs, wg_json_get_string(item, "name"), "item", id);
    return needs->len > 0 ? (GStrv)g_ptr_array_free(g_steal_pointer(&needs), FALSE) : NULL;
}

/* NULL for the "EV001" that the editor gives every event. */
static const char *get_own_name(const WgJson *event)
{
    const char *name = wg_json_get_string(event, "name");
    if (name == NULL || !g_str_has_prefix(name, "EV"))
        return name;
    return name[2 + strspn(name + 2, "0123456789")] == '\0' ? NULL : name;
}

static void report(const Page *self, const char *cause)
{
    wg_engine_report_unresolved(self->reading, wg_engine_file_locate(self->file, self->event),
                                self->place, cause);
}

static gboolean add_transfer(const Page *self, const WgJson *list, const WgJson *command,
                             gboolean is_common, GError **error)
{
    WgRpgTransfer transfer = {.file = self->file,
                              .event = self->event,
                              .list = list,
                              .command = command,
                              .is_direct = get_number(command, 0) == 0};
    for (guint i = 0; i < WG_RPG_N_INPUTS && !transfer.is_direct; i++)
        transfer.setters[i] = use_variable(self, get_number(command, 1 + i));
    int target = 0;
    if (!wg_rpg_transfer_evaluate(&transfer, WG_RPG_MAP, self->at, &target)) {
        report(self, _("its map is in a variable that this page does not set to a number"));
        return TRUE;
    }
    WgPortal *portal = wg_portal_new(self->map, wg_integer_format(target).text);
    portal->at = self->at;
    portal->land = wg_rpg_transfer_find_landing(&transfer, self->at);
    portal->kind = is_touched(self->page) && !is_common ? WG_PORTAL_BORDER : WG_PORTAL_TELEPORT;
    portal->scripted = is_common;
    portal->needs = list_needs(self);
    wg_text_set(&portal->name, get_own_name(self->event));
    g_array_append_val(self->project->transfers, transfer);
    return wg_engine_add_portal(self->reading, portal,
                                wg_engine_file_locate(self->file, self->event), self->place, error);
}

static gboolean is_scripted_transfer(const WgJson *command)
{
    int code = wg_rpg_get_code(command);
    const WgJson *line = wg_rpg_get_parameter(command, 0);
    if (code != WG_RPG_SCRIPT && code != WG_RPG_MORE_SCRIPT)
        return FALSE;
    return line != NULL && line->type == WG_JSON_STRING &&
           strstr(line->text, "reserveTransfer") != NULL;
}

/* NULL if there is no such common event, or the page has been through it. */
static const WgJson *enter_common_event(const Page *self, int id)
{
    const WgEngineFile *commons = self->project->commons;
    gpointer event = commons != NULL ? (gpointer)wg_json_at(commons->root, (guint)id) : NULL;
    if (event == NULL || !g_hash_table_add(self->entered, event))
        return NULL;
    g_hash_table_add(self->project->entered, event);
    return wg_json_get(event, "list");
}

static gboolean go_through(const Page *self, const WgJson *list, guint depth, GError **error)
{
    for (guint i = 0; i < wg_json_length(list); i++) {
        const WgJson *command = wg_json_at(list, i);
        int code = wg_rpg_get_code(command);
        gboolean goes_on = TRUE;
        if (code == WG_RPG_SET_VARIABLES)
            set_variables(self, command, depth > 0);
        else if (code == WG_RPG_TRANSFER)
            goes_on = add_transfer(self, list, command, depth > 0, error);
        else if (code == WG_RPG_CALL && depth < DEEPEST_CALL)
            goes_on = go_through(self, enter_common_event(self, get_number(command, 0)), depth + 1,
                                 error);
        else if (is_scripted_transfer(command))
            report(self, _("a script makes it"));
        if (!goes_on)
            return FALSE;
    }
    return TRUE;
}

/* As the editor titles it: "ID:003 Door". */
static char *name_event(const WgJson *event, guint index)
{
    const char *name = get_own_name(event);
    return g_strdup_printf("ID:%03u%s%s", index, name != NULL ? " " : "", name != NULL ? name : "");
}

/* The editor keeps the two equal, but a merge by lines does not. MV goes by one, and MZ by both. */
static void doubt_id(const Page *self, guint index)
{
    const WgInput *input = &self->file->input;
    int id = wg_json_to_int(wg_json_get(self->event, "id"), (int)index);
    if (id != (int)index)
        wg_doubts_add(self->reading->doubts,
                      (WgOrigin){input->path, wg_text_line_at(input->text, self->event->start)},
                      NULL,
                      _("event %u in the list has the id %d, so the game may take it for another. "
                        "Its id should be %u"),
                      index, id, index);
}

static gboolean read_event(Page *self, guint index, GError **error)
{
    g_autofree char *name = name_event(self->event, index);
    doubt_id(self, index);
    const WgJson *pages = wg_json_get(self->event, "pages");
    self->at = wg_json_get_cell(self->event);
    if (!self->at.known || pages == NULL) {
        wg_text_warn(self->file->input.text, self->event->start, self->reading->warnings,
                     _("event %s is skipped: it needs a whole x and y, and pages"), name);
        return TRUE;
    }
    for (guint i = 0; i < wg_json_length(pages); i++) {
        g_autofree char *place =
            wg_json_length(pages) > 1 ? g_strdup_printf("%s [%u]", name, i + 1) : g_strdup(name);
        Page page = *self;
        page.page = wg_json_at(pages, i);
        page.place = place;
        page.first_setter = self->project->setters->len;
        g_hash_table_remove_all(self->entered);
        if (!go_through(&page, wg_json_get(page.page, "list"), 0, error))
            return FALSE;
    }
    return TRUE;
}

gboolean wg_rpg_read_events(WgReading *reading, const char *map, const WgEngineFile *file,
                            GError **error)
{
    const WgJson *events = wg_json_get(file->root, "events");
    g_autoptr(GHashTable) entered = g_hash_table_new(NULL, NULL);
    Page self = {.reading = reading,
                 .project = reading->parsed,
                 .map = map,
                 .file = file,
                 .entered = entered};
    for (guint i = 0; i < wg_json_length(events); i++) {
        self.event = wg_json_at(events, i);
        if (self.event->type != WG_JSON_NULL && !read_event(&self, i, error))
            return FALSE;
    }
    return TRUE;
}

void wg_rpg_report_uncalled_transfers(WgReading *reading)
{
    const WgRpgProject *project = reading->parsed;
    for (guint i = 0; project->commons != NULL && i < wg_json_length(project->commons->root); i++) {
        const WgJson *event = wg_json_at(project->commons->root, i);
        const WgJson *list = wg_json_get(event, "list");
        if (g_hash_table_contains(project->entered, event))
            continue;
        g_autofree char *name = name_event(event, i);
        for (guint j = 0; j < wg_json_length(list); j++)
            if (wg_rpg_get_code(wg_json_at(list, j)) == WG_RPG_TRANSFER ||
                is_scripted_transfer(wg_json_at(list, j)))
                wg_engine_report_unresolved(reading, wg_engine_file_locate(project->commons, event),
                                            name, _("no event on a map calls this common event"));
    }
}
