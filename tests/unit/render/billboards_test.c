/* What stands near the player does not hide the room, or an enemy in it. */
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include <stdio.h>

enum { CELLS = RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS };

/* The player looks along a row of the hall, at one thing and then another. */
static Snapshot draw_row(Look look, const char *near, const char *far, double gap, bool is_dark)
{
    char map[256];
    RenderFixture fixture;

    snprintf(map, sizeof map,
             "n = %s\nf = %s\nl = %s\ngrid\nl.........\n..........\n>..n.f....\n"
             "..........\n..........\n",
             near, far, is_dark ? "lamp small" : "floor");
    render_fixture_open(&fixture, map, look, GLYPHS_HALF, COLOURS_256);
    test_game_player(&fixture.test_game)->position = vec_of(3.5 - gap, 2.5);
    test_game_player(&fixture.test_game)->is_shuttered = is_dark;

    const Snapshot snapshot = render_fixture_snapshot(&fixture);
    render_fixture_close(&fixture);
    return snapshot;
}

static const struct {
    const char *thing;
    int max_percent; /* of the view */
} near_things[] = {{"lamp great", 12},
                   {"lamp brazier", 8},
                   {"prop well", 12},
                   {"prop pillar", 16},
                   {"item tonic", 3}};

START_TEST(a_near_thing_is_in_view_and_covers_little_of_it)
{
    for (int i = 0; i < COUNT_OF(near_things); i++) {
        const Look look = render_fixture_looks[_i];
        const Snapshot bare = draw_row(look, "floor", "floor", 0.6, true);
        const Snapshot with = draw_row(look, near_things[i].thing, "floor", 0.6, true);

        ck_assert_int_ge(snapshot_difference(&bare, &with), 8);
        ck_assert_int_le(snapshot_difference(&bare, &with),
                         CELLS * near_things[i].max_percent / 100);
    }
}
END_TEST

START_TEST(an_enemy_shows_through_whatever_stands_before_it)
{
    const Look look = render_fixture_looks[_i];
    const Snapshot bare = draw_row(look, "floor", "floor", 2.5, false);
    const Snapshot alone = draw_row(look, "floor", "enemy sentry", 2.5, false);

    ck_assert_int_ge(snapshot_difference(&bare, &alone), 12);
    for (int i = 0; i < COUNT_OF(near_things); i++) {
        const Snapshot thing = draw_row(look, near_things[i].thing, "floor", 2.5, true);
        const Snapshot both = draw_row(look, near_things[i].thing, "enemy sentry", 2.5, true);

        ck_assert_int_ge(snapshot_difference(&thing, &both),
                         snapshot_difference(&bare, &alone) * 2 / 3);
    }
}
END_TEST

START_TEST(a_wall_still_hides_an_enemy)
{
    const Snapshot empty = draw_row(render_fixture_looks[_i], "wall", "floor", 2.5, false);
    const Snapshot held = draw_row(render_fixture_looks[_i], "wall", "enemy sentry", 2.5, false);

    ck_assert_int_eq(snapshot_difference(&empty, &held), 0);
}
END_TEST

START_TEST(in_the_dark_a_sleeping_warden_gives_way_and_is_hidden_as_a_statue_is)
{
    static const char warden[] = "enemy warden facing=west stance=sleep";
    const Look look = render_fixture_looks[_i];
    const Snapshot bare = draw_row(look, "floor", "floor", 0.6, true);
    const Snapshot near = draw_row(look, warden, "floor", 0.6, true);
    const Snapshot block = draw_row(look, "prop #808080", "floor", 2.5, true);
    const Snapshot before_statue = draw_row(look, "prop #808080", "prop statue", 2.5, true);
    const Snapshot before_warden = draw_row(look, "prop #808080", warden, 2.5, true);

    ck_assert_int_le(snapshot_difference(&bare, &near), CELLS * 12 / 100);
    ck_assert_int_le(snapshot_difference(&block, &before_warden),
                     snapshot_difference(&block, &before_statue));
}
END_TEST

TEST_SUITE("billboards", cases)
{
    ADD_FOR_EACH(cases, a_near_thing_is_in_view_and_covers_little_of_it, render_fixture_looks);
    ADD_FOR_EACH(cases, an_enemy_shows_through_whatever_stands_before_it, render_fixture_looks);
    ADD_FOR_EACH(cases, a_wall_still_hides_an_enemy, render_fixture_looks);
    ADD_FOR_EACH(cases, in_the_dark_a_sleeping_warden_gives_way_and_is_hidden_as_a_statue_is,
                 render_fixture_looks);
}
