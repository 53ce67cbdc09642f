#include "export/language.h"

#include "base/lua.h"
#include "base/path.h"
#include "export/readers.h"
#include "world/record-json.h"

/* Lua 5.1 has room for 2^18 constants in a function, and a .NET assembly for 16 MB of UTF-16. */
#define MOST_LINES 250000
#define MOST_LUA_LINES (4 * MOST_LINES)
#define MOST_CSHARP_LINES 80000

/* How a language spells data. */
typedef struct {
    WgLanguage language;
    const char *template;
    void (*write_string)(GString *out, const char *text);
    const char *row_start;
    const char *row_end;
    const char *null;
    const char *no_cell;
    gboolean has_text_ids; /* even those that are numbers */
    gboolean is_json;      /* a row names its members, and no comma follows the last */
    guint most_lines;

    /* These may be NULL. */
    const char *sequel;    /* comes after every MOST_LINES of packed data */
    const char *import;    /* how the opening comment's example gets its function */
    const char *enclosure; /* heads a block around all that follows that comment */
} Syntax;

/* Control characters, other line ends, and marks that reorder or hide source text. The list is
 * fixed, so that output does not depend on GLib's version of Unicode. */
static gboolean is_invisible(gunichar c)
{
    return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069) || c == 0xFEFF || c == 0xFFFE || c == 0xFFFF;
}

/* JSON, TypeScript and C# all read this alike. */
static void write_unicode_string(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == '"' || c == '\\')
            g_string_append_printf(out, "\\%c", *at);
        else if (is_invisible(c))
            g_string_append_printf(out, "\\u%04x", c);
        else
            g_string_append_unichar(out, c);
    }
    g_string_append_c(out, '"');
}

/* UTF-8 bytes whatever the compiler's character set, and never a trigraph. */
static void write_c_string(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    for (const guchar *c = (const guchar *)text; *c != '\0'; c++) {
        if (*c == '"' || *c == '\\' || *c == '?')
            g_string_append_printf(out, "\\%c", *c);
        else if (*c < ' ' || *c >= 0x7F)
            g_string_append_printf(out, "\\%03o", *c);
        else
            g_string_append_c(out, (char)*c);
    }
    g_string_append_c(out, '"');
}

/* Ends the template's last function, and begins one that adds more lines to its result. */
static const char LUA_SEQUEL[] = "    }\n"
                                 "end\n"
                                 "\n"
                                 "local earlier_lines = packed_lines\n"
                                 "packed_lines = function()\n"
                                 "    local lines = earlier_lines()\n"
                                 "    local function append(more)\n"
                                 "        for i = 1, #more do\n"
                                 "            lines[#lines + 1] = more[i]\n"
                                 "        end\n"
                                 "        return lines\n"
                                 "    end\n"
                                 "    return append {\n";

#define TYPESCRIPT                                                                      \
    .template = "routes.ts.in", .write_string = write_unicode_string, .row_start = "[", \
    .row_end = "]", .null = "null", .no_cell = "null", .most_lines = MOST_LINES

/* Of two extensions that a name ends in, the later counts. */
static const Syntax SYNTAXES[] = {
    {{"JSON", ".json"},
     .template = "routes.json.in",
     .write_string = write_unicode_string,
     .row_start = "{",
     .row_end = "}",
     .null = "null",
     .no_cell = "null",
     .is_json = TRUE,
     .most_lines = MOST_LINES},
    {{"Lua", ".lua"},
     .template = "routes.lua.in",
     .write_string = wg_lua_write_string,
     .row_start = "{",
     .row_end = "}",
     .null = "nil",
     .no_cell = "nil",
     .most_lines = MOST_LUA_LINES,
     .sequel = LUA_SEQUEL},
    {{"TypeScript", ".ts"}, TYPESCRIPT, .import = "import { nextPortal } from \"./routes\";"},
    {{"TypeScript (namespace)", ".namespace.ts"},
     TYPESCRIPT,
     .import = "const { nextPortal } = Waygate;",
     .enclosure = "namespace Waygate"},
    {{"C#", ".cs"},
     .template = "routes.cs.in",
     .write_string = write_unicode_string,
     .row_start = "{",
     .row_end = "}",
     .null = "null",
     .no_cell = "NoCell",
     .has_text_ids = TRUE,
     .most_lines = MOST_CSHARP_LINES},
    {{"C", ".h"},
     .template = "routes.h.in",
     .write_string = write_c_string,
     .row_start = "{",
     .row_end = "}",
     .null = "NULL",
     .no_cell = "WAYGATE_NO_CELL",
     .has_text_ids = TRUE,
     .most_lines = MOST_LINES},
};

const WgLanguage *wg_language_at(guint index)
{
    return index < G_N_ELEMENTS(SYNTAXES) ? &SYNTAXES[index].language : NULL;
}

const WgLanguage *wg_language_for_path(const char *path, GError **error)
{
    g_autoptr(GPtrArray) extensions = g_ptr_array_new();
    const WgLanguage *found = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(SYNTAXES); i++) {
        if (wg_path_has_extension(path, SYNTAXES[i].language.extension))
            found = &SYNTAXES[i].language;
        g_ptr_array_add(extensions, (gpointer)SYNTAXES[i].language.extension);
    }
    if (found != NULL)
        return found;
    g_autofree char *list = wg_strings_join(extensions, ", ", extensions->len);
    wg_fail(error, WG_ERROR_INVALID, _("the name of a route table must end in one of %s"), list);
    wg_path_locate_error(path, error);
    return NULL;
}

gboolean wg_language_check_size(const WgLanguage *self, const WgPack *pack, GError **error)
{
    guint most = ((const Syntax *)self)->most_lines;
    return pack->lines->len <= most ||
           wg_fail(error, WG_ERROR_LIMIT,
                   _("a route table in %s has a limit of %u lines of packed data, and this one "
                     "needs %u"),
                   self->name, most, pack->lines->len);
}

typedef struct {
    const Syntax *syntax;
    const WgRouteContext *context;
    const WgPack *pack;
    GString *out;
} Writer;

typedef void (*WriteItem)(const Writer *self, guint index);

static void begin_member(const Writer *self, const char *lead, const char *name)
{
    g_string_append(self->out, lead);
    if (self->syntax->is_json)
        g_string_append_printf(self->out, "\"%s\": ", name);
}

static void write_member(const Writer *self, const char *name, gint64 value)
{
    begin_member(self, ", ", name);
    g_string_append(self->out, wg_integer_format(value).text);
}

static void write_coordinate(const Writer *self, const char *name, gboolean known, gint64 value)
{
    begin_member(self, ", ", name);
    g_string_append(self->out, known ? wg_integer_format(value).text : self->syntax->no_cell);
}

static void write_map(const Writer *self, guint index)
{
    const WgPackedMap *map = &self->pack->maps[index];
    begin_member(self, self->syntax->row_start, "id");
    if (!self->syntax->has_text_ids && wg_map_id_is_number(map->map->id, NULL))
        g_string_append(self->out, map->map->id);
    else
        self->syntax->write_string(self->out, map->map->id);
    write_member(self, "first_place", map->first_place);
    write_member(self, "places", map->n_places);
    write_member(self, "first_portal", map->first_portal);
    write_member(self, "portals", map->n_portals);
    write_member(self, "first_line", map->first_line);
    write_member(self, "pattern_bits", map->pattern_bits);
    write_member(self, "weight_bits", map->weight_bits);
    write_member(self, "choice_bits", map->choice_bits);
    g_string_append(self->out, self->syntax->row_end);
}

static void write_portal(const Writer *self, guint index)
{
    const WgPackedPortal *packed = &self->pack->portals[index];
    WgPoint at = packed->at;
    begin_member(self, self->syntax->row_start, "id");
    g_string_append(self->out, wg_integer_format(packed->portal->id).text);
    write_coordinate(self, "x", at.known, at.x);
    write_coordinate(self, "y", at.known, at.y);
    write_member(self, "from", packed->from);
    write_member(self, "to", packed->to);
    write_member(self, "landing", packed->landing);
    g_string_append(self->out, self->syntax->row_end);
}

static void write_line(const Writer *self, guint index)
{
    g_string_append_printf(self->out, "\"%s\"", (const char *)self->pack->lines->pdata[index]);
}

static void write_list(const Writer *self, const char *indent, WriteItem write_item, guint length)
{
    for (guint i = 0; i < length; i++) {
        if (i > 0 && i % MOST_LINES == 0 && self->syntax->sequel != NULL)
            g_string_append(self->out, self->syntax->sequel);
        g_string_append(self->out, indent);
        write_item(self, i);
        g_string_append(self->out, self->syntax->is_json && i + 1 == length ? "\n" : ",\n");
    }
}

static void write_value(const Writer *self, const char *name)
{
    const WgProfile *profile = self->context->profile;
    if (g_str_equal(name, "MODEL"))
        self->syntax->write_string(self->out, wg_model_name(self->context->model));
    else if (g_str_equal(name, "PROFILE") && profile != NULL && profile->name != NULL)
        self->syntax->write_string(self->out, profile->name);
    else if (g_str_equal(name, "PROFILE"))
        g_string_append(self->out, self->syntax->null);
    else if (g_str_equal(name, "IMPORT"))
        g_string_append(self->out, self->syntax->import);
    else if (g_str_equal(name, "MAP_COUNT"))
        g_string_append(self->out, wg_integer_format(self->pack->n_maps).text);
    else if (g_str_equal(name, "PORTAL_COUNT"))
        g_string_append(self->out, wg_integer_format(self->pack->n_portals).text);
    else if (g_str_equal(name, "PLACE_COUNT"))
        g_string_append(self->out, wg_integer_format(self->pack->n_places).text);
    else
        g_return_if_reached();
}

/* A line holds at most one @NAME@. That of a list stands alone, and becomes a line per item. */
static void fill_line(const Writer *self, const GRegex *placeholder, const char *line)
{
    g_auto(GStrv) parts = g_regex_split(placeholder, line, 0);
    if (g_strv_length(parts) < 3) {
        g_string_append_printf(self->out, "%s\n", line);
    } else if (g_str_equal(parts[1], "MAPS")) {
        write_list(self, parts[0], write_map, self->pack->n_maps);
    } else if (g_str_equal(parts[1], "PORTALS")) {
        write_list(self, parts[0], write_portal, self->pack->n_portals);
    } else if (g_str_equal(parts[1], "LINES")) {
        write_list(self, parts[0], write_line, self->pack->lines->len);
    } else {
        g_string_append(self->out, parts[0]);
        write_value(self, parts[1]);
        g_string_append_printf(self->out, "%s\n", parts[2]);
    }
}

GBytes *wg_language_write(const WgLanguage *self, const WgRouteContext *context, const WgPack *pack)
{
    const Syntax *syntax = (const Syntax *)self;
    g_autofree char *name = g_strconcat("/io/github/waygate/readers/", syntax->template, NULL);
    g_autoptr(GBytes) template = g_resource_lookup_data(wg_readers_get_resource(), name, 0, NULL);
    g_autoptr(GRegex) placeholder = g_regex_new("@([A-Z_]+)@", 0, 0, NULL);
    g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(template, NULL), "\n", -1);
    Writer writer = {syntax, context, pack, g_string_new(NULL)};
    gboolean is_enclosed = FALSE;
    /* The last piece is empty. Chomping keeps a checkout's line ends out of the output. */
    for (guint i = 0; lines[i + 1] != NULL; i++) {
        gboolean is_blank = *g_strchomp(lines[i]) == '\0';
        g_autofree char *line = g_strconcat(is_enclosed && !is_blank ? "    " : "", lines[i], NULL);
        fill_line(&writer, placeholder, line);
        if (is_blank && !is_enclosed && syntax->enclosure != NULL) {
            g_string_append_printf(writer.out, "%s {\n", syntax->enclosure);
            is_enclosed = TRUE;
        }
    }
    g_string_append(writer.out, is_enclosed ? "}\n" : "");
    return g_string_free_to_bytes(writer.out);
}
