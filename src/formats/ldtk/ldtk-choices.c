#include "formats/ldtk/ldtk-choices.h"

#include <string.h>

#define USUAL_CELL_SIZE 16
#define BLOCKING "wall|colli|solid|block|ground|rock|stone|dirt|墙|阻挡|障碍"

static const char *name_of(const WgJson *definition)
{
    const char *name = wg_json_get_string(definition, "identifier");
    return name != NULL ? name : "";
}

static gboolean lists(const char *list, const char *word)
{
    g_auto(GStrv) words = g_strsplit(list, ",", -1);
    for (char **next = words; *next != NULL; next++)
        if (*word != '\0' && g_ascii_strcasecmp(g_strstrip(*next), word) == 0)
            return TRUE;
    return FALSE;
}

gboolean wg_ldtk_is_reference(const WgJson *field)
{
    const char *type = wg_json_get_string(field, "__type");
    return g_strcmp0(type, "EntityRef") == 0 || g_strcmp0(type, "Array<EntityRef>") == 0;
}

gboolean wg_ldtk_is_door(const WgReadOptions *options, const char *entity, const char *field)
{
    const char *doors = wg_choices_get(options->columns, "doors");
    g_autofree char *both = g_strjoin(".", entity, field, NULL);
    return doors == NULL || lists(doors, entity) || lists(doors, both);
}

/* A choice that names nothing is probably mistyped, or has outlived what it named. */
static void check_words(const WgReading *reading, const WgSetting *setting, const GPtrArray *known)
{
    const char *choice = wg_choices_get(reading->options.columns, setting->key);
    g_auto(GStrv) words = g_strsplit(choice != NULL ? choice : "", ",", -1);
    g_autofree char *list = wg_strings_join(known, ", ", G_MAXUINT);
    for (char **word = words; *word != NULL; word++)
        if (!lists(list, g_strstrip(*word)))
            wg_doubts_add(reading->doubts, (WgOrigin){reading->input.path}, NULL,
                          _("“%s” is chosen for %s, but the project has only: %s"), *word,
                          setting->key, list);
}

static const WgJson *choose_layer(const WgJson *layers, WgReading *reading)
{
    const char *choice = wg_choices_get(reading->options.columns, "collision");
    WgSetting *setting =
        wg_settings_add(&reading->settings, "collision", _("Collision layer"), FALSE);
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    const WgJson *found = NULL;
    setting->governs = "walls";
    for (guint i = 0; i < wg_json_length(layers); i++) {
        const WgJson *layer = wg_json_at(layers, i);
        const char *name = name_of(layer);
        if (g_strcmp0(wg_json_get_string(layer, "__type"), "IntGrid") != 0 || *name == '\0' ||
            strpbrk(name, "@=,") != NULL)
            continue;
        gboolean suits = choice != NULL
                             ? g_ascii_strcasecmp(choice, name) == 0
                             : g_regex_match_simple("colli|wall", name, G_REGEX_CASELESS, 0);
        found = found == NULL && suits ? layer : found;
        wg_setting_offer(setting, name, name, found == layer);
        g_ptr_array_add(known, (char *)name);
    }
    wg_setting_offer(setting, "", _("None"), found == NULL);
    check_words(reading, setting, known);
    if (choice != NULL || found != NULL || known->len == 0)
        return found;
    g_autofree char *label = g_strdup_printf(_("Use “%s”"), (const char *)known->pdata[0]);
    g_autofree char *value = g_strconcat("collision=", known->pdata[0], NULL);
    wg_doubts_add(reading->doubts, (WgOrigin){reading->input.path},
                  &(WgFix){label, WG_READ_COLUMN, value},
                  _("no layer is named for collisions, so the levels are taken as open ground"));
    return NULL;
}

static gboolean sounds_blocking(const WgJson *value)
{
    return g_regex_match_simple(BLOCKING, name_of(value), G_REGEX_CASELESS, 0);
}

static char *choose_walls(const WgJson *layer, WgReading *reading)
{
    const char *choice = wg_choices_get(reading->options.columns, "walls");
    const WgJson *values = wg_json_get(layer, "intGridValues");
    WgSetting *setting = wg_settings_add(&reading->settings, "walls", _("Values that block"), TRUE);
    g_autoptr(GPtrArray) known = wg_strings_new();
    g_autoptr(GPtrArray) walls = wg_strings_new();
    g_autoptr(GPtrArray) open = wg_strings_new();
    gboolean has_named_wall = FALSE;
    for (guint i = 0; i < wg_json_length(values); i++)
        has_named_wall |= sounds_blocking(wg_json_at(values, i));
    for (guint i = 0; i < wg_json_length(values); i++) {
        const WgJson *value = wg_json_at(values, i);
        WgDigits number =
            wg_integer_format(wg_json_to_int(wg_json_get(value, "value"), (int)i + 1));
        g_autofree char *label = g_strchomp(g_strjoin(" ", number.text, name_of(value), NULL));
        gboolean blocks = choice != NULL
                              ? lists(choice, number.text) || lists(choice, name_of(value))
                              : !has_named_wall || sounds_blocking(value);
        wg_setting_offer(setting, number.text, label, blocks);
        g_ptr_array_add(blocks ? walls : open, g_strdup(blocks ? number.text : label));
        g_ptr_array_add(known, g_strdup(number.text));
        if (*name_of(value) != '\0')
            g_ptr_array_add(known, g_strdup(name_of(value)));
    }
    check_words(reading, setting, known);
    char *list = wg_strings_join(walls, ",", G_MAXUINT);
    if (choice != NULL || wg_json_length(values) < 2)
        return list;
    g_autofree char *passed = wg_strings_join(open, ", ", 10);
    g_autofree char *value = g_strconcat("walls=", list, NULL);
    g_autofree char *cause =
        open->len > 0
            ? g_strdup_printf(_("in layer “%s”, these values are taken as walkable: %s"),
                              name_of(layer), passed)
            : g_strdup_printf(_("in layer “%s”, every value is taken for a wall"), name_of(layer));
    wg_doubts_add(reading->doubts, (WgOrigin){reading->input.path},
                  &(WgFix){_("Choose the Walls"), WG_READ_COLUMN, value}, "%s", cause);
    return list;
}

static void offer_doors(const WgJson *entities, WgReading *reading)
{
    WgSetting *setting =
        wg_settings_add(&reading->settings, "doors", _("References that are doors"), TRUE);
    g_autoptr(GPtrArray) known = wg_strings_new();
    for (guint i = 0; i < wg_json_length(entities); i++) {
        const char *entity = name_of(wg_json_at(entities, i));
        const WgJson *fields = wg_json_get(wg_json_at(entities, i), "fieldDefs");
        guint n_before = known->len;
        for (guint j = 0; j < wg_json_length(fields); j++) {
            const char *field = name_of(wg_json_at(fields, j));
            if (!wg_ldtk_is_reference(wg_json_at(fields, j)))
                continue;
            char *both = g_strjoin(".", entity, field, NULL);
            wg_setting_offer(setting, both, both,
                             wg_ldtk_is_door(&reading->options, entity, field));
            g_ptr_array_add(known, both);
        }
        if (known->len > n_before)
            g_ptr_array_add(known, g_strdup(entity));
    }
    check_words(reading, setting, known);
}

gboolean wg_ldtk_choose(WgLdtk *self, WgReading *reading, GError **error)
{
    for (char **choice = reading->options.columns; choice != NULL && *choice != NULL; choice++)
        if (!g_regex_match_simple("^(collision|walls|doors)=", *choice, 0, 0))
            return wg_fail(error, WG_ERROR_INVALID,
                           _("“%s” chooses nothing in an LDtk project. There are collision=LAYER, "
                             "walls=1,2 and doors=ENTITY,ENTITY.FIELD"),
                           *choice);
    const WgJson *root = self->file->root;
    const WgJson *definitions = wg_json_get(root, "defs");
    const WgJson *layer = choose_layer(wg_json_get(definitions, "layers"), reading);
    if (layer != NULL) {
        self->collision = name_of(layer);
        self->walls = choose_walls(layer, reading);
    }
    offer_doors(wg_json_get(definitions, "entities"), reading);
    int usual = wg_json_to_int(wg_json_get(root, "defaultGridSize"), USUAL_CELL_SIZE);
    self->cell_size = MAX(wg_json_to_int(wg_json_get(layer, "gridSize"), usual), 1);
    return TRUE;
}
