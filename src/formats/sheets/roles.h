/* The columns that a sheet can have, and the headings that designers give them. */
#pragma once

#include "base/error.h"

#define WG_WHOLE (-1)

typedef struct {
    const char *name;  /* its heading in new files, and its name in a choice such as "from=Src" */
    const char *label; /* untranslated */
    const char *field; /* of the record; NULL if the column is read in a way of its own */
    int axis;          /* 0 or 1 for half of a point, else WG_WHOLE */
    const char *headings; /* folded, best first, with spaces between; "?" marks a vague one */
    const char *hints;    /* the same for headings that may mean it, but are not taken so unasked */
} WgRole;

/* Each ends with an empty one. In choices, the names of map roles begin with "map_". */
extern const WgRole wg_portal_roles[];
extern const WgRole wg_map_roles[];

const WgRole *wg_role_find(const WgRole *roles, const char *name);

/* Whether its column says the opposite of its field. */
gboolean wg_role_is_inverse(const WgRole *role);

/* Refuses a choice that is not "role=column", with a role that there is. */
gboolean wg_choices_check(char *const *choices, GError **error);

/* Less for a better heading, and -1 for one that the role does not have. */
int wg_role_rank_heading(const WgRole *role, const char *folded, gboolean *is_vague);

gboolean wg_role_has_heading(const WgRole *role, const char *heading);

/* Whether a column with this heading could be given a role. */
gboolean wg_heading_is_known(const WgRole *roles, const char *heading);

/* Without case, spaces, punctuation or a remark in brackets. */
char *wg_heading_fold(const char *heading);
