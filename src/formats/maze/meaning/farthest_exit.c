#include "formats/maze/meaning/farthest_exit.h"

#include "formats/map/map_builder.h"
#include "formats/maze/meaning/mark_habits.h"
#include "level/reachability.h"

/* The blanks round an indented or ragged drawing are no place for it, nor is a doorway. */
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

void farthest_exit_add(const MazeGrid *grid, const ArtSource *art)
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
