/* Lines of text among titles and notes. */
#include "level/maze/notations.h"

#include "level/maze/grid_lines.h"

bool notation_text_read(MazeGrid *grid, const LevelFile *file)
{
    const FoundGrid found = grid_finder_find_lines(file->text);

    if (found.rival_line > 0)
        maze_grid_warn(grid, (FileLocation){file->path, found.rival_line, 1},
                       "this looks like another grid; only the one at line %d is read",
                       found.lines.first + 1);
    grid_lines_split_range(grid, file->text, found.lines, grid_lines_split);
    return true;
}
