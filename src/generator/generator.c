#include "generator/generator.h"

#include "base/fatal.h"
#include "base/memory.h"
#include "generator/enemy_placement.h"
#include "generator/item_placement.h"
#include "generator/layout.h"
#include "generator/machines.h"
#include "generator/map_writer.h"
#include "generator/signs.h"
#include "generator/tasks.h"
#include "generator/windows.h"

#include <assert.h>
#include <stdlib.h>

static void apply_swaps(FloorDraft *draft)
{
    for (int i = 0; i < DRAFT_AREA; i++) {
        DraftTile *tile = floor_draft_at(draft, floor_draft_coord(i));

        for (const char *swap = draft->outline->omen->swaps; *swap != '\0';
             swap += swap[2] != '\0' ? 3 : 2) {
            if (tile->mark == swap[0])
                tile->mark = swap[1];
        }
    }
}

static Outline outline_below(const RoomLibrary *library, FloorRequest request, bool is_rich)
{
    request.depth++;
    request.is_rich = is_rich;
    return outline_make(library, request);
}

FileData generator_make_floor(FloorRequest request)
{
    Rng rng = outline_rng(request, 0);
    RoomLibrary *library = NEW(RoomLibrary, 1);
    FloorDraft *draft = NEW(FloorDraft, 1);
    Error error;

    assert(request.depth >= 1 && request.depth <= GENERATOR_MAX_DEPTH && request.day >= 0);
    if (!room_library_read(library, room_library_lines, &error))
        fatal_exit(error.text);

    const Outline outline = outline_make(library, request);
    const Outline below[] = {outline_below(library, request, false),
                             outline_below(library, request, true)};
    do {
        layout_build(draft, library, &outline, &rng);
    } while (!machines_place_means(draft, &rng) || !tasks_place(draft, &rng));
    windows_cut(draft);
    signs_place(draft, below);
    apply_swaps(draft);
    item_placement_run(draft, &rng);
    enemy_placement_run(draft, &rng);
    floor_draft_clear_posts(draft);
    floor_draft_lower_ceilings(draft);

    const FileData text = map_writer_write(draft);
    free(draft);
    free(library);
    return text;
}
