/* The start-up, files and play that the libFuzzer targets share. */
#include "fuzz/harness.h"

#include "formats/level_reader.h"
#include "game/bot/bot.h"
#include "level/check/reachability.h"
#include "render/paint/view_paint.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const Paths fuzz_paths = {.maps = ".", .art = "art"};

/* NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer's signature */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    fuzz_write_seeds();
    return 0;
}

const char *fuzz_write(const char *path, const void *data, size_t size)
{
    FILE *file = fopen(path, "wb");

    if (file == NULL)
        abort();

    const size_t written = fwrite(data, 1, size, file);
    if (fclose(file) != 0 || written != size)
        abort();
    return path;
}

void fuzz_write_text(const char *path, const char *text)
{
    fuzz_write(path, text, strlen(text));
}

void fuzz_check_text(const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at != '\0'; at++) {
        const bool is_c1 = at[0] == 0xC2 && at[1] >= 0x80 && at[1] <= 0x9F;

        if (*at < ' ' || *at == 0x7F || is_c1)
            abort();
    }
}

static void draw(const Game *game)
{
    const Level *level = game->world.level;
    const Camera camera = {.position = game->players[0].position,
                           .facing = game->players[0].facing,
                           .fov = 90,
                           .column_width = 1};
    Picture picture = {0};
    LevelTextures textures;
    View view;

    level_textures_init(&textures, level);
    view_init(&view, level);
    picture_resize(&picture, picture_size_of_cells(12, 4, GLYPHS_HALF));
    view_cast(&view, game, &textures, camera, picture.size);
    view_paint(&(Painter){.view = &view,
                          .textures = &textures,
                          .lighting = lighting_for_level(&textures, COLOURS_CUSTOM)},
               &picture);
    picture_free(&picture);
    view_free(&view);
    level_textures_free(&textures);
}

void fuzz_play(Run *run, const Error *error)
{
    enum { TICKS = 40, MAX_TILES = 4096 };
    Bot bot;
    TileCoord coord;

    fuzz_check_text(run != NULL ? run->level.name : error->text);
    if (run != NULL && run->level.width * run->level.height <= MAX_TILES) {
        Game *game = &run->game;

        fuzz_check_text(run->warning.text);
        reachability_find_fault(&run->level, &coord);
        bot_init(&bot, &run->level);
        for (int tick = 0; tick < TICKS; tick++)
            game_tick(game,
                      (Command[GAME_MAX_PLAYERS]){bot_command(&bot, game, &game->players[0])});
        bot_free(&bot);
        draw(game);
    }
    run_free(run);
}

void fuzz_begin_and_play(const char *path)
{
    Error error;

    fuzz_play(run_begin(&fuzz_paths, path, 1, game_setup(MAX_SKILL, 0), &error), &error);
}

void fuzz_check_level(const void *bytes, size_t size, const char *legend)
{
    Warnings warnings = {.wants_advice = true};
    const ReadOptions options = {.stock_directory = fuzz_paths.art,
                                 .check_reachability = true,
                                 .warnings = &warnings,
                                 .legend = legend,
                                 .adds_exit = true};
    Level level;
    Error error;

    if (!level_read_memory(&level, bytes, size, "input", options, &error))
        fuzz_check_text(error.text);
    for (int i = 0; i < int_min(warnings_count(&warnings), MAX_WARNINGS); i++)
        fuzz_check_text(warnings.messages[i].text);
    level_free(&level);
}
