/* The editor, by keys and by mouse, and the files that it writes. */
#include "unit/editor/editor_fixture.h"

#include "base/memory.h"
#include "base/safe_file.h"
#include "editor/catalogue.h"
#include "editor/editor_session.h"
#include "editor/screens/editor_screen.h"

#include <glob.h>
#include <inttypes.h>

#define HEADER "dimhall-map 3\n# = wall brick\n. = floor\n@ = start\n"

static const char yard[] = HEADER "grid\n@.....\n......\n......\n......\n";

static const struct {
    const char *keys, *grid;
} drawings[] = {
    {"> _ ", "@#....\n.#....\n......\n......\n"},
    {"l_ >>>>__ ", "@.....\n##....\n.###..\n...##.\n"},
    {"r> >__ ", "@##...\n.##...\n.##...\n......\n"},
    {"o> >>>___ ", "@####.\n.#..#.\n.#..#.\n.####.\n"},
    {"l>> ___ f> ", "@.####\n..####\n..####\n..####\n"},
    {"> v < c__ ", "@#....\n......\n.#....\n......\n"},
    {"> v < m__ ", "......\n......\n@#....\n......\n"},
    {"> v < mh__ ", "......\n......\n#@....\n......\n"},
    {"> j", "......\n......\n......\n@#....\n"},
    {"r> >_ v < x", "@##...\n......\n......\n......\n"},
    {"i>> ", "..@...\n......\n......\n......\n"},
    {"g\r3x5\r\033", "@..\n...\n...\n...\n%%%\n"},
};

START_TEST(each_tool_draws_and_is_undone_and_redone)
{
    open_text(yard);
    type(drawings[_i].keys);
    ck_assert_str_eq(saved_grid(), drawings[_i].grid);
    type("uuuu");
    ck_assert_str_eq(save(), yard);
    type("yyyy");
    ck_assert_str_eq(saved_grid(), drawings[_i].grid);
    ui_close(&ui);
}
END_TEST

static void send_mouse(MousePhase phase, int col, int row)
{
    frontend_event(&ui.frontend,
                   &(Event){.kind = EVENT_MOUSE, .mouse = {.phase = phase, .col = col, .row = row}},
                   0);
}

static void drag(int from_col, int from_row, int to_col, int to_row)
{
    send_mouse(MOUSE_PRESSED, from_col, from_row);
    send_mouse(MOUSE_DRAGGED, to_col, to_row);
    send_mouse(MOUSE_RELEASED, to_col, to_row);
}

START_TEST(the_mouse_paints_and_chooses_tools_and_a_drag_is_one_step)
{
    open_text(yard);
    drag(2, 1, 10, 1);
    drag(20, 0, 20, 0);
    drag(0, 3, 3, 4);
    ck_assert_str_eq(saved_grid(), "@#####\n......\n##....\n##....\n");
    type("uu");
    ck_assert_str_eq(save(), yard);
    ui_close(&ui);
}
END_TEST

static const char untidy[] =
    "\xEF\xBB\xBF"
    "My level\r\n\r\nDimhall-Map 1\r\n# A comment\r\n"
    "par=90  # quick\r\n%   =  wall moss # damp\r\nq = item crown\r\n\r\nGRID\r\n"
    "%%%%  \r\n\r\n%@ W\r\n%%%%W";

START_TEST(an_unchanged_file_keeps_every_byte_and_an_edit_keeps_the_header)
{
    open_text(untidy);
    type("> u");
    ck_assert_str_eq(save(), untidy);
    type("y");
    ASSERT_CONTAINS(save(), "\xEF\xBB\xBF"
                            "My level\r\n\r\nDimhall-Map 3\r\n# A comment\r\n"
                            "par=90  # quick\r\n%   =  wall moss # damp\r\nq = item crown\r\n");
    ASSERT_CONTAINS(save(), "\r\n\r\nGRID\r\n%%%%  \r\n\r\n%@WW\r\n%%%%W");
    type("g____\r\177\1771:00\r\033");
    ASSERT_CONTAINS(save(), "\r\npar=1:00  # quick\r\n");
    ui_close(&ui);
}
END_TEST

static Hash hash_of_level(const char *path)
{
    Hash hash = HASH_START;
    Error error;
    Level level;

    ck_assert_msg(fixture_read_map(&level, path, &error), "%s", error.text);
    for (int i = 0; i < level.width * level.height; i++) {
        const Tile *tile = &level.tiles[i];

        hash = hash_add(hash_add(hash_add(hash, tile->kind), tile->lock), tile->exit);
        hash = hash_add(hash_add(hash, tile->floor_height), tile->ceiling_height);
        hash = hash_add(
            hash, tile->kind == TILE_WALL ? (int64_t)hash_text(level.art[tile->wall].name) : 0);
    }
    hash = hash_add(hash_add(hash, level_index(&level, level.start)), level.facing);
    hash = hash_add(hash_add(hash, level.enemy_spawn_count), level.item_spawn_count);
    level_free(&level);
    return hash;
}

START_TEST(every_floor_of_the_keep_opens_without_faults_and_is_the_same_when_mirrored_twice)
{
    char pattern[PATH_CAPACITY];
    glob_t found;

    path_format(pattern, "%s/*.map", fixture_paths()->maps);
    ck_assert_int_eq(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        open_text(fixture_read(found.gl_pathv[i]));
        ck_assert_int_eq(ui.editor->faults.count, ui.editor->faults.warning_count);
        type("h");
        save();
        ck_assert(hash_of_level("a.map") != hash_of_level(found.gl_pathv[i]));
        type("jhj");
        save();
        ck_assert(hash_of_level("a.map") == hash_of_level(found.gl_pathv[i]));
        ui_close(&ui);
    }
    globfree(&found);
}
END_TEST

START_TEST(any_keys_leave_a_map_that_reads_as_it_stands_and_can_all_be_undone)
{
    static const char keys[] = "  >><<^^__>_blrofvxcmhjiuy";
    static const char spaced[] = "dimhall-map 2\n$ = item coins\ngrid\n@  $\n#\n # WW\n";
    Rng rng = {.state = 1};
    Error error;
    Level level;

    open_text(spaced);
    for (int i = 0; i < 600; i++) {
        type((const char[]){keys[rng_below(&rng, (int)strlen(keys))], '\0'});
        if (i % 20 != 0)
            continue;
        save();
        if (fixture_read_map(&level, "a.map", &error))
            ck_assert(level.width == 5 && level.height == 3);
        else
            ASSERT_CONTAINS(error.text, "no floor");
        level_free(&level);
    }
    while (ui.editor->history.done > 0)
        type("u");
    ck_assert_str_eq(save(), spaced);
    ui_close(&ui);
}
END_TEST

START_TEST(options_change_one_thing_and_leave_no_unused_lines)
{
    open_text(yard);
    type(">\t7\r e>>_>\033");
    ck_assert_str_eq(save(), HEADER "s = enemy sentry facing=south stance=patrol\ngrid\n"
                                    "@s....\n......\n......\n......\n");
    ui_close(&ui);
}
END_TEST

START_TEST(a_key_goes_to_each_fault_and_a_bad_line_can_be_mended)
{
    open_text("dimhall-map 2\npar = soon\nK = item key-gold\nx = exit\ngrid\n@.x\n###\n#K#\n");
    type("n\177\177\177\1779\r");
    ASSERT_CONTAINS(save(), "\npar = 9\n");
    type("n");
    ck_assert(coord_equal(ui.editor->cursor, (TileCoord){1, 2}));
    ASSERT_CONTAINS(ui.editor->message.text, "key");
    type("^x");
    ck_assert_int_eq(ui.editor->faults.count, ui.editor->faults.warning_count);
    ui_close(&ui);
}
END_TEST

START_TEST(a_trial_starts_at_the_cursor_keeps_nothing_and_comes_back)
{
    open_file("new.map");
    type(">>p");
    ck_assert(coord_equal(coord_of(run_player(ui_run(&ui))->position), (TileCoord){4, 3}));
    type("\033");
    ck_assert(ui_is_on(&ui, &editor_screen));
    type("p");
    ui_walk_on(&ui);
    ASSERT_CONTAINS(ui.editor->message.text, "You reached the exit");
    type("t");
    ui_tick(&ui, 1000);
    ASSERT_CONTAINS(ui.editor->message.text, "The bot reached the exit");
    ck_assert(ui.editor->route[3 * ui.editor->document.map.width + 4] && !ui.editor->route[0]);
    ck_assert(!file_exists("dimhall") && !file_exists("new.map"));
    ui_close(&ui);
}
END_TEST

START_TEST(unsaved_work_comes_back_and_a_changed_file_is_not_replaced_unasked)
{
    open_text(yard);
    type("> ");
    ui_close(&ui);
    ck_assert_str_eq(fixture_read("a.map"), yard);
    open_file("./a.map");
    ck_assert(ui.editor->is_unsaved);
    fixture_write("a.map", "other");
    ck_assert_str_eq(save(), "other");
    ui_choose(&ui, "Replace it");
    ASSERT_CONTAINS(fixture_read("a.map"), "\n@#....\n");
    ui_close(&ui);
    open_file("a.map");
    ck_assert(!ui.editor->is_unsaved);
    ui_close(&ui);
}
END_TEST

static const struct {
    const char *path, *text, *copy;
} imports[] = {
    {"maze.txt", "#####\n#S#E#\n# D #\n#####\n", "maze.map"},
    {"maze.map", "#####\n#S E#\n#####\n", "maze-2.map"},
};

START_TEST(another_format_is_saved_as_a_map_beside_the_original)
{
    open_file(fixture_write(imports[_i].path, imports[_i].text));
    ASSERT_CONTAINS(save(), "dimhall-map 3\n");
    ck_assert(hash_of_level(imports[_i].copy) == hash_of_level(imports[_i].path));
    ck_assert_str_eq(fixture_read(imports[_i].path), imports[_i].text);
    ui_close(&ui);
}
END_TEST

START_TEST(every_thing_in_the_picker_can_be_read_and_has_a_picture)
{
    char art[THING_WORD_CAPACITY];
    ShelfContents contents;

    open_text(yard);
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        catalogue_fill_shelf(shelf, &contents);
        for (int i = 0; i < contents.count; i++) {
            gallery_art_name(&ui.editor->document, editor_rules(ui.editor), &contents.things[i],
                             art);
            ck_assert_msg(gallery_colour(&ui.editor->gallery, art) !=
                              gallery_colour(&ui.editor->gallery, ""),
                          "%s", contents.things[i].text);
        }
    }
    ui_close(&ui);
}
END_TEST

START_TEST(restarting_a_level_reads_its_file_again)
{
    ui_open(&ui, fixture_write("m.map", "name = Old\ngrid\n>.\n"), ROLE_PLAYER);
    fixture_write("m.map", "name = New\ngrid\n>.\n");
    ui_tap(&ui, KEY_ESCAPE);
    ui_choose(&ui, "Restart the level");
    ck_assert_str_eq(ui_run(&ui)->level.name, "New");
    ck_assert(!file_exists("dimhall/autosave-2"));
    ui_close(&ui);
}
END_TEST

static const char *pick(Rng *rng, const char *const choices[], int count)
{
    return choices[rng_below(rng, count)];
}

#define PICK(rng, ...) \
    pick(rng, (const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})))

static void put_line(FILE *stream, Rng *rng, const char *line)
{
    fprintf(stream, "%s%s%s", line, PICK(rng, "", "", " ", "\t", "\u00A0"),
            PICK(rng, "\n", "\n", "\r\n", "\r", "\n\n", "\r\n \r\n"));
}

static void put_header_line(FILE *stream, Rng *rng, const char *line)
{
    fprintf(stream, "%s%s", PICK(rng, "", "", " ", "\t", "\u00A0"), line);
    put_line(stream, rng, PICK(rng, "", "", "  # why", "\t#", " # this = that", "\u00A0\u00A0# é"));
}

/* In any of the ways that people may write one. Now and then it is no map that can be played. */
static FileData make_untidy_map(Rng *rng)
{
    static const char *const lines[] = {"name = A name of many more than thirty letters, é",
                                        "AUTHOR=notebook",
                                        "story = One  # two",
                                        "par = 1:30",
                                        "# a remark",
                                        "#=wall brick",
                                        "space = floor",
                                        "L = LAMP great",
                                        "é = wall moss",
                                        "n = note  Wide  gaps",
                                        "= = prop barrel",
                                        "q =\tenemy  hound\tfacing=west",
                                        "?? = wall"};
    FileData text;
    FILE *stream = file_data_open(&text);

    fputs(PICK(rng, "", "\xEF\xBB\xBF"), stream);
    if (rng_below(rng, 4) > 0) {
        fputs(PICK(rng, "", "A title\n", "x = not a legend\r\n"), stream);
        put_header_line(stream, rng,
                        PICK(rng, "dimhall-map 1", "Dimhall-Map\t2", "dimhall-map 01"));
    }
    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (rng_below(rng, 20) < (i == COUNT_OF(lines) - 1 ? 1 : 16))
            put_header_line(stream, rng, lines[i]);
    }
    put_header_line(stream, rng, PICK(rng, "grid", "GRID"));
    put_line(stream, rng, PICK(rng, ">...", ">.\u00A0 .L", ">..n.#"));
    for (int rows = rng_below(rng, 4); rows > 0; rows--)
        put_line(stream, rng, PICK(rng, "##", " .é", "WW*", "q=...#", "."));
    fputs(PICK(rng, "", "###", "\n\n", " "), stream);
    file_data_close(stream);
    return text;
}

static bool is_saved_as(FileData text)
{
    FileData saved;
    Error error;

    press_control('s');
    ck_assert(file_read(&saved, "a.map", 1, &error));

    const bool is_same = file_data_equal(saved, text);
    free(saved.bytes);
    return is_same;
}

START_TEST(whatever_can_be_played_opens_and_saves_byte_for_byte_after_an_edit_and_its_undo)
{
    static const char *const edits[] = {
        "> ", "h", "j>> ", "g\r9x7\r\033", "g_\r\177Z\r\033", "g____\r\1779\r\033"};
    Rng rng = {.state = 21};
    int playable = 0;

    ui_open(&ui, fixture_write("backdrop", ">.\n"), ROLE_TITLE);
    for (int i = 0; i < 120; i++) {
        const FileData text = make_untidy_map(&rng);
        Level level;
        Error error;

        if (fixture_read_map(&level, fixture_write("a.map", text.bytes), &error)) {
            playable++;
            ck_assert_msg(editor_open(ui.editor, fixture_paths(), "a.map", 0, &error), "%s",
                          error.text);
            ck_assert(ui.editor->file.opened == OPENED_MAP &&
                      ui.editor->document.map.width == level.width);
            editor_session_edit(&ui.frontend.context);
            type(edits[i % COUNT_OF(edits)]);
            ck_assert(!is_saved_as(text));
            type("uu");
            ck_assert(is_saved_as(text));
        }
        level_free(&level);
        free(text.bytes);
    }
    ck_assert_int_gt(playable, 60);
    ui_close(&ui);
}
END_TEST

#define LONG_NAME "The Hall of the Forty-One Letters, Indeed"
#define LONG_AUTHOR "Ada, with her sister, her two aunts and a lodger who drew the cellars"

START_TEST(a_text_field_holds_what_the_file_does_and_has_cursor_keys)
{
    static const char text[] =
        "name = " LONG_NAME "\nauthor = " LONG_AUTHOR "\nstory = Two  spaces\ngrid\n>.\n";

    open_text(text);
    type("g_\r\r_\r\r_\r\r\033");
    ck_assert_str_eq(save(), text);
    type("g_\r<<\177>!\r_\r");
    ui_tap(&ui, KEY_LINE_START);
    ui_tap(&ui, KEY_DELETE_AHEAD);
    type("I");
    ui_tap(&ui, KEY_LINE_END);
    type(".\r_\r  # three\r\033");
    ck_assert_str_eq(
        save(), "name = The Hall of the Forty-One Letters, Inde!d\n"
                "author = Ida, with her sister, her two aunts and a lodger who drew the cellars.\n"
                "story = Two  spaces # three\ngrid\n>.\n");
    ui_close(&ui);
}
END_TEST

START_TEST(a_note_may_be_as_long_as_the_format_allows)
{
    char words[LEVEL_NOTE_CAPACITY + 10] = "";
    Level level;
    Error error;

    memset(words, 'a', sizeof words - 1);
    open_text("n = note a\ngrid\n>n\n");
    type(">e\r");
    type(words);
    type("\r\033");
    save();
    ck_assert_msg(fixture_read_map(&level, "a.map", &error), "%s", error.text);
    ck_assert_uint_eq(strlen(level.notes[level.tiles[1].note - 1].text), LEVEL_NOTE_CAPACITY - 1);
    level_free(&level);
    ui_close(&ui);
}
END_TEST

START_TEST(undo_forgets_its_oldest_steps_at_its_limit)
{
    Paths host = *fixture_paths();
    Editor *editor = NEW(Editor, 1);
    Error error;

    host.is_hosted = true;
    ck_assert(editor_open(editor, &host, "new.map", 0, &error));
    for (int i = 0; i < 100; i++)
        editor_commit(editor, document_resize(&editor->document, MAX_HOSTED_LEVEL_SIDE - i % 2,
                                              MAX_HOSTED_LEVEL_SIDE));
    ck_assert_int_eq(editor->history.done, 28); /* of 72 KiB each, in 2 MiB */
    while (editor->history.done > 0)
        editor_move_in_history(editor, -1);
    ck_assert_int_eq(editor->document.map.height, MAX_HOSTED_LEVEL_SIDE);
    editor_close(editor);
    free(editor);
}
END_TEST

START_TEST(a_draft_that_0_2_0_left_is_offered_and_opens_whole)
{
    const char *draft = fixture_read(fixture_released("0.2.0/home/drafts/04774b97dce75ed8.map"));
    char path[PATH_CAPACITY];
    char *real =
        realpath(fixture_write("cell.map", fixture_read(fixture_released("0.2.0/cell.map"))), NULL);
    Error error;

    /* It is named for the real path of its map. */
    ck_assert(hash_text("/tmp/levels/cell.map") == 0x04774B97DCE75ED8);
    path_format(path, "dimhall/drafts/%016" PRIx64 ".map", hash_text(real));
    free(real);
    safe_file_make_directories(path);
    fixture_write(path, draft);
    ui_open(&ui, fixture_write("backdrop", ">.\n"), ROLE_TITLE);
    ck_assert(editor_open(ui.editor, fixture_paths(), "cell.map", 0, &error));
    editor_session_edit(&ui.frontend.context);
    ui_choose(&ui, "Open the draft");
    save();
    ui_choose(&ui, "Replace it");
    ck_assert_str_eq(fixture_read("cell.map"), draft);
    ck_assert(!file_exists(path));
    ui_close(&ui);
}
END_TEST

START_TEST(heights_are_kept_through_edits_and_cut_to_a_smaller_map)
{
    static const char text[] =
        HEADER "grid\n@...\n....\n....\n\nFloors  # low\n\n.123\n\nceilings\n****\n";

    open_text(text);
    type("> ");
    ck_assert_str_eq(saved_grid(), "@#..\n....\n....\n\nFloors  # low\n\n.123\n\nceilings\n****\n");
    editor_commit(ui.editor, document_resize(&ui.editor->document, 3, 2));
    ck_assert_str_eq(saved_grid(), "@#.\n...\n\nfloors\n...\n.12\nceilings\n***\n...\n");
    type("uu");
    ck_assert_str_eq(save(), text);
    type("p");
    ck_assert_int_eq(level_tile(&ui_run(&ui)->level, (TileCoord){3, 1})->floor_height, 3);
    ui_close(&ui);
}
END_TEST

START_TEST(a_mirror_and_a_copy_carry_heights_and_are_undone)
{
    static const char text[] = HEADER "grid\n@...\n....\nfloors\n.1\n2\nceilings\n*\n";

    open_text(text);
    type("j");
    ck_assert_str_eq(saved_grid(), "....\n@...\nfloors\n2...\n.1..\nceilings\n....\n*...\n");
    type("u<^v > c>> ");
    ck_assert_str_eq(saved_grid(), "@...\n....\nfloors\n.1.1\n2...\nceilings\n*.*.\n....\n");
    type("u");
    ck_assert_str_eq(save(), text);
    ui_close(&ui);
}
END_TEST

START_TEST(a_draft_brings_back_heights_that_the_file_no_longer_has)
{
    static const char text[] = HEADER "grid\n@...\n....\nfloors\n0123\n4567\n";

    open_text(text);
    editor_commit(ui.editor, document_resize(&ui.editor->document, 2, 2));
    save();
    type("u");
    ui_close(&ui);
    open_file("a.map");
    ck_assert_str_eq(save(), text);
    ui_close(&ui);
}
END_TEST

TEST_SUITE("editor", cases)
{
    ADD_FOR_EACH(cases, each_tool_draws_and_is_undone_and_redone, drawings);
    tcase_add_test(cases, the_mouse_paints_and_chooses_tools_and_a_drag_is_one_step);
    tcase_add_test(cases, an_unchanged_file_keeps_every_byte_and_an_edit_keeps_the_header);
    tcase_add_test(
        cases, every_floor_of_the_keep_opens_without_faults_and_is_the_same_when_mirrored_twice);
    tcase_add_test(cases, any_keys_leave_a_map_that_reads_as_it_stands_and_can_all_be_undone);
    tcase_add_test(cases, options_change_one_thing_and_leave_no_unused_lines);
    tcase_add_test(cases, a_key_goes_to_each_fault_and_a_bad_line_can_be_mended);
    tcase_add_test(cases, a_trial_starts_at_the_cursor_keeps_nothing_and_comes_back);
    tcase_add_test(cases, unsaved_work_comes_back_and_a_changed_file_is_not_replaced_unasked);
    ADD_FOR_EACH(cases, another_format_is_saved_as_a_map_beside_the_original, imports);
    tcase_add_test(cases, every_thing_in_the_picker_can_be_read_and_has_a_picture);
    tcase_add_test(cases, restarting_a_level_reads_its_file_again);
    tcase_add_test(cases,
                   whatever_can_be_played_opens_and_saves_byte_for_byte_after_an_edit_and_its_undo);
    tcase_add_test(cases, a_text_field_holds_what_the_file_does_and_has_cursor_keys);
    tcase_add_test(cases, a_note_may_be_as_long_as_the_format_allows);
    tcase_add_test(cases, undo_forgets_its_oldest_steps_at_its_limit);
    tcase_add_test(cases, a_draft_that_0_2_0_left_is_offered_and_opens_whole);
    tcase_add_test(cases, heights_are_kept_through_edits_and_cut_to_a_smaller_map);
    tcase_add_test(cases, a_mirror_and_a_copy_carry_heights_and_are_undone);
    tcase_add_test(cases, a_draft_brings_back_heights_that_the_file_no_longer_has);
}
