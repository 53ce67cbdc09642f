/* A US keyboard layout for Wine, which has none. GTK learns the keys from such a DLL, and without
 * one no shortcut works. The structures are those of the Windows Driver Kit's kbd.h. */
#include <windows.h>

#define NO_LEVEL 15
#define N_SIGNS 8
#define N_LETTERS 26
#define N_DIGITS 10

typedef struct {
    BYTE key, bit;
} Modifier;

typedef struct {
    const Modifier *modifiers;
    WORD most_bits;
    BYTE levels[4];
} Modifiers;

typedef struct {
    BYTE key, obeys_caps_lock;
    WCHAR characters[2];
} Key;

typedef struct {
    const Key *keys;
    BYTE n_levels, key_size;
} KeyTable;

typedef struct {
    const Modifiers *modifiers;
    const KeyTable *tables;
    const void *dead_keys, *names[3], *scan_codes;
    BYTE n_scan_codes;
    const void *e0_scan_codes, *e1_scan_codes;
    DWORD flags;
    BYTE ligature_sizes[2];
    const void *ligatures;
} Layout;

static const Modifier MODIFIER_KEYS[] = {{VK_SHIFT, 1}, {VK_CONTROL, 2}, {VK_MENU, 4}, {0}};
static const Modifiers MODIFIERS = {MODIFIER_KEYS, 3, {0, 1, NO_LEVEL, NO_LEVEL}};
static Key keys[N_SIGNS + N_LETTERS + N_DIGITS + 1] = {
    {VK_SPACE, 0, L"  "},     {VK_OEM_PLUS, 0, L"=+"},   {VK_OEM_MINUS, 0, L"-_"},
    {VK_OEM_COMMA, 0, L",<"}, {VK_OEM_PERIOD, 0, L".>"}, {VK_OEM_2, 0, L"/?"},
    {VK_OEM_4, 0, L"[{"},     {VK_OEM_6, 0, L"]}"}};
static const KeyTable TABLES[] = {{keys, 2, sizeof(Key)}, {0}};
static const DWORD EMPTY[2];
static const Layout LAYOUT = {.modifiers = &MODIFIERS,
                              .tables = TABLES,
                              .dead_keys = EMPTY,
                              .scan_codes = EMPTY,
                              .e0_scan_codes = EMPTY,
                              .e1_scan_codes = EMPTY};

__declspec(dllexport) const Layout *KbdLayerDescriptor(void)
{
    for (int i = 0; i < N_LETTERS; i++)
        keys[N_SIGNS + i] = (Key){'A' + i, TRUE, {'a' + i, 'A' + i}};
    for (int i = 0; i < N_DIGITS; i++)
        keys[N_SIGNS + N_LETTERS + i] = (Key){'0' + i, FALSE, {'0' + i, ")!@#$%^&*("[i]}};
    return &LAYOUT;
}
