#include "support/fixture.h"

#include "base/file.h"
#include "base/memory.h"
#include "level/map.h"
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

bool fixture_read_map(Level *level, const char *path, Error *error)
{
    char art[PATH_CAPACITY];

    path_format(art, "%s/art", getenv("DIMHALL_MAPS"));
    return map_read(level, path, art, error);
}

static void stage_from_file(Stage *stage, const char *path)
{
    Error error;

    ck_assert_msg(fixture_read_map(&stage->level, path, &error), "%s", error.text);
    game_init(&stage->game, &stage->level);
}

void stage_from_text(Stage *stage, const char *text)
{
    stage_from_file(stage, fixture_write("stage.map", text));
}

void stage_from_stock(Stage *stage, const char *name)
{
    char path[PATH_CAPACITY];

    path_format(path, "%s/%s.map", getenv("DIMHALL_MAPS"), name);
    stage_from_file(stage, path);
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
    game_init(&stage->game, level);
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

Vec vec_of(double x, double y)
{
    return (Vec){(Fixed)lround(x * FIXED_ONE), (Fixed)lround(y * FIXED_ONE)};
}
