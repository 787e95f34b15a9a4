/* Archives: versions, faults in writing, and that what is written reads back equal. */
#include "support/fixture.h"
#include "support/runner.h"

#include "base/archive.h"
#include "base/rng.h"

#include <stdlib.h>

enum { MAX_ROWS = 12, TEXT_CAPACITY = 24 };

typedef struct {
    uint8_t small;
    uint16_t medium;
    int32_t signed_number;
    uint32_t large;
    int64_t huge;
    int weight; /* since version 2 */
} Row;

/* A format with two versions. */
typedef struct {
    Row rows[MAX_ROWS];
    int row_count;
    char name[TEXT_CAPACITY];
    struct {
        int lamps, visits;
        char motto[TEXT_CAPACITY];
        Row *extras;
        int extra_count;
    } added; /* since version 2 */
} Toy;

static bool describe_toy(Archive *archive, Toy *toy)
{
    const ArchiveField row[] = {
        FIELD("small", Row, small, 0, 200),
        FIELD("medium", Row, medium, 0, UINT16_MAX),
        FIELD_SINCE(2, 7, "weight", Row, weight, 1, 9),
        FIELD("signed", Row, signed_number, INT32_MIN, INT32_MAX),
        FIELD("large", Row, large, 0, UINT32_MAX),
        FIELD("huge", Row, huge, INT64_MIN, INT64_MAX),
    };
    const ArchiveField light[] = {FIELD_SINCE(2, 3, "lamps", Toy, added.lamps, 0, 9)};
    const ArchiveField extra[] = {FIELD_SINCE(2, 0, "small", Row, small, 0, 9)};

    archive_count(archive, "rows", &toy->row_count, MAX_ROWS);
    archive_rows(archive, TABLE("rows", Row, row), toy->rows, toy->row_count);
    archive_rows(archive, TABLE("light", Toy, light), toy, 1);
    archive_count_since(archive, 2, 1, "visits", &toy->added.visits, 9);
    archive_text_since(archive, 2, "none", "motto", toy->added.motto, TEXT_CAPACITY);
    toy->added.extras = archive_list(archive, TABLE("extras", Row, extra), toy->added.extras,
                                     &toy->added.extra_count, 2);
    archive_text(archive, "name", toy->name, TEXT_CAPACITY);
    return archive_finish(archive);
}

static bool write_toy(Toy *toy, int version, Error *error)
{
    FILE *stream = fopen("toy", "w");
    Archive archive = archive_for_writing(stream, "toy", version, error);
    const bool written = describe_toy(&archive, toy);

    fclose(stream);
    return written;
}

/* The caller frees the extras. */
static bool read_toy(Toy *toy, int max_version, Error *error)
{
    TextFile text;

    *toy = (Toy){0};
    ck_assert(text_read(&text, "toy", 1, error));

    Archive archive = archive_for_reading(&text, "toy", max_version, error);
    const bool succeeded = describe_toy(&archive, toy);
    text_free(&text);
    return succeeded;
}

static Hash hash_toy(Toy toy)
{
    Archive archive = archive_for_hashing(INT32_MAX);

    ck_assert(describe_toy(&archive, &toy));
    return archive.hash;
}

static Toy example_toy(void)
{
    static Row extra = {.small = 4};

    return (Toy){
        .rows = {{.small = 1, .weight = 2}, {.small = 1, .weight = 3}},
        .row_count = 2,
        .name = "top",
        .added = {.lamps = 5, .visits = 6, .motto = "spin", .extras = &extra, .extra_count = 1}};
}

START_TEST(an_older_file_gives_the_defaults_and_its_check_holds)
{
    Toy toy;
    Error error;

    fixture_write("toy", "toy 1\n\ncount rows 2\n\nrows small medium signed large huge\n"
                         "2* 1 0 0 0 0\nname \"top\"\n\ncheck ae8ac3da1636ebf3\n");
    ck_assert_msg(read_toy(&toy, 2, &error), "%s", error.text);
    ck_assert(toy.rows[1].small == 1 && toy.rows[0].weight == 7 && toy.rows[1].weight == 7);
    ck_assert(toy.added.lamps == 3 && toy.added.visits == 1 && toy.added.extra_count == 0);
    ck_assert_str_eq(toy.added.motto, "none");
    ck_assert_str_eq(toy.name, "top");
    free(toy.added.extras);
}
END_TEST

START_TEST(a_newer_file_keeps_its_additions_and_an_older_reader_says_why_it_cannot)
{
    Toy written = example_toy();
    Toy toy;
    Error error;

    ck_assert(write_toy(&written, 2, &error) && read_toy(&toy, 2, &error));
    ck_assert(toy.rows[0].weight == 2 && toy.rows[1].weight == 3);
    ck_assert(toy.added.lamps == 5 && toy.added.visits == 6);
    ck_assert(toy.added.extra_count == 1 && toy.added.extras[0].small == 4);
    ck_assert_str_eq(toy.added.motto, "spin");
    free(toy.added.extras);

    ck_assert(!read_toy(&toy, 1, &error));
    ck_assert_int_eq(error.kind, ERROR_NEWER_VERSION);
    free(toy.added.extras);
}
END_TEST

START_TEST(the_hash_counts_the_additions_of_every_version)
{
    Toy changed[] = {example_toy(), example_toy(), example_toy(), example_toy(), example_toy()};

    changed[0].rows[1].weight++;
    changed[1].added.lamps++;
    changed[2].added.visits++;
    changed[3].added.motto[0]++;
    changed[4].added.extras = &(Row){.small = 5};
    for (int i = 0; i < COUNT_OF(changed); i++)
        ck_assert_uint_ne(hash_toy(changed[i]), hash_toy(example_toy()));
}
END_TEST

START_TEST(writing_refuses_what_reading_would)
{
    static const char *const faults[] = {"small must be from 0 to 200", "rows must be from 0 to 12",
                                         "the text is too long"};
    Toy toys[] = {example_toy(), example_toy(), example_toy()};
    Error error;

    toys[0].rows[1].small = 201;
    toys[1].row_count = MAX_ROWS + 1;
    memset(toys[2].name, 'x', sizeof toys[2].name);
    for (int i = 0; i < COUNT_OF(toys); i++) {
        ck_assert(!write_toy(&toys[i], 2, &error));
        ASSERT_CONTAINS(error.text, faults[i]);
        ck_assert_int_eq(error.kind, ERROR_OTHER);
    }
}
END_TEST

/* Half of them are at the ends of a type's range. */
static uint64_t random_bits(Rng *rng)
{
    static const uint64_t edges[] = {0, UINT64_MAX, INT32_MAX, 1U << 31, INT64_MAX, 1ULL << 63};
    const uint64_t high = rng_next(rng);

    if (rng_below(rng, 2) == 0)
        return edges[rng_below(rng, COUNT_OF(edges))];
    return high << 32 | rng_next(rng);
}

static Row random_row(Rng *rng)
{
    Row row = {.small = (uint8_t)rng_below(rng, 205)}; /* now and then out of range */

    row.medium = (uint16_t)random_bits(rng);
    row.signed_number = (int32_t)random_bits(rng);
    row.large = (uint32_t)random_bits(rng);
    row.huge = (int64_t)random_bits(rng);
    row.weight = 1 + rng_below(rng, 9);
    return row;
}

/* Half of its bytes are ones that mean something to the format. */
static void random_text(Rng *rng, char text[TEXT_CAPACITY])
{
    static const char special[] = "\"%20* \t\r\n\xC2\xA0";
    const int length = rng_below(rng, TEXT_CAPACITY);

    for (int i = 0; i < length; i++) {
        if (rng_below(rng, 2) == 0)
            text[i] = special[rng_below(rng, COUNT_OF(special) - 1)];
        else
            text[i] = (char)(1 + rng_below(rng, UINT8_MAX));
    }
    text[length] = '\0';
}

START_TEST(whatever_is_written_reads_back_equal)
{
    Rng rng = {1};
    Error error;

    for (int trial = 0; trial < 500; trial++) {
        Toy written = {.row_count = rng_below(&rng, MAX_ROWS + 1)};
        Toy toy;
        bool is_in_range = true;

        for (int i = 0; i < written.row_count; i++) {
            const bool repeats = i > 0 && rng_below(&rng, 2) == 0;

            written.rows[i] = repeats ? written.rows[i - 1] : random_row(&rng);
            is_in_range &= written.rows[i].small <= 200;
        }
        random_text(&rng, written.name);
        random_text(&rng, written.added.motto);
        ck_assert_int_eq(write_toy(&written, 2, &error), is_in_range);
        ck_assert_int_eq(read_toy(&toy, 2, &error), is_in_range);
        if (is_in_range) {
            ck_assert_uint_eq(hash_toy(toy), hash_toy(written));
            ck_assert_str_eq(toy.name, written.name);
        }
        free(toy.added.extras);
    }
}
END_TEST

TEST_SUITE("archive", cases)
{
    tcase_add_test(cases, an_older_file_gives_the_defaults_and_its_check_holds);
    tcase_add_test(cases, a_newer_file_keeps_its_additions_and_an_older_reader_says_why_it_cannot);
    tcase_add_test(cases, the_hash_counts_the_additions_of_every_version);
    tcase_add_test(cases, writing_refuses_what_reading_would);
    tcase_add_test(cases, whatever_is_written_reads_back_equal);
}
