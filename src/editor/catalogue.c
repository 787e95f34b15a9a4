#include "editor/catalogue.h"

#include "base/memory.h"
#include "base/string_append.h"
#include "base/utf8.h"

#include <string.h>

const char *const shelf_names[SHELF_COUNT] = {"Walls", "Floors", "Ways",   "Props",
                                              "Lamps", "Items",  "Enemies"};

const char *const catalogue_walls[] = {"brick",
                                       "brick-banner",
                                       "stone",
                                       "stone-crest",
                                       "stone-window",
                                       "wood",
                                       "wood-books",
                                       "slate",
                                       "slate-niche",
                                       "slate-bars",
                                       "slate-skulls",
                                       "moss",
                                       "basalt",
                                       "basalt-lava",
                                       "basalt-crystal",
                                       "copper",
                                       "copper-furnace",
                                       "copper-gears",
                                       "ashlar",
                                       "ashlar-slit",
                                       "ashlar-banner",
                                       "kennel",
                                       "kennel-bars",
                                       "panel",
                                       "panel-portrait",
                                       "cistern",
                                       "cistern-pipe",
                                       "bone",
                                       "bone-teeth",
                                       "nave",
                                       "nave-arch",
                                       "nave-glass",
                                       "foundry",
                                       "foundry-wheel",
                                       "foundry-crucible",
                                       "tower",
                                       "tower-clock",
                                       NULL};

const char *const catalogue_floors[] = {"floor-flags",   "floor-checker", "floor-carpet",
                                        "floor-crypt",   "floor-forge",   "floor-gravel",
                                        "floor-cobbles", "floor-grass",   "floor-straw",
                                        "floor-boards",  "floor-grating", NULL};

const char *const catalogue_ceilings[] = {"ceiling-rock", "ceiling-beams", "ceiling-vault", NULL};

/* These make grates, so they suit no setting that needs a solid wall. */
static const char *const pierced_walls[] = {"battlement", "balustrade", "arch", "tracery", NULL};

static const char *const plain_floor[] = {"", NULL};

static const char *const hazards[] = {"floor-water hazard=water",
                                      "floor-lava hazard=lava light=#FF6020", "floor-flags oil=yes",
                                      NULL};

static const char *const ways[] = {"door",
                                   "door door-iron",
                                   "door lock=gold",
                                   "door lock=silver",
                                   "door lock=shadow",
                                   "secret",
                                   "start",
                                   "exit",
                                   "goal guide-stairs light=#30A060",
                                   "note Mind the step.",
                                   "grate",
                                   "gate",
                                   "lever",
                                   "plate",
                                   "lift to=4",
                                   NULL};

static const char *const props[] = {"pillar",
                                    "barrel",
                                    "table",
                                    "urn",
                                    "chest",
                                    "anvil",
                                    "sarcophagus",
                                    "statue",
                                    "well",
                                    "brazier light=#FF9840",
                                    "candles light=#C08040",
                                    "fountain",
                                    "dead-tree",
                                    "beacon light=#FF9840",
                                    NULL};

static const char *const flammables[] = {"cask", "barricade", NULL};

static const char *const decor[] = {"bones",      "chains", "banner", "cage",
                                    "chain-hook", "bell",   NULL};

static const char *const lit_lamps[] = {"small lit=yes", NULL};

static const char *const lights[] = {
    "lantern light=#FFC070",        "lantern-blue light=#5080FF", "lantern-green light=#40C070",
    "lantern-violet light=#A060E0", "guide-gold light=#C09030",   "guide-silver light=#4070C0",
    "guide-vault light=#8040C0",    "guide-stairs light=#30A060", NULL};

void catalogue_add_thing(ShelfContents *contents, const char *kind, const char *subject)
{
    if (contents->count < MAX_SHELF_THINGS)
        contents->things[contents->count++] = thing_from(path_of("%s %s", kind, subject).text);
}

void catalogue_fill_shelf(Shelf shelf, ShelfContents *contents)
{
    const struct {
        Shelf shelf;
        const char *kind;
        const char *const *subjects;
    } groups[] = {
        {SHELF_WALLS, "wall", catalogue_walls}, {SHELF_WALLS, "wall", pierced_walls},
        {SHELF_FLOORS, "floor", plain_floor},   {SHELF_FLOORS, "floor", catalogue_floors},
        {SHELF_FLOORS, "floor", hazards},       {SHELF_WAYS, "", ways},
        {SHELF_PROPS, "prop", props},           {SHELF_PROPS, "", flammables},
        {SHELF_PROPS, "decor", decor},          {SHELF_LAMPS, "lamp", lamp_names()},
        {SHELF_LAMPS, "lamp", lit_lamps},       {SHELF_LAMPS, "decor", lights},
        {SHELF_ITEMS, "item", item_names()},    {SHELF_ENEMIES, "enemy", enemy_names()},
    };

    contents->count = 0;
    for (int i = 0; i < COUNT_OF(groups); i++) {
        for (int k = 0; groups[i].shelf == shelf && groups[i].subjects[k] != NULL; k++)
            catalogue_add_thing(contents, groups[i].kind, groups[i].subjects[k]);
    }
}

static const struct {
    const wchar_t *symbols;
    Shelf shelf;
} meanings[] = {
    [MEANS_FLOOR] = {L".,_:~", SHELF_FLOORS},   [MEANS_WALL] = {L"#%BCH", SHELF_WALLS},
    [MEANS_DOOR] = {L"DGXJ", SHELF_WAYS},       [MEANS_SECRET] = {L"?!", SHELF_WAYS},
    [MEANS_PROP] = {L"oObtu", SHELF_PROPS},     [MEANS_DECOR] = {L"xyi", SHELF_PROPS},
    [MEANS_START] = {L"@S", SHELF_WAYS},        [MEANS_EXIT] = {L">", SHELF_WAYS},
    [MEANS_GOAL] = {L"<", SHELF_WAYS},          [MEANS_ITEM] = {L"$K+*&-", SHELF_ITEMS},
    [MEANS_ENEMY] = {L"eshwrq", SHELF_ENEMIES}, [MEANS_NOTE] = {L"123456789", SHELF_WAYS},
    [MEANS_LAMP] = {L"lLI", SHELF_LAMPS},       [MEANS_GRATE] = {L"|", SHELF_WAYS},
    [MEANS_GATE] = {L"MN", SHELF_WAYS},         [MEANS_LEVER] = {L"vV/", SHELF_WAYS},
    [MEANS_PLATE] = {L"pP", SHELF_WAYS},        [MEANS_LIFT] = {L"^T", SHELF_WAYS},
    [MEANS_CASK] = {L"cQ", SHELF_PROPS},        [MEANS_BARRICADE] = {L"ZF", SHELF_PROPS},
};

Shelf catalogue_shelf_of(SymbolMeaning meaning)
{
    return meanings[meaning].shelf;
}

const wchar_t *catalogue_symbols_for(const Thing *thing)
{
    static const char key[] = "item key-";

    if (strncmp(thing->text, key, strlen(key)) == 0)
        return L"Kk";
    return meanings[thing_meaning(thing)].symbols;
}

/* Each thing stands in a row of its own, between a lamp and a wall. Some rows are under the sky. */
FileData catalogue_showcase(void)
{
    enum { CAPACITY = 16384, FIRST_SYMBOL = 0x100, SKY_ROWS = 24 };
    FileData map = {.bytes = NEW(char, CAPACITY)};
    char rows[CAPACITY] = "";
    char spelling[UTF8_MAX_BYTES + 1];
    wchar_t symbol = FIRST_SYMBOL;
    ShelfContents contents;

    string_append(map.bytes, CAPACITY, "dimhall-map 3\nl = lamp small\n");
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        catalogue_fill_shelf(shelf, &contents);
        for (int i = 0; i < contents.count; i++, symbol++) {
            const bool is_surface = shelf == SHELF_WALLS || shelf == SHELF_FLOORS;

            utf8_encode((const wchar_t[]){symbol, L'\0'}, spelling, sizeof spelling);
            string_append(map.bytes, CAPACITY, "%s = %s\n", spelling, contents.things[i].text);
            for (int copy = 0; copy < (is_surface ? 3 : 1); copy++)
                string_append(rows, sizeof rows, "#%c..%s\n", copy == 0 ? 'l' : '.', spelling);
        }
    }
    string_append(map.bytes, CAPACITY, "grid\n%sceilings\n", rows);
    for (int row = 0; row < SKY_ROWS; row++)
        string_append(map.bytes, CAPACITY, ".***\n");
    map.size = strlen(map.bytes);
    return map;
}
