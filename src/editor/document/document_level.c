#include "editor/document/document_level.h"

#include "base/memory.h"
#include "formats/level_reader.h"
#include "level/level_rules.h"

#include <stdlib.h>

Run *document_level_begin(FileData text, DocumentPlace place, int skill, Error *error)
{
    const ReadOptions options = {
        .stock_directory = place.paths->art, .floors = place.floors, .floor = 1};
    Run *run = NEW(Run, 1);

    if (!level_read_memory(&run->level, text.bytes, text.size, place.path, options, error)) {
        free(run);
        return NULL;
    }
    run->floor = 1;
    run->floor_count = 1;
    run->ranking = RANKED_NOT;

    GameSetup setup = game_setup(skill, 0);
    setup.inventory = inventory_for_new_game(level_rules(&run->level));
    game_init(&run->game, &run->level, setup);
    return run;
}

Run *document_level_play(const MapContents *map, DocumentPlace place, int skill, Error *error)
{
    const FileData text = document_format(map);
    Run *run = document_level_begin(text, place, skill, error);

    free(text.bytes);
    return run;
}

/* The error is about the text of document_format, which has one line for each row. */
static void add_fault(FaultList *list, const Document *document, const char *path,
                      const Error *error, bool is_warning)
{
    const int header_lines = header_text_line_count(&document->map.header);
    const bool is_in_map = error_is_in(error, path);
    const int line = is_in_map ? error->line - 1 : -1;
    Fault *fault = &list->faults[list->count++];

    *fault = (Fault){.is_warning = is_warning,
                     .header_line = line > 0 && line < header_lines - 1 ? line : -1,
                     .coord = {error->column - 1, line - header_lines}};

    /* Each grid of heights has a heading and then as many lines again. */
    if (fault->coord.y > 0)
        fault->coord.y %= document->map.height + 1;
    fault->has_coord = tile_rect_contains(document_bounds(document), fault->coord);
    error_set(&fault->message, "%s", is_in_map ? error_cause(error) : error->text);
    list->warning_count += is_warning;
}

void document_level_check(const Document *document, DocumentPlace place, FaultList *list)
{
    const FileData text = document_format(&document->map);
    Warnings warnings = {.wants_advice = true};
    const ReadOptions options = {.stock_directory = place.paths->art,
                                 .floors = place.floors,
                                 .check_reachability = true,
                                 .warnings = &warnings,
                                 .floor = 1};
    Level level;
    Error error;

    list->count = 0;
    list->warning_count = 0;
    if (!level_read_memory(&level, text.bytes, text.size, place.path, options, &error))
        add_fault(list, document, place.path, &error, false);
    for (int is_warning = false; is_warning <= true; is_warning++) {
        for (int i = 0; i < int_min(warnings_count(&warnings), MAX_WARNINGS); i++) {
            if ((warnings.kinds[i] != WARNING_FAULT) == is_warning)
                add_fault(list, document, place.path, &warnings.messages[i], is_warning);
        }
    }
    level_free(&level);
    free(text.bytes);
}
