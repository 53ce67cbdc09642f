/* The signs that a map can bear. draw/icons.c has their shapes. */
#pragma once

/* F(constant, name in files, untranslated label) */
#define WG_ICONS(F)                         \
    F(NONE, "none", N_("No icon"))          \
    F(TOWN, "town", N_("Town"))             \
    F(CASTLE, "castle", N_("Castle"))       \
    F(TOWER, "tower", N_("Tower"))          \
    F(TEMPLE, "temple", N_("Temple"))       \
    F(PORT, "port", N_("Harbour"))          \
    F(SHOP, "shop", N_("Shop"))             \
    F(CAMP, "camp", N_("Camp"))             \
    F(FOREST, "forest", N_("Forest"))       \
    F(MOUNTAIN, "mountain", N_("Mountain")) \
    F(WATER, "water", N_("Water"))          \
    F(CAVE, "cave", N_("Cave"))             \
    F(DUNGEON, "dungeon", N_("Dungeon"))    \
    F(BOSS, "boss", N_("Boss"))             \
    F(TREASURE, "treasure", N_("Treasure")) \
    F(FLAG, "flag", N_("Flag"))             \
    F(STAR, "star", N_("Star"))

#define WG_ICON_CONSTANT(constant, name, label) WG_ICON_##constant,

typedef enum {
    WG_ICONS(WG_ICON_CONSTANT) WG_N_ICONS
} WgIcon;
