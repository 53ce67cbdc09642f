/* Files for one test, in a folder that is removed after it. Any failure here fails the test. */
#pragma once

#include "world/world.h"

/* Call this in place of g_test_init(). It gives each test its own home, cache and state folders. */
void test_init(int *argc, char ***argv);

/* g_test_add_func(), but quiet under a leak checker: GLib drops the names of each test's folders
 * without freeing them, on purpose. */
void add_test(const char *path, GTestFunc test);

/* The paths that these return live as long as the program. */
const char *scratch_path(const char *name);
const char *scratch_write(const char *name, const char *text);
const char *scratch_write_bytes(const char *name, gconstpointer data, gsize length);
const char *scratch_copy(const char *path, const char *name);

/* A copy of the first release's sample world, with its grids. Its answers never change. */
const char *scratch_copy_sample(void);

/* A file in the source tree, or in the build folder. */
const char *source_path(const char *name);
const char *built_path(const char *name);

/* A file among the real games' worlds, which are kept outside the repository in the folder that
 * WAYGATE_TEST_WORLDS names. If it is not there, marks the test as skipped and returns NULL. */
const char *real_world_path(const char *name);

char *read_text(const char *path);
WgWorld *load_world(const char *path);

/* NULL if it is refused. `maps`, a sheet of them, and `warnings` may be NULL. */
WgWorld *load_with_warnings(const char *path, const char *maps, GPtrArray *warnings,
                            GError **error);

/* JSON in which ' stands for ", to keep tests readable. */
char *requote(const char *text);
WgWorld *parse_world(const char *json);

/* Makes the scratch paths in a message relative, with "/" between names on every system. */
void remove_scratch_folder(GString *text);

/* A "/" in `part` also stands for the system's own separator. `text` may be NULL. */
gboolean text_contains(const char *text, const char *part);

#define assert_contains(text, part)                                    \
    G_STMT_START                                                       \
    {                                                                  \
        const char *whole_ = (text);                                   \
        if (!text_contains(whole_, (part)))                            \
            g_error("%s: expected \"%s\" in \"%s\"", G_STRLOC, (part), \
                    whole_ != NULL ? whole_ : "(nothing)");            \
    }                                                                  \
    G_STMT_END

/* That `error` is set and its message holds `part`. It is cleared, to be used again. */
#define assert_failed(error, part)                                        \
    G_STMT_START                                                          \
    {                                                                     \
        assert_contains((error) != NULL ? (error)->message : NULL, part); \
        g_clear_error(&(error));                                          \
    }                                                                     \
    G_STMT_END
