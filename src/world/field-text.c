#include "world/field-text.h"

#include "base/json-reader.h"
#include "world/own-fields.h"
#include "world/record-json.h"

#include <string.h>

/* A Chinese input method types full-width digits and punctuation. */
static char *narrow(const char *text)
{
    return g_strstrip(g_utf8_normalize(text, -1, G_NORMALIZE_NFKC));
}

/* Exactly `count` whole numbers. */
static gboolean parse_numbers(const char *text, gint64 *values, guint count)
{
    g_autofree char *plain = narrow(text);
    g_auto(GStrv) parts = g_strsplit_set(plain, " \t,;x()[]", -1);
    guint n_values = 0;
    for (guint i = 0; parts[i] != NULL; i++)
        if (*parts[i] != '\0' &&
            (n_values == count || !g_ascii_string_to_signed(parts[i], 10, G_MININT32, G_MAXINT32,
                                                            &values[n_values++], NULL)))
            return FALSE;
    return n_values == count;
}

gboolean wg_point_parse(const char *text, WgPoint *point)
{
    gint64 values[2] = {0};
    if (!parse_numbers(text, values, G_N_ELEMENTS(values)))
        return FALSE;
    *point = WG_POINT(values[0], values[1]);
    return TRUE;
}

gboolean wg_area_parse(const char *text, WgArea *area)
{
    gint64 values[4] = {0};
    if (!parse_numbers(text, values, G_N_ELEMENTS(values)))
        return FALSE;
    *area = WG_AREA(values[0], values[1], values[2], values[3]);
    return TRUE;
}

char *wg_area_to_text(WgArea area)
{
    if (!wg_area_is_known(area))
        return g_strdup("");
    return g_strdup_printf("%d, %d, %d, %d", area.x, area.y, area.width, area.height);
}

char *wg_point_to_text(WgPoint point)
{
    return point.known ? g_strdup_printf("%d, %d", point.x, point.y) : g_strdup("");
}

static GStrv split_words(const char *text)
{
    return g_regex_split_simple("\\s*[,，、]\\s*", text, 0, 0);
}

/* Words are shown as JSON if commas would not give the same ones back. */
static char *words_to_text(char **words, const WgJson *json)
{
    g_autofree char *joined = g_strstrip(g_strjoinv(", ", words));
    g_auto(GStrv) again = split_words(joined);
    if (*joined == '[' || !g_strv_equal((const char **)words, (const char **)again))
        return wg_json_to_text(json);
    return g_steal_pointer(&joined);
}

const char *wg_field_title(const WgField *field)
{
    return field->label == NULL || wg_field_is_own(field) ? field->label : _(field->label);
}

char *wg_field_to_text(const WgField *field, gconstpointer record)
{
    if (wg_field_is_own(field))
        return wg_own_value_to_text(wg_own_field_get(field, record));
    if (field->type == WG_FIELD_POINT || field->type == WG_FIELD_POSITION)
        return wg_point_to_text(WG_FIELD_VALUE(const WgPoint, record, field));
    if (field->type == WG_FIELD_AREA)
        return wg_area_to_text(WG_FIELD_VALUE(const WgArea, record, field));
    g_autoptr(WgJson) json = wg_field_to_json(field, record);
    if (json->type == WG_JSON_NULL || (json->type == WG_JSON_ARRAY && wg_json_length(json) == 0))
        return g_strdup("");
    if (field->type == WG_FIELD_WORDS)
        return words_to_text(WG_FIELD_VALUE(const GStrv, record, field), json);
    return json->text != NULL ? g_strdup(json->text) : wg_json_to_text(json);
}

static WgJson *parse_json(const char *typed)
{
    g_autoptr(WgText) text = wg_text_new("", typed);
    return wg_json_read(text, WG_JSON_LENIENT, NULL);
}

static WgJson *parse_words(const char *text)
{
    WgJson *json = *text == '[' ? parse_json(text) : NULL;
    if (json != NULL)
        return json;
    g_auto(GStrv) words = split_words(text);
    json = wg_json_new(WG_JSON_ARRAY, NULL);
    for (guint i = 0; words[i] != NULL; i++)
        if (*words[i] != '\0')
            wg_json_add(json, NULL, wg_json_new_string(words[i]));
    return json;
}

WgJson *wg_boolean_parse(const char *text)
{
    g_autofree char *plain = narrow(text);
    g_autofree char *word = g_ascii_strdown(plain, -1);
    static const char *const yes[] = {"true", "yes", "1", "是", NULL};
    static const char *const no[] = {"false", "no", "0", "否", NULL};
    if (!g_strv_contains(yes, word) && !g_strv_contains(no, word))
        return NULL;
    return wg_json_new_boolean(g_strv_contains(yes, word));
}

/* Paint programs give it without the "#". */
static WgJson *parse_colour(const char *word)
{
    g_autofree char *whole = g_strconcat(*word == '#' ? "" : "#", word, NULL);
    return wg_json_new_string(whole);
}

/* NULL if the text cannot be a value of the field's type. */
static WgJson *parse(const WgField *field, const char *text)
{
    g_autofree char *plain = narrow(text);
    g_autofree char *word = g_ascii_strdown(plain, -1);
    WgPoint point = WG_NOWHERE;
    WgArea area = WG_NO_AREA;
    switch (field->type) {
    case WG_FIELD_INTEGER:
    case WG_FIELD_WEIGHT:
        return wg_json_new(WG_JSON_NUMBER, word);
    case WG_FIELD_BOOLEAN:
        return wg_boolean_parse(text);
    case WG_FIELD_CHOICE:
        return wg_json_new_string(word);
    case WG_FIELD_POINT:
    case WG_FIELD_POSITION:
        return wg_point_parse(text, &point) ? wg_point_to_json(point) : NULL;
    case WG_FIELD_AREA:
        return wg_area_parse(text, &area) && wg_area_is_valid(area) ? wg_area_to_json(area) : NULL;
    case WG_FIELD_WORDS:
        return parse_words(text);
    case WG_FIELD_OBJECT:
        return parse_json(text);
    default:
        return field->flags & WG_FIELD_COLOUR ? parse_colour(word) : wg_json_new_string(text);
    }
}

gboolean wg_field_set_text(const WgField *field, gpointer record, const char *text, GError **error)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    if (*trimmed == '\0' && (field->flags & WG_FIELD_REQUIRED))
        return wg_fail(error, WG_ERROR_INVALID, _("This cannot be empty"));
    if (*trimmed == '\0') {
        wg_field_reset(field, record);
        return TRUE;
    }
    g_autoptr(WgJson) json = parse(field, trimmed);
    if (json != NULL && wg_field_set_json(field, record, json))
        return TRUE;
    g_autofree char *wanted = wg_field_describe(field);
    return wg_fail(error, WG_ERROR_INVALID, _("This must be %s"), wanted);
}
