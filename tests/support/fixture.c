#include "support/fixture.h"

#include "base/file.h"
#include "base/memory.h"
#include "level/level_reader.h"
#include "support/runner.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

const char *fixture_write_bytes(const char *name, const char *bytes, size_t size)
{
    FILE *file = fopen(name, "wb");

    ck_assert_ptr_nonnull(file);
    ck_assert_uint_eq(fwrite(bytes, 1, size, file), size);
    ck_assert_int_eq(fclose(file), 0);
    return name;
}

const char *fixture_write(const char *name, const char *text)
{
    return fixture_write_bytes(name, text, strlen(text));
}

const char *fixture_read(const char *name)
{
    enum { MOST_MIB = 8, MOST_FILES = 64 };
    static FileData files[MOST_FILES];
    static int count;
    Error error;

    ck_assert_int_lt(count, MOST_FILES);
    ck_assert_msg(file_read(&files[count], name, MOST_MIB, &error), "%s", error.text);
    return files[count++].bytes;
}

void fixture_replace(const char *name, const char *old, const char *new)
{
    const char *text = fixture_read(name);
    const char *at = strstr(text, old);
    FILE *file = fopen(name, "wb");

    ck_assert_msg(at != NULL && file != NULL, "no '%s' in %s", old, name);
    fprintf(file, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
    ck_assert_int_eq(fclose(file), 0);
}

const char *fixture_path(const char *name)
{
    static char path[PATH_CAPACITY];

    path_format(path, "%s/tests/maps/%s", getenv("DIMHALL_SOURCE"), name);
    return path;
}

const char *fixture_released(const char *name)
{
    static char path[PATH_CAPACITY];

    path_format(path, "%s/tests/released/%s", getenv("DIMHALL_SOURCE"), name);
    return path;
}

const Paths *fixture_paths(void)
{
    static Paths paths = {.settings = "dimhall/config",
                          .state = "dimhall",
                          .scores = "dimhall/scores",
                          .venue = {"dimhall/rooms"}};

    path_format(paths.maps, "%s", getenv("DIMHALL_MAPS"));
    path_format(paths.art, "%s/art", paths.maps);
    return &paths;
}

bool fixture_read_map(Level *level, const char *path, Error *error)
{
    return reader_read(level, path, (ReadOptions){fixture_paths()->art, .floor = 1}, error);
}

static void stage_from_file(Stage *stage, const char *path)
{
    Error error;

    ck_assert_msg(fixture_read_map(&stage->level, path, &error), "%s", error.text);
    game_init(&stage->game, &stage->level, game_setup(SKILL_MOST, 0));
}

void stage_from_text(Stage *stage, const char *text)
{
    stage_from_file(stage, fixture_write("stage.map", text));
}

void stage_from_fixture(Stage *stage, const char *name)
{
    stage_from_file(stage, fixture_path(name));
}

void stage_at_random(Stage *stage, int side, Rng *rng)
{
    Level *level = &stage->level;

    *level = (Level){.width = side,
                     .height = side,
                     .tiles = NEW(Tile, side * side),
                     .outside = {.kind = TILE_WALL},
                     .start = {rng_below(rng, side), rng_below(rng, side)}};
    for (int i = 0; i < side * side; i++)
        level->tiles[i].kind = rng_below(rng, 4) == 0 ? TILE_WALL : TILE_FLOOR;
    level->tiles[level_index(level, level->start)].kind = TILE_FLOOR;
    game_init(&stage->game, level, game_setup(SKILL_MOST, 0));
}

void stage_free(Stage *stage)
{
    game_free(&stage->game);
    level_free(&stage->level);
}

void stage_run(Stage *stage, Command command, int ticks)
{
    for (int i = 0; i < ticks; i++)
        game_tick(&stage->game, &command);
}

bool stage_run_until(Stage *stage, Command command, GameEventKind kind, int most_ticks)
{
    for (int tick = 0; tick < most_ticks; tick++) {
        game_tick(&stage->game, &command);
        for (int i = 0; i < stage->game.event_count; i++) {
            if (stage->game.events[i].kind == kind)
                return true;
        }
    }
    return false;
}

Vec vec_of(double x, double y)
{
    return (Vec){(Fixed)lround(x * FIXED_ONE), (Fixed)lround(y * FIXED_ONE)};
}
