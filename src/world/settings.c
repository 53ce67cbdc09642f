#include "world/settings.h"

static gboolean lists_settings(const WgField *field)
{
    return field->type == WG_FIELD_LIST && field->element != &wg_map_type &&
           field->element != &wg_portal_type && field->element != &wg_placement_type;
}

const WgList *wg_world_get_settings(const WgWorld *world, const char *name)
{
    const WgField *field = wg_record_type_find(&wg_world_type, name);
    return field != NULL && lists_settings(field) ? WG_FIELD_VALUE(WgList *const, world, field)
                                                  : NULL;
}

static WgList **find_list(WgWorld *draft, const WgRecord *record)
{
    return &WG_FIELD_VALUE(WgList *, draft, wg_world_find_list_field(record->type));
}

/* Returns how many records name the profile. With a `new_name`, they are changed. */
static guint visit_users(WgWorld *draft, const char *name, const char *new_name)
{
    WgList **lists[] = {&draft->rules, &draft->views, &draft->exports};
    guint count = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(lists) && name != NULL; i++) {
        const WgField *field = wg_record_type_find((*lists[i])->type, "profile");
        for (guint j = 0; j < (*lists[i])->length; j++) {
            if (g_strcmp0(WG_FIELD_VALUE(char *, (*lists[i])->records[j], field), name) != 0)
                continue;
            count++;
            if (new_name == NULL)
                continue;
            gpointer copy = wg_record_copy((*lists[i])->records[j]);
            wg_text_set(&WG_FIELD_VALUE(char *, copy, field), new_name);
            wg_list_replace(lists[i], j, copy);
        }
    }
    return count;
}

static gboolean check_profile(const WgWorld *world, const WgProfile *original,
                              const WgProfile *profile, GError **error)
{
    if (profile->name == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("A profile needs a name."));
    return wg_list_find(world->profiles, profile->name) == NULL ||
           (original != NULL && g_strcmp0(original->name, profile->name) == 0) ||
           wg_fail(error, WG_ERROR_INVALID, _("There is a profile named “%s” already."),
                   profile->name);
}

static gboolean check_rule(const WgRule *rule, GError **error)
{
    if (rule->never && (rule->min != WG_UNSET || rule->max != WG_UNSET || rule->passes != NULL ||
                        rule->avoids != NULL))
        return wg_fail(error, WG_ERROR_INVALID,
                       _("A route that may not exist cannot meet other conditions. Empty them."));
    return rule->max == WG_UNSET || rule->min <= rule->max ||
           wg_fail(error, WG_ERROR_INVALID, _("“At least” is more than “At most”."));
}

gboolean wg_edit_put_setting(WgWorld *draft, gconstpointer original, gconstpointer record,
                             GError **error)
{
    const WgRecordType *type = ((const WgRecord *)record)->type;
    if ((type == &wg_profile_type && !check_profile(draft, original, record, error)) ||
        (type == &wg_rule_type && !check_rule(record, error)))
        return FALSE;
    if (type == &wg_profile_type && original != NULL)
        visit_users(draft, ((const WgProfile *)original)->name, ((const WgProfile *)record)->name);
    WgList **list = find_list(draft, record);
    guint index = 0;
    while (index < (*list)->length && (*list)->records[index] != original)
        index++;
    if (index < (*list)->length)
        wg_list_replace(list, index, wg_record_ref(record));
    else
        wg_list_append(list, wg_record_ref(record));
    return TRUE;
}

gboolean wg_edit_remove_setting(WgWorld *draft, gconstpointer record, GError **error)
{
    const WgProfile *profile = ((const WgRecord *)record)->type == &wg_profile_type ? record : NULL;
    if (profile != NULL && profile == wg_list_find(draft->profiles, profile->name) &&
        visit_users(draft, profile->name, NULL) > 0)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("A rule, a view or an export still uses the profile “%s”."),
                       profile->name);
    wg_list_remove(find_list(draft, record), record);
    return TRUE;
}
