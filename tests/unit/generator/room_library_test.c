/* Tests of the reader of the descent's rooms, and of the rooms themselves. */
#include "support/runner.h"

#include "generator/floor_draft.h"

#include <stdlib.h>

static RoomLibrary library;

static void read_stock_library(void)
{
    Error error;

    ck_assert_msg(room_library_read(&library, room_library_lines, &error), "%s", error.text);
}

static const struct {
    const char *lines[8];
    const char *error;
} faults[] = {
    {.lines = {"###"}, .error = "'###' is before the first room"},
    {.lines = {"== A", "role = attic"}, .error = "A: cannot read 'role = attic'"},
    {.lines = {"== A", "theme = jungle"}, .error = "A: cannot read 'theme = jungle'"},
    {.lines = {"== A", "###", "+."}, .error = "A: row 2 is not as long as the first"},
    {.lines = {"== A", "######################"}, .error = "A: a side is over 21 tiles"},
    {.lines = {"== A", "###", "+Z#", "###"}, .error = "A: 'Z' is no mark"},
    {.lines = {"== A", "###", "+D#", "###"}, .error = "A: 'D' is no mark"},
    {.lines = {"== A", "###", "+..", "###"}, .error = "A: '.' is in the outer wall"},
    {.lines = {"== A", "###", "+.>", "###"}, .error = "A: '>' is in the outer wall"},
    {.lines = {"== A", "###", "#.#", "###"}, .error = "A: no doorway"},
    {.lines = {"== A", "###", "+o#", "###"}, .error = "A: the doorway in row 2 must lead"},
    {.lines = {"== A", "##+", "#.#", "###"}, .error = "A: the doorway in row 1 must lead"},
    {.lines = {"== A", "####", "+.L#", "####"}, .error = "A: its role needs 0 of 'L'"},
    {.lines = {"== A", "role = shrine", "###", "+.#", "###"},
     .error = "A: its role needs 1 of '*'"},
    {.lines = {"== A", "role = hall", "####", "+.L#", "####"}, .error = "A: a hall needs a story"},
    {.lines = {"== A", "####", "+.1#", "####"}, .error = "A: '1' is no mark"},
    {.lines = {"== A", "### ...", "+.# .*.", "###"}, .error = "A: '*' is no height"},
    {.lines = {"== A", "### ...", "+.# .6.", "###"}, .error = "A: a ceiling in row 2 is not above"},
    {.lines = {"== A", "### ..", "+.#", "###"}, .error = "A: row 1 is not as long"},
    {.lines = {"== A", "role = machine", "####", "+.*#", "####"},
     .error = "A: a machine needs a story and means"},
};

START_TEST(a_badly_drawn_room_is_named)
{
    Error error;

    ck_assert(!room_library_read(&library, faults[_i].lines, &error));
    ASSERT_CONTAINS(error.text, faults[_i].error);
}
END_TEST

START_TEST(a_style_ties_a_room_to_its_theme)
{
    static const char *const lines[] = {"# A comment.", "== A", "theme = moss", "###", "#.+",
                                        "###",          NULL};
    const RoomTemplate *found[LIBRARY_MAX_TEMPLATES];
    Error error;

    ck_assert(room_library_read(&library, lines, &error));
    ck_assert_int_eq(room_library_select(&library, TEMPLATE_CHAMBER, THEME_KEEP, found), 0);
    ck_assert_int_eq(room_library_select(&library, TEMPLATE_CHAMBER, THEME_CRYPT, found), 1);
    ck_assert_str_eq(found[0]->style->wall, "moss");
}
END_TEST

START_TEST(a_room_has_eight_orientations_and_its_doorway_turns_with_it)
{
    static const char *const lines[] = {"== A", "#+###", "#...#", "#...#", "#####", NULL};
    static const Doorway expected[2][COMPASS_COUNT] = {
        {{{1, 0}, NORTH, 0}, {{3, 1}, EAST, 0}, {{3, 3}, SOUTH, 0}, {{0, 3}, WEST, 0}},
        {{{3, 0}, NORTH, 0}, {{3, 3}, EAST, 0}, {{1, 3}, SOUTH, 0}, {{0, 1}, WEST, 0}},
    };
    Error error;

    ck_assert(room_library_read(&library, lines, &error));
    for (int i = 0; i < 2 * COMPASS_COUNT; i++) {
        const Orientation orientation = {.is_mirrored = i >= COMPASS_COUNT,
                                         .quarter_turns = i % COMPASS_COUNT};
        const PlacedRoom room = {.template = &library.templates[0], .orientation = orientation};
        const Doorway wanted = expected[orientation.is_mirrored][orientation.quarter_turns];

        ck_assert(coord_equal(placed_room_doorway(&room, 0).coord, wanted.coord));
        ck_assert_int_eq(placed_room_doorway(&room, 0).way, wanted.way);
    }
}
END_TEST

/* A warden's post may become a statue. */
static bool can_walk_on(const RoomTemplate *room, TileCoord coord)
{
    const char mark = room->rows[coord.y][coord.x];

    return mark_def(mark)->kind != MARK_KIND_WALL && mark_def(mark)->kind != MARK_KIND_OBSTACLE &&
           mark != MARK_WARDEN;
}

static void assert_all_in_one_piece(const RoomTemplate *room)
{
    bool reached[TEMPLATE_MAX_SIDE][TEMPLATE_MAX_SIDE] = {{false}};
    TileCoord queue[TEMPLATE_MAX_SIDE * TEMPLATE_MAX_SIDE];
    int count = 0;

    queue[count++] = coord_step(room->doorways[0].coord, compass_opposite(room->doorways[0].way));
    for (int i = 0; i < count; i++) {
        for (Compass way = EAST; way < COMPASS_COUNT; way++) {
            const TileCoord next = coord_step(queue[i], way);

            if (mark_def(room->rows[next.y][next.x])->kind != MARK_KIND_WALL &&
                abs(room_template_floor(room, next) - room_template_floor(room, queue[i])) > 1)
                continue;
            if (can_walk_on(room, next) && !reached[next.y][next.x])
                queue[count++] = next;
            reached[next.y][next.x] = true;
        }
    }
    for (int i = 0; i < room->width * room->height; i++) {
        const TileCoord coord = {i % room->width, i / room->width};
        const bool must_be_reached =
            can_walk_on(room, coord) || strchr("lLw><", room->rows[coord.y][coord.x]) != NULL;

        ck_assert_msg(reached[coord.y][coord.x] || !must_be_reached, "%s: %d,%d is cut off",
                      room->title, coord.x, coord.y);
    }
}

/* A machine has sealed parts, so it is proved on whole floors instead. */
START_TEST(every_part_of_every_room_can_be_walked_to)
{
    read_stock_library();
    for (int i = 0; i < library.count; i++) {
        if (library.templates[i].role != TEMPLATE_MACHINE)
            assert_all_in_one_piece(&library.templates[i]);
    }
}
END_TEST

/* The layout begins again until a plan fits, so with too few rooms it would never end. */
START_TEST(every_theme_has_rooms_enough_for_any_plan)
{
    enum { MIN_CHOICE = 3, HUB_DOORWAYS = 4, MAIN_HALL_DOORWAYS = 3 };
    const RoomTemplate *found[LIBRARY_MAX_TEMPLATES];

    read_stock_library();
    for (ThemeKind theme = 0; theme < THEME_COUNT; theme++) {
        for (TemplateRole role = 0; role < TEMPLATE_ROLE_COUNT; role++) {
            const int count = room_library_select(&library, role, theme, found);
            const bool may_be_hub = role == TEMPLATE_CHAMBER || role == TEMPLATE_HALL;
            int suited = 0;

            for (int i = 0; i < count; i++) {
                suited += !may_be_hub || found[i]->doorway_count >= HUB_DOORWAYS;
                ck_assert(role != TEMPLATE_HALL || found[i]->doorway_count >= MAIN_HALL_DOORWAYS);
            }
            ck_assert_msg(suited >= MIN_CHOICE, "%s, role %d", theme_defs[theme].name, role);
        }
    }
}
END_TEST

TEST_SUITE("room_library", cases)
{
    ADD_FOR_EACH(cases, a_badly_drawn_room_is_named, faults);
    tcase_add_test(cases, a_style_ties_a_room_to_its_theme);
    tcase_add_test(cases, a_room_has_eight_orientations_and_its_doorway_turns_with_it);
    tcase_add_test(cases, every_part_of_every_room_can_be_walked_to);
    tcase_add_test(cases, every_theme_has_rooms_enough_for_any_plan);
}
