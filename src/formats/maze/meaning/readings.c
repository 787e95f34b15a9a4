#include "formats/maze/meaning/readings.h"

#include "base/memory.h"
#include "formats/maze/maze_regions.h"
#include "formats/maze/meaning/meanings.h"

#include <stdlib.h>

void readings_apply(MazeGrid *grid, const Reading *reading)
{
    for (int i = 0; i < grid->mark_count; i++)
        grid->marks[i].role = reading->roles[i];
}

/* Judges the roles that the marks now have, once the ends have been found among them. */
static Reading take_reading(MazeGrid *grid)
{
    Reading reading = {.is_warranted = true};

    end_evidence_weigh(grid);
    reading.sense = sense_of(grid);
    for (int i = 0; i < grid->mark_count; i++)
        reading.roles[i] = (uint8_t)grid->marks[i].role;
    return reading;
}

/* Nobody draws floor with a hash, a block, a line or the word "wall", or wall with a blank. */
static bool may_be_either(const Mark *mark)
{
    const bool is_firm =
        mark->role == MARK_WALL &&
        (mark_is_one_of(mark, L"#X|") || mark->symbol == 0 || mark->symbol >= ASCII_COUNT);

    return !mark->is_stated && !is_firm && mark->count > MARK_MAX_RARE && mark->symbol != L' ' &&
           mark->role <= MARK_START;
}

static void choose_marks(const MazeGrid *grid, Readings *found)
{
    MarkSet taken = {0};

    while (found->tried_count < READINGS_MAX_TRIED) {
        int best = -1;

        for (int i = 0; i < grid->mark_count; i++) {
            if (!taken.has[i] && may_be_either(&grid->marks[i]) &&
                (best < 0 || grid->marks[i].count > grid->marks[best].count))
                best = i;
        }
        if (best < 0)
            return;
        taken.has[best] = true;
        found->numbers |= (unsigned)grid->marks[best].is_number << found->tried_count;
        found->tried[found->tried_count++] = best;
    }
}

static bool has_other_floor(const MazeGrid *grid, const Mark *except)
{
    for (const Mark *mark = grid->marks; mark < grid->marks + grid->mark_count; mark++) {
        if (mark != except && mark->role == MARK_FLOOR && mark->inner_count > 0)
            return true;
    }
    return false;
}

/* A solver draws its way through as a thin line, or as a sign in each room. */
static bool is_trail(const MazeGrid *grid, const Mark *mark)
{
    MarkSet own = {0};

    own.has[mark - grid->marks] = true;

    Regions regions = maze_regions_find(grid, grid->box, &own);
    const bool is_line = regions.count == 1 || mark_is_one_of(mark, L"*ox");
    maze_regions_free(&regions);
    return is_line && !maze_regions_have_square(grid, &own);
}

/* A mark may be an unusual wall if the border has it; or floor, as the only one or as a trail. */
static bool is_warranted(const MazeGrid *grid, const Mark *mark)
{
    if (mark->role == MARK_WALL)
        return mark->border_count > MARK_MAX_RARE;
    return !has_other_floor(grid, mark) || (!mark->is_number && is_trail(grid, mark));
}

static void try_floors(MazeGrid *grid, Readings *found, const Reading *usual, unsigned floors)
{
    bool is_usual = true;

    readings_apply(grid, usual);
    for (int i = 0; i < found->tried_count; i++)
        grid->marks[found->tried[i]].role = (floors >> i & 1) != 0 ? MARK_FLOOR : MARK_WALL;
    for (int i = 0; i < found->tried_count; i++) {
        const Mark *mark = &grid->marks[found->tried[i]];
        const bool is_changed = mark->role != usual->roles[found->tried[i]];

        /* A second floor that runs along the border is a second kind of wall. */
        if (is_changed && mark->role == MARK_FLOOR && mark->border_count > MARK_MAX_RARE &&
            has_other_floor(grid, mark))
            return;
        is_usual &= !is_changed;
    }
    if (is_usual || !has_other_floor(grid, NULL))
        return;

    Reading *reading = &found->readings[found->count++];
    *reading = take_reading(grid);
    reading->floors = floors;
    for (int i = 0; i < found->tried_count && reading->sense.merit >= MERIT_SENSIBLE; i++) {
        const int index = found->tried[i];

        reading->is_warranted &=
            reading->roles[index] == usual->roles[index] || is_warranted(grid, &grid->marks[index]);
    }
}

static bool is_sensible(const Reading *reading)
{
    return reading->sense.merit >= MERIT_SENSIBLE && reading->sense.is_accounted;
}

/* The one warranted and sensible reading, if no sensible one has floor that it lacks; or NULL. */
static const Reading *find_only_other(const Readings *found)
{
    const Reading *const end = found->readings + found->count;
    const Reading *only = NULL;

    for (const Reading *reading = found->readings + 1; reading < end; reading++) {
        if (is_sensible(reading) && reading->is_warranted && only != NULL)
            return NULL;
        only = is_sensible(reading) && reading->is_warranted ? reading : only;
    }

    /* Beside a floor that is no number, numbers are kinds of wall. */
    const unsigned rivals =
        only != NULL && (only->floors & ~found->numbers) != 0 ? ~found->numbers : ~0U;
    for (const Reading *reading = found->readings + 1; reading < end && only != NULL; reading++) {
        if (is_sensible(reading) && (reading->floors & ~only->floors & rivals) != 0)
            return NULL;
    }
    return only;
}

/*
 * What is drawn in the usual signs means what it shows, even if it is open or in pieces. Numbers
 * mean nothing in themselves, so they must make some sense, and more than any other reading does.
 */
static bool may_play_as_usual(MazeGrid *grid, const Readings *found)
{
    const Sense usual = found->readings[0].sense;
    Merit rival = MERIT_NONE;

    for (int i = 1; i < found->count; i++)
        rival = found->readings[i].sense.merit > rival ? found->readings[i].sense.merit : rival;
    readings_apply(grid, &found->readings[0]);
    if (found->count > 1 && !has_other_floor(grid, NULL))
        return false;
    if (found->numbers == 0 || found->count == 1)
        return true;
    return rival < MERIT_SENSIBLE && (usual.is_framed || usual.is_joined ||
                                      (usual.merit == MERIT_OPEN && rival == MERIT_NONE));
}

/* The reading to play, or NULL. One with unknown marks may still be sure of its walls. */
static const Reading *choose(MazeGrid *grid, const Readings *found)
{
    const Reading *usual = &found->readings[0];
    const Reading *other = find_only_other(found);

    if (is_sensible(usual) && other != NULL && usual->sense.has_margin)
        return NULL;
    if (other != NULL && (!is_sensible(usual) || other->sense.merit > usual->sense.merit))
        return other;
    return is_sensible(usual) || (usual->sense.is_accounted && may_play_as_usual(grid, found))
               ? usual
               : NULL;
}

static int compare_likeliest_first(const void *left, const void *right)
{
    const Reading *a = left;
    const Reading *b = right;

    if (a->sense.merit != b->sense.merit)
        return (int)b->sense.merit - (int)a->sense.merit;
    return a->is_warranted != b->is_warranted ? b->is_warranted - a->is_warranted
                                              : int64_compare(a->floors, b->floors);
}

void readings_find(MazeGrid *grid, Readings *found)
{
    Reading habits = {0};

    known_formats_apply(grid);
    mark_habits_apply(grid);
    *found = (Readings){.count = 1};
    choose_marks(grid, found);
    for (int i = 0; i < grid->mark_count; i++)
        habits.roles[i] = (uint8_t)grid->marks[i].role;
    found->readings[0] = take_reading(grid);

    const Sense usual = found->readings[0].sense;
    const bool is_plain = usual.merit == MERIT_WHOLE && usual.is_accounted && !usual.has_margin;
    for (unsigned floors = 0; floors < 1U << found->tried_count && !is_plain; floors++)
        try_floors(grid, found, &habits, floors);

    const Reading *chosen = choose(grid, found);
    found->is_sure = chosen != NULL;
    if (found->is_sure) {
        found->readings[0] = *chosen;
        found->count = 1;
    }
    qsort(found->readings, (size_t)found->count, sizeof(Reading), compare_likeliest_first);
    readings_apply(grid, &found->readings[0]);

    /* Numbers may mean anything, but signs must give a reason for meaning something unusual. */
    const Reading *best = &found->readings[0];
    const bool is_forced = !best->is_warranted && found->numbers + 1 != 1U << found->tried_count;
    found->merit = is_forced ? MERIT_OPEN : best->sense.merit;
}

Merit readings_best_merit(const MazeGrid *grid)
{
    MazeGrid *copy = NEW(MazeGrid, 1); /* which shares the rows */
    Readings found;

    *copy = *grid;
    readings_find(copy, &found);
    free(copy);
    return found.merit;
}
