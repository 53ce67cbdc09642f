#include "sketch.h"

#include "formats/grids/grid-file.h"
#include "world/field-text.h"

static void set_fields(gpointer record, char *const *words)
{
    for (; *words != NULL; words++) {
        g_auto(GStrv) pair = g_strsplit(*words, "=", 2);
        const WgField *field = wg_record_type_find(((WgRecord *)record)->type, pair[0]);
        if (field->type == WG_FIELD_GRID)
            WG_FIELD_VALUE(WgGrid *, record, field) = parse_grid(pair[1]);
        else
            g_assert_true(wg_field_set_text(field, record, pair[1], NULL));
    }
}

static void need_map(WgWorld *draft, const char *id)
{
    if (!g_str_equal(id, "?") && wg_world_map(draft, id) == NULL)
        wg_list_append(&draft->maps, wg_map_new(id, NULL));
}

static void add_portal(WgWorld *draft, const char *from, const char *to, char *const *fields)
{
    WgPortal *portal = wg_portal_new(from, to);
    need_map(draft, from);
    need_map(draft, to);
    portal->id = draft->next_portal_id++;
    set_fields(portal, fields);
    wg_list_append(&draft->portals, portal);
}

static void add_part(WgWorld *draft, const char *part)
{
    g_auto(GStrv) words = g_strsplit(part, " ", -1);
    g_auto(GStrv) ends = g_regex_split_simple("<?>", words[0], 0, 0);
    if (part[0] == '{') {
        g_autofree char *json = g_strdup_printf("{'waygate': 1, 'rules': [%s]}", part);
        g_autoptr(WgWorld) holder = parse_world(json);
        wg_list_append(&draft->rules, wg_record_ref(holder->rules->records[0]));
    } else if (part[0] == '*') {
        set_fields(draft, words + 1);
    } else if (ends[1] == NULL) {
        WgMap *map = wg_map_new(words[0], NULL);
        set_fields(map, words + 1);
        wg_list_append(&draft->maps, map);
    } else {
        add_portal(draft, ends[0], ends[1], words + 1);
        if (strchr(words[0], '<') != NULL)
            add_portal(draft, ends[1], ends[0], words + 1);
    }
}

WgWorld *sketch(const char *text)
{
    WgWorld *draft = wg_world_new_beside(scratch_path("sketch.waygate"));
    g_auto(GStrv) parts = g_strsplit(text, ";", -1);
    for (guint i = 0; parts[i] != NULL; i++)
        add_part(draft, g_strstrip(parts[i]));
    wg_text_set(&draft->home, ((const WgMap *)draft->maps->records[0])->id);
    return draft;
}

GPtrArray *check_world(const WgWorld *world, const WgProfile *profile, WgCheckOptions options)
{
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    GPtrArray *findings =
        wg_check(&(WgRouteContext){world, world->model, profile, walker}, NULL, &options, NULL);
    g_assert_nonnull(findings);
    return findings;
}

const WgFinding *first_finding(const GPtrArray *findings, WgCode code)
{
    for (guint i = 0; i < findings->len; i++)
        if (((const WgFinding *)findings->pdata[i])->code == code)
            return findings->pdata[i];
    g_error("nothing was found with the code %s", wg_codes[code].name);
}

const char *spell_findings(const GPtrArray *findings, WgCode code)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < findings->len; i++) {
        const WgFinding *finding = findings->pdata[i];
        g_assert_nonnull(finding->message);
        if (finding->code != code || finding->waiver != NULL)
            continue;
        g_string_append(text, text->len > 0 ? " | " : "");
        for (guint j = 0; j < finding->maps->len; j++)
            g_string_append_printf(text, "%s%s", j > 0 ? " " : "", (char *)finding->maps->pdata[j]);
        g_string_append_c(text, ':');
        for (guint j = 0; j < finding->portals->len; j++)
            g_string_append_printf(text, " %d", (int)g_array_index(finding->portals, gint64, j));
    }
    return g_intern_string(text->str);
}

const char *spell_check(const WgWorld *world, WgCode code)
{
    g_autoptr(GPtrArray) findings = check_world(world, NULL, (WgCheckOptions){.legacy = TRUE});
    return spell_findings(findings, code);
}
