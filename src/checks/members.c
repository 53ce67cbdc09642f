/* Members of the file that no field claims. They survive saving, so a slip would go unseen for
 * ever. One name in one kind of record is one finding. */
#include "checks/members.h"

#include "base/spelling.h"
#include "checks/check-private.h"
#include "world/record-json.h"

#define SHORTEST_STEM 3
#define MOST_NAMED 4

typedef struct {
    const WgRecordType *type;
    const char *name;   /* in a finding's subject */
    gboolean is_strict; /* it decides what is checked, so it has no room for a team's own members */
    const char *message; /* untranslated */
} Kind;

static const Kind KINDS[] = {
    {&wg_world_type, "world", FALSE, N_("“%s” means nothing in a world.")},
    {&wg_source_type, "source", FALSE, N_("“%s” means nothing in a source.")},
    {&wg_map_type, "map", FALSE, N_("“%s” means nothing in a map.")},
    {&wg_portal_type, "portal", FALSE, N_("“%s” means nothing in a portal.")},
    {&wg_profile_type, "profile", TRUE, N_("“%s” means nothing in a profile.")},
    {&wg_rule_type, "rule", TRUE, N_("“%s” means nothing in a rule, and is not tested.")},
    {&wg_map_set_type, "rule end", TRUE,
     N_("“%s” means nothing in a rule's “from” or “to”, and is ignored.")},
    {&wg_waiver_type, "waiver", TRUE,
     N_("“%s” means nothing in a waiver, so that waiver silences nothing.")},
    {&wg_view_type, "view", FALSE, N_("“%s” means nothing in a view.")},
    {&wg_export_type, "export", FALSE, N_("“%s” means nothing in an export.")},
    {&wg_region_style_type, "region", FALSE, N_("“%s” means nothing in a region.")},
    {&wg_sticky_type, "sticky", FALSE, N_("“%s” means nothing in a sticky note.")},
    {&wg_placement_type, "layout", FALSE, N_("“%s” means nothing in the layout.")},
};

static const Kind *find_kind(const WgRecordType *type)
{
    for (gsize i = 0; i < G_N_ELEMENTS(KINDS); i++)
        if (KINDS[i].type == type)
            return &KINDS[i];
    return NULL;
}

/* "tag" for "tags"; and where any member is a fault, "maximum" for "max". */
static gboolean shares_stem(const Kind *kind, const char *typed, const char *known)
{
    gsize shorter = MIN(strlen(typed), strlen(known));
    if (shorter < SHORTEST_STEM || g_ascii_strncasecmp(typed, known, shorter) != 0)
        return FALSE;
    return kind->is_strict || g_str_equal(known + shorter, "s");
}

/* Never one that version 1 lacks: teams have a "color", "area" or "goal" of their own. */
static const WgField *guess_field(const Kind *kind, const char *typed)
{
    const WgRecordType *type = kind->type;
    g_autofree const char **known = g_new0(const char *, type->n_fields + 1);
    for (guint i = 0, n_known = 0; i < type->n_fields; i++)
        if (!(type->fields[i].flags & (WG_FIELD_NOT_WRITTEN | WG_FIELD_VERSION_2)))
            known[n_known++] = type->fields[i].name;
    const char *guess = wg_find_near_miss(typed, known);
    for (guint i = 0; guess == NULL && known[i] != NULL; i++)
        if (shares_stem(kind, typed, known[i]))
            guess = known[i];
    return guess != NULL ? wg_record_type_find(type, guess) : NULL;
}

static gboolean set_value(const WgField *field, gpointer record, const WgJson *value)
{
    if (field->type != WG_FIELD_RECORD)
        return wg_field_set_json(field, record, value);
    g_autoptr(WgText) nowhere = wg_text_new("", "");
    gpointer element = wg_record_from_json(field->element, value, nowhere, NULL);
    WG_FIELD_VALUE(gpointer, record, field) = element;
    return element != NULL;
}

/* Whether the value could move to the field without displacing another. */
static gboolean fits(const WgField *field, const WgRecord *record, const WgJson *value)
{
    if ((field->flags & WG_FIELD_REQUIRED) || !wg_field_is_default(field, record))
        return FALSE;
    g_autoptr(WgRecord) trial = wg_record_new(record->type);
    return set_value(field, trial, value);
}

typedef struct {
    const WgChecking *checking;
    /* From a name to its finding, or to NULL if it is a team's own. Each is judged only once. */
    GHashTable *judged[G_N_ELEMENTS(KINDS)];
    GHashTable *owners;    /* from each finding to the names of the settings that have its member */
    const WgRecord *owner; /* the entry of one of the world's lists that is being looked at */
} Survey;

static WgFinding *judge(const Survey *self, const Kind *kind, const char *name)
{
    const WgField *guess = guess_field(kind, name);
    if (guess == NULL && !kind->is_strict)
        return NULL;
    WgFinding *finding = wg_findings_add(self->checking->findings, WG_CODE_UNKNOWN_MEMBER);
    finding->subject = g_strdup_printf("%s: %s", kind->name, name);
    finding->member = (WgStrayMember){
        .holder = kind->type, .name = g_strdup(name), .meant = guess, .fits = guess != NULL};
    g_hash_table_insert(self->owners, finding, wg_strings_new());
    return finding;
}

static void note_owner(const Survey *self, WgFinding *finding)
{
    const WgRecord *owner = self->owner;
    if (owner->type == &wg_map_type)
        wg_finding_add_map(finding, ((const WgMap *)owner)->id);
    else if (owner->type == &wg_portal_type)
        wg_finding_add_portal(finding, ((const WgPortal *)owner)->id);
    else if (wg_record_get_key(owner) != NULL)
        wg_warn(g_hash_table_lookup(self->owners, finding), _("“%s”"),
                (const char *)wg_record_get_key(owner));
}

static void note_member(Survey *self, const Kind *kind, const WgRecord *record,
                        const WgJson *member)
{
    GHashTable **judged = &self->judged[kind - KINDS];
    WgFinding *finding = NULL;
    if (*judged == NULL)
        *judged = g_hash_table_new(g_str_hash, g_str_equal);
    if (!g_hash_table_lookup_extended(*judged, member->key, NULL, (gpointer *)&finding)) {
        finding = judge(self, kind, member->key);
        g_hash_table_insert(*judged, member->key, finding);
    }
    if (finding == NULL)
        return;
    finding->member.fits = finding->member.fits && fits(finding->member.meant, record, member);
    if (self->owner != NULL)
        note_owner(self, finding);
}

static gboolean holds_records(const WgRecordType *type)
{
    return type == &wg_world_type || type == &wg_rule_type;
}

static void survey(Survey *self, const WgRecord *record)
{
    const Kind *kind = record->unknown != NULL ? find_kind(record->type) : NULL;
    for (guint i = 0; kind != NULL && i < wg_json_length(record->unknown); i++)
        note_member(self, kind, record, wg_json_at(record->unknown, i));
    for (guint i = 0; holds_records(record->type) && i < record->type->n_fields; i++) {
        const WgField *field = &record->type->fields[i];
        if (field->type == WG_FIELD_RECORD && !wg_field_is_default(field, record))
            survey(self, WG_FIELD_VALUE(WgRecord *const, record, field));
        if (field->type != WG_FIELD_LIST)
            continue;
        const WgList *list = WG_FIELD_VALUE(WgList *const, record, field);
        for (guint j = 0; j < list->length; j++) {
            self->owner = list->records[j];
            survey(self, self->owner);
        }
        self->owner = NULL;
    }
}

static void say(WgFinding *finding, const GPtrArray *owners, const WgWorld *world)
{
    const WgStrayMember *member = &finding->member;
    g_autoptr(GPtrArray) sentences = wg_strings_new();
    g_autoptr(GString) first = g_string_new(_(find_kind(member->holder)->message));
    g_autofree char *names = owners->len > 0
                                 ? wg_strings_join(owners, C_("between names", ", "), MOST_NAMED)
                                 : wg_finding_list_maps(finding, world);
    g_autofree char *portals = wg_finding_list_portals(finding);
    g_string_replace(first, "%s", member->name, 1);
    wg_warn(sentences, "%s", first->str);
    if (*names != '\0')
        wg_warn(sentences, _("It is in %s."), names);
    if (finding->portals->len > 0)
        wg_warn(sentences,
                ngettext("It is in portal %s.", "It is in portals %s.", finding->portals->len),
                portals);
    if (member->meant != NULL)
        wg_warn(sentences, _("Was “%s” meant?"), member->meant->name);
    finding->message = wg_strings_join(sentences, C_("between sentences", " "), G_MAXUINT);
}

void wg_check_members(const WgChecking *self)
{
    g_autoptr(GHashTable) owners =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    Survey state = {.checking = self, .owners = owners};
    guint first = self->findings->len;
    survey(&state, &self->world->record);
    for (guint i = first; i < self->findings->len; i++)
        say(self->findings->pdata[i], g_hash_table_lookup(owners, self->findings->pdata[i]),
            self->world);
    for (gsize i = 0; i < G_N_ELEMENTS(KINDS); i++)
        g_clear_pointer(&state.judged[i], g_hash_table_unref);
}

static gboolean has_member(const WgStrayMember *member, const WgRecord *record)
{
    if (record == NULL)
        return FALSE;
    if (record->type == member->holder)
        return wg_json_get(record->unknown, member->name) != NULL;
    if (record->type != &wg_rule_type)
        return FALSE;
    const WgRule *rule = (const WgRule *)record;
    return has_member(member, (WgRecord *)rule->from) || has_member(member, (WgRecord *)rule->to);
}

static void move_member(const WgStrayMember *member, WgRecord *record)
{
    g_autoptr(WgJson) unknown = g_steal_pointer(&record->unknown);
    if (member->meant != NULL)
        set_value(member->meant, record, wg_json_get(unknown, member->name));
    for (guint i = 0; i < wg_json_length(unknown); i++) {
        if (g_str_equal(wg_json_at(unknown, i)->key, member->name))
            continue;
        if (record->unknown == NULL)
            record->unknown = wg_json_new(WG_JSON_OBJECT, NULL);
        wg_json_add(record->unknown, NULL, wg_json_ref(wg_json_at(unknown, i)));
    }
}

static void repair(const WgStrayMember *member, WgRecord *draft, WgSelection *changed);

static WgRecord *copy_repaired(const WgStrayMember *member, const WgRecord *record,
                               WgSelection *changed)
{
    WgRecord *copy = wg_record_copy(record);
    repair(member, copy, changed);
    if (copy->type == &wg_map_type || copy->type == &wg_portal_type)
        wg_selection_set_record(changed, copy, TRUE);
    return copy;
}

static void repair(const WgStrayMember *member, WgRecord *draft, WgSelection *changed)
{
    if (draft->type == member->holder) {
        move_member(member, draft);
        return;
    }
    for (guint i = 0; i < draft->type->n_fields; i++) {
        const WgField *field = &draft->type->fields[i];
        WgRecord **child = &WG_FIELD_VALUE(WgRecord *, draft, field);
        WgList **list = &WG_FIELD_VALUE(WgList *, draft, field);
        if (field->type == WG_FIELD_RECORD && has_member(member, *child)) {
            g_autoptr(WgRecord) before = *child;
            *child = copy_repaired(member, before, changed);
        }
        for (guint j = 0; field->type == WG_FIELD_LIST && j < (*list)->length; j++)
            if (has_member(member, (*list)->records[j]))
                wg_list_replace(list, j, copy_repaired(member, (*list)->records[j], changed));
    }
}

void wg_members_repair(const WgFinding *finding, WgWorld *draft, WgSelection *changed)
{
    repair(&finding->member, &draft->record, changed);
}
