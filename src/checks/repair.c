#include "checks/repair.h"

#include "base/limits.h"
#include "checks/members.h"
#include "world/edit.h"
#include "world/lookup.h"

static const WgPortal *portal_at(const WgFinding *finding, const WgWorld *world, guint index)
{
    return wg_world_portal(world, g_array_index(finding->portals, gint64, index));
}

static const WgMap *guess_target(const WgFinding *finding, const WgWorld *world)
{
    const WgPortal *portal = portal_at(finding, world, 0);
    return wg_world_map(world, portal->from) != NULL ? wg_world_guess_id(world, portal->to) : NULL;
}

static WgDoors *find_doors(const WgFinding *finding, const WgWorld *world)
{
    g_autoptr(WgWorld) part = wg_world_new();
    for (guint i = 0; i < finding->portals->len; i++)
        wg_list_append(&part->portals, wg_record_ref(portal_at(finding, world, i)));
    return wg_doors_new(part, NULL);
}

/* Doors with one landing need only one way back. */
static gboolean needs_own_return(const WgDoors *doors, guint index)
{
    const WgDoor *door = &doors->doors[index];
    for (const WgDoor *other = doors->doors; other < door; other++)
        if (g_str_equal(other->middle->from, door->middle->from) &&
            g_str_equal(other->middle->to, door->middle->to) &&
            wg_point_equal(wg_door_find_landing(other), wg_door_find_landing(door)))
            return FALSE;
    return TRUE;
}

static guint count_returns(const WgFinding *finding, const WgWorld *world)
{
    g_autoptr(WgDoors) doors = find_doors(finding, world);
    guint count = 0;
    for (guint i = 0; i < doors->length; i++)
        count += (guint)needs_own_return(doors, i);
    return count;
}

static gboolean can_move_landings(const WgFinding *finding)
{
    for (guint i = 0; i < finding->landings->len; i++)
        if (!g_array_index(finding->landings, WgPoint, i).known)
            return FALSE;
    return TRUE;
}

static void move_landings(const WgFinding *finding, WgWorld *draft, WgSelection *changed)
{
    for (guint i = 0; i < finding->portals->len; i++) {
        WgPortal *portal = wg_edit_portal(draft, g_array_index(finding->portals, gint64, i));
        portal->land = g_array_index(finding->landings, WgPoint, i);
        wg_selection_set_record(changed, portal, TRUE);
    }
}

static char *dup_member_label(const WgStrayMember *member)
{
    if (member->meant == NULL)
        return g_strdup_printf(_("Remove “%s”"), member->name);
    return member->fits ? g_strdup_printf(_("Rename to “%s”"), member->meant->name) : NULL;
}

char *wg_repair_dup_label(WgRepair repair, const WgFinding *finding, const WgWorld *world)
{
    WgCode code = finding->code;
    if (repair == WG_REPAIR_ADD_RETURN && (code == WG_CODE_TRAP || code == WG_CODE_ONE_WAY))
        return g_strdup(
            ngettext("Add Return Portal", "Add Return Portals", count_returns(finding, world)));
    if (repair == WG_REPAIR_RETARGET && code == WG_CODE_DANGLING &&
        guess_target(finding, world) != NULL)
        return g_strdup_printf(_("Retarget to %s"), guess_target(finding, world)->id);
    if (repair == WG_REPAIR_MOVE_LANDING && code == WG_CODE_LANDS_IN_WALL &&
        can_move_landings(finding))
        return g_strdup(_("Move to Walkable Cell"));
    if (repair == WG_REPAIR_MEMBER && code == WG_CODE_UNKNOWN_MEMBER)
        return dup_member_label(&finding->member);
    if (repair == WG_REPAIR_DELETE && code == WG_CODE_DANGLING)
        return g_strdup(_("Delete"));
    return g_strdup(repair == WG_REPAIR_RENUMBER && code == WG_CODE_DUPLICATE_ID ? _("Renumber")
                                                                                 : NULL);
}

static gboolean add_returns(const WgFinding *finding, WgDoorMaker maker, WgWorld *draft,
                            WgSelection *changed, GError **error)
{
    g_autoptr(WgDoors) doors = find_doors(finding, draft);
    for (guint i = 0; i < doors->length; i++)
        if (needs_own_return(doors, i) &&
            !wg_door_maker_add_return(maker, draft, &doors->doors[i], changed, error))
            return FALSE;
    return TRUE;
}

/* Portals that name a repeated map id stay with the first map, which is the one that counted. */
static gboolean renumber(const WgFinding *finding, WgWorld *draft, WgSelection *changed,
                         GError **error)
{
    gboolean of_maps = finding->maps->len > 0;
    WgList **list = of_maps ? &draft->maps : &draft->portals;
    for (guint i = 0; i < (*list)->length; i++) {
        gconstpointer record = (*list)->records[i];
        if (wg_list_counts(*list, i) ||
            (of_maps
                 ? !g_str_equal(((const WgMap *)record)->id, finding->maps->pdata[0])
                 : ((const WgPortal *)record)->id != g_array_index(finding->portals, gint64, 0)))
            continue;
        if (!of_maps && draft->next_portal_id > WG_MAX_NUMERIC_ID)
            return wg_fail(error, WG_ERROR_LIMIT,
                           _("portal ids have reached the limit of 15 digits"));
        gpointer copy = wg_record_copy(record);
        g_autofree char *id = of_maps ? wg_edit_propose_map_id(draft) : NULL;
        if (of_maps)
            wg_text_set(&((WgMap *)copy)->id, id);
        else
            ((WgPortal *)copy)->id = draft->next_portal_id++;
        wg_list_replace(list, i, copy);
        wg_selection_set_record(changed, copy, TRUE);
    }
    return TRUE;
}

gboolean wg_repair_apply(WgRepair repair, const WgFinding *finding, WgDoorMaker maker,
                         WgWorld *draft, WgSelection *changed, GError **error)
{
    g_autofree char *label = wg_repair_dup_label(repair, finding, draft);
    if (label == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("That repair does not suit this problem"));
    if (repair == WG_REPAIR_ADD_RETURN)
        return add_returns(finding, maker, draft, changed, error);
    if (repair == WG_REPAIR_RENUMBER)
        return renumber(finding, draft, changed, error);
    if (repair == WG_REPAIR_MOVE_LANDING) {
        move_landings(finding, draft, changed);
    } else if (repair == WG_REPAIR_MEMBER) {
        wg_members_repair(finding, draft, changed);
    } else if (repair == WG_REPAIR_DELETE) {
        /* Not by id: a sound portal may repeat it. */
        wg_list_remove(&draft->portals, portal_at(finding, draft, 0));
    } else {
        const WgMap *target = guess_target(finding, draft);
        WgPortal *portal = wg_edit_portal(draft, portal_at(finding, draft, 0)->id);
        wg_text_set(&portal->to, target->id);
        wg_selection_set_record(changed, portal, TRUE);
    }
    return TRUE;
}
