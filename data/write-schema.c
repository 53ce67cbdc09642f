/* Prints the JSON Schema of the world file, made from the tables that the reader works from. */
#include "world/record-json.h"
#include "world/version.h"
#include "world/world.h"

#include <stdio.h>

static WgJson *describe_record(const WgRecordType *type, int version);

static WgJson *new_schema(const char *type)
{
    WgJson *schema = wg_json_new(WG_JSON_OBJECT, NULL);
    wg_json_add(wg_json_add(schema, "type", wg_json_new(WG_JSON_ARRAY, NULL)), NULL,
                wg_json_new_string(type));
    return schema;
}

static void also_allow(WgJson *schema, const char *type)
{
    wg_json_add((WgJson *)wg_json_get(schema, "type"), NULL, wg_json_new_string(type));
}

static WgJson *describe_text(const WgField *field)
{
    WgJson *schema = new_schema("string");
    if (field->flags & WG_FIELD_COLOUR)
        wg_json_add(schema, "pattern", wg_json_new_string("^(#[0-9a-fA-F]{6})?$"));
    return schema;
}

static WgJson *describe_id(void)
{
    WgJson *schema = new_schema("string");
    also_allow(schema, "integer");
    wg_json_add(schema, "minLength", wg_json_new_integer(1));
    return schema;
}

/* A weight's three decimals are not stated: validators test multipleOf in binary fractions, and
 * would refuse good values. */
static WgJson *describe_number(const WgField *field)
{
    gboolean is_weight = field->type == WG_FIELD_WEIGHT;
    WgJson *(*new_number)(gint64) = is_weight ? wg_json_new_weight : wg_json_new_integer;
    WgJson *schema =
        new_schema(is_weight || field->type == WG_FIELD_POSITION ? "number" : "integer");
    wg_json_add(schema, "minimum", new_number(field->min));
    wg_json_add(schema, "maximum", new_number(field->max));
    if (field->step != 0)
        wg_json_add(schema, "multipleOf", new_number(field->step));
    return schema;
}

static WgJson *describe_choice(const WgField *field, int version)
{
    WgJson *schema = new_schema("string");
    WgJson *choices = wg_json_add(schema, "enum", wg_json_new(WG_JSON_ARRAY, NULL));
    int end = version == 1 && field->first_new_choice > 0 ? field->first_new_choice : G_MAXINT;
    for (int i = 0; i < end && field->choices[i] != NULL; i++)
        wg_json_add(choices, NULL, wg_json_new_string(field->choices[i]));
    if (field->flags & WG_FIELD_OPTIONAL)
        wg_json_add(choices, NULL, wg_json_new_string(NULL));
    return schema;
}

/* Takes `items`. A length of 0 is no limit. */
static WgJson *describe_array(WgJson *items, gint64 shortest, gint64 longest)
{
    WgJson *schema = new_schema("array");
    if (shortest > 0)
        wg_json_add(schema, "minItems", wg_json_new_integer(shortest));
    if (longest > 0)
        wg_json_add(schema, "maxItems", wg_json_new_integer(longest));
    wg_json_add(schema, "items", items);
    return schema;
}

static WgJson *describe_area(const WgField *field)
{
    const WgField side = {.type = WG_FIELD_INTEGER, .min = 1, .max = WG_MAX_AREA_SIDE};
    WgJson *items = wg_json_new(WG_JSON_ARRAY, NULL);
    for (int i = 0; i < 4; i++)
        wg_json_add(items, NULL, describe_number(i < 2 ? field : &side));
    return describe_array(items, 4, 4);
}

static WgJson *describe_value(const WgField *field, int version)
{
    switch (field->type) {
    case WG_FIELD_TEXT:
        return describe_text(field);
    case WG_FIELD_MAP_ID:
        return describe_id();
    case WG_FIELD_INTEGER:
    case WG_FIELD_WEIGHT:
        return describe_number(field);
    case WG_FIELD_BOOLEAN:
        return new_schema("boolean");
    case WG_FIELD_CHOICE:
        return describe_choice(field, version);
    case WG_FIELD_POINT:
    case WG_FIELD_POSITION:
        return describe_array(describe_number(field), 2, 2);
    case WG_FIELD_AREA:
        return describe_area(field);
    case WG_FIELD_WORDS:
        return describe_array(field->flags & WG_FIELD_IDS ? describe_id() : new_schema("string"), 0,
                              0);
    case WG_FIELD_OBJECT:
        return new_schema("object");
    case WG_FIELD_RECORD:
        return describe_record(field->element, version);
    case WG_FIELD_LIST:
        return describe_array(describe_record(field->element, version), 0, field->max);
    default:
        g_error("The field %s has a type that the schema cannot describe", field->name);
    }
}

static WgJson *describe_field(const WgRecordType *type, const WgField *field, int version)
{
    WgJson *schema = describe_value(field, version);
    g_autoptr(WgRecord) blank = wg_record_new(type);
    g_autoptr(WgJson) null = wg_json_new_string(NULL);
    if (field->label != NULL)
        wg_json_add(schema, "title", wg_json_new_string(field->label));
    if (wg_field_set_json(field, blank, null))
        also_allow(schema, "null");
    else if (!(field->flags & WG_FIELD_REQUIRED))
        wg_json_add(schema, "default", wg_field_to_json(field, blank));
    return schema;
}

/* Other members are allowed, since Waygate keeps those that it does not know. */
static WgJson *describe_record(const WgRecordType *type, int version)
{
    WgJson *schema = new_schema("object");
    WgJson *required = wg_json_add(schema, "required", wg_json_new(WG_JSON_ARRAY, NULL));
    WgJson *properties = wg_json_add(schema, "properties", wg_json_new(WG_JSON_OBJECT, NULL));
    for (guint i = 0; i < type->n_fields; i++) {
        const WgField *field = &type->fields[i];
        if (field->flags & WG_FIELD_REQUIRED)
            wg_json_add(required, NULL, wg_json_new_string(field->name));
        if (!(field->flags & WG_FIELD_NOT_WRITTEN) && wg_field_version(field) <= version)
            wg_json_add(properties, field->name, describe_field(type, field, version));
    }
    return schema;
}

static gboolean holds_records(const WgJson *json)
{
    return json != NULL &&
           (g_strcmp0(json->key, "properties") == 0 || wg_json_get(json, "properties") != NULL ||
            wg_json_get(json, "then") != NULL || holds_records(wg_json_get(json, "items")));
}

/* Each plain field is on a line of its own. */
static void write_indented(GString *out, const WgJson *json, int indent)
{
    if (g_strcmp0(json->key, "type") == 0 && json->type == WG_JSON_ARRAY &&
        wg_json_length(json) == 1)
        json = wg_json_at(json, 0);
    if (json->type != WG_JSON_OBJECT) {
        wg_json_write(out, json);
        return;
    }
    gboolean is_spread = holds_records(json);
    g_string_append_c(out, '{');
    for (guint i = 0; i < wg_json_length(json); i++) {
        const WgJson *member = wg_json_at(json, i);
        if (i > 0)
            g_string_append(out, is_spread ? "," : ", ");
        if (is_spread)
            g_string_append_printf(out, "\n%*s", indent + 2, "");
        wg_json_write_string(out, member->key);
        g_string_append(out, ": ");
        write_indented(out, member, indent + 2);
    }
    if (is_spread)
        g_string_append_printf(out, "\n%*s", indent, "");
    g_string_append_c(out, '}');
}

int main(void)
{
    g_autoptr(WgJson) schema = wg_json_new(WG_JSON_OBJECT, NULL);
    wg_json_add(schema, "$schema", wg_json_new_string("http://json-schema.org/draft-07/schema#"));
    wg_json_add(schema, "title", wg_json_new_string("Waygate world"));
    WgJson *condition = schema;
    for (const char *const *key = (const char *[]){"if", "properties", "waygate", NULL};
         *key != NULL; key++)
        condition = wg_json_add(condition, *key, wg_json_new(WG_JSON_OBJECT, NULL));
    wg_json_add(condition, "const", wg_json_new_integer(1));
    wg_json_add(schema, "then", describe_record(&wg_world_type, 1));
    wg_json_add(schema, "else", describe_record(&wg_world_type, 2));

    g_autoptr(GString) out = g_string_new(NULL);
    write_indented(out, schema, 0);
    return puts(out->str) < 0 || fflush(stdout) != 0;
}
