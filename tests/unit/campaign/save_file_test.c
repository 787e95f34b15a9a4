/* Saves: nothing is lost, whenever they are made and whatever goes wrong. */
#include "support/fixture.h"
#include "support/runner.h"

#include "campaign/save_file.h"
#include "game/bot/bot.h"
#include "game/game_save.h"
#include "game/multiplayer.h"
#include "level/rules/rule_set.h"
#include "level/rules/rule_sets.h"

#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/* One of everything that has state, within a few steps. */
static const char crowded[] = "x = exit\n? = secret\nX = door lock=shadow\nG = door lock=gold\n"
                              "k = item key-gold\n$ = item coins\nt = item tonic\n* = item powder\n"
                              "1 = note Hello\ns = enemy stoker facing=west\nw = enemy warden\n"
                              "h = enemy hound stance=patrol\ngrid\n"
                              "$..?>1D.*...s.#$\n"
                              "$..#.*#ww#.t..X.\n"
                              "####..#h..ws.k##\n"
                              "#########G######\n"
                              "#########x######\n";

static Run *begin(const char *source)
{
    Error error;
    Run *run = run_begin(fixture_paths(), source, 1, game_setup(MIN_SKILL, 7), &error);

    ck_assert_msg(run != NULL, "%s", error.text);
    return run;
}

static void save(const Run *run, const char *path)
{
    Error error;

    ck_assert_msg(save_write(fixture_paths(), run, path, &error), "%s", error.text);
}

static Run *load(const char *path)
{
    Error error;
    Run *run = save_read(fixture_paths(), path, &error);

    ck_assert_msg(run != NULL, "%s", error.text);
    return run;
}

static void save_new_game(const char *source, const char *path)
{
    Run *run = begin(source);

    save(run, path);
    run_free(run);
}

/* The state alone, through text, into a new game on the same level. */
static void reload_state(Game *game)
{
    const Level *level = game->world.level;
    FILE *stream = fopen("state", "w");
    Error error;
    Archive archive = archive_for_writing(stream, "state", SAVE_VERSION, &error);
    TextFile text;

    game_save_write(&archive, game);
    fclose(stream);
    game_free(game);
    game_init(game, level, game_setup(MAX_SKILL, 99));
    ck_assert(text_read(&text, "state", 1, &error));
    archive = archive_for_reading(&text, "state", SAVE_VERSION, &error);
    ck_assert_msg(game_save_read(&archive, game), "%s", error.text);
    text_free(&text);
}

/* The hash covers what is saved, so events are compared too: they would show what is not. */
/* The bot plays two games alike, but one is stored and read back before every tick. */
static void assert_plays_on_alike(const char *map, const GameEventKind wanted[], int wanted_count)
{
    Run *steady = begin(fixture_write("m", map));
    Run *reloaded = begin("m");
    bool happened[GAME_EVENT_COUNT] = {false};
    Bot bot;

    bot_init(&bot, &steady->level);
    while (steady->game.phase == PHASE_PLAYING && !bot_is_stuck(&bot)) {
        const Command command = bot_command(&bot, &steady->game, run_player(steady));

        reload_state(&reloaded->game);
        if (steady->game.ticks % 100 == 0) {
            save(reloaded, "s");
            run_free(reloaded);
            reloaded = load("s");
        }
        game_tick(&steady->game, &command);
        game_tick(&reloaded->game, &command);
        ck_assert_uint_eq(game_state_hash(&reloaded->game, SAVE_VERSION),
                          game_state_hash(&steady->game, SAVE_VERSION));
        ck_assert_int_eq(reloaded->game.event_count, steady->game.event_count);
        for (int i = 0; i < steady->game.event_count; i++)
            happened[steady->game.events[i].kind] = true;
    }
    for (int i = 0; i < wanted_count; i++)
        ck_assert_msg(happened[wanted[i]], "event %d never happened", wanted[i]);
    bot_free(&bot);
    run_free(reloaded);
    run_free(steady);
}

START_TEST(saving_and_loading_at_every_tick_changes_nothing_that_follows)
{
    static const GameEventKind wanted[] = {
        GAME_EVENT_EXIT,     GAME_EVENT_SECRET,      GAME_EVENT_UNLOCKED, GAME_EVENT_KILL,
        GAME_EVENT_FIREBALL, GAME_EVENT_PLAYER_HURT, GAME_EVENT_NOTE};

    assert_plays_on_alike(crowded, wanted, COUNT_OF(wanted));
}
END_TEST

START_TEST(a_game_with_darkness_plays_on_alike_from_any_tick)
{
    static const GameEventKind wanted[] = {
        GAME_EVENT_LAMP_LIT, GAME_EVENT_LAMP_OUT,      GAME_EVENT_FLARE, GAME_EVENT_REINFORCEMENT,
        GAME_EVENT_BURST,    GAME_EVENT_SHIELD_BROKEN, GAME_EVENT_LENS,  GAME_EVENT_DOUSED,
        GAME_EVENT_STUNNED,  GAME_EVENT_EXIT};

    assert_plays_on_alike(
        "x = exit\nl = lamp small\nL = lamp great\nf = lamp brazier\n"
        "Q = item lens\n* = item powder\n~ = floor hazard=water\no = prop pillar\n"
        "s = enemy stoker\nw = enemy warden stance=reserve\nr = enemy wraith\n"
        "W = enemy warden facing=west\nc = enemy castellan stance=ambush\ngrid\n"
        ">l.*..W.....#*..........*\n"
        "...*........#..f..o...f..\n"
        "##D##########.o.......o..\n"
        "Q.~..s...L..D......c.....x\n"
        "***~..w.....#..f..o...f..\n"
        "##D##########*..........*\n"
        "*..........r#############\n"
        "..........r*#############\n",
        wanted, COUNT_OF(wanted));
}
END_TEST

START_TEST(a_save_outlives_its_map_and_its_art)
{
    fixture_write("own.xpm", "\"1 1 1 1\", \"a c #405060\", \"a\"");
    save_new_game(fixture_write("m", "name = Café \"50%\"\n# = wall own\ngrid\n#S.D.\n"), "s");
    ck_assert(unlink("m") == 0 && unlink("own.xpm") == 0);

    Run *run = load("s");
    const Level *level = &run->level;
    ck_assert_str_eq(level->name, "Café \"50%\"");
    ck_assert(level->width == 5 && level->tiles[3].kind == TILE_DOOR);
    ck_assert_uint_eq(level->art[level->tiles[0].wall].image.pixels[0], IMAGE_OPAQUE | 0x405060);
    run_free(run);
}
END_TEST

/* The files in tests/released stand for what players have stored, so they are never made again. */
START_TEST(a_save_of_version_1_opens_whole_and_can_be_won)
{
    Run *run = load(fixture_released("0.1.0/save-floor-1"));
    const Inventory *inventory = &run_player(run)->inventory;
    Bot bot;

    ck_assert_str_eq(run->level.name, "The Gatehouse");
    ck_assert(run->floor == 1 && run->floor_count == 8 && run->game.skill == 3);
    ck_assert(run->game.ticks == 1055 && run->game.stats.kills == 5);
    ck_assert(inventory->health == 100 && inventory->ammo == 38 && inventory->score == 1300);
    bot_init(&bot, &run->level);
    while (run->game.phase == PHASE_PLAYING && !bot_is_stuck(&bot))
        game_tick(&run->game, (Command[]){bot_command(&bot, &run->game, run_player(run))});
    ck_assert_int_eq(run->game.phase, PHASE_WON);
    bot_free(&bot);
    run_free(run);
}
END_TEST

START_TEST(a_save_of_version_1_from_a_late_floor_opens_whole)
{
    Run *run = load(fixture_released("0.1.0/save-floor-7"));
    const Level *level = &run->level;
    const Inventory *inventory = &run_player(run)->inventory;

    ck_assert_str_eq(level->name, "The Warden Works");
    ck_assert(run->floor == 7 && run->floor_count == 8 && run->id == 2526620308456531451);
    ck_assert(level->prop_count == 187 && level->light_count == 254);
    ck_assert(level->item_spawn_count == 56 && level->enemy_spawn_count == 48);
    ck_assert(run->game.skill == 3 && run->game.ticks == 143 && run->game.enemy_count == 45);
    ck_assert(inventory->health == 100 && inventory->ammo == 13 && inventory->weapons == 7);

    save(run, "s");
    Run *again = load("s");
    ck_assert_uint_eq(game_state_hash(&again->game, SAVE_VERSION),
                      game_state_hash(&run->game, SAVE_VERSION));
    run_free(again);
    run_free(run);
}
END_TEST

START_TEST(a_save_of_version_2_opens_whole)
{
    Run *run = load(fixture_released("0.2.0/save-floor-1"));
    const Player *player = run_player(run);
    const Inventory *inventory = &player->inventory;

    ck_assert(run->kind == RUN_LEVELS && run->floor == 1 && run->id == 3706734188851397437);
    ck_assert(run->recording.id == 6353443653063899947 && run->recording.size == 29972);
    ck_assert(run->game.skill == 3 && run->game.ticks == 1702 && run->game.stats.kills == 1);
    ck_assert(level_count_unlit_lamps(&run->level, rule_sets_current()) == 17 &&
              run->game.stats.lamps == 2);
    ck_assert(inventory->ammo == 6 && inventory->oil == 1 && inventory->score == 300);
    ck_assert(player->is_shuttered);
    run_free(run);
}
END_TEST

START_TEST(a_daily_of_version_2_opens_whole)
{
    Run *run = load(fixture_released("0.2.0/save-daily"));

    ck_assert_str_eq(run->level.name, "Depth 1: The Cloister");
    ck_assert(run->kind == RUN_DAILY && run->seed == 20270101 && run->ranking == RANKED_WHOLE);
    ck_assert(run->game.ticks == 677 && run_player(run)->inventory.ammo == 4);
    run_free(run);
}
END_TEST

static const struct {
    const char *old, *new, *message;
    ErrorKind kind;
} damages[] = {
    {.old = "dimhall-save ",
     .new = "dimhall-save 99\n",
     .message = "save-1:1:1: version 99 needs a newer dimhall",
     .kind = ERROR_NEWER_VERSION},
    {.old = "dimhall-save",
     .new = "shopping",
     .message = "save-1:1:1: the file is damaged: expected 'dimhall-save'",
     .kind = ERROR_DAMAGED},
    {.old = " 100 8 3 0",
     .new = " 100 9 3 0",
     .message = "its contents do not match its check",
     .kind = ERROR_DAMAGED},
    {.old = " 100 8 3 0",
     .new = " 900 8 3 0",
     .message = "health must be from 0 to 100",
     .kind = ERROR_DAMAGED},
    {.old = "\ncheck ", .new = "\n", .message = "expected 'check'", .kind = ERROR_DAMAGED},
};

START_TEST(a_damaged_or_newer_save_is_explained)
{
    Error error;

    save_new_game(fixture_write("m", crowded), "dimhall/save-1");
    fixture_replace("dimhall/save-1", damages[_i].old, damages[_i].new);
    ck_assert_ptr_null(save_read(fixture_paths(), "dimhall/save-1", &error));
    ASSERT_CONTAINS(error.text, damages[_i].message);
    ck_assert_int_eq(error.kind, damages[_i].kind);
}
END_TEST

static ErrorKind kind_of_failure(const Paths *paths, const char *path)
{
    Error error;

    ck_assert_ptr_null(save_read(paths, path, &error));
    return error.kind;
}

START_TEST(what_no_version_could_read_is_damaged)
{
    const Paths *paths = fixture_paths();
    Run *run = begin(fixture_write("m", crowded));

    ck_assert_int_eq(kind_of_failure(paths, fixture_write("s", "")), ERROR_DAMAGED);
    ck_assert_int_eq(kind_of_failure(paths, fixture_write_bytes("s", "\0\xFF", 2)), ERROR_DAMAGED);
    save(run, "s");
    ck_assert_int_eq(truncate("s", (off_t)strlen(fixture_read("s")) / 2), 0);
    ck_assert_int_eq(kind_of_failure(paths, "s"), ERROR_DAMAGED);
    ck_assert_int_eq(truncate("s", SAVE_MAX_MIB * BYTES_PER_MIB + 1), 0);
    ck_assert_int_eq(kind_of_failure(paths, "s"), ERROR_DAMAGED);

    multiplayer_begin(&run->game, GAME_COOP);
    const FileData room = save_to_memory(run);
    ck_assert_int_eq(kind_of_failure(paths, fixture_write("s", room.bytes)), ERROR_DAMAGED);
    free(room.bytes);
    run_free(run);
}
END_TEST

START_TEST(a_file_that_cannot_be_opened_is_not_called_damaged)
{
    ck_assert_int_eq(kind_of_failure(fixture_paths(), "missing"), ERROR_OTHER);
    ck_assert_int_eq(mkdir("directory", 0700), 0);
    ck_assert_int_eq(kind_of_failure(fixture_paths(), "directory"), ERROR_OTHER);
}
END_TEST

START_TEST(a_file_that_may_not_be_read_is_not_called_damaged)
{
    save_new_game("", "s");
    ck_assert_int_eq(chmod("s", 0), 0);
    ck_assert_int_eq(kind_of_failure(fixture_paths(), "s"), ERROR_OTHER);
}
END_TEST

START_TEST(missing_stock_art_is_told_apart_from_damage)
{
    const Paths without_art = {.art = "nowhere"};
    Run *run = begin(fixture_write("m", crowded));

    /* As in a save from before that art was needed. */
    run->level.art[run->level.actor_art.projectiles[PROJECTILE_SPARK]].name[0] = 'x';
    save(run, "s");
    run_free(load("s"));
    ck_assert_int_eq(kind_of_failure(&without_art, "s"), ERROR_OTHER);
    fixture_replace("s", " 100 8 3 0", " 100 9 3 0");
    ck_assert_int_eq(kind_of_failure(&without_art, "s"), ERROR_DAMAGED);
    run_free(run);
}
END_TEST

/* Frees the run. */
static void assert_not_written(Run *run, const char *message)
{
    Error error;

    fixture_write("s", "the previous save");
    ck_assert(!save_write(fixture_paths(), run, "s", &error));
    ASSERT_CONTAINS(error.text, message);
    ck_assert_int_eq(error.kind, ERROR_OTHER);
    ck_assert_str_eq(fixture_read("s"), "the previous save");
    run_free(run);
}

START_TEST(a_run_that_could_not_be_read_back_is_not_written)
{
    Run *run = begin(fixture_write("m", crowded));

    run->game.players[0].inventory.ammo = MAX_AMMO + 1;
    assert_not_written(run, "cannot write s: it could not be read back: ammo must be from 0 to");
    run = begin("m");
    run->level.par_seconds = -1;
    assert_not_written(run, "par must be from 0 to");
    run = begin("m");
    run->game.players[0].position = vec_of(0.5, 2.5);
    assert_not_written(run, "a player is inside a wall");
    run = begin("m");
    multiplayer_begin(&run->game, GAME_COOP);
    assert_not_written(run, "a game in a room cannot be saved");
}
END_TEST

START_TEST(no_change_to_a_byte_gives_another_game)
{
    Run *run = begin(fixture_write("m", crowded));
    Rng rng = {11};
    Error error;

    save(run, "s");
    for (int trial = 0, size = (int)strlen(fixture_read("s")); trial < 300; trial++) {
        FileData data;
        const int at = rng_below(&rng, size);

        ck_assert(file_read(&data, "s", 1, &error));
        data.bytes[at] = "0179-* \n\"x"[rng_below(&rng, 10)];
        fixture_write_bytes("t", data.bytes, (size_t)(trial % 5 == 0 ? at : size));
        free(data.bytes);

        Run *other = save_read(fixture_paths(), "t", &error);
        ck_assert(other == NULL || game_state_hash(&other->game, SAVE_VERSION) ==
                                       game_state_hash(&run->game, SAVE_VERSION));
        ck_assert_msg(other != NULL || error.kind != ERROR_OTHER, "%s", error.text);
        run_free(other);
    }
    run_free(run);
}
END_TEST

START_TEST(a_full_disk_leaves_the_previous_save_and_no_litter)
{
    Run *run = begin("");
    struct rlimit old_limit;
    glob_t files;
    Error error;

    fixture_write("s", "the previous save");
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &old_limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){.rlim_cur = 5000, .rlim_max = old_limit.rlim_max});

    const bool saved = save_write(fixture_paths(), run, "s", &error);
    setrlimit(RLIMIT_FSIZE, &old_limit);
    ck_assert(!saved);
    ASSERT_CONTAINS(error.text, "cannot write s: ");
    ck_assert_str_eq(fixture_read("s"), "the previous save");
    ck_assert(glob("*", 0, NULL, &files) == 0 && files.gl_pathc == 1);
    globfree(&files);
    ck_assert_int_eq(glob(".[!.]*", 0, NULL, &files), GLOB_NOMATCH);
    run_free(run);
}
END_TEST

START_TEST(a_released_save_that_is_cut_short_anywhere_is_damaged)
{
    const char *text = fixture_read(fixture_released("0.1.0/save-floor-1"));
    Error error;

    for (size_t size = 20; size < strlen(text) - 20; size += size / 8) {
        ck_assert_ptr_null(
            save_read(fixture_paths(), fixture_write_bytes("cut", text, size), &error));
        ck_assert_int_eq(error.kind, ERROR_DAMAGED);
    }
}
END_TEST

START_TEST(a_run_of_0_2_0_goes_on_among_the_other_runs_of_0_2_0)
{
    Error error;
    Run *run = save_read(fixture_paths(), fixture_released("0.2.0/home/autosave-1"), &error);

    ck_assert_msg(run != NULL && run_is_in_keep(run), "%s", error.text);
    run_update_content(run, fixture_paths(), false);
    run_update_content(run, fixture_paths(), false);
    ck_assert_int_eq(run->content, 0);
    run_free(run);
}
END_TEST

TEST_SUITE("save_file", cases)
{
    tcase_add_test(cases, saving_and_loading_at_every_tick_changes_nothing_that_follows);
    tcase_add_test(cases, a_game_with_darkness_plays_on_alike_from_any_tick);
    tcase_add_test(cases, a_save_outlives_its_map_and_its_art);
    tcase_add_test(cases, a_save_of_version_1_opens_whole_and_can_be_won);
    ADD_FOR_EACH(cases, a_damaged_or_newer_save_is_explained, damages);
    tcase_add_test(cases, a_save_of_version_1_from_a_late_floor_opens_whole);
    tcase_add_test(cases, a_save_of_version_2_opens_whole);
    tcase_add_test(cases, a_daily_of_version_2_opens_whole);
    tcase_add_test(cases, what_no_version_could_read_is_damaged);
    tcase_add_test(cases, a_file_that_cannot_be_opened_is_not_called_damaged);
    if (geteuid() != 0)
        tcase_add_test(cases, a_file_that_may_not_be_read_is_not_called_damaged);
    else
        runner_skip("a file that may not be read", "a user other than root");
    tcase_add_test(cases, missing_stock_art_is_told_apart_from_damage);
    tcase_add_test(cases, a_run_that_could_not_be_read_back_is_not_written);
    tcase_add_test(cases, no_change_to_a_byte_gives_another_game);
    tcase_add_test(cases, a_full_disk_leaves_the_previous_save_and_no_litter);
    tcase_add_test(cases, a_released_save_that_is_cut_short_anywhere_is_damaged);
    tcase_add_test(cases, a_run_of_0_2_0_goes_on_among_the_other_runs_of_0_2_0);
}
