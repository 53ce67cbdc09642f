#include "base/error.h"
#include "web/parts.h"

WgJson *wg_web_describe_words(void)
{
    const char *const words[][2] = {
        {"search", _("Find a map")},
        {"noMatch", _("No map matches")},
        {"route", _("Route")},
        {"from", _("From")},
        {"to", _("To")},
        {"swap", _("Swap the two ends")},
        {"clear", _("Clear the route")},
        {"copyLink", _("Copy the link")},
        {"copied", _("The link is copied. It works wherever this file is at the same address.")},
        {"link", _("The link is %s")},
        {"print", _("Print")},
        {"style", _("Style")},
        {"graph", _("Graph")},
        {"atlas", _("Atlas")},
        {"dark", _("Dark colours")},
        {"zoomIn", _("Zoom in")},
        {"zoomOut", _("Zoom out")},
        {"fit", _("Show the whole world")},
        {"picture", _("The world's picture. Arrow keys move it, and plus and minus zoom. Each map "
                      "can also be found by name.")},
        {"hint", _("Choose two maps to see the best way between them.")},
        {"allMaps", _("All maps")},
        {"noRegion", _("Other maps")},
        {"notes", _("Notes")},
        {"exits", _("Exits")},
        {"entrances", _("Also reached from")},
        {"details", _("Details")},
        {"noExits", _("Nothing leads out of this map.")},
        {"fromHere", _("From here")},
        {"toHere", _("To here")},
        {"close", _("Close")},
        {"disabled", _("disabled")},
        {"missing", _("A map that does not exist")},
        {"start", C_("badge", "A")},
        {"goal", C_("badge", "B")},
        {"oneStep", ngettext("%u step", "%u steps", 1)},
        {"steps", ngettext("%u step", "%u steps", 5)},
        {"noRoute", _("There is no way from %s to %s.")},
        {"closedEnd", _("%s is disabled, so no route begins or ends there.")},
        {"unknownMap", _("This link names the map “%s”, which is not in this world.")},
        {"unknownPart", _("This link has a part that is not understood: “%s”.")},
    };
    WgJson *json = wg_json_new(WG_JSON_OBJECT, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
        wg_web_add_text(json, words[i][0], words[i][1]);
    return json;
}
