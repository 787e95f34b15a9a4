#include "editor/document_level.h"

#include "base/memory.h"
#include "level/level_reader.h"

#include <string.h>

Run *document_level_begin(FileData text, const char *path, const Paths *paths, int skill,
                          Error *error)
{
    const ReadOptions options = {.stock_directory = paths->art, .floor = 1};
    Run *run = NEW(Run, 1);

    if (!level_read_memory(&run->level, text.bytes, text.size, path, options, error)) {
        free(run);
        return NULL;
    }
    run->floor = 1;
    run->floor_count = 1;
    run->ranking = RANKED_NOT;
    game_init(&run->game, &run->level, game_setup(skill, 0));
    return run;
}

Run *document_level_play(const MapContents *map, const char *path, const Paths *paths, int skill,
                         Error *error)
{
    const FileData text = document_format(map);
    Run *run = document_level_begin(text, path, paths, skill, error);

    free(text.bytes);
    return run;
}

/* Returns what follows "PATH:LINE:COLUMN: ", or all of a message that is about another file. */
static const char *read_location(const char *message, const char *path, FileLocation *location)
{
    enum { DECIMAL = 10 };
    Error printable;
    char *end = NULL;

    error_set(&printable, "%s:", path);
    if (strncmp(message, printable.text, strlen(printable.text)) != 0)
        return message;
    location->line = (int)strtol(message + strlen(printable.text), &end, DECIMAL);
    location->column = (int)strtol(end + (*end == ':'), &end, DECIMAL);
    return end + strspn(end, ": ");
}

static void add_fault(FaultList *list, const Document *document, const char *path,
                      const char *message, bool warnings_only)
{
    static const char warning[] = "warning: ";
    const int header_lines = header_text_line_count(&document->map.header);
    FileLocation location = {0};
    const char *cause = read_location(message, path, &location);
    const bool is_warning = strncmp(cause, warning, strlen(warning)) == 0;

    if (is_warning != warnings_only)
        return;

    Fault *fault = &list->faults[list->count++];
    const bool is_of_whole_file = location.line <= 1 || location.line >= header_lines;
    *fault = (Fault){.is_warning = is_warning,
                     .header_line = is_of_whole_file ? -1 : location.line - 1,
                     .coord = {location.column - 1, location.line - 1 - header_lines}};
    fault->has_coord = tile_rect_contains(document_bounds(document), fault->coord);
    error_set(&fault->message, "%s", cause + (is_warning ? strlen(warning) : 0));
    list->warning_count += is_warning;
}

void document_level_check(const Document *document, const char *path, const Paths *paths,
                          FaultList *list)
{
    const FileData text = document_format(&document->map);
    Warnings warnings = {.wants_advice = true};
    const ReadOptions options = {.stock_directory = paths->art,
                                 .check_reachability = true,
                                 .warnings = &warnings,
                                 .floor = 1};
    Level level;
    Error error;

    list->count = 0;
    list->warning_count = 0;
    if (!level_read_memory(&level, text.bytes, text.size, path, options, &error))
        add_fault(list, document, path, error.text, false);
    for (int warnings_only = false; warnings_only <= true; warnings_only++) {
        for (int i = 0; i < int_min(warnings_count(&warnings), MAX_WARNINGS); i++)
            add_fault(list, document, path, warnings.messages[i].text, warnings_only);
    }
    level_free(&level);
    free(text.bytes);
}
