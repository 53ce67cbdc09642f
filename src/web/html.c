/* Puts the files of page/ and the data together. */
#include "export/language.h"
#include "web/page-files.h"
#include "web/parts.h"

#include <string.h>

/* Each after those that it uses as it loads. */
static const char *const MODULES[] = {"data",   "routes", "words", "dom",    "trip",    "images",
                                      "level",  "camera", "frame", "labels", "overlay", "gestures",
                                      "viewer", "picker", "link",  "panels", "main"};

static const char *choose_title(const WgWorld *world, const WgView *view)
{
    if (view->title != NULL)
        return view->title;
    return world->name != NULL ? world->name : _("World map");
}

/* It lives as long as the program. */
static const char *read_file(const char *name, const char *extension)
{
    g_autofree char *path = g_strconcat("/io/github/waygate/page/", name, extension, NULL);
    g_autoptr(GBytes) file = g_resource_lookup_data(wg_page_files_get_resource(), path, 0, NULL);
    return g_bytes_get_data(file, NULL);
}

/* A file on disk cannot import modules, so they share one scope. */
static void append_script(GString *out)
{
    g_autoptr(GRegex) linkage =
        g_regex_new("^(import [^;]+;\\s*|export )", G_REGEX_MULTILINE, 0, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(MODULES); i++) {
        g_autofree char *code =
            g_regex_replace_literal(linkage, read_file(MODULES[i], ".js"), -1, 0, "", 0, NULL);
        g_string_append(out, code);
    }
}

/* Without spaces. JSON has “<” only in strings, and without it nothing can end the element. */
static void append_json(GString *out, const char *id, const char *json, gsize length)
{
    g_string_append_printf(out, "<script type=\"application/json\" id=\"%s\">", id);
    gboolean is_in_string = FALSE;
    for (const char *c = json; c < json + length; c++) {
        is_in_string ^= *c == '"';
        if (*c == '\\')
            g_string_append_len(out, c++, 2);
        else if (*c == '<')
            g_string_append(out, "\\u003c");
        else if (is_in_string || !g_ascii_isspace(*c))
            g_string_append_c(out, *c);
    }
    g_string_append(out, "</script>\n");
}

static void append_data(GString *out, const WgCharting *charting, const WgJson *data,
                        const WgLanguage *json)
{
    g_autofree char *world = wg_json_to_text(data);
    g_autofree char *images = wg_json_to_text(charting->album->urls);
    g_autoptr(GBytes) table = wg_language_write(json, charting->context, charting->pack);
    append_json(out, "world-data", world, strlen(world));
    append_json(out, "table-data", g_bytes_get_data(table, NULL), g_bytes_get_size(table));
    append_json(out, "image-data", images, strlen(images));
    for (guint i = 0; i < charting->levels->len; i++) {
        g_autofree char *id = g_strdup_printf("level-%u", i);
        append_json(out, id, charting->levels->pdata[i], strlen(charting->levels->pdata[i]));
    }
}

static void append_text(GString *out, const char *text)
{
    g_autofree char *line = wg_pen_make_line(text);
    g_autofree char *escaped = g_markup_escape_text(line, -1);
    g_string_append(out, escaped);
}

/* In the template, every other piece between at signs is a name. */
GBytes *wg_web_write_html(const WgCharting *charting, const WgJson *data, const WgLanguage *json)
{
    g_auto(GStrv) pieces = g_strsplit(read_file("page", ".html"), "@", -1);
    GString *out = g_string_new(pieces[0]);
    for (char **name = pieces + 1; *name != NULL; name += 2) {
        if (g_str_equal(*name, "LANGUAGE"))
            /* Translators: the tag of your language in HTML, such as “zh-CN”. */
            append_text(out, C_("language tag", "en"));
        else if (g_str_equal(*name, "TITLE"))
            append_text(out, choose_title(charting->context->world, charting->view));
        else if (g_str_equal(*name, "NOSCRIPT"))
            append_text(out, _("Open this file in a web browser, with JavaScript on."));
        else if (g_str_equal(*name, "STYLE"))
            g_string_append(out, read_file("page", ".css"));
        else if (g_str_equal(*name, "DATA"))
            append_data(out, charting, data, json);
        else
            append_script(out);
        g_string_append(out, name[1]);
    }
    return g_string_free_to_bytes(out);
}
