/* File names. Every result is newly allocated. */
#pragma once

#include <glib.h>

/* Without "." and "..", and with its drive on Windows. */
char *wg_path_absolute(const char *path);

/* The absolute folder that holds `path`. */
char *wg_path_folder(const char *path);

/* The file's name without its folder and last extension. */
char *wg_path_stem(const char *path);

/* Ignores letter case. `extension` includes its dot. */
gboolean wg_path_has_extension(const char *path, const char *extension);

/* The same for a list with spaces between. */
gboolean wg_path_has_any_extension(const char *path, const char *extensions);

/* Whether Windows takes the name for a device, as it does "con" and "Aux.map". */
gboolean wg_path_is_dos_device(const char *path);

/* For tables of canonical paths. They ignore letter case where the system does. */
guint wg_path_hash(gconstpointer path);
gboolean wg_path_equal(gconstpointer a, gconstpointer b);

/* The way from `folder` to `path`, with "/" between names; absolute if they share no root. */
char *wg_path_relative(const char *folder, const char *path);

/* The absolute name of the file that a chain of symbolic links ends at. It need not exist. */
char *wg_path_follow_links(const char *path);

gboolean wg_path_is_same(const char *a, const char *b);

/* And with no symbolic link on the way, which could lead anywhere. */
gboolean wg_path_is_inside(const char *folder, const char *path);

/* A path may name a part of a file, as "map_cache.dat#athena:prontera" does. The first gives what
 * follows the "#", within `path`, or NULL; the second the file. */
const char *wg_path_find_part(const char *path);
char *wg_path_dup_whole(const char *path);

/* For a message: the first `most` of these paths, with commas between. */
char *wg_path_join_names(const GPtrArray *paths, guint most);

/* Puts "path: " in front of an error that is already set. Returns FALSE. */
gboolean wg_path_locate_error(const char *path, GError **error);
