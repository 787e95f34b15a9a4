#include "generator/generator.h"

#include "base/fatal.h"
#include "base/memory.h"
#include "generator/enemy_placement.h"
#include "generator/item_placement.h"
#include "generator/layout.h"
#include "generator/map_writer.h"

#include <assert.h>
#include <stdlib.h>

/* A theme's halls take turns to be the main one, so that no floor has the name of the last. */
static const RoomTemplate *choose_main_hall(const RoomLibrary *library, uint32_t seed, int depth)
{
    const RoomTemplate *halls[LIBRARY_MAX_TEMPLATES];
    const int count = room_library_select(library, TEMPLATE_HALL, theme_at_depth(depth), halls);
    Rng run_rng = {.state = seed};

    return halls[(rng_below(&run_rng, count) + depth) % count];
}

FileData generator_make_floor(uint32_t seed, int depth)
{
    enum { SEED_SHIFT = 32 };
    Rng rng = {.state = (uint64_t)seed << SEED_SHIFT | (uint32_t)depth};
    RoomLibrary *library = NEW(RoomLibrary, 1);
    FloorDraft draft;
    Error error;

    assert(depth >= 1 && depth <= GENERATOR_MAX_DEPTH);
    if (!room_library_read(library, room_library_lines, &error))
        fatal_exit(error.text);

    const Difficulty difficulty = difficulty_at_depth(depth);
    const LayoutRequest request = {.library = library,
                                   .plan = floor_plan_choose(depth, &rng),
                                   .main_hall = choose_main_hall(library, seed, depth),
                                   .theme = theme_at_depth(depth)};

    layout_build(&draft, &request, &rng);
    item_placement_run(&draft, &difficulty, &rng);
    enemy_placement_run(&draft, &difficulty, &rng);
    floor_draft_clear_posts(&draft);

    const FileData text = map_writer_write(&draft, &difficulty);
    free(library);
    return text;
}
