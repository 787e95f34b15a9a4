/* What the state of a game adds to its floors, which every look draws over the level's own. */
#ifndef DIMHALL_RENDER_FLOOR_MARKS_H
#define DIMHALL_RENDER_FLOOR_MARKS_H

#include "base/hash.h"
#include "game/game_state.h"

typedef enum {
    FLOOR_MARK_NONE,
    FLOOR_MARK_HEARTH, /* the ground by a lit brazier, where a boss can be hurt */
    FLOOR_MARK_HEARTH_RIM,
    FLOOR_MARK_COUNT
} FloorMark;

/* Starts zeroed. Valid while the game does not change. */
typedef struct {
    const Game *game; /* borrowed */
    Vec *hearths;     /* their middles; owned */
    int hearth_count;
} FloorMarks;

/* Call it with games of one level only. */
void floor_marks_update(FloorMarks *marks, const Game *game);
void floor_marks_free(FloorMarks *marks);

/* False if no floor has a mark, so that none need be looked for. */
static inline bool floor_marks_exist(const FloorMarks *marks)
{
    return marks->hearth_count > 0;
}

/* The mark at a point of a floor. A rim is at least `grain` tiles wide, so that it has no gaps. */
FloorMark floor_marks_at(const FloorMarks *marks, Vec point, Fixed grain);

/* Adds all that decides the marks. */
Hash floor_marks_hash(Hash hash, const FloorMarks *marks);

#endif
