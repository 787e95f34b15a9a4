/* The view shows where and when a boss can be hurt, and each hit that counts. */
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include "game/enemy/boss.h"

static Enemy *open_arena(RenderFixture *fixture, Look look)
{
    render_fixture_open(
        fixture,
        "f = lamp brazier lit=yes\nc = lamp brazier\nl = lamp small lit=yes\n"
        "u = enemy castellan facing=west\ngrid\n"
        "c.......#...l\n......f.#....\n.............\n..>..u.......\n.............\n"
        ".........f...\n.............\n",
        look, GLYPHS_HALF, COLOURS_256);
    fixture->test_game.game.enemies[0].state = ENEMY_CHASING;
    return &fixture->test_game.game.enemies[0];
}

START_TEST(the_floor_is_marked_exactly_where_he_can_be_hurt)
{
    enum { STEPS = 10 };
    RenderFixture fixture;
    Enemy *boss = open_arena(&fixture, LOOK_ASCII);
    const Level *level = &fixture.test_game.level;
    int counts[FLOOR_MARK_COUNT] = {0};

    render_fixture_snapshot(&fixture);
    for (int y = 0; y < level->height * STEPS; y++) {
        for (int x = 0; x < level->width * STEPS; x++) {
            boss->position = vec_of((x + 0.5) / STEPS, (y + 0.5) / STEPS);
            if (level_is_wall(level, coord_of(boss->position)))
                continue;

            const FloorMark mark = floor_marks_at(&fixture.renderer.view.marks, boss->position, 0);
            ck_assert((mark != FLOOR_MARK_NONE) == boss_can_be_hurt(&fixture.test_game.game, boss));
            counts[mark]++;
        }
    }
    for (int i = 0; i < FLOOR_MARK_COUNT; i++)
        ck_assert_int_gt(counts[i], 0);
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(the_marks_are_drawn_until_he_dies_out_of_sight)
{
    RenderFixture fixture;
    Enemy *boss = open_arena(&fixture, render_fixture_looks[_i]);

    boss->position = vec_of(0.5, 6.5);

    const Snapshot marked = render_fixture_snapshot(&fixture);
    const Hash signature = view_signature(&fixture.renderer.view);
    boss->state = ENEMY_DEAD;
    boss->health = 0;

    const Snapshot plain = render_fixture_snapshot(&fixture);
    ck_assert_int_ge(snapshot_difference(&marked, &plain), 100);
    ck_assert(view_signature(&fixture.renderer.view) != signature);
    render_fixture_close(&fixture);
}
END_TEST

/* A stun lets him be hurt in one phase only, so here the rule changes and nothing else does. */
START_TEST(he_looks_different_when_he_can_be_hurt_in_the_light_and_in_the_dark)
{
    RenderFixture fixture;
    Enemy *boss = open_arena(&fixture, render_fixture_looks[_i]);
    Game *game = &fixture.test_game.game;

    boss->state = ENEMY_STUNNED;
    for (int i = 0; i < game->world.level->lamp_spawn_count; i++)
        game->lamps[i].is_lit = false;
    for (int is_shuttered = 0; is_shuttered <= 1; is_shuttered++) {
        game->players[0].is_shuttered = is_shuttered;
        game->boss_phase = BOSS_PHASE_STAMP;

        const Snapshot immune = render_fixture_snapshot(&fixture);
        game->boss_phase = BOSS_PHASE_CHARGE;

        const Snapshot open = render_fixture_snapshot(&fixture);
        ck_assert_int_ge(snapshot_difference(&immune, &open), 20);
    }
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(a_hit_shows_on_him_without_flashes)
{
    RenderFixture fixture;

    open_arena(&fixture, render_fixture_looks[_i]);

    const Snapshot before = render_fixture_snapshot(&fixture);
    test_game_burn_enemy(&fixture.test_game.game, 0, 1);

    const Snapshot after = render_fixture_snapshot(&fixture);
    ck_assert(!fixture.renderer.style.flashes);
    ck_assert_int_ge(snapshot_difference(&before, &after), 2);
    render_fixture_close(&fixture);
}
END_TEST

TEST_SUITE("arena_view", cases)
{
    tcase_add_test(cases, the_floor_is_marked_exactly_where_he_can_be_hurt);
    ADD_FOR_EACH(cases, the_marks_are_drawn_until_he_dies_out_of_sight, render_fixture_looks);
    ADD_FOR_EACH(cases, he_looks_different_when_he_can_be_hurt_in_the_light_and_in_the_dark,
                 render_fixture_looks);
    ADD_FOR_EACH(cases, a_hit_shows_on_him_without_flashes, render_fixture_looks);
}
