#include "app/commands/commands.h"

#include "app/commands/command_headless.h"
#include "base/memory.h"
#include "base/safe_file.h"
#include "base/text_file.h"
#include "screens/composer.h"
#include "screens/frontend.h"
#include "session/sources/replay_source.h"
#include "term/output/direct_screen.h"
#include "term/probe/charset.h"
#include "term/term.h"
#include "ui/window_size.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_COLS = 80, DEFAULT_ROWS = 24, TICKS_PER_FRAME = 3 };

#define HEADER_START "{\"version\": 2, \"width\": "
#define HEADER_END ", \"title\": \"dimhall\"}\n"

/* What every player of asciicasts can show. */
static const Capabilities capabilities = {.name = "asciicast",
                                          .colours = PALETTE_SIZE,
                                          .pairs = INT32_MAX,
                                          .utf8 = true,
                                          .has_256_colours = true,
                                          .truecolour = true,
                                          .has_answered = true};

/* It points into itself, so it must not be moved. */
typedef struct {
    Frontend frontend;
    Composer composer;
    DirectScreen screen;
    Hash picture; /* the signature of the last frame */
    Micros time;
} Film;

static void write_event(FILE *stream, Micros time, const char *bytes, size_t size)
{
    fprintf(stream, "[%.2f, \"o\", \"", (double)time / SECOND);
    for (size_t i = 0; i < size; i++) {
        const unsigned char byte = (unsigned char)bytes[i];

        if (byte < ' ')
            fprintf(stream, "\\u%04x", byte);
        else if (byte == '"' || byte == '\\')
            fprintf(stream, "\\%c", byte);
        else
            putc(byte, stream);
    }
    fputs("\"]\n", stream);
}

/* The picture may be approximate, to keep the file small, but never has less detail. */
static void write_frame(FILE *stream, Film *film)
{
    enum { TARGET_BYTES_PER_CELL = 3, MAX_BYTES_PER_CELL = 64 };
    const Window *window = &film->frontend.window;
    const int cells = window->cols * window->rows;
    const FrameBudget budget = {cells * TARGET_BYTES_PER_CELL, cells * MAX_BYTES_PER_CELL};
    OutputQueue output = {0};

    if (composer_fit(&film->composer, false))
        film->picture = 0;

    const Hash picture = composer_picture_signature(&film->composer);
    const bool has_new_text = frontend_take_text_change(&film->frontend);
    if (picture != film->picture)
        quality_next_frame(&film->composer.quality, budget, film->time);
    else if (has_new_text || !quality_is_lossless(&film->composer.quality))
        quality_refine(&film->composer.quality, budget.target_bytes);
    film->picture = picture;
    if (direct_screen_draw(&film->screen, &film->composer.quality.shown,
                           &film->composer.renderer.palette, window->encoding, &output))
        write_event(stream, film->time, output.bytes, output.size);
    output_queue_free(&output);
}

static bool write_cast(FILE *stream, const void *context, Error *error)
{
    static const char opening[] = "\033[?25l\033[?7l\033[2J";
    Film *film = *(Film *const *)context;
    Frontend *frontend = &film->frontend;
    const Window *window = &frontend->window;
    char closing[sizeof "\033[m\033[?7h\033[?25h\033[9999H\r\n"];

    fprintf(stream, HEADER_START "%d, \"height\": %d" HEADER_END, window->cols, window->rows);
    write_event(stream, 0, opening, sizeof opening - 1);
    write_frame(stream, film);
    while (!session_is_paused(&frontend->flow.session) && !ferror(stream)) {
        for (int i = 0; i < TICKS_PER_FRAME && frontend->flow.session.role == ROLE_REPLAY; i++)
            frontend_step(frontend);
        if (frontend->flow.session.role != ROLE_REPLAY)
            return error_set(error, "the recording does not hold");
        film->time += TICKS_PER_FRAME * GAME_TICK;
        write_frame(stream, film);
    }

    const int size = snprintf(closing, sizeof closing, "\033[m\033[?7h\033[?25h\033[%dH\r\n",
                              window->rows % (TERM_MAX_ROWS + 1));
    write_event(stream, film->time + SECOND, closing, (size_t)size);
    return true;
}

static int size_from_environment(const char *name, int usual, int max)
{
    const char *text = getenv(name);
    int size = usual;

    return text != NULL && text_to_int(text, 1, max, &size) ? size : usual;
}

/* A pipe or a device, such as /dev/stdout, is written as it is. */
static bool write_to_path(const char *path, Film *film, Error *error)
{
    if (!file_exists(path) || file_is_regular(path))
        return safe_file_write(path, write_cast, &film, error);

    FILE *stream = fopen(path, "w");
    if (stream == NULL)
        return error_set(error, "cannot write %s: %s", path, strerror(errno));

    const bool is_filmed = write_cast(stream, &film, error);
    const bool has_failed = ferror(stream);
    if (fclose(stream) != 0 || has_failed)
        return error_set(error, "cannot write %s: %s", path, strerror(errno));
    return is_filmed;
}

/* Any other JSON, or anyone else's asciicast, is somebody's work. */
static bool may_replace(const char *path)
{
    char line[sizeof HEADER_START HEADER_END "9999, \"height\": 9999"] = "";
    FILE *stream = file_is_regular(path) ? fopen(path, "r") : NULL;

    if (stream == NULL)
        return !file_is_regular(path);

    const bool is_empty = fgets(line, sizeof line, stream) == NULL;
    fclose(stream);
    return is_empty || (strncmp(line, HEADER_START, strlen(HEADER_START)) == 0 &&
                        strstr(line, HEADER_END) != NULL);
}

static void free_film(Film *film)
{
    direct_screen_free(&film->screen);
    composer_free(&film->composer);
    frontend_free(&film->frontend);
    free(film);
}

bool command_cast_run(const char *cast_path, const char *recording_path, const Paths *paths,
                      const Settings *settings, Error *error)
{
    const int cols = size_from_environment("COLUMNS", DEFAULT_COLS, TERM_MAX_COLS);
    const int rows = size_from_environment("LINES", DEFAULT_ROWS, TERM_MAX_ROWS);
    SaveSlots slots;
    FrontendSetup setup = {.paths = paths,
                           .slots = &slots,
                           .settings = settings,
                           .options = {.skill = DEFAULT_SKILL, .lacks_keyboard = true},
                           .start = {.role = ROLE_REPLAY, .slot = NO_SLOT}};

    if (!window_size_is_playable(cols, rows))
        return error_set(error, "COLUMNS and LINES give a window of %dx%d, which is too small",
                         cols, rows);
    if (!may_replace(cast_path))
        return error_set(error,
                         "%s is not an asciicast that dimhall made, so it is not written over",
                         cast_path);
    if (!command_headless_replay(NULL, recording_path, paths, error))
        return false;
    setup.start.run =
        replay_source_open(&setup.start.source, paths, recording_path, PLAYBACK_WHOLE, error);
    if (setup.start.run == NULL)
        return false;

    Film *film = NEW(Film, 1);
    charset_select(true); /* the widths of characters come from the locale */
    save_slots_init(&slots, paths);
    frontend_init(&film->frontend, &setup);
    film->frontend.window = window_fit(settings, &capabilities, cols, rows);
    composer_init(&film->composer, &film->frontend.context, &(LinkFigures){0});

    const bool is_written = write_to_path(cast_path, film, error);
    free_film(film);
    save_slots_free(&slots);
    return is_written;
}
