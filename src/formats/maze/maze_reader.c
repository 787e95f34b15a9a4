#include "formats/maze/maze_reader.h"

#include "formats/map/map_builder.h"
#include "formats/map/map_check.h"
#include "formats/map/map_header.h"
#include "formats/maze/maze_question.h"
#include "formats/maze/meaning/mark_legend.h"
#include "formats/maze/meaning/meanings.h"
#include "formats/maze/notation/notations.h"
#include "level/check/reachability.h"

/* A short row may only have lost its trailing blanks, but not if the grid has no other blanks. */
static void warn_of_short_row(const MazeGrid *grid, Warnings *warnings)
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
        warnings_add(warnings, WARNING_ADVICE,
                     map_rows_location(rows, (TileCoord){rows->rows[last].length, last}),
                     "this row has %d cells and the longest has %d; the rest is read as floor",
                     rows->rows[last].length, rows->width);
}

/* A grid with its readings. */
typedef struct {
    MazeGrid *grid;
    Readings found;
} Judged;

/* Roles come from the surest source to the least: --legend, the file's words, its format, habit. */
static Merit judge(Judged *judged, MazeGrid *grid, const LevelFile *file, const char *legend)
{
    *judged = (Judged){.grid = grid};
    if (maze_grid_has_failed(grid))
        return MERIT_NONE;
    if (legend != NULL)
        mark_legend_apply(legend, grid);
    if (file->text != NULL)
        stated_legend_read(grid, file->text);
    readings_find(grid, &judged->found);
    return judged->found.merit;
}

/* A solver prints its maze twice, and the second time with the way through. */
static bool have_same_walls(const MazeGrid *a, const MazeGrid *b)
{
    bool are_same = a->rows.width == b->rows.width && a->rows.count == b->rows.count;

    for (int i = 0; i < maze_grid_area(a) && are_same; i++) {
        const TileCoord at = {i % a->rows.width, i / a->rows.width};

        are_same =
            (maze_grid_at(a, at)->role == MARK_WALL) == (maze_grid_at(b, at)->role == MARK_WALL);
    }
    return are_same;
}

/* Those that make the most sense; or if none makes any, those not far smaller than another. */
static uint32_t find_rivals(const MazeGrids *list, const Merit merits[])
{
    uint32_t rivals = 0;

    for (int i = 0; i < list->count; i++) {
        const Merit merit = merits[i] > MERIT_SENSIBLE ? MERIT_SENSIBLE : merits[i];
        bool is_rival = true;

        for (int k = 0; k < list->count && is_rival; k++)
            is_rival = (merit == MERIT_SENSIBLE || merits[k] <= merit) &&
                       (merit > MERIT_NONE ||
                        4 * maze_grid_area(list->grids[i]) >= maze_grid_area(list->grids[k])) &&
                       ((rivals >> k & 1) == 0 || !have_same_walls(list->grids[k], list->grids[i]));
        rivals |= (uint32_t)is_rival << i;
    }
    return rivals;
}

static bool choose_grid(Judged *judged, MazeGrids *list, const LevelFile *file, ReadOptions options,
                        Error *error)
{
    const GridName named = mark_legend_grid(options.legend);
    Merit merits[MAZE_MAX_GRIDS];

    for (int i = 0; i < list->count; i++) {
        MazeGrid *grid = list->grids[i];

        grid->number = grid->number > 0 ? grid->number : i + 1;
        merits[i] = judge(judged, grid, file, options.legend);
        if (named.text[0] != '\0' ? mark_legend_names_grid(named, grid->number, grid->name)
                                  : list->count == 1)
            return true;
    }
    if (named.text[0] != '\0')
        return error_at(error, file_location_start(file->path), "has %d grid%s, and none is '%s'",
                        list->count, list->count > 1 ? "s" : "", named.text);

    const uint32_t rivals = find_rivals(list, merits);
    for (int i = 0; i < list->count; i++) {
        if (rivals == 1U << i) {
            judge(judged, list->grids[i], file, options.legend);
            return true;
        }
    }
    return maze_question_ask_grid(list, rivals, options.question, error);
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
static void add_farthest_exit(const MazeGrid *grid, const ArtSource *art, Faults *faults)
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
        faults_add(faults, &fault);
        return;
    }
    level->tiles[level_index(level, coord)].exit = EXIT_ONWARD;
    warnings_add(faults->warnings, WARNING_ADVICE, location,
                 "the maze has no exit, so a lantern at its farthest cell is one");
}

static void build(MazeGrid *grid, const ArtSource *art, ReadOptions options, Faults *faults)
{
    Legend legend = {0};
    Error fault;

    if (!map_header_apply_defaults(art, &fault) || !make_legend(&legend, grid, art, &fault)) {
        faults_add(faults, &fault);
        return;
    }
    if (!map_build_level(art, &grid->rows, &legend, faults))
        return;
    if (options.adds_exit && !level_has_exit(art->level))
        add_farthest_exit(grid, art, faults);
    map_check_level(art->level, &grid->rows, &legend, options, faults);
}

bool maze_read_grids(Level *level, const LevelFile *file, MazeGrids *grids, ReadOptions options,
                     Error *error)
{
    const ArtSource art = {
        .level = level, .level_path = file->path, .stock_directory = options.stock_directory};
    Faults faults = {.first = error, .warnings = options.warnings};
    Judged judged;

    if (!choose_grid(&judged, grids, file, options, error))
        return false;
    if (maze_grid_has_failed(judged.grid))
        return faults_add_last(&faults, &judged.grid->fault);
    if (maze_grid_has_role(judged.grid, MARK_UNKNOWN) ||
        (!judged.found.is_sure && judged.found.count > 1))
        return maze_question_ask_reading(judged.grid, &judged.found, options.question, error);
    warn_of_short_row(judged.grid, options.warnings);
    stated_legend_place_ends(judged.grid, options.warnings);
    border_gaps_place_ends(judged.grid, options.warnings);
    build(judged.grid, &art, options, &faults);
    return faults.count == 0;
}

bool maze_read(Level *level, const LevelFile *file, ReadOptions options, Error *error)
{
    /* Each has its turn until one has offered something that makes sense, or knows the format. */
    static const Notation notations[] = {notation_picture_read, notation_headed_read,
                                         notation_array_read, notation_separated_read,
                                         notation_text_read};
    const FileLocation start = file_location_start(file->path);
    MazeGrids grids = {0};

    if (file->text != NULL && text_is_blank(file->text))
        return error_at(error, start, "the file is empty");
    for (int i = 0; i < COUNT_OF(notations) && maze_grids_best_merit(&grids) == MERIT_NONE; i++) {
        grids.wants_only_sense = grids.count > 0;
        if (notations[i](&grids, file))
            break;
    }

    const bool is_read =
        grids.count > 0 ? maze_read_grids(level, file, &grids, options, error)
                        : map_rows_require_any(&(MapRows){0}, start, &(Faults){.first = error});
    maze_grids_free(&grids);
    return is_read;
}
