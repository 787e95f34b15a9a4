/* Tests that a level is read from memory as from a file, and of what is no level file. */
#include "support/fixture.h"
#include "support/runner.h"

#include "base/memory.h"
#include "formats/level_reader.h"
#include "level/level_save.h"
#include "unit/level/level_asserts.h"

#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* All that a caller can learn from a read. */
typedef struct {
    Hash hash; /* of the level; 0 if the read failed */
    Error error;
    Warnings warnings;
} Outcome;

static ReadOptions options_for(Outcome *outcome)
{
    return (ReadOptions){.stock_directory = fixture_paths()->art,
                         .check_reachability = true,
                         .warnings = &outcome->warnings,
                         .floor = 1};
}

static Hash hash_and_free(Level *level)
{
    Archive archive = archive_for_hashing(INT32_MAX);

    level_save_write(&archive, level);
    level_free(level);
    return archive.hash;
}

static void read_from_file(Outcome *outcome, const char *path)
{
    Level level;

    *outcome = (Outcome){0};
    if (level_read(&level, path, options_for(outcome), &outcome->error))
        outcome->hash = hash_and_free(&level);
}

/* It reads from a copy with no terminator, so that a sanitizer sees any read past the end. */
static void read_from_memory(Outcome *outcome, const char *bytes, size_t size, const char *path)
{
    char *copy = NEW(char, size);
    Level level;

    memcpy(copy, bytes, size);
    *outcome = (Outcome){0};
    if (level_read_memory(&level, copy, size, path, options_for(outcome), &outcome->error))
        outcome->hash = hash_and_free(&level);
    else
        ck_assert_ptr_null(level.art);
    ck_assert(memcmp(copy, bytes, size) == 0);
    free(copy);
}

static void assert_equal(const Outcome *a, const Outcome *b)
{
    ck_assert(a->hash == b->hash);
    if (a->hash == 0) {
        ck_assert_str_eq(a->error.text, b->error.text);
        ck_assert_int_eq(a->error.kind, b->error.kind);
    }
    ck_assert_int_eq(warnings_count(&a->warnings), warnings_count(&b->warnings));
    for (int i = 0; i < MAX_WARNINGS; i++)
        ck_assert_str_eq(a->warnings.messages[i].text, b->warnings.messages[i].text);
}

static Outcome from_file, from_memory;

static const char *const map_patterns[] = {"maps/*.map", "maps/arenas/*.map", "tests/maps/*.map"};

START_TEST(every_map_is_the_same_from_memory)
{
    char pattern[PATH_CAPACITY];
    glob_t maps;

    path_join(pattern, getenv("DIMHALL_SOURCE"), map_patterns[_i]);
    ck_assert_int_eq(glob(pattern, 0, NULL, &maps), 0);
    for (size_t i = 0; i < maps.gl_pathc; i++) {
        const char *text = fixture_read(maps.gl_pathv[i]);

        read_from_file(&from_file, maps.gl_pathv[i]);
        read_from_memory(&from_memory, text, strlen(text), maps.gl_pathv[i]);
        ck_assert_msg(from_file.hash != 0, "%s", from_file.error.text);
        assert_equal(&from_file, &from_memory);
    }
    globfree(&maps);
}
END_TEST

#define BYTES(text) .bytes = (text), .size = sizeof(text) - 1
#define SCENE "NO up.xpm\nSO near.xpm\nWE gone.xpm\nEA up.xpm\nF 1,2,3\nC 4,5\n111\n1N1\n111"

static const struct {
    const char *path, *bytes;
    size_t size;
    const char *message; /* NULL if it is a level */
} samples[] = {
    {.path = "a.map", BYTES("# = wall near\ngrid\n####\n#S.#\n####")},
    {.path = "maze.txt", BYTES("\xEF\xBB\xBFMy maze\r\n1,1,1\r\n1,0,1\r\n1,1,1")},
    {.path = "a.cub", BYTES(SCENE)},
    {.path = "scene.txt", BYTES(SCENE)},
    {.path = "a.map", BYTES(""), .message = "a.map:1:1: the file is empty"},
    {.path = "a.map", BYTES("#\0#"), .message = "a.map:1:2: not UTF-8"},
    {.path = "a.cub", BYTES("1\n\xFF"), .message = "a.cub:2:1: not UTF-8"},
    {.path = "a.map", BYTES("#z#\n#S#"), .message = "a.map:1:2: 'z'"},
    {.path = "a.map", BYTES("par = soon\ngrid\n."), .message = "a.map:1:7: par is seconds"},
    {.path = "a.map", BYTES("x = exit\ngrid\nS.#x"), .message = "the exit cannot be reached"},
    {.path = "a.cub", BYTES("F 1,1,1"), .message = "there is no map"},
};

START_TEST(memory_needs_no_file_to_give_the_same_level_art_and_messages)
{
    fixture_write("up.xpm", "\"1 1 1 1\", \"a c #010203\", \"a\"");
    ck_assert(mkdir("levels", 0700) == 0 && chdir("levels") == 0);
    fixture_write("near.xpm", "\"1 1 1 1\", \"a c #040506\", \"a\"");

    read_from_memory(&from_memory, samples[_i].bytes, samples[_i].size, samples[_i].path);
    read_from_file(&from_file,
                   fixture_write_bytes(samples[_i].path, samples[_i].bytes, samples[_i].size));
    assert_equal(&from_file, &from_memory);
    if (samples[_i].message != NULL)
        ASSERT_CONTAINS(from_memory.error.text, samples[_i].message);
    else
        ck_assert_msg(from_memory.hash != 0, "%s", from_memory.error.text);
}
END_TEST

START_TEST(memory_has_the_size_limit_of_a_file)
{
    const size_t limit = (size_t)LEVEL_FILE_MAX_MIB << 20;
    char *zeroes = NEW(char, limit + 1);

    for (size_t size = limit; size <= limit + 1; size++) {
        read_from_file(&from_file, fixture_write_bytes("big", zeroes, size));
        read_from_memory(&from_memory, zeroes, size, "big");
        assert_equal(&from_file, &from_memory);
    }
    ASSERT_CONTAINS(from_memory.error.text, "is too large");
    free(zeroes);
}
END_TEST

START_TEST(a_set_of_files_cannot_be_read_from_memory)
{
    read_from_memory(&from_memory, "S.", 2, "GAMEMAPS.WL6");
    ASSERT_CONTAINS(from_memory.error.text, "must be read from disk");
}
END_TEST

START_TEST(what_is_not_a_text_file_is_refused)
{
    ck_assert(mkdir("d", 0700) == 0 && mkfifo("f", 0600) == 0);
    assert_level_refused("d", "d:1:1: is a directory");
    assert_level_refused("f", "f:1:1: is a device or a pipe");
    assert_level_refused("absent", "absent:1:1: No such file");
    assert_level_refused(fixture_write_bytes("z", "#\0#\0", 4), "z:1:2: not UTF-8");
    ck_assert_int_eq(truncate("z", 9 << 20), 0);
    assert_level_refused("z", "z:1:1: is too large");
}
END_TEST

TEST_SUITE("level_reader", cases)
{
    ADD_FOR_EACH(cases, every_map_is_the_same_from_memory, map_patterns);
    ADD_FOR_EACH(cases, memory_needs_no_file_to_give_the_same_level_art_and_messages, samples);
    tcase_add_test(cases, memory_has_the_size_limit_of_a_file);
    tcase_add_test(cases, a_set_of_files_cannot_be_read_from_memory);
    tcase_add_test(cases, what_is_not_a_text_file_is_refused);
}
