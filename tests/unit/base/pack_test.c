/* Zip files and tarballs, and paths that lead through them. */
#include "support/fixture.h"
#include "support/runner.h"

#include "base/memory.h"
#include "base/pack.h"
#include "campaign/campaign_pack.h"
#include "campaign/run.h"

#include <stdlib.h>
#include <sys/stat.h>

static const struct {
    const char *given, *clean; /* NULL if it is refused */
} names[] = {
    {"a/b.map", "a/b.map"}, {"./a//b.map", "a/b.map"},
    {"/etc/a", "etc/a"},    {"a\\b.map", "a/b.map"},
    {"a/../b", "b"},        {"a/b/../", "a"},
    {"..a/b..", "..a/b.."}, {".", ""},
    {"../b", NULL},         {"a/../../b", NULL},
    {"a\\..\\..\\b", NULL},
};

START_TEST(a_name_is_cleaned_and_cannot_climb_out)
{
    char name[PACK_NAME_CAPACITY];

    ck_assert_int_eq(pack_clean_name(names[_i].given, name), names[_i].clean != NULL);
    if (names[_i].clean != NULL)
        ck_assert_str_eq(name, names[_i].clean);
}
END_TEST

static const char *refusal_of(const char *source)
{
    static Error error;

    ck_assert_ptr_null(run_begin(fixture_paths(), source, 0, game_setup(DEFAULT_SKILL, 0), &error));
    return error.text;
}

#ifdef HAVE_LIBARCHIVE

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>

static const char gate[] = "dimhall-map 3\nname = Gate\n# = wall mine\ngrid\n####\n#>E#\n####\n";
static const char red[] = "\"1 1 1 1\", \"a c Red3\", \"a\"";

static struct archive *begin_archive(const char *path)
{
    struct archive *stream = archive_write_new();

    setlocale(LC_CTYPE,
              "C.UTF-8"); /* or else libarchive wants iconv, which utf8_test.c has barred */
    ck_assert_int_eq(archive_write_set_format_filter_by_ext(stream, path), ARCHIVE_OK);
    ck_assert_int_eq(archive_write_open_filename(stream, path), ARCHIVE_OK);
    return stream;
}

/* Without `text` it is of so many zeroes. */
static void add_file(struct archive *stream, const char *name, const char *text, size_t size)
{
    struct archive_entry *entry = archive_entry_new();
    char *zeroes = NEW(char, size);

    archive_entry_set_pathname(entry, name);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    if (text != NULL || archive_format(stream) != ARCHIVE_FORMAT_ZIP)
        archive_entry_set_size(entry, (la_int64_t)size);
    ck_assert_int_eq(archive_write_header(stream, entry), ARCHIVE_OK);
    archive_write_data(stream, text != NULL ? text : zeroes, size);
    archive_entry_free(entry);
    free(zeroes);
}

/* The files are names and texts by turns, and end with NULL. */
static const char *write_archive(const char *path, const char *const files[])
{
    struct archive *stream = begin_archive(path);

    for (; *files != NULL; files += 2)
        add_file(stream, files[0], files[1], strlen(files[1]));
    archive_write_free(stream);
    setlocale(LC_CTYPE, "C");
    return path;
}

static const struct {
    const char *path, *files[9];
} archives[] = {
    {"a.zip", {"1.map", gate, "mine.xpm", red}},
    {"a.tar", {"./1.map", gate, "./MINE.XPM", red}},
    {"a.tar.gz", {"tale/1.map", gate, "tale/mine.xpm", red, "INSTALL.txt", "Unpack it."}},
    {"a.tar.bz2", {"x/y/1.map", gate, "x/y/mine.xpm", red, "../1.map", "no"}},
    {"a.tar.xz", {"1.map", "an older one", "1.map", gate, "mine.xpm", red}},
    {"mac.zip", {"t/1.map", gate, "t/mine.xpm", red, "__MACOSX/t/._1.map", "?", "t/._2.map", "?"}},
    {"dos.zip", {"t\\1.map", gate, "t\\mine.xpm", red}},
    {"names.zip", {"été/1.map", gate, "été/mine.xpm", red}},
};

START_TEST(an_archive_as_people_make_one_plays_as_it_is)
{
    Error error;
    Run *run = run_begin(fixture_paths(), write_archive(archives[_i].path, archives[_i].files), 0,
                         game_setup(DEFAULT_SKILL, 0), &error);

    ck_assert_msg(run != NULL, "%s", error.text);
    ck_assert_str_eq(run->level.name, "Gate");
    ck_assert_int_eq(run->floor_count, 1);
    ck_assert_uint_eq(image_mean_colour(&run->level.art[run->level.tiles[0].wall].image), 0xCD0000);
    run_free(run);
}
END_TEST

START_TEST(a_pack_cannot_reach_the_files_round_it)
{
    fixture_write("mine.xpm", red);
    write_archive("a.zip", (const char *[]){"1.map", "# = wall ../mine\ngrid\n#>.#\n", NULL});
    ASSERT_CONTAINS(refusal_of("a.zip"), "no XPM picture '../mine'");
}
END_TEST

START_TEST(what_cannot_be_played_is_refused_with_its_cause)
{
    write_archive("two.zip", (const char *[]){"a/1.map", gate, "b/1.map", gate, NULL});
    ASSERT_CONTAINS(refusal_of("two.zip"), "name one, such as two.zip/a or two.zip/b");
    write_archive("none.zip", (const char *[]){"a.doc", "x", "b.doc", "x", NULL});
    ASSERT_CONTAINS(refusal_of("none.zip"), "is an archive with no .map");
    ASSERT_CONTAINS(refusal_of(fixture_write("cut.zip", "PK\x03\x04 and no more")),
                    "cut.zip:1:1: cannot be read as a zip file or a tarball");
}
END_TEST

START_TEST(a_pack_is_refused_past_each_limit)
{
    struct archive *stream = begin_archive("many.tar.gz");

    for (int i = 0; i <= PACK_MAX_ENTRIES; i++)
        add_file(stream, path_of("%d", i).text, "", 0);
    archive_write_free(stream);
    ASSERT_CONTAINS(refusal_of("many.tar.gz"), "too many entries: the limit is 4096");

    stream = begin_archive("bomb.zip");
    for (int i = 0; i < 3; i++)
        add_file(stream, path_of("%d.map", i).text, NULL,
                 PACK_MAX_UNPACKED_MIB / 2 * (size_t)BYTES_PER_MIB);
    archive_write_free(stream);
    ASSERT_CONTAINS(refusal_of("bomb.zip"), "too large once it is unpacked");
}
END_TEST

static const char *list_pack(const char *path)
{
    static FilePath list;
    Pack pack;
    Error error;

    list.text[0] = '\0';
    ck_assert(pack_read(&pack, path, &error));
    for (int i = 0; i < pack.count; i++)
        list = path_of("%s%s ", list.text, pack.files[i].name);
    pack_free(&pack);
    return list.text;
}

static const char *pack_fault(const char *source, const char *path)
{
    static Error error;

    return campaign_pack(fixture_paths(), source, path, &(int){0}, &error) ? "" : error.text;
}

START_TEST(a_pack_has_only_the_art_that_is_used_and_a_change_to_it_is_seen)
{
    mkdir("tale", 0700);
    fixture_write("tale/1.map", gate);
    fixture_write("tale/mine.xpm", red);
    fixture_write("tale/unused.xpm", red);
    fixture_write("tale/diary.txt", "Private.");
    ck_assert_str_eq(pack_fault("tale", "tale.zip"), "");
    ck_assert_str_eq(list_pack("tale.zip"), "1.map mine.xpm ");
    ck_assert(!vfs_exists("tale.zip/2.map"));

    fixture_write("tale/2.map", gate);
    ck_assert_str_eq(pack_fault("tale", "tale.zip"), "");
    ck_assert(vfs_exists("tale.zip/2.map"));
    ck_assert_str_eq(pack_fault("tale.zip", "again.zip"), "");
    ck_assert_str_eq(list_pack("again.zip"), "1.map mine.xpm 2.map ");
}
END_TEST

START_TEST(art_from_above_is_packed_with_its_place)
{
    Error error;

    mkdir("maps", 0700);
    mkdir("art", 0700);
    fixture_write("art/mine.xpm", red);
    fixture_write("maps/a.map", "# = wall ../art/mine\ngrid\n#>.#\n");
    ck_assert_str_eq(pack_fault("maps/a.map", "a.zip"), "");
    ck_assert_str_eq(list_pack("a.zip"), "maps/a.map art/mine.xpm ");

    Run *run = run_begin(fixture_paths(), "a.zip", 0, game_setup(DEFAULT_SKILL, 0), &error);
    ck_assert_msg(run != NULL, "%s", error.text);
    run_free(run);
}
END_TEST

START_TEST(packing_replaces_nothing_but_a_zip_file_and_refuses_a_faulty_floor)
{
    fixture_write("mine.xpm", red);
    ASSERT_CONTAINS(pack_fault(fixture_write("a.map", gate), "a.map"), "is not a zip file");
    ck_assert_str_eq(fixture_read("a.map"), gate);
    ASSERT_CONTAINS(pack_fault(fixture_write("b.map", "x = exit\ngrid\n#>.##x\n"), "b.zip"),
                    "cannot be reached");
    ck_assert(!file_exists("b.zip"));
}
END_TEST

#else

START_TEST(a_build_without_libarchive_says_so)
{
    ASSERT_CONTAINS(refusal_of(fixture_write("a.zip", "PK\x03\x04")), "built without libarchive");
}
END_TEST

#endif

TEST_SUITE("pack", cases)
{
    ADD_FOR_EACH(cases, a_name_is_cleaned_and_cannot_climb_out, names);
#ifdef HAVE_LIBARCHIVE
    ADD_FOR_EACH(cases, an_archive_as_people_make_one_plays_as_it_is, archives);
    tcase_add_test(cases, a_pack_cannot_reach_the_files_round_it);
    tcase_add_test(cases, what_cannot_be_played_is_refused_with_its_cause);
    tcase_add_test(cases, a_pack_is_refused_past_each_limit);
    tcase_add_test(cases, a_pack_has_only_the_art_that_is_used_and_a_change_to_it_is_seen);
    tcase_add_test(cases, art_from_above_is_packed_with_its_place);
    tcase_add_test(cases, packing_replaces_nothing_but_a_zip_file_and_refuses_a_faulty_floor);
#else
    tcase_add_test(cases, a_build_without_libarchive_says_so);
#endif
}
