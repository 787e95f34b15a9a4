/* Reading rule sets, and what knows the set that it is under. */
#include "support/fixture.h"
#include "support/runner.h"
#include "support/save_fixture.h"

#include "campaign/save_file.h"
#include "game/bot/bot.h"
#include "game/multiplayer.h"
#include "level/rules/rule_fields.h"
#include "level/rules/rule_sets.h"

static bool add_text(const char *bytes, Error *error)
{
    TextFile text;

    ck_assert(text_parse_copy(&text, bytes, strlen(bytes), "2.rules", error));

    const bool is_added = rule_sets_add(&text, error);
    text_free(&text);
    return is_added;
}

/* Released sets are frozen. A release adds its own here. */
START_TEST(a_released_rule_set_is_as_it_was_released)
{
    static const Hash hashes[] = {UINT64_C(13285129953764632141), UINT64_C(14557317295591255253),
                                  UINT64_C(5507330436953269930)};
    char path[PATH_CAPACITY];

    path_format(path, "%s/rules/%d.rules", fixture_paths()->maps, _i + 1);
    ck_assert_uint_eq(hash_text(fixture_read(path)), hashes[_i]);
}
END_TEST

START_TEST(a_set_changes_what_it_names_and_keeps_the_rest)
{
    const RuleSet *before = rule_sets_current();
    const RuleSet *after = fixture_add_rules("lantern_reach = 4.05\n"
                                             "[enemy hound]\nhealth = 1 2 3 4\nwakes_pack = no\n"
                                             "attack = fireballs\n");
    const EnemyDef *hound = &after->enemies[ENEMY_HOUND];

    ck_assert(after->number == before->number + 1 && rule_sets_find(before->number) == before);
    ck_assert_int_eq(after->lantern_reach, FIXED_RATIO(405, 100));
    ck_assert(hound->health[0] == 1 && hound->health[3] == 4 && !hound->wakes_pack);
    ck_assert(hound->attack == ATTACK_FIREBALLS && hound->shuns_lamps);
    ck_assert_int_eq(hound->points, before->enemies[ENEMY_HOUND].points);
    ck_assert(before->enemies[ENEMY_HOUND].wakes_pack);
}
END_TEST

static const char *const spellings[] = {
    "\uFEFFdimhall-rules 1\r\n[weapon pistol]\r\nreach = 7.5\r\n",
    "My rules\n\nDIMHALL-RULES 1\n\n\n  [ Weapon  PISTOL ]  # short\n\tREACH=7.500 # tiles",
    "# A remark.\ndimhall-rules 1\n#another\n[weapon pistol]\nreach\xC2\xA0= 7.5  \n\n",
};

START_TEST(a_file_means_the_same_however_it_was_saved)
{
    Error error;

    ck_assert_msg(add_text(spellings[_i], &error), "%s", error.text);
    ck_assert_int_eq(rule_sets_current()->weapons[WEAPON_PISTOL].reach, FIXED_RATIO(15, 2));
}
END_TEST

static const struct {
    const char *lines, *fault;
} faults[] = {
    {"start_lives = 0", "2:15: start_lives is from 1 to 9"},
    {"start_lives = 2.5", "2:15: start_lives is from 1 to 9, and whole"},
    {"start_lives =", "start_lives takes 1 value, not 0"},
    {"start_lives = 2\nstart_lives = 3", "3:1: start_lives is given twice"},
    {"lantern_reach = 3,3", "2:17: lantern_reach is from 1 to 12"},
    {"lantern_reach = 3.1415", "three decimal places"},
    {"lantern_reach = -2", "lantern_reach is from"},
    {"lantern_reach = 99999999999", "lantern_reach is from"},
    {"damage = 3", "2:1: there is no 'damage' here"},
    {"damage", "2:1: expected NAME = VALUE"},
    {"[", "2:1: a heading is two words"},
    {"[enemy sentry", "2:1: a heading is two words"},
    {"[enemy dragon]", "expected sentry, hound"},
    {"[monster sentry]", "expected enemy, weapon"},
    {"[enemy sentry]\nhealth = 1 2 3", "3:10: health takes 4 values, not 3"},
    {"[enemy sentry]\nhealth = 1 2 3 4 5", "health takes 4 values, not 5"},
    {"[enemy sentry]\nweaves = maybe", "3:10: expected no or yes"},
    {"[enemy sentry]\ndrop = lens", "drops a lens"},
    {"[mode alone]\nis_shared = yes", "only a mode that is played in a room"},
    {"late_ticks = 90", "the falls of a shadow lock"},
};

START_TEST(a_fault_is_named_with_its_place_and_adds_no_set)
{
    const RuleSet *before = rule_sets_current();
    char text[PATH_CAPACITY];
    Error error;

    path_format(text, "dimhall-rules 1\n%s\n", faults[_i].lines);
    ck_assert(!add_text(text, &error));
    ck_assert_msg(strstr(error.text, faults[_i].fault) != NULL, "%s", error.text);
    ck_assert_ptr_eq(rule_sets_current(), before);
}
END_TEST

/* Each number in turn goes to its lowest and its highest, and the bot plays on a floor that has
 * most things. Sanitizers watch, and the state must still be one that a save can hold. */
static void play_with(const RuleTable *table, const RuleField *field, int limit)
{
    RuleSet rules = *rule_sets_current();
    const int value = field->type == RULE_TILES ? limit * FIXED_ONE : limit;
    GameSetup setup = game_setup(MAX_SKILL, 1);
    Error error;
    Bot bot;

    for (int row = 0; row == 0 || (table->row_names != NULL && table->row_names()[row] != NULL);
         row++) {
        for (size_t at = 0; at < field->size; at += sizeof value)
            memcpy((char *)&rules + table->offset + (size_t)row * table->row_size + field->offset +
                       at,
                   &value, sizeof value);
    }
    if (rule_fields_find_conflict(&rules) != NULL)
        return;
    setup.rules = &rules;
    setup.inventory = inventory_for_new_game(&rules);

    Run *run = run_begin(fixture_paths(), "arena.map", 1, setup, &error);
    ck_assert_msg(run != NULL, "%s", error.text);
    bot_init(&bot, &run->level);
    for (int tick = 1; tick <= 400; tick++) {
        const Command command = bot_command(&bot, &run->game, run_player(run));

        game_tick(&run->game, &command);
        if (tick % 100 == 0)
            ck_assert_msg(save_write(fixture_paths(), run, "save", &error), "%s = %d: %s",
                          field->name, limit, error.text);
    }
    bot_free(&bot);
    run_free(run);
}

START_TEST(a_game_can_be_played_and_saved_at_either_end_of_every_range)
{
    const RuleTable *table = _i == 0 ? &rule_tunings : &rule_tables[_i - 1];

    fixture_write(
        "arena.map",
        "dimhall-map 2\n"
        "s = enemy sentry\nh = enemy hound\nw = enemy warden\nr = enemy wraith\nk = enemy "
        "stoker\nc = enemy castellan\n"
        "l = lamp small\nb = lamp brazier\no = item organ\nn = item lens\nf = item flame\n"
        "grid\n#########\n#>onfl.s#\n#.b...h.#\n#..k.w.r#\n#.....c.E\n#########\n");
    for (const RuleField *field = table->fields; field < table->fields + table->field_count;
         field++) {
        if (field->words == NULL) {
            play_with(table, field, field->min);
            play_with(table, field, field->max);
        }
    }
}
END_TEST

START_TEST(a_save_and_a_room_keep_their_set_when_there_is_a_newer_one)
{
    const RuleSet *own = fixture_add_rules("[enemy sentry]\ndamage = 3\n");
    Run *run = save_fixture_run(1, 1);
    Error error;

    if (_i == 1)
        multiplayer_begin(&run->game, GAME_COOP);
    fixture_add_rules("[enemy sentry]\ndamage = 4\n");

    Run *copy = save_from_memory(fixture_paths(), save_to_memory(run), "save", &error);
    ck_assert_msg(copy != NULL, "%s", error.text);
    ck_assert(copy->game.rules == own && copy->first_rules == own->number);
    run_free(copy);
    run_free(run);
}
END_TEST

START_TEST(a_save_under_a_set_that_is_yet_to_come_is_newer_and_not_damaged)
{
    RuleSet future = *rule_sets_current();
    Run *run = save_fixture_run(1, 1);
    Error error;

    future.number++;
    run->game.rules = &future;
    ck_assert_ptr_null(save_from_memory(fixture_paths(), save_to_memory(run), "save", &error));
    ck_assert_msg(error.kind == ERROR_NEWER_VERSION, "%s", error.text);
    run_free(run);
}
END_TEST

START_TEST(a_lens_that_a_set_does_not_offer_is_never_drawn)
{
    TestGame test_game;

    fixture_add_rules("[lens long-beam]\nis_offered = no\n");
    test_game_from_text(&test_game, "n = item lens\ngrid\n>.nnnnnnnnn\n");
    for (int i = 0; i < test_game.game.item_count; i++)
        ck_assert(test_game.game.items[i].taken ? i == LENS_COUNT - 1
                                                : test_game.game.items[i].lens != LENS_LONG_BEAM);
    test_game_free(&test_game);
}
END_TEST

TEST_SUITE("rule_reader", cases)
{
    tcase_add_loop_test(cases, a_released_rule_set_is_as_it_was_released, 0, 3);
    tcase_add_test(cases, a_set_changes_what_it_names_and_keeps_the_rest);
    ADD_FOR_EACH(cases, a_file_means_the_same_however_it_was_saved, spellings);
    ADD_FOR_EACH(cases, a_fault_is_named_with_its_place_and_adds_no_set, faults);
    tcase_add_loop_test(cases, a_game_can_be_played_and_saved_at_either_end_of_every_range, 0, 8);
    tcase_add_loop_test(cases, a_save_and_a_room_keep_their_set_when_there_is_a_newer_one, 0, 2);
    tcase_add_test(cases, a_save_under_a_set_that_is_yet_to_come_is_newer_and_not_damaged);
    tcase_add_test(cases, a_lens_that_a_set_does_not_offer_is_never_drawn);
}
