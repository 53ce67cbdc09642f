#include "formats/athena/athena-lists.h"

#include "base/limits.h"
#include "base/path.h"
#include "formats/engine/engine.h"

#include <string.h>

#define SPACE " \t\r\n\v\f"
#define SETTING_LETTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"

char *wg_athena_read_text(WgReading *reading, const char *path, GError **error)
{
    if (wg_file_set_probe(reading->files, path) == WG_FILE_MISSING)
        return NULL;
    GError *cause = NULL;
    g_autoptr(GBytes) bytes = wg_engine_read_file(reading->files, path, &cause);
    if (bytes == NULL) {
        wg_engine_skip_file(reading, cause, error);
        return NULL;
    }
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size > 0 && memchr(data, '\0', size) != NULL) {
        g_autofree char *name = g_filename_display_name(path);
        wg_warn(reading->warnings,
                _("%s:1: the file is skipped: it is in UTF-16, or is not text, and the server "
                  "cannot read it either"),
                name);
        return NULL;
    }
    return g_strndup(size > 0 ? data : "", size);
}

const char *wg_athena_skip_mark(const char *text)
{
    return g_str_has_prefix(text, "\xEF\xBB\xBF") ? text + 3 : text;
}

const char *wg_athena_skip_blanks(const char *at)
{
    for (;;) {
        at += strspn(at, SPACE);
        if (at[0] != '/' || (at[1] != '/' && at[1] != '*'))
            return at;
        const char *close = at[1] == '*' ? strstr(at + 2, "*/") : NULL;
        at = close != NULL ? close + 2 : at + strcspn(at, at[1] == '/' ? "\n" : "");
    }
}

typedef struct {
    WgReading *reading;
    const WgAthenaListing *listing;
    gboolean is_libconfig;
    GPtrArray *entries;  /* all that were ever added */
    GHashTable *present; /* a name to its entry */
    GHashTable *visited; /* paths */
    GPtrArray *removals; /* Hercules makes these last */
    char *setting;       /* the one that Hercules's strings belong to; an include goes on with it */
    guint depth;
} Lister;

static gboolean read_file(Lister *self, const char *path, GError **error);

static void free_entry(gpointer data)
{
    WgAthenaEntry *entry = data;
    if (entry == NULL)
        return;
    g_free(entry->name);
    g_free(entry->path);
    g_free(entry);
}

static void add(const Lister *self, const char *name, WgOrigin origin)
{
    if (*name == '\0' || g_hash_table_contains(self->present, name))
        return;
    WgAthenaEntry *entry = g_new(WgAthenaEntry, 1);
    *entry = (WgAthenaEntry){g_strdup(name), g_strdup(origin.path), origin.line};
    g_ptr_array_add(self->entries, entry);
    g_hash_table_insert(self->present, entry->name, entry);
}

static void remove_name(const Lister *self, const char *name)
{
    if (g_ascii_strcasecmp(name, "all") == 0)
        g_hash_table_remove_all(self->present);
    else
        g_hash_table_remove(self->present, name);
}

static gboolean include(Lister *self, const char *name, WgOrigin origin, GError **error)
{
    g_autofree char *path = wg_engine_resolve(self->reading->input.path, name);
    if (path != NULL && self->depth < WG_MAX_NESTING)
        return read_file(self, path, error);
    g_autofree char *file = g_filename_display_name(origin.path);
    if (path != NULL)
        return wg_fail(error, WG_ERROR_LIMIT, _("%s:%u: includes are deeper than the limit of %d"),
                       file, origin.line, WG_MAX_NESTING);
    wg_warn(self->reading->warnings,
            _("%s:%u: only files inside the server's folder are read, and no links"), file,
            origin.line);
    return TRUE;
}

static gboolean read_line(Lister *self, char *line, WgOrigin origin, GError **error)
{
    char *comment = strstr(line, "//");
    if (comment != NULL)
        *comment = '\0';
    char *colon = strchr(line, ':');
    if (colon == NULL)
        return TRUE;
    *colon = '\0';
    const char *key = g_strstrip(line);
    const char *value = g_strstrip(colon + 1);
    if (g_ascii_strcasecmp(key, "import") == 0)
        return include(self, value, origin, error);
    if (g_ascii_strcasecmp(key, self->listing->remove) == 0)
        remove_name(self, value);
    else if (g_ascii_strcasecmp(key, self->listing->add) != 0)
        return TRUE;
    else if (g_ascii_strcasecmp(value, "clear") == 0)
        remove_name(self, "all");
    else
        add(self, value, origin);
    return TRUE;
}

static gboolean read_lines(Lister *self, const char *at, WgOrigin origin, GError **error)
{
    for (; *at != '\0'; origin.line++) {
        g_autofree char *line = g_strndup(at, strcspn(at, "\n"));
        at += strlen(line);
        at += *at == '\n';
        if (!read_line(self, line, origin, error))
            return FALSE;
    }
    return TRUE;
}

static void take_string(const Lister *self, const char *text, WgOrigin origin)
{
    if (g_strcmp0(self->setting, self->listing->list) == 0)
        add(self, text, origin);
    else if (g_strcmp0(self->setting, self->listing->removed) == 0)
        g_ptr_array_add(self->removals, g_strdup(text));
}

static gsize measure_token(const char *at)
{
    if (*at == '#')
        return strcspn(at, "\n");
    if (*at != '"')
        return MAX(1, (*at == '@') + strspn(at + (*at == '@'), SETTING_LETTERS));
    gsize length = 1 + strcspn(at + 1, "\"\n");
    return length + (at[length] == '"');
}

static gboolean read_settings(Lister *self, const char *text, WgOrigin origin, GError **error)
{
    gboolean is_included = FALSE;
    for (const char *at = wg_athena_skip_blanks(text); *at != '\0';) {
        for (; text < at; text++)
            origin.line += *text == '\n';
        g_autofree char *token = g_strndup(at, measure_token(at));
        at = wg_athena_skip_blanks(at + strlen(token));
        if (*token == '"')
            token[1 + strcspn(token + 1, "\"")] = '\0';
        if (*token == '"' && is_included && !include(self, token + 1, origin, error))
            return FALSE;
        if (*token == '"' && !is_included)
            take_string(self, token + 1, origin);
        if (g_ascii_isalpha(*token) && (*at == ':' || *at == '='))
            wg_text_set(&self->setting, token);
        is_included = g_str_equal(token, "@include");
    }
    return TRUE;
}

static gboolean read_file(Lister *self, const char *path, GError **error)
{
    if (!g_hash_table_add(self->visited, wg_path_absolute(path)))
        return TRUE;
    GError *cause = NULL;
    g_autofree char *text = wg_athena_read_text(self->reading, path, &cause);
    if (cause != NULL)
        g_propagate_error(error, cause);
    if (text == NULL)
        return cause == NULL;
    self->depth++;
    gboolean is_read = (self->is_libconfig ? read_settings : read_lines)(
        self, wg_athena_skip_mark(text), (WgOrigin){.path = path, .line = 1}, error);
    self->depth--;
    return is_read;
}

GPtrArray *wg_athena_read_list(WgReading *reading, const char *name, const WgAthenaListing *listing,
                               gboolean is_libconfig, GError **error)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(free_entry);
    g_autoptr(GHashTable) present = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) visited =
        g_hash_table_new_full(wg_path_hash, wg_path_equal, g_free, NULL);
    g_autoptr(GPtrArray) removals = wg_strings_new();
    g_autofree char *path = g_build_filename(reading->input.path, name, NULL);
    Lister self = {.reading = reading,
                   .listing = listing,
                   .is_libconfig = is_libconfig,
                   .entries = entries,
                   .present = present,
                   .visited = visited,
                   .removals = removals};
    gboolean is_read = read_file(&self, path, error);
    g_free(self.setting);
    if (!is_read)
        return NULL;
    for (guint i = 0; i < removals->len; i++)
        remove_name(&self, removals->pdata[i]);
    GPtrArray *kept = g_ptr_array_new_with_free_func(free_entry);
    for (guint i = 0; i < entries->len; i++) {
        const WgAthenaEntry *entry = entries->pdata[i];
        if (g_hash_table_lookup(present, entry->name) == entry)
            g_ptr_array_add(kept, g_steal_pointer(&entries->pdata[i]));
    }
    return kept;
}
