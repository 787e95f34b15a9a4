/* Seeded random numbers. */
#include "support/runner.h"

#include "base/rng.h"

START_TEST(random_numbers_are_splitmix64)
{
    Rng rng = {0};

    ck_assert_uint_eq(rng_next(&rng), 0xE220A839);
    ck_assert_uint_eq(rng_next(&rng), 0x6E789E6A);
}
END_TEST

TEST_SUITE("rng", cases)
{
    tcase_add_test(cases, random_numbers_are_splitmix64);
}
