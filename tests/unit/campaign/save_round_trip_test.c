/* Seeded random play on random levels: every state that is reached can be saved and read back. */
#include "support/fixture.h"
#include "support/runner.h"
#include "support/wolf_data.h"

#include "base/string_append.h"
#include "campaign/save_file.h"
#include "game/game_save.h"
#include "game/multiplayer.h"
#include "game/world/collision.h"
#include "level/rules/rule_set.h"
#include "support/stage.h"
#include "support/terrain.h"

#include <stdlib.h>

enum { TICKS = 1200, TICKS_PER_SAVE = 200, TICKS_PER_COMMAND = 12, MAP_CAPACITY = 2048 };

static const uint64_t seeds[] = {1, 2, 3, 4, 5, 6};

static bool one_in(Rng *rng, int odds)
{
    return rng_below(rng, odds) == 0;
}

static Run *begin(const char *source, Rng *rng)
{
    const int skill = MIN_SKILL + rng_below(rng, MAX_SKILL);
    Error error;
    Run *run = run_begin(fixture_paths(), source, 0, game_setup(skill, rng_next(rng)), &error);

    ck_assert_msg(run != NULL, "%s", error.text);
    return run;
}

/* A solo game goes through a file, and a shared one through memory, as in the program. */
static void assert_reads_back(const Run *run)
{
    Error error;
    Run *copy = NULL;

    if (run->game.mode == GAME_SOLO) {
        ck_assert_msg(save_write(fixture_paths(), run, "s", &error), "%s", error.text);
        copy = save_read(fixture_paths(), "s", &error);
    } else {
        copy = save_from_memory(fixture_paths(), save_to_memory(run), "memory", &error);
    }
    ck_assert_msg(copy != NULL, "%s", error.text);
    ck_assert_uint_eq(game_state_hash(&copy->game, SAVE_VERSION),
                      game_state_hash(&run->game, SAVE_VERSION));

    const FileData before = save_to_memory(run);
    const FileData after = save_to_memory(copy);
    ck_assert(strcmp(before.bytes, after.bytes) == 0);
    free(before.bytes);
    free(after.bytes);
    run_free(copy);
}

/* Writing makes every check that reading does, and is quick enough to try after each tick. */
static void assert_can_be_written(const Game *game, FILE *scratch)
{
    Error error;
    Archive archive = archive_for_writing(scratch, "state", SAVE_VERSION, &error);

    game_save_write(&archive, game);
    rewind(scratch);
    if (archive.failed)
        ck_abort_msg("tick %d: %s", game->ticks, error.text);
}

static Command random_command(Rng *rng)
{
    const int speed = one_in(rng, 2) ? SPEED_RUN : 1 + rng_below(rng, SPEED_RUN);
    Command command = {.forward = (int8_t)(speed * int_min(rng_below(rng, 5) - 1, 1))};

    command.strafe = (int8_t)(speed * (rng_below(rng, 3) - 1));
    command.turn = one_in(rng, 2) ? 0 : ANGLE_DEGREES(rng_below(rng, 31) - 15);
    command.fire = one_in(rng, 3);
    command.use = one_in(rng, 2);
    command.shutter = one_in(rng, 8);
    command.flare = one_in(rng, 4);
    command.pour = one_in(rng, 12);
    command.stone = one_in(rng, 4);
    command.drop = one_in(rng, 2);
    command.weapon = (uint8_t)rng_below(rng, WEAPON_COUNT + 1);
    return command;
}

/* Moves the first player as --at does, if the position allows it. */
static void place_at_random(Game *game, Rng *rng)
{
    Vec position;

    position.x = rng_below(rng, game->world.level->width * FIXED_ONE);
    position.y = rng_below(rng, game->world.level->height * FIXED_ONE);
    if (collision_settle(&game->world, &position))
        game->players[0].position = position;
}

static void start_floor(Run *run, GameMode mode, Rng *rng)
{
    run_retry(run);
    if (one_in(rng, 3)) {
        run->game.ticks = mode == GAME_DEATHMATCH ? 0 : GAME_MAX_TICKS - TICKS_PER_SAVE;
        run->game.players[0].inventory.score = MAX_SCORE - 1;
        run->game.players[0].inventory.lives = MAX_LIVES;
    }
    if (mode == GAME_SOLO)
        place_at_random(&run->game, rng);
    else
        multiplayer_begin(&run->game, mode);
}

static void change_a_seat(Game *game, Rng *rng)
{
    const int seat = rng_below(rng, GAME_MAX_PLAYERS);

    if (one_in(rng, 8))
        multiplayer_leave(game, seat);
    else
        multiplayer_enter(game, seat);
}

static void play_and_save(Run *run, GameMode mode, Rng *rng)
{
    Command commands[GAME_MAX_PLAYERS] = {0};
    FILE *scratch = fopen("scratch", "w");

    start_floor(run, mode, rng);
    for (int tick = 0; tick < TICKS; tick++) {
        for (int seat = 0; seat < run->game.player_count; seat++) {
            if (one_in(rng, TICKS_PER_COMMAND))
                commands[seat] = random_command(rng);
        }
        if (mode != GAME_SOLO && one_in(rng, TICKS_PER_COMMAND))
            change_a_seat(&run->game, rng);
        game_tick(&run->game, commands);
        assert_can_be_written(&run->game, scratch);
        if (one_in(rng, TICKS_PER_SAVE))
            assert_reads_back(run);
        if (run->game.phase != PHASE_PLAYING)
            start_floor(run, mode, rng);
    }
    assert_reads_back(run);
    fclose(scratch);
}

static void play_in_every_mode(const char *source, Rng *rng)
{
    Run *run = begin(source, rng);

    for (GameMode mode = 0; mode < GAME_MODE_COUNT; mode++)
        play_and_save(run, mode, rng);
    run_free(run);
}

/* Appends rows of random `symbols`, with the start 'S' in the middle and no wall around them. */
static void append_grid(char text[MAP_CAPACITY], const char *symbols, Rng *rng)
{
    const int width = 4 + rng_below(rng, 8);
    const int height = 4 + rng_below(rng, 8);

    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const bool is_start = x == width / 2 && y == height / 2;
            const char symbol = symbols[rng_below(rng, (int)strlen(symbols))];

            string_append(text, MAP_CAPACITY, "%c", is_start ? 'S' : symbol);
        }
        string_append(text, MAP_CAPACITY, "\n");
    }
}

START_TEST(play_on_a_crowded_map_reads_back_equal)
{
    Rng rng = {seeds[_i]};
    char map[MAP_CAPACITY] =
        "? = secret\nX = door lock=shadow\nG = door lock=gold\nk = item key-gold\n"
        "$ = item crown\nf = item flame\no = item organ\n1 = note \"50%\" off\n"
        "p = prop barrel light=#FF8000\nt = floor turn=north\ns = enemy stoker\n"
        "w = enemy warden skill=3\nh = enemy hound stance=patrol\nr = enemy wraith\n"
        "c = enemy castellan stance=ambush\ngrid\n";

    append_grid(map, "........................................##??????DDDDXXGk$$fffo1pptswhrc",
                &rng);
    play_in_every_mode(fixture_write("m", map), &rng);
}
END_TEST

START_TEST(play_on_a_dark_map_reads_back_equal)
{
    Rng rng = {seeds[_i]};
    char map[MAP_CAPACITY] =
        "? = secret\nl = lamp small\nL = lamp great\nf = lamp brazier\n& = item oil\nQ = item "
        "lens\n"
        "o = item organ\n~ = floor hazard=water\n% = floor hazard=lava light=#FF8000\n"
        "s = enemy stoker\nw = enemy warden stance=sleep\nh = enemy hound stance=reserve\n"
        "r = enemy wraith\nc = enemy castellan\ngrid\n";

    append_grid(map, "........................................##??DDlllLLff&&&QQoo~~%sswhhrc",
                &rng);
    play_in_every_mode(fixture_write("m", map), &rng);
}
END_TEST

START_TEST(play_on_a_cub_scene_reads_back_equal)
{
    Rng rng = {seeds[_i]};
    char scene[MAP_CAPACITY] = "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 0,0,0\nC 255,255,255\n\n"
                               "1111\n";

    append_grid(scene, "000000001112DD9 ", &rng);
    play_in_every_mode(fixture_write("m.cub", scene), &rng);
}
END_TEST

START_TEST(play_on_a_wolfenstein_floor_reads_back_equal)
{
    enum { FLOOR = 108, START = 19, PUSH_WALL = 98, OBJECT_CODES = 260 };
    static const uint16_t walls[] = {FLOOR, FLOOR, FLOOR, FLOOR, FLOOR, FLOOR, FLOOR, FLOOR,
                                     106,   107,   1,     2,     21,    90,    93,    96};
    static WolfMaps data;
    Rng rng = {seeds[_i]};
    WolfFloor floor = {.slot = rng_below(&rng, 60)};

    for (int y = 0; y < WOLF_FLOOR_HEIGHT; y++) {
        for (int x = 0; x < WOLF_FLOOR_WIDTH; x++) {
            floor.walls[y][x] = walls[rng_below(&rng, COUNT_OF(walls))];
            floor.objects[y][x] =
                one_in(&rng, 4) ? PUSH_WALL : (uint16_t)rng_below(&rng, OBJECT_CODES);
        }
    }
    floor.objects[1][1] = START;
    wolf_data_make_maps(&data, &floor, 1, true);
    blob_write(&data.head, "MAPHEAD.WL6");
    blob_write(&data.maps, "GAMEMAPS.WL6");
    play_in_every_mode("GAMEMAPS.WL6", &rng);
}
END_TEST

/* Every count that a map can raise is at its limit, and neighbouring tiles differ. */
START_TEST(a_level_at_its_limits_reads_back_equal)
{
    static const struct {
        char symbol;
        int count;
    } contents[] = {
        {.symbol = 'S', .count = 1},
        {.symbol = 'D', .count = LEVEL_MAX_DOORS},
        {.symbol = 'p', .count = LEVEL_MAX_PROPS},
        {.symbol = 'l', .count = LEVEL_MAX_LIGHTS},
        {.symbol = '$', .count = LEVEL_MAX_ITEM_SPAWNS},
        {.symbol = 'w', .count = LEVEL_MAX_ENEMY_SPAWNS},
        {.symbol = '#', .count = LEVEL_MAX_SIDE - 1},
    };
    FILE *map = fopen("m", "w");
    Rng rng = {1};
    int tiles = 0;

    fprintf(map, "name = %0*d\nstory = %0*d\npar = %d\n", LEVEL_NAME_CAPACITY, 0,
            LEVEL_NOTE_CAPACITY - 1, 0, LEVEL_MAX_PAR_SECONDS);
    fputs("p = prop barrel\nl = wall light=#FFFFFF\n$ = item coins\nw = enemy warden\ngrid", map);
    for (int i = 0; i < COUNT_OF(contents); i++) {
        for (int n = 0; n < contents[i].count; n++, tiles += 2)
            fprintf(map, "%s%c.", tiles % LEVEL_MAX_SIDE == 0 ? "\n" : "", contents[i].symbol);
    }
    fclose(map);

    Run *run = begin("m", &rng);
    run->game.ticks = GAME_MAX_TICKS;
    assert_reads_back(run);
    run_free(run);
}
END_TEST

START_TEST(a_map_whose_absolute_path_is_too_long_is_not_taken_for_the_campaign)
{
    char path[PATH_CAPACITY] = "";
    Rng rng = {1};

    while (strlen(path) + strlen("./m") < PATH_CAPACITY - 16)
        string_append(path, sizeof path, "./");
    string_append(path, sizeof path, "%s", fixture_write("m", "S."));

    Run *run = begin(path, &rng);
    ck_assert(strcmp(run->source, path) == 0);
    assert_reads_back(run);
    run_free(run);
}
END_TEST

START_TEST(play_among_heights_reads_back_equal)
{
    Rng rng = {seeds[_i]};

    play_in_every_mode(fixture_write("m", terrain_map(&rng, "D|~oesh")), &rng);
}
END_TEST

START_TEST(play_among_mechanisms_and_fire_reads_back_equal)
{
    Rng rng = {seeds[_i]};
    char map[MAP_CAPACITY] = "";
    char *start = NULL;

    string_append(map, sizeof map, "%s", stage_header);
    start = strchr(map, '\0');
    append_grid(map, "....................oooo~;,vVpPtGBAOgD?^^UUWcHlLIJKkeErhsnNZTuQ", &rng);
    *strchr(start, 'S') = '@';
    play_in_every_mode(fixture_write("m", map), &rng);
}
END_TEST

TEST_SUITE("save_round_trip", cases)
{
    ADD_FOR_EACH(cases, play_on_a_crowded_map_reads_back_equal, seeds);
    ADD_FOR_EACH(cases, play_on_a_dark_map_reads_back_equal, seeds);
    ADD_FOR_EACH(cases, play_on_a_cub_scene_reads_back_equal, seeds);
    ADD_FOR_EACH(cases, play_on_a_wolfenstein_floor_reads_back_equal, seeds);
    tcase_add_test(cases, a_level_at_its_limits_reads_back_equal);
    tcase_add_test(cases, a_map_whose_absolute_path_is_too_long_is_not_taken_for_the_campaign);
    ADD_FOR_EACH(cases, play_among_heights_reads_back_equal, seeds);
    ADD_FOR_EACH(cases, play_among_mechanisms_and_fire_reads_back_equal, seeds);
}
