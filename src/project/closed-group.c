#include "project/closed-group.h"

#include "formats/openkore/groups.h"

char *wg_route_describe_closed_group(const WgRoute *route)
{
    g_autoptr(GHashTable) entered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < route->n_steps; i++) {
        const WgPortal *portal = route->steps[i].portal;
        g_autofree char *left = wg_openkore_dup_own_group(portal);
        guint step = left != NULL ? GPOINTER_TO_UINT(g_hash_table_lookup(entered, left)) : 0;
        if (step > 0)
            return g_strdup_printf(
                _("This route may not work in the game: after step %u, the portals of the group "
                  "“%s” only lead back, and step %u is one of them."),
                step, left, i + 1);
        char *group = wg_openkore_dup_closed_group(portal);
        if (group != NULL)
            g_hash_table_insert(entered, group, GUINT_TO_POINTER(i + 1));
    }
    return NULL;
}
