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
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_COLS = 80, DEFAULT_ROWS = 24, TICKS_PER_FRAME = 3 };

/* Of the file, unless --max-rate says otherwise. It makes 1.9 MB a minute. */
enum { DEFAULT_KBIT = 250 };

#define HEADER_START "{\"version\": 2, \"width\": "
#define HEADER_END ", \"title\": \"dimhall\"}\n"

/* What every player of asciicasts can show. */
static const Capabilities capabilities = {.name = "asciicast",
                                          .colours = PALETTE_SIZE,
                                          .pairs = INT32_MAX,
                                          .utf8 = true,
                                          .has_256_colours = true,
                                          .truecolour = true,
                                          .fills_width = true,
                                          .slides_rows = true,
                                          .has_answered = true};

/* It points into itself, so it must not be moved. */
typedef struct {
    Frontend frontend;
    Composer composer;
    DirectScreen screen;
    Hash picture; /* the signature of the last frame */
    Micros time;
    int64_t bytes_per_second; /* of the file */
    Micros next_frame_at;     /* when the file's size so far will be within that rate */
    Span ticks;               /* of the recording, to be filmed */
    int percent_shown;        /* on the terminal; -1 before any is */
} Film;

/* Returns the bytes that it wrote. */
static int write_event(FILE *stream, Micros time, const char *bytes, size_t size)
{
    static const char short_escapes[UCHAR_MAX + 1] = {
        ['\b'] = 'b', ['\n'] = 'n', ['\r'] = 'r', ['"'] = '"', ['\\'] = '\\'};
    int written = fprintf(stream, "[%.2f, \"o\", \"", (double)time / SECOND);

    for (size_t i = 0; i < size; i++) {
        const unsigned char byte = (unsigned char)bytes[i];

        if (short_escapes[byte] != '\0') {
            written += fprintf(stream, "\\%c", short_escapes[byte]);
        } else if (byte < ' ') {
            written += fprintf(stream, "\\u%04x", byte);
        } else {
            putc(byte, stream);
            written++;
        }
    }
    return written + fprintf(stream, "\"]\n");
}

static void write_frame(FILE *stream, Film *film)
{
    /* JSON spells each escape in six bytes, so this much of the file reaches the terminal. */
    static const double useful_share = 0.6;
    const Micros interval = TICKS_PER_FRAME * GAME_TICK;
    const int bytes =
        1 + (int)(useful_share * (double)(film->bytes_per_second * interval) / SECOND);
    QualityControl *quality = &film->composer.quality;
    OutputQueue output = {0};

    if (composer_fit(&film->composer, false))
        film->picture = 0;

    const Hash picture = composer_picture_signature(&film->composer);
    const bool has_new_text = frontend_take_text_change(&film->frontend);
    if (picture != film->picture)
        quality_next_frame(quality, (FrameBudget){bytes, 2 * bytes}, film->time);
    else if (has_new_text || !quality_is_lossless(quality))
        quality_refine(quality, bytes);
    else
        return;
    film->picture = picture;
    if (direct_screen_draw(&film->screen, &quality->shown, &film->composer.renderer.palette,
                           film->frontend.window.encoding,
                           cell_chooser_last_frame(&film->composer.chooser), &output))
        film->next_frame_at = micros_max(film->next_frame_at, film->time - 2 * interval) +
                              write_event(stream, film->time, output.bytes, output.size) * SECOND /
                                  film->bytes_per_second;
    output_queue_free(&output);
}

static int tick_of(const Session *session)
{
    return session->source.replay->playback.cursor.tick;
}

/* Only a person is told, since a script would have to filter it from the errors. */
static void show_progress(Film *film)
{
    const int done = tick_of(&film->frontend.flow.session) - film->ticks.first;
    const int percent = (int)(100LL * done / int_max(film->ticks.end - film->ticks.first, 1));

    if (percent != film->percent_shown && isatty(STDERR_FILENO)) {
        fprintf(stderr, "\rFilming: %d%%", percent);
        film->percent_shown = percent;
    }
}

/* The last floor is filmed past its last tick, as far as the recording's ending. */
static bool is_over(const Film *film)
{
    const Session *session = &film->frontend.flow.session;

    return session_is_paused(session) ||
           (tick_of(session) >= film->ticks.end &&
            film->ticks.end < session->source.replay->playback.end.tick);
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
    while (!is_over(film) && !ferror(stream)) {
        for (int i = 0; i < TICKS_PER_FRAME && !is_over(film); i++) {
            frontend_step(frontend);
            if (frontend->flow.session.role != ROLE_REPLAY)
                return error_set(error, "the recording does not hold");
        }
        film->time += TICKS_PER_FRAME * GAME_TICK;
        if (film->time >= film->next_frame_at || is_over(film))
            write_frame(stream, film);
        show_progress(film);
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

/* Finds the ticks of a floor, or of all for floor 0, and takes the session to the first. */
static bool wind_to_floor(Film *film, int floor, Error *error)
{
    Session *session = &film->frontend.flow.session;
    const Playback *playback = &session->source.replay->playback;
    bool is_found = floor == 0;

    film->ticks = (Span){0, playback->end.tick};
    for (int i = 0; floor > 0 && i < playback->chapter_count; i++) {
        const int tick = playback->chapters[i].tick;

        if (!replay_source_seek(session, tick, error))
            return false;
        if (is_found && session->run->floor != floor) {
            film->ticks.end = tick;
            break;
        }
        if (!is_found && session->run->floor == floor) {
            film->ticks.first = tick;
            is_found = true;
        }
    }
    if (!is_found)
        return error_set(error, "%s has no floor %d", playback->path, floor);
    return floor == 0 || replay_source_seek(session, film->ticks.first, error);
}

bool command_cast_run(const char *cast_path, const char *recording_path, int floor,
                      const Paths *paths, const Settings *settings, Error *error)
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

    const int kbit = settings->values[SETTING_MAX_RATE];
    film->bytes_per_second = (int64_t)(kbit > 0 ? kbit : DEFAULT_KBIT) * BYTES_PER_KILOBIT;
    film->percent_shown = -1;

    const bool is_written =
        wind_to_floor(film, floor, error) && write_to_path(cast_path, film, error);
    if (film->percent_shown >= 0)
        fputc('\n', stderr);
    free_film(film);
    save_slots_free(&slots);
    return is_written;
}
