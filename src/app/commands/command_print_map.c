#include "app/commands/command_print_map.h"

#include "app/commands/each_floor.h"
#include "base/memory.h"
#include "level/rules/rule_sets.h"

#include <stdlib.h>

typedef struct {
    const Paths *paths;
    int skill;
    bool has_printed;
} Printer;

static char symbol_of_tile(const Tile *tile)
{
    static const char symbols[] = {
        [TILE_FLOOR] = '.', [TILE_WALL] = '#', [TILE_DOOR] = '+', [TILE_SECRET] = '#'};

    if (tile->exit != EXIT_NONE)
        return '>';
    return symbols[tile->kind];
}

/* `symbols` is laid out by level_index. */
static void draw_things(const Level *level, int skill, char *symbols)
{
    for (int i = 0; i < level->prop_count; i++) {
        if (level->props[i].blocks)
            symbols[level_index(level, level->props[i].coord)] = '#';
    }
    for (int i = 0; i < level->lamp_spawn_count; i++)
        symbols[level_index(level, level->lamp_spawns[i].coord)] = '#';
    for (int i = 0; i < level->item_spawn_count; i++) {
        const ItemSpawn *item = &level->item_spawns[i];

        if (rule_sets_current()->items[item->kind].is_treasure)
            symbols[level_index(level, item->coord)] = '$';
        else if (item_keys(rule_sets_current(), item->kind) != 0)
            symbols[level_index(level, item->coord)] = 'k';
    }
    for (int i = 0; i < level->enemy_spawn_count; i++) {
        if (level->enemy_spawns[i].min_skill <= skill)
            symbols[level_index(level, level->enemy_spawns[i].coord)] = 'g';
    }
    if (!level->lacks_start)
        symbols[level_index(level, level->start)] = '@';
}

static void print_level(const Level *level, int skill)
{
    char *symbols = NEW(char, level->width * level->height);

    for (int i = 0; i < level->width * level->height; i++)
        symbols[i] = symbol_of_tile(&level->tiles[i]);
    draw_things(level, skill, symbols);
    for (int y = 0; y < level->height; y++)
        printf("%.*s\n", level->width, symbols + level_index(level, (TileCoord){0, y}));
    free(symbols);
}

static bool print_floor(void *context, const Campaign *campaign, int floor)
{
    Printer *printer = context;
    Warnings warnings = {0};
    Level level;
    Error error;

    const bool read =
        campaign_read_floor(campaign, printer->paths, &level,
                            (ReadOptions){.warnings = &warnings, .floor = floor}, &error);
    warnings_print(&warnings, stderr);
    if (!read) {
        fprintf(stderr, "%s\n", error.text);
        return false;
    }
    if (printer->has_printed)
        putchar('\n');
    printer->has_printed = true;
    print_level(&level, printer->skill);
    level_free(&level);
    return true;
}

bool command_print_map_run(const Options *options, const Paths *paths)
{
    Printer printer = {.paths = paths, .skill = options->skill};

    return each_floor_visit(options, paths, print_floor, &printer);
}
