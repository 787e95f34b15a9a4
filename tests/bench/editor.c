/* Benchmarks the editor on the largest level. */
#include "bench/bench.h"

#include "base/memory.h"
#include "editor/tools.h"
#include "term/clock.h"

static void report(const char *label, Micros start, int times)
{
    printf("%-36s %7.1f\n", label, (double)(clock_now() - start) / times / 1000);
}

void bench_editor(void)
{
    enum { STROKES = 50 };
    Editor *editor = NEW(Editor, 1);
    Paths paths;
    Error error;

    paths_find(&paths, "");
    path_format(paths.state, "editing");
    if (!editor_open(editor, &paths, "large.map", 0, &error))
        abort();
    printf("\nThe editor on %dx%d tiles, with its draft; times in ms\n", LEVEL_MAX_SIDE,
           LEVEL_MAX_SIDE);
    editor_commit(editor, document_resize(&editor->document, LEVEL_MAX_SIDE, LEVEL_MAX_SIDE));
    editor_set_cursor(editor, (TileCoord){0, 0});
    editor_set_brush(editor, thing_from("floor"));
    tools_choose(editor, TOOL_FILL);

    Micros start = clock_now();
    tools_apply(editor);
    report("filling it", start, 1);
    editor_set_brush(editor, thing_from("wall brick"));
    tools_choose(editor, TOOL_BRUSH);
    start = clock_now();
    for (int i = 0; i < STROKES; i++) {
        editor_set_cursor(editor, (TileCoord){100 + i, 100});
        tools_apply(editor);
    }
    report("a stroke of the brush", start, STROKES);
    start = clock_now();
    for (int i = 0; i < STROKES; i++)
        editor_move_in_history(editor, -1);
    report("an undo", start, STROKES);
    start = clock_now();
    editor_check(editor);
    report("looking for faults, once at rest", start, 1);
    held_file_remove(&editor->file.drafts.own);
    editor_close(editor);
    free(editor);
}
