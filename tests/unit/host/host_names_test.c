/* Whose each name is on a host. */
#include "support/fixture.h"
#include "support/runner.h"

#include "host/host_names.h"

#include <stdio.h>

static NameClaim claim(const char *key, const char *text)
{
    const PlayerName name = player_name_from(text);
    Error error;

    return host_names_claim(fixture_paths(), key, &name, &error);
}

START_TEST(a_name_stays_with_the_key_that_took_it_first)
{
    ck_assert_int_eq(claim("", "Ada"), NAME_GRANTED);
    ck_assert_int_eq(claim("a", "Ada"), NAME_GRANTED);
    ck_assert_int_eq(claim("a", "Other"), NAME_GRANTED);
    ck_assert_int_eq(claim("b", "ADA"), NAME_REFUSED);
    ck_assert_int_eq(claim("", "Ada"), NAME_REFUSED);
    ck_assert_int_eq(claim("a", "ada"), NAME_GRANTED);
    ck_assert_int_eq(claim("b", "Guest"), NAME_REFUSED);
}
END_TEST

START_TEST(a_key_cannot_hoard_names)
{
    char name[PLAYER_NAME_CAPACITY];

    for (int i = 0; i <= MAX_NAMES_PER_KEY; i++) {
        snprintf(name, sizeof name, "name %d", i);
        ck_assert_int_eq(claim("a", name), i < MAX_NAMES_PER_KEY ? NAME_GRANTED : NAME_REFUSED);
    }
    ck_assert_int_eq(claim("a", "name 0"), NAME_GRANTED);
}
END_TEST

START_TEST(a_name_that_the_host_replaces_is_barred_to_all)
{
    const PlayerName rude = {"Rude"};
    PlayerName latest;
    Error error;

    claim("a", "Rude");
    claim("b", "Bob");
    ck_assert(!host_names_replace(fixture_paths(), "a", &rude, &(PlayerName){"bob"}, &error));
    ck_assert(host_names_replace(fixture_paths(), "a", &rude, &(PlayerName){"Kind"}, &error));
    ck_assert(claim("a", "Rude") == NAME_REFUSED && claim("b", "Rude") == NAME_REFUSED);
    ck_assert(host_names_find_latest(fixture_paths(), "a", &latest));
    ck_assert_str_eq(latest.text, "Kind");
}
END_TEST

static const struct {
    const char *taken, *wanted;
    bool is_granted;
} pairs[] = {
    {"Ada", "Аda", false},   {"Ada", "ΑDΑ", false},       {"Ada", "Ａda", false},
    {"Ada", "𝖠da", false},   {"Ada", "A\u200Bda", false}, {"Ada", "Ada\u2800", false},
    {"Paul", "PauI", false}, {"Coco", "Сосо", false},     {"José", "Jose\u0301", false},
    {"Жук", "жук", false},   {"Ada", "Adam", true},       {"Ada", "Ида", true},
    {"灯", "火", true},
};

START_TEST(a_name_that_looks_like_anothers_is_refused_but_to_its_owner)
{
    const PlayerName taken = player_name_from(pairs[_i].taken);
    const PlayerName wanted = player_name_from(pairs[_i].wanted);
    const NameClaim expected = pairs[_i].is_granted ? NAME_GRANTED : NAME_REFUSED;
    Error error;

    ck_assert_int_eq(host_names_claim(fixture_paths(), "first", &taken, &error), NAME_GRANTED);
    ck_assert_int_eq(host_names_claim(fixture_paths(), "", &wanted, &error), expected);
    ck_assert_int_eq(host_names_claim(fixture_paths(), "second", &wanted, &error), expected);
    ck_assert(pairs[_i].is_granted ||
              host_names_claim(fixture_paths(), "first", &wanted, &error) == NAME_GRANTED);
}
END_TEST

TEST_SUITE("host_names", cases)
{
    tcase_add_test(cases, a_name_stays_with_the_key_that_took_it_first);
    tcase_add_test(cases, a_key_cannot_hoard_names);
    tcase_add_test(cases, a_name_that_the_host_replaces_is_barred_to_all);
    ADD_FOR_EACH(cases, a_name_that_looks_like_anothers_is_refused_but_to_its_owner, pairs);
}
