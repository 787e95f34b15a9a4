/* Refuses a maze that is in doubt, and says what would settle it. `question` may be NULL. */
#ifndef DIMHALL_FORMATS_MAZE_MAZE_QUESTION_H
#define DIMHALL_FORMATS_MAZE_MAZE_QUESTION_H

#include "formats/maze/maze_grids.h"
#include "formats/question.h"

/* Asks which of the grids in `rivals`, where bit n is for grid n. Returns false. */
bool maze_question_ask_grid(const MazeGrids *list, uint32_t rivals, Question *question,
                            Error *error);

/* Asks which reading, or what the unknown marks are. Returns false. */
bool maze_question_ask_reading(MazeGrid *grid, const Readings *found, Question *question,
                               Error *error);

#endif
