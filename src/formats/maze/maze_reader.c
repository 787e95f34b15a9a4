#include "formats/maze/maze_reader.h"

#include "base/string_append.h"
#include "formats/map/map_builder.h"
#include "formats/map/map_check.h"
#include "formats/map/map_header.h"
#include "formats/maze/meaning/mark_legend.h"
#include "formats/maze/meaning/meanings.h"
#include "formats/maze/meaning/stated_legend.h"
#include "formats/maze/notation/notations.h"
#include "level/check/reachability.h"

/* A short row may only have lost its trailing blanks, but not if the grid has no other blanks. */
static void warn_of_short_row(const MazeGrid *grid)
{
    const MapRows *rows = &grid->rows;
    int padding = 0;
    int last = 0;

    for (int y = 0; y < rows->count; y++) {
        padding += rows->width - rows->rows[y].length;
        if (rows->rows[y].length < rows->width)
            last = y;
    }
    if (padding > 0 && padding == grid->marks[MAZE_BLANK].count)
        maze_grid_warn(grid, map_rows_location(rows, (TileCoord){rows->rows[last].length, last}),
                       "this row has %d cells and the longest has %d; the rest is read as floor",
                       rows->rows[last].length, rows->width);
}

static void find_cells(MazeGrid *grid, const LevelFile *file)
{
    /* The first that knows the file reads it. The last takes any text. */
    static const Notation notations[] = {notation_picture_read,   notation_tiled_read,
                                         notation_headed_read,    notation_array_read,
                                         notation_separated_read, notation_text_read};
    const FileLocation start = file_location_start(file->path);

    if (file->text != NULL && text_is_blank(file->text)) {
        maze_grid_refuse(grid, start, "the file is empty");
        return;
    }
    for (int i = 0; i < COUNT_OF(notations); i++) {
        if (notations[i](grid, file))
            break;
    }
    if (!maze_grid_has_failed(grid))
        map_rows_require_any(&grid->rows, start, grid->faults);
}

static void refuse_unknown_marks(MazeGrid *grid)
{
    enum { MAX_SUGGESTED = 8 };
    char legend[ERROR_CAPACITY] = "";

    for (int i = 0, count = 0; i < grid->mark_count && count < MAX_SUGGESTED; i++) {
        if (grid->marks[i].role == MARK_UNKNOWN)
            string_append(legend, sizeof legend, "%sfloor=%s", count++ > 0 ? "," : "",
                          grid->marks[i].text);
    }
    for (int i = 0; i < grid->mark_count; i++) {
        const Mark *mark = &grid->marks[i];
        char code[MARK_CAPACITY] = "";

        if (mark->role != MARK_UNKNOWN)
            continue;
        if (mark->symbol != 0)
            string_append(code, sizeof code, " (U+%04X)", (unsigned)mark->symbol);
        maze_grid_refuse(grid, maze_grid_location(grid, mark),
                         "'%s'%s means nothing here; say whether it is wall, floor, start, exit, "
                         "door, treasure, key or enemy, as in --legend='%s'",
                         mark->text, code, legend);
    }
}

/* From the surest source to the least: --legend, the file's own words, its format, the evidence. */
static void find_meanings(MazeGrid *grid, const LevelFile *file, const char *legend)
{
    static void (*const steps[])(MazeGrid *) = {
        known_formats_apply, mark_habits_apply,    wall_evidence_weigh,
        end_evidence_weigh,  solution_trail_clear, refuse_unknown_marks,
    };
    StatedEnds ends = {0};

    maze_grid_count_marks(grid);
    warn_of_short_row(grid);
    if (legend != NULL)
        mark_legend_apply(legend, grid);
    if (file->text != NULL)
        ends = stated_legend_read(grid, file->text);
    for (int i = 0; i < COUNT_OF(steps) && !maze_grid_has_failed(grid); i++)
        steps[i](grid);
    if (maze_grid_has_failed(grid))
        return;
    stated_legend_place_ends(grid, ends);
    border_gaps_place_ends(grid);
}

static bool make_legend(Legend *legend, const MazeGrid *grid, const ArtSource *art, Error *error)
{
    static const int kinds[MARK_ROLE_COUNT] = {
        [MARK_TREASURE] = ITEM_COINS, [MARK_KEY] = ITEM_GOLD_KEY, [MARK_ENEMY] = ENEMY_SENTRY};

    for (int i = 0; i < grid->mark_count; i++) {
        const Mark *mark = &grid->marks[i];
        const FileLocation location = maze_grid_location(grid, mark);
        LegendEntry entry = {
            .symbol = maze_grid_symbol(i), .kind = kinds[mark->role], .min_skill = MIN_SKILL};

        if (!map_build_default_entry(&entry, mark_habits_look(mark), art, location, error) ||
            !legend_add(legend, &entry, location, error))
            return false;
    }
    return true;
}

/* Leaves out doorways, and the blanks round an indented or ragged drawing. */
static TileCoord find_farthest(const MazeGrid *grid, const Level *level)
{
    TileCoord farthest = level->start;
    Flood flood;

    flood_init(&flood, level);
    reachability_explore(&flood, false);
    for (int i = 0; i < flood.count; i++) {
        const TileCoord coord = flood.coords[i];
        const bool is_margin =
            maze_grid_index_at(grid, coord) == MAZE_BLANK && !grid_box_contains(grid->box, coord);

        if (level_tile(level, coord)->kind == TILE_FLOOR && !is_margin)
            farthest = coord;
    }
    flood_free(&flood);
    return farthest;
}

/* Puts a goal on the tile that is the longest walk from the start, if there is anywhere to walk. */
static void add_farthest_exit(const MazeGrid *grid, const ArtSource *art)
{
    Level *level = art->level;
    const TileCoord coord = find_farthest(grid, level);
    const FileLocation location = map_rows_location(&grid->rows, coord);
    LegendEntry goal = {0};
    Error fault;

    if (coord_equal(coord, level->start))
        return;
    if (!map_build_default_entry(&goal, mark_habits_look(&(Mark){.role = MARK_EXIT}), art, location,
                                 &fault) ||
        !level_add_light(level, (Light){.coord = coord, .colour = goal.light}, location, &fault) ||
        !level_add_prop(
            level, (Prop){.coord = coord, .art = goal.art, .facing = SOUTH, .light = goal.light},
            location, &fault)) {
        faults_add(grid->faults, &fault);
        return;
    }
    level->tiles[level_index(level, coord)].exit = EXIT_ONWARD;
    maze_grid_warn(grid, location,
                   "the maze has no exit, so a lantern at its farthest cell is one");
}

static void build(MazeGrid *grid, const ArtSource *art, ReadOptions options)
{
    Legend legend = {0};
    Error fault;

    if (!map_header_apply_defaults(art, &fault) || !make_legend(&legend, grid, art, &fault)) {
        faults_add(grid->faults, &fault);
        return;
    }
    if (!map_build_level(art, &grid->rows, &legend, grid->faults))
        return;
    if (options.adds_exit && !level_has_exit(art->level))
        add_farthest_exit(grid, art);
    map_check_level(art->level, &grid->rows, &legend, options, grid->faults);
}

bool maze_read(Level *level, const LevelFile *file, ReadOptions options, Error *error)
{
    const ArtSource art = {
        .level = level, .level_path = file->path, .stock_directory = options.stock_directory};
    Faults faults = {.first = error, .warnings = options.warnings};
    MazeGrid *grid = maze_grid_new(file->path, &faults);

    find_cells(grid, file);
    if (faults.count == 0)
        find_meanings(grid, file, options.legend);
    if (faults.count == 0)
        build(grid, &art, options);
    maze_grid_free(grid);
    return faults.count == 0;
}
