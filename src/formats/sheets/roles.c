#include "formats/sheets/roles.h"

#include "world/lookup.h"

#include <string.h>

/* Any cell near the top is tried as a heading, however long it is. */
#define LONGEST_HEADING 200

#define WHOLE(name, label, headings)                      \
    {                                                     \
#name, label, #name, WG_WHOLE, #name " " headings \
    }
#define HINTED(name, label, headings, hints)                     \
    {                                                            \
#name, label, #name, WG_WHOLE, #name " " headings, hints \
    }
#define ENABLED                                                                                                \
    HINTED(enabled, N_("Enabled"), "启用 是否启用",                                                            \
           "enable isenabled active isactive isopen available 开放 是否开放 开启 是否开启 有效 " \
           "是否有效 可用 是否可用")
#define DISABLED                                                                                       \
    {                                                                                                  \
        "disabled", N_("Disabled"), "enabled", WG_WHOLE, "",                                           \
            "disabled disable isdisabled inactive closed isclosed blocked 禁用 是否禁用 停用 " \
            "是否停用 关闭 是否关闭 废弃 弃用 是否弃用"                              \
    }
#define OWN(name, label, headings)            \
    {                                         \
        name, label, NULL, WG_WHOLE, headings \
    }

const WgRole wg_portal_roles[] = {
    OWN("id", N_("Id"),
        "?portalid ?teleporterid ?warpid ?传送点id ?传送门id ?传送id ?id ?编号 ?key"),
    WHOLE(
        from, N_("From map"),
        "frommap frommapid fromid source sourcemap sourcemapid sourceid src srcmap srcmapid origin "
        "startmap mapid map sceneid 源地图 源地图id 起点地图 起点地图id 起始地图 起始地图id "
        "来源地图 "
        "出发地图 所在地图 所在地图id 当前地图 地图id 地图编号 地图 场景id 起点"),
    OWN("from_name", N_("From name"),
        "fromname frommapname sourcename 起点地图名 起点名称 地图名称"),
    {"x", N_("At x"), "at", 0,
     "x fromx sourcex srcx atx posx startx x坐标 坐标x 起点x 起点x坐标 源x 位置x"},
    {"y", N_("At y"), "at", 1,
     "y fromy sourcey srcy aty posy starty y坐标 坐标y 起点y 起点y坐标 源y 位置y"},
    WHOLE(at, N_("At cell"), "atcell ?pos ?position ?坐标 ?位置"),
    {"area", N_("Area"), "area", WG_WHOLE, "?area"},
    WHOLE(to, N_("To map"),
          "tomap tomapid toid target targetmap targetmapid targetid dest destmap destmapid "
          "destination "
          "destinationmap dst dstmap gotomapid "
          "targetscene targetsceneid toscene tosceneid 目标地图 目标地图id 目标地图编号 目的地图 "
          "终点地图 "
          "终点地图id "
          "目标场景 目标场景id 目的地 终点 目标"),
    OWN("to_name", N_("To name"), "toname tomapname targetname 目标地图名 目标地图名称 目标名称"),
    {"to_x", N_("Lands at x"), "land", 0,
     "tox targetx destx destinationx dstx landx 目标x 目标x坐标 目标坐标x 终点x 落点x"},
    {"to_y", N_("Lands at y"), "land", 1,
     "toy targety desty destinationy dsty landy 目标y 目标y坐标 目标坐标y 终点y 落点y"},
    WHOLE(land, N_("Lands at"), "landsat ?topos ?目标坐标 ?落点"),
    OWN("link", N_("Links to"), "linkto link linkid 传送目标 目标传送点 目标传送点id"),
    HINTED(cost, N_("Cost"), "weight 权重 代价 消耗",
           "duration time traveltime seconds minutes distance dist length price fare fee toll "
           "travelcost 耗时 时间 时长 用时 距离 费用 花费 价格 成本"),
    WHOLE(kind, N_("Kind"), "?type ?类型"),
    WHOLE(name, N_("Name"), "portalname 名称 名字 传送点名称"),
    HINTED(level, N_("Level"), "minlevel ?等级 等级限制 需求等级",
           "lv lvl minlv minlvl reqlevel requiredlevel levelrequired levelreq needlevel "
           "levellimit 最低等级 需要等级 所需等级 等级要求 进入等级"),
    HINTED(needs, N_("Needs"), "requires 需要",
           "required requirement requirements requireditem requireditems requiresitem "
           "requiredkey needitem needitems needsitem prerequisite 需求 条件 "
           "前置条件 需要道具 所需道具 所需物品"),
    ENABLED,
    DISABLED,
    WHOLE(scripted, N_("Scripted"), ""),
    {"seam", N_("Seam"), "seam", WG_WHOLE, "?seam"},
    WHOLE(note, N_("Note"), "notes comment 备注"),
    {"extra", N_("Extra"), "extra", WG_WHOLE, "?extra"},
    {NULL},
};

const WgRole wg_map_roles[] = {
    {"id", N_("Id"), "id", WG_WHOLE, "mapid sceneid 地图id 地图编号 场景id id 编号 map key"},
    WHOLE(name, N_("Name"), "mapname 地图名称 地图名 场景名称 名称 名字"),
    OWN("jumpmap", N_("Packed portals"), "jumpmap ?portals ?exits ?传送点 ?传送门"),
    WHOLE(region, N_("Region"), "区域 地区"),
    WHOLE(tags, N_("Tags"), "标签"),
    WHOLE(gives, N_("Gives"), "给予 获得物品"),
    {"start_x", N_("Start x"), "start", 0, "startx spawnx 出生点x"},
    {"start_y", N_("Start y"), "start", 1, "starty spawny 出生点y"},
    {"start", N_("Start point"), "start", WG_WHOLE, "?start startpoint ?出生点"},
    {"width", N_("Width"), "size", 0, "width 宽 宽度"},
    {"height", N_("Height"), "size", 1, "height 高 高度"},
    {"size", N_("Size"), "size", WG_WHOLE, "?size"},
    WHOLE(grid, N_("Grid file"), "gridfile"),
    ENABLED,
    DISABLED,
    WHOLE(note, N_("Note"), "notes comment 备注"),
    {"extra", N_("Extra"), "extra", WG_WHOLE, "?extra"},
    {NULL},
};

const WgRole *wg_role_find(const WgRole *roles, const char *name)
{
    for (const WgRole *role = roles; role->name != NULL; role++)
        if (g_str_equal(role->name, name))
            return role;
    return NULL;
}

gboolean wg_role_is_inverse(const WgRole *role)
{
    return g_str_equal(role->name, "disabled");
}

char *wg_heading_fold(const char *heading)
{
    g_autofree char *start = g_utf8_make_valid(heading, (gssize)strnlen(heading, LONGEST_HEADING));
    g_autofree char *folded =
        g_str_is_ascii(start) ? g_ascii_strdown(start, -1) : wg_search_fold(start);
    GString *plain = g_string_new(NULL);
    for (const char *c = folded; *c != '\0' && (*c != '(' || plain->len == 0);
         c = g_utf8_next_char(c))
        if (g_unichar_isalnum(g_utf8_get_char(c)))
            g_string_append_unichar(plain, g_utf8_get_char(c));
    return g_string_free(plain, FALSE);
}

int wg_role_rank_heading(const WgRole *role, const char *folded, gboolean *is_vague)
{
    gsize length = strlen(folded);
    for (const char *at = role->headings; length > 0 && (at = strstr(at, folded)) != NULL; at++) {
        const char *before = at > role->headings ? at - 1 : " ";
        if ((*before == ' ' || *before == '?') && (at[length] == ' ' || at[length] == '\0')) {
            *is_vague = *before == '?';
            return (int)(at - role->headings);
        }
    }
    return -1;
}

gboolean wg_role_has_heading(const WgRole *role, const char *heading)
{
    g_autofree char *folded = wg_heading_fold(heading);
    gboolean is_vague = FALSE;
    return wg_role_rank_heading(role, folded, &is_vague) >= 0;
}

gboolean wg_heading_is_known(const WgRole *roles, const char *heading)
{
    g_autofree char *folded = wg_heading_fold(heading);
    gboolean is_vague = FALSE;
    for (const WgRole *role = roles; role->name != NULL; role++)
        if (wg_role_rank_heading(role, folded, &is_vague) >= 0)
            return TRUE;
    return FALSE;
}

gboolean wg_choices_check(char *const *choices, GError **error)
{
    g_autoptr(GPtrArray) names = wg_strings_new();
    for (const WgRole *role = wg_portal_roles; role->name != NULL; role++)
        wg_warn(names, "%s", role->name);
    wg_warn(names, "jumpmap");
    for (const WgRole *role = wg_map_roles; role->name != NULL; role++)
        wg_warn(names, "map_%s", role->name);
    for (guint i = 0; choices != NULL && choices[i] != NULL; i++) {
        g_autofree char *name = g_strndup(choices[i], strcspn(choices[i], "="));
        g_autofree char *list = wg_strings_join(names, ", ", G_MAXUINT);
        if (strchr(choices[i], '=') == NULL ||
            !g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
            return wg_fail(error, WG_ERROR_INVALID,
                           _("“%s” does not choose a column. Write NAME=HEADING, such as from=Src, "
                             "with one of: %s"),
                           choices[i], list);
    }
    return TRUE;
}
