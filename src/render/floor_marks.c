#include "render/floor_marks.h"

#include "base/memory.h"
#include "game/enemy/boss.h"
#include "game/light/lamps.h"
#include "game/world/raycast.h"

#include <stdlib.h>

void floor_marks_update(FloorMarks *marks, const Game *game)
{
    const int lamp_count = game->world.level->lamp_spawn_count;

    marks->game = game;
    marks->hearth_count = 0;
    if (!boss_has_arena(game) || boss_find_awake(game) == NULL)
        return;
    if (marks->hearths == NULL)
        marks->hearths = NEW(Vec, lamp_count);
    for (int i = 0; i < lamp_count; i++) {
        if (game->lamps[i].is_lit && lamps_spawn(game, i)->kind == LAMP_BRAZIER)
            marks->hearths[marks->hearth_count++] = lamps_position(game, i);
    }
}

void floor_marks_free(FloorMarks *marks)
{
    free(marks->hearths);
    *marks = (FloorMarks){0};
}

/* The test is that of boss_can_be_hurt, which is too slow to ask for each pixel. */
FloorMark floor_marks_at(const FloorMarks *marks, Vec point, Fixed grain)
{
    static const Fixed min_rim = FIXED_RATIO(1, 16);
    const Fixed reach = marks->game->rules->lamps[LAMP_BRAZIER].reach;
    const Fixed inner = int_max(reach - int_max(grain, min_rim), 0);
    FloorMark mark = FLOOR_MARK_NONE;

    for (int i = 0; i < marks->hearth_count && mark != FLOOR_MARK_HEARTH; i++) {
        const Vec middle = marks->hearths[i];

        if (vec_is_within(point, middle, reach) &&
            raycast_is_clear(&marks->game->world, point, middle))
            mark = vec_is_within(point, middle, inner) ? FLOOR_MARK_HEARTH : FLOOR_MARK_HEARTH_RIM;
    }

    /* Water and lava must stay in sight, so only a rim is drawn over them. */
    if (mark == FLOOR_MARK_HEARTH &&
        level_tile(marks->game->world.level, coord_of(point))->hazard != HAZARD_NONE)
        return FLOOR_MARK_NONE;
    return mark;
}

Hash floor_marks_hash(Hash hash, const FloorMarks *marks)
{
    for (int i = 0; i < marks->hearth_count; i++)
        hash = hash_add(hash_add(hash, marks->hearths[i].x), marks->hearths[i].y);
    return hash;
}
