#include "world/record-json.h"

#include "base/limits.h"
#include "world/colour.h"
#include "world/version.h"
#include "world/world.h"

#include <math.h>
#include <string.h>

gboolean wg_map_id_is_number(const char *id, gint64 *number)
{
    gint64 value = 0;
    if (!g_ascii_string_to_signed(id, 10, -WG_MAX_NUMERIC_ID, WG_MAX_NUMERIC_ID, &value, NULL) ||
        strcmp(id, wg_integer_format(value).text) != 0)
        return FALSE;
    if (number != NULL)
        *number = value;
    return TRUE;
}

WgJson *wg_map_id_to_json(const char *id)
{
    if (id != NULL && wg_map_id_is_number(id, NULL))
        return wg_json_new(WG_JSON_NUMBER, id);
    return wg_json_new_string(id);
}

char *wg_map_id_from_json(const WgJson *json)
{
    gint64 number = 0;
    if (json->type == WG_JSON_STRING && *json->text != '\0')
        return g_strdup(json->text);
    if (json->type != WG_JSON_NUMBER)
        return NULL;
    if (wg_decimal_parse(json->text, 0, &number))
        return g_strdup(wg_integer_format(number).text);
    return strpbrk(json->text, ".eE") == NULL ? g_strdup(json->text) : NULL;
}

WgJson *wg_point_to_json(WgPoint point)
{
    return point.known ? wg_json_new_pair(point.x, point.y) : wg_json_new_string(NULL);
}

WgJson *wg_area_to_json(WgArea area)
{
    if (!wg_area_is_known(area))
        return wg_json_new_string(NULL);
    WgJson *json = wg_json_new_pair(area.x, area.y);
    wg_json_add(json, NULL, wg_json_new_integer(area.width));
    wg_json_add(json, NULL, wg_json_new_integer(area.height));
    return json;
}

static gboolean read_number(const WgField *field, const WgJson *json, gint64 *number)
{
    if (json->type != WG_JSON_NUMBER)
        return FALSE;
    if (field->type == WG_FIELD_POSITION) {
        double rounded = round(g_ascii_strtod(json->text, NULL));
        *number = (gint64)CLAMP(rounded, (double)G_MININT32, (double)G_MAXINT32);
    } else if (!wg_decimal_parse(json->text, field->type == WG_FIELD_WEIGHT ? 3 : 0, number)) {
        return FALSE;
    }
    return *number >= field->min && *number <= field->max &&
           (field->step == 0 || *number % field->step == 0);
}

static gboolean set_number(const WgField *field, gpointer record, const WgJson *json)
{
    gint64 number = 0;
    if (!read_number(field, json, &number))
        return FALSE;
    WG_FIELD_VALUE(gint64, record, field) = number;
    return TRUE;
}

static gboolean set_point(const WgField *field, gpointer record, const WgJson *json)
{
    gint64 x = 0;
    gint64 y = 0;
    if (json->type != WG_JSON_ARRAY || wg_json_length(json) != 2 ||
        !read_number(field, wg_json_at(json, 0), &x) ||
        !read_number(field, wg_json_at(json, 1), &y))
        return FALSE;
    WG_FIELD_VALUE(WgPoint, record, field) = WG_POINT(x, y);
    return TRUE;
}

static gboolean set_area(const WgField *field, gpointer record, const WgJson *json)
{
    gint64 numbers[4] = {0};
    if (json->type != WG_JSON_ARRAY || wg_json_length(json) != G_N_ELEMENTS(numbers))
        return FALSE;
    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++)
        if (!read_number(field, wg_json_at(json, i), &numbers[i]))
            return FALSE;
    WgArea area = WG_AREA(numbers[0], numbers[1], numbers[2], numbers[3]);
    if (!wg_area_is_valid(area))
        return FALSE;
    WG_FIELD_VALUE(WgArea, record, field) = area;
    return TRUE;
}

static gboolean set_choice(const WgField *field, gpointer record, const WgJson *json)
{
    for (int i = 0; json->type == WG_JSON_STRING && field->choices[i] != NULL; i++) {
        if (strcmp(field->choices[i], json->text) == 0) {
            WG_FIELD_VALUE(int, record, field) = i;
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean set_words(const WgField *field, gpointer record, const WgJson *json)
{
    guint n_words = wg_json_length(json);
    if (json->type != WG_JSON_ARRAY)
        return FALSE;
    g_auto(GStrv) words = g_new0(char *, n_words + 1);
    for (guint i = 0; i < n_words; i++) {
        const WgJson *word = wg_json_at(json, i);
        words[i] = field->flags & WG_FIELD_IDS
                       ? wg_map_id_from_json(word)
                       : g_strdup(word->type == WG_JSON_STRING ? word->text : NULL);
        if (words[i] == NULL)
            return FALSE;
    }
    wg_field_reset(field, record);
    if (n_words > 0)
        WG_FIELD_VALUE(GStrv, record, field) = g_steal_pointer(&words);
    return TRUE;
}

static gboolean set_text(const WgField *field, gpointer record, const WgJson *json)
{
    g_autofree char *text = NULL;
    if (field->type == WG_FIELD_MAP_ID)
        text = wg_map_id_from_json(json);
    else if (json->type == WG_JSON_STRING)
        text = g_strdup(json->text);
    if (text == NULL || (*text == '\0' && (field->flags & WG_FIELD_REQUIRED)))
        return FALSE;
    if ((field->flags & WG_FIELD_COLOUR) && *text != '\0' && !wg_colour_parse(text, &(WgColour){0}))
        return FALSE;
    wg_text_set(&WG_FIELD_VALUE(char *, record, field), text);
    return TRUE;
}

static gboolean can_be_empty(const WgField *field)
{
    return !(field->flags & WG_FIELD_REQUIRED) && field->type != WG_FIELD_INTEGER &&
           field->type != WG_FIELD_WEIGHT && field->type != WG_FIELD_BOOLEAN &&
           field->type != WG_FIELD_CHOICE && field->type != WG_FIELD_LIST;
}

gboolean wg_field_set_json(const WgField *field, gpointer record, const WgJson *value)
{
    if (value->type == WG_JSON_NULL &&
        (can_be_empty(field) || (field->flags & WG_FIELD_OPTIONAL))) {
        wg_field_reset(field, record);
        return TRUE;
    }
    switch (field->type) {
    case WG_FIELD_TEXT:
    case WG_FIELD_MAP_ID:
        return set_text(field, record, value);
    case WG_FIELD_INTEGER:
    case WG_FIELD_WEIGHT:
        return set_number(field, record, value);
    case WG_FIELD_BOOLEAN:
        if (value->type == WG_JSON_BOOLEAN)
            WG_FIELD_VALUE(gboolean, record, field) = value->text[0] == 't';
        return value->type == WG_JSON_BOOLEAN;
    case WG_FIELD_CHOICE:
        return set_choice(field, record, value);
    case WG_FIELD_POINT:
    case WG_FIELD_POSITION:
        return set_point(field, record, value);
    case WG_FIELD_AREA:
        return set_area(field, record, value);
    case WG_FIELD_WORDS:
        return set_words(field, record, value);
    case WG_FIELD_OBJECT:
        if (value->type != WG_JSON_OBJECT)
            return FALSE;
        wg_field_reset(field, record);
        WG_FIELD_VALUE(WgJson *, record, field) = wg_json_ref(value);
        return TRUE;
    default:
        return FALSE;
    }
}

char *wg_field_describe(const WgField *field)
{
    WgDigits min = wg_integer_format(field->min);
    WgDigits max = wg_integer_format(field->max);
    g_autofree char *choices = NULL;
    switch (field->type) {
    case WG_FIELD_TEXT:
        return g_strdup(field->flags & WG_FIELD_COLOUR ? _("a colour such as #3584e4")
                                                       : _("a text"));
    case WG_FIELD_MAP_ID:
        return g_strdup(_("a map id: a whole number, or a text that is not empty"));
    case WG_FIELD_INTEGER:
        if (field->step != 0)
            return g_strdup_printf(_("%s or %s"), min.text, max.text);
        return g_strdup_printf(_("a whole number from %s to %s"), min.text, max.text);
    case WG_FIELD_WEIGHT:
        return g_strdup_printf(_("a number from %s to the limit of %s, with up to three decimals"),
                               wg_weight_format(field->min).text,
                               wg_weight_format(field->max).text);
    case WG_FIELD_BOOLEAN:
        return g_strdup(_("true or false"));
    case WG_FIELD_CHOICE:
        choices = g_strjoinv(", ", (char **)field->choices);
        return g_strdup_printf(_("one of %s"), choices);
    case WG_FIELD_POINT:
    case WG_FIELD_POSITION:
        return g_strdup(field->min > 0 ? _("two whole numbers above 0, such as 64, 48")
                                       : _("two whole numbers, such as 12, 30"));
    case WG_FIELD_AREA:
        return g_strdup_printf(_("x, y, width and height, such as 12, 30, 3, 1, with sides from 1 "
                                 "to the limit of %d and a corner within %s of 0"),
                               WG_MAX_AREA_SIDE, max.text);
    case WG_FIELD_WORDS:
        return g_strdup(_("a list of texts"));
    case WG_FIELD_LIST:
        return g_strdup(_("a list in [ ]"));
    default:
        return g_strdup(_("an object in { }"));
    }
}

static gpointer read_record(const WgRecordType *type, const WgJson *json, int version,
                            const WgText *text, GError **error);

gboolean wg_field_append_json(const WgField *field, gpointer record, const WgJson *json,
                              int version, const WgText *text, GError **error)
{
    WgList **list = &WG_FIELD_VALUE(WgList *, record, field);
    if (field->max > 0 && (*list)->length >= field->max) {
        wg_fail(error, WG_ERROR_LIMIT, _("“%s” has more entries than the limit of %s"), field->name,
                wg_integer_format(field->max).text);
        return wg_text_locate_error(text, json->start, error);
    }
    gpointer element = read_record(field->element, json, version, text, error);
    if (element != NULL)
        wg_list_append(list, element);
    return element != NULL;
}

static gboolean read_list(const WgField *field, gpointer record, const WgJson *json, int version,
                          const WgText *text, GError **error)
{
    for (guint i = 0; i < wg_json_length(json); i++)
        if (!wg_field_append_json(field, record, wg_json_at(json, i), version, text, error))
            return FALSE;
    return TRUE;
}

static gboolean read_field(const WgField *field, gpointer record, const WgJson *json, int version,
                           const WgText *text, GError **error)
{
    if (field->type == WG_FIELD_LIST && json->type == WG_JSON_ARRAY)
        return read_list(field, record, json, version, text, error);
    if (field->type == WG_FIELD_RECORD && json->type == WG_JSON_OBJECT) {
        gpointer element = read_record(field->element, json, version, text, error);
        WG_FIELD_VALUE(gpointer, record, field) = element;
        return element != NULL;
    }
    gboolean suits = wg_field_set_json(field, record, json);
    if (suits && wg_field_value_version(field, record) <= version)
        return TRUE;
    g_autofree char *wanted = wg_field_describe(field);
    g_autofree char *found = wg_json_to_excerpt(json);
    if (suits)
        return wg_text_fail(text, json->start, error,
                            _("“%s” can be %s only in a file whose “waygate” version is 2"),
                            field->name, found);
    return wg_text_fail(text, json->start, error, _("“%s” must be %s, not %s"), field->name, wanted,
                        found);
}

static gboolean read_members(WgRecord *record, const WgJson *json, int version, const WgText *text,
                             GError **error)
{
    const WgRecordType *type = record->type;
    guint64 seen = 0;
    for (guint i = 0; i < wg_json_length(json); i++) {
        const WgJson *member = wg_json_at(json, i);
        const WgField *field = wg_record_type_find(type, member->key);
        if (field == NULL || (field->flags & WG_FIELD_NOT_WRITTEN) ||
            wg_field_version(field) > version) {
            if (record->unknown == NULL)
                record->unknown = wg_json_new(WG_JSON_OBJECT, NULL);
            wg_json_add(record->unknown, NULL, wg_json_ref(member));
            continue;
        }
        guint64 bit = G_GUINT64_CONSTANT(1) << (field - type->fields);
        if (seen & bit)
            return wg_text_fail(text, member->lead, error, _("“%s” is given twice"), field->name);
        seen |= bit;
        if (!read_field(field, record, member, version, text, error))
            return FALSE;
    }
    for (guint i = 0; i < type->n_fields; i++)
        if ((type->fields[i].flags & WG_FIELD_REQUIRED) && !(seen >> i & 1))
            return wg_text_fail(text, json->start, error, _("“%s” is missing"),
                                type->fields[i].name);
    return TRUE;
}

static void fill_in_cell(WgPortal *portal)
{
    portal->omits_at = !portal->at.known && wg_area_is_known(portal->area);
    wg_portal_set_at(portal, portal->at);
}

static gpointer read_record(const WgRecordType *type, const WgJson *json, int version,
                            const WgText *text, GError **error)
{
    if (json->type != WG_JSON_OBJECT) {
        g_autofree char *found = wg_json_to_excerpt(json);
        wg_text_fail(text, json->start, error, _("expected an object in { }, but found %s"), found);
        return NULL;
    }
    g_autoptr(WgRecord) record = wg_record_new(type);
    record->line = wg_text_line_at(text, json->start);
    if (!read_members(record, json, version, text, error))
        return NULL;
    if (type == &wg_portal_type)
        fill_in_cell((WgPortal *)record);
    else if (type == &wg_world_type)
        ((WgWorld *)record)->version = 1;
    return g_steal_pointer(&record);
}

int wg_world_json_version(const WgJson *json)
{
    const WgField *field = wg_world_type.fields;
    const WgJson *member = wg_json_get(json, field->name);
    gint64 version = 0;
    return member != NULL && read_number(field, member, &version) ? (int)version : 1;
}

gpointer wg_record_from_json(const WgRecordType *type, const WgJson *json, const WgText *text,
                             GError **error)
{
    int version = type == &wg_world_type ? wg_world_json_version(json) : WG_FILE_VERSION;
    return read_record(type, json, version, text, error);
}

static WgJson *words_to_json(const WgField *field, char *const *words)
{
    WgJson *json = wg_json_new(WG_JSON_ARRAY, NULL);
    for (guint i = 0; words != NULL && words[i] != NULL; i++)
        wg_json_add(
            json, NULL,
            (field->flags & WG_FIELD_IDS ? wg_map_id_to_json : wg_json_new_string)(words[i]));
    return json;
}

static WgJson *list_to_json(const WgList *list)
{
    WgJson *json = wg_json_new(WG_JSON_ARRAY, NULL);
    for (guint i = 0; i < list->length; i++)
        wg_json_add(json, NULL, wg_record_to_json(list->records[i]));
    return json;
}

WgJson *wg_field_to_json(const WgField *field, gconstpointer record)
{
    if ((field->flags & WG_FIELD_OPTIONAL) && wg_field_is_default(field, record))
        return wg_json_new_string(NULL);
    gconstpointer value = (const char *)record + field->offset;
    if (can_be_empty(field) && field->type != WG_FIELD_WORDS && wg_field_is_default(field, record))
        return wg_json_new_string(NULL);
    switch (field->type) {
    case WG_FIELD_TEXT:
        return wg_json_new_string(*(char *const *)value);
    case WG_FIELD_MAP_ID:
        return wg_map_id_to_json(*(char *const *)value);
    case WG_FIELD_INTEGER:
        return wg_json_new_integer(*(const gint64 *)value);
    case WG_FIELD_WEIGHT:
        return wg_json_new_weight(*(const WgWeight *)value);
    case WG_FIELD_BOOLEAN:
        return wg_json_new_boolean(*(const gboolean *)value);
    case WG_FIELD_CHOICE:
        return wg_json_new_string(field->choices[*(const int *)value]);
    case WG_FIELD_POINT:
    case WG_FIELD_POSITION:
        return wg_point_to_json(*(const WgPoint *)value);
    case WG_FIELD_AREA:
        return wg_area_to_json(*(const WgArea *)value);
    case WG_FIELD_WORDS:
        return words_to_json(field, *(const GStrv *)value);
    case WG_FIELD_OBJECT:
        return wg_json_copy(*(WgJson *const *)value);
    case WG_FIELD_RECORD:
        return wg_record_to_json(*(const gpointer *)value);
    case WG_FIELD_LIST:
        return list_to_json(*(WgList *const *)value);
    default:
        g_return_val_if_reached(NULL);
    }
}

static gboolean is_omitted(const WgField *field, const WgRecord *record)
{
    const WgPortal *portal = (const WgPortal *)record;
    return record->type == &wg_portal_type && field->offset == offsetof(WgPortal, at) &&
           portal->omits_at && wg_point_equal(portal->at, wg_area_centre(portal->area));
}

gboolean wg_field_is_written(const WgField *field, gconstpointer record)
{
    return !(field->flags & WG_FIELD_NOT_WRITTEN) && !is_omitted(field, record) &&
           ((field->flags & (WG_FIELD_REQUIRED | WG_FIELD_ALWAYS_WRITTEN)) ||
            !wg_field_is_default(field, record));
}

WgJson *wg_record_to_json(gconstpointer record)
{
    const WgRecord *self = record;
    WgJson *json = wg_json_new(WG_JSON_OBJECT, NULL);
    for (guint i = 0; i < self->type->n_fields; i++) {
        const WgField *field = &self->type->fields[i];
        if (wg_field_is_written(field, self))
            wg_json_add(json, field->name, wg_field_to_json(field, self));
    }
    for (guint i = 0; i < wg_json_length(self->unknown); i++)
        wg_json_add(json, NULL, wg_json_ref(wg_json_at(self->unknown, i)));
    return json;
}
