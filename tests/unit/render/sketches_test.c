/* The sketches in maps/sketches: their form, and that everything which needs one has one. */
#include "support/runner.h"

#include "level/rules/rule_set.h"
#include "render/text/sketches.h"

#include <stdio.h>

static const Drawing *lowest_drawing_of(const char *name, const char *suffix, Sketch *sketch)
{
    char whole[128];

    snprintf(whole, sizeof whole, "%s%s", name, suffix);
    *sketch = sketches_find(whole);
    ck_assert_msg(sketch->drawing_count > 0, "%s has no sketch", whole);
    return &sketch->drawings[0];
}

static void assert_poses_differ(const char *name, const char *suffix)
{
    Sketch plain;
    Sketch posed;

    ck_assert_msg(lowest_drawing_of(name, "", &plain)->rows !=
                      lowest_drawing_of(name, suffix, &posed)->rows,
                  "%s%s has no sketch of its own", name, suffix);
}

START_TEST(every_enemy_item_lamp_and_weapon_has_its_sketches)
{
    Sketch sketch;

    for (EnemyKind kind = 0; kind < ENEMY_COUNT; kind++) {
        assert_poses_differ(enemy_info[kind].art_name, "-aim");
        assert_poses_differ(enemy_info[kind].art_name, "-fall-1");
        assert_poses_differ(enemy_info[kind].art_name, "-dead");
        lowest_drawing_of(enemy_info[kind].art_name, "-walk-2", &sketch);
    }
    for (ItemKind kind = 0; kind < ITEM_COUNT; kind++)
        lowest_drawing_of(item_info[kind].art_name, "", &sketch);
    for (LampKind kind = 0; kind < LAMP_KIND_COUNT; kind++)
        assert_poses_differ(lamp_info[kind].art_name, "-lit");
    for (WeaponKind kind = 0; kind < WEAPON_COUNT; kind++)
        assert_poses_differ(weapon_info[kind].art_name, "-1");
    ck_assert_int_eq(sketches_find("no-such-art").drawing_count, 0);
}
END_TEST

static void assert_well_formed(const char *name)
{
    const Sketch sketch = sketches_find(name);
    const bool is_hand = strncmp(name, "hand-", strlen("hand-")) == 0;

    ck_assert_msg(sketch.drawing_count > 0 && rgb_max_channel(sketch.colour) > 64, "%s", name);
    for (int i = 0; i < sketch.drawing_count; i++) {
        const Drawing *drawing = &sketch.drawings[i];

        ck_assert_msg(i == 0 || drawing->height > drawing[-1].height, "%s is out of order", name);
        for (int cell = 0; cell < drawing->width * drawing->height; cell++) {
            const char glyph =
                drawing_glyph(drawing, cell % drawing->width, cell / drawing->width, false);

            ck_assert_msg(glyph >= ' ' && glyph <= '~', "%s is not ASCII", name);
            ck_assert_msg(is_hand || strchr("#%+=:.|/\\_-", glyph) == NULL, "%s has the walls' %c",
                          name, glyph);
        }
    }
}

START_TEST(drawings_rise_in_height_and_have_none_of_the_walls_glyphs)
{
    char name[128];
    int count = 0;

    for (const char *const *line = sketch_lines; *line != NULL; line++) {
        if (strncmp(*line, "== ", strlen("== ")) == 0 && sscanf(*line, "== %127s", name) == 1) {
            assert_well_formed(name);
            count++;
        }
    }
    ck_assert_int_gt(count, (int)ENEMY_COUNT + ITEM_COUNT);
}
END_TEST

START_TEST(a_mirror_swaps_the_sides_and_the_glyphs_that_lean)
{
    static const char *const rows[] = {"(d8", "J"};
    const Drawing drawing = {.rows = rows, .width = 3, .height = 2};

    for (int i = 0; i < 6; i++)
        ck_assert_int_eq(drawing_glyph(&drawing, i % 3, i / 3, true), "8b)  L"[i]);
}
END_TEST

TEST_SUITE("sketches", cases)
{
    tcase_add_test(cases, every_enemy_item_lamp_and_weapon_has_its_sketches);
    tcase_add_test(cases, drawings_rise_in_height_and_have_none_of_the_walls_glyphs);
    tcase_add_test(cases, a_mirror_swaps_the_sides_and_the_glyphs_that_lean);
}
