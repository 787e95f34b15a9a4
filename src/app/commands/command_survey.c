#include "app/commands/commands.h"

#include "base/memory.h"
#include "campaign/campaign.h"
#include "level/level_rules.h"
#include "level/rules/rule_sets.h"

#include <ctype.h>
#include <stdlib.h>

/* Goes through the floors of every LEVEL on the command line. */
typedef struct {
    const Options *options;
    const Paths *paths;
    bool has_printed_map;
    bool is_named[CAMPAIGN_MAX_FLOORS + 1]; /* by floor, whether an exit leads there by its name */
} Survey;

/* The error ends the list, unless the reader went on from it to others. */
static void print_failure(const Warnings *warnings, const Error *error)
{
    const bool is_first = warnings->counts[WARNING_FAULT] > 0;

    if (is_first)
        fprintf(stderr, "%s\n", error->text);
    warnings_print(warnings, stderr);
    if (!is_first)
        fprintf(stderr, "%s\n", error->text);
}

static bool check_floor(Survey *survey, const Campaign *campaign, int floor)
{
    const Options *options = survey->options;
    Warnings warnings = {.strict = options->strict, .wants_advice = true};
    const ReadOptions read_options = {
        .check_reachability = true, .warnings = &warnings, .floor = floor};
    Level level;
    Error error;

    if (!campaign_read_floor(campaign, survey->paths, &level, read_options, &error)) {
        print_failure(&warnings, &error);
        return false;
    }
    warnings_print(&warnings, stderr);
    for (int i = 0; i < level.named_floor_count; i++)
        survey->is_named[level.named_floors[i]] = true;
    if (options->strict && warnings_count_breaches(&warnings) > 0) {
        level_free(&level);
        return false;
    }
    printf("width=%d height=%d start=%d,%d facing=%c doors=%d secrets=%d treasure=%d enemies=%d "
           "lamps=%d name=%s\n",
           level.width, level.height, level.start.x, level.start.y,
           toupper(compass_names[level.facing][0]), level_count_tiles(&level, TILE_DOOR),
           level_count_tiles(&level, TILE_SECRET),
           level_count_treasure(&level, rule_sets_current()),
           level_count_enemies(&level, options->skill),
           level_count_unlit_lamps(&level, level_rules(&level)), level.name);
    level_free(&level);
    return true;
}

static char symbol_of_tile(const Tile *tile)
{
    static const char symbols[] = {[TILE_FLOOR] = '.',
                                   [TILE_WALL] = '#',
                                   [TILE_DOOR] = '+',
                                   [TILE_SECRET] = '#',
                                   [TILE_GRATE] = '#'};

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

static bool print_floor(Survey *survey, const Campaign *campaign, int floor)
{
    Warnings warnings = {0};
    Level level;
    Error error;

    const bool read =
        campaign_read_floor(campaign, survey->paths, &level,
                            (ReadOptions){.warnings = &warnings, .floor = floor}, &error);
    warnings_print(&warnings, stderr);
    if (!read) {
        fprintf(stderr, "%s\n", error.text);
        return false;
    }
    if (survey->has_printed_map)
        putchar('\n');
    survey->has_printed_map = true;
    print_level(&level, survey->options->skill);
    level_free(&level);
    return true;
}

/* Checks what an episode has besides its floors, once those have all been read. */
static bool check_episode(const Survey *survey, const Campaign *campaign)
{
    const FloorList *floors = &campaign->floors;
    const FilePath scene = campaign_scene(campaign);
    const ReadOptions options = {.stock_directory = survey->paths->art, .floor = 1};
    Warnings warnings = {0};
    Level level = {0};
    Error error;

    for (int i = 0; i < floors->count; i++) {
        if (floors->entries[i].is_secret && !survey->is_named[i + 1])
            warnings_add(&warnings, WARNING_ADVICE,
                         (FileLocation){campaign->episode.path, floors->entries[i].line + 1, 1},
                         "no exit leads to this secret floor; give one leads=%s",
                         path_title(floors->entries[i].file).text);
    }
    for (int i = 0; i < floors->left_out.count; i++)
        warnings_add(&warnings, WARNING_ADVICE, file_location_start(campaign->episode.path),
                     "%s is not listed, so it is not played", floors->left_out.names[i]);
    warnings_print(&warnings, stderr);

    const bool has_scene = scene.text[0] == '\0' || level_read(&level, scene.text, options, &error);
    if (!has_scene)
        fprintf(stderr, "%s\n", error.text);
    level_free(&level);
    return has_scene;
}

/* Visits the floor that --floor names, or else each floor that the campaign does not skip. */
static bool visit_floors(Survey *survey, const Campaign *campaign)
{
    const int only = survey->options->floor;
    const int last = only > 0 ? only : campaign->floor_count;
    bool all_good = true;

    memset(survey->is_named, 0, sizeof survey->is_named);
    for (int floor = int_max(only, 1); floor <= last; floor++) {
        if (only == 0 && campaign_lacks_floor(campaign, floor))
            continue;
        all_good &= survey->options->task == TASK_CHECK ? check_floor(survey, campaign, floor)
                                                        : print_floor(survey, campaign, floor);
    }
    return all_good &&
           (only > 0 || survey->options->task != TASK_CHECK || check_episode(survey, campaign));
}

bool command_survey_run(const Options *options, const Paths *paths)
{
    Survey survey = {.options = options, .paths = paths};
    bool all_good = true;

    for (int i = 0; i < options->level_count; i++) {
        Campaign campaign;
        Error error;
        const bool is_open = campaign_open(&campaign, paths, options->levels[i], &error);

        if (!is_open)
            fprintf(stderr, "%s\n", error.text);
        all_good &= is_open && visit_floors(&survey, &campaign);
        campaign_free(&campaign);
    }
    return all_good;
}
