/* Integer geometry. */
#include "support/runner.h"

#include "base/fixed_point.h"
#include "base/rng.h"

#include <math.h>

START_TEST(unit_vectors_match_the_library)
{
    Rng rng = {1};

    for (int i = 0; i < 2000; i++) {
        const Angle angle = rng_next(&rng);
        const Vec vector = vec_from_angle(angle);

        ck_assert_double_eq_tol(vector.x, cos(angle * M_PI / ANGLE_HALF) * FIXED_ONE, 0.6);
        ck_assert_double_eq_tol(vector.y, sin(angle * M_PI / ANGLE_HALF) * FIXED_ONE, 0.6);
    }
}
END_TEST

START_TEST(unit_vectors_are_exact_on_the_axes)
{
    for (int way = 0; way < COMPASS_COUNT; way++) {
        const Vec vector = vec_from_angle(compass_angle((Compass)way));
        const TileCoord step = coord_step((TileCoord){0, 0}, (Compass)way);

        ck_assert(vector.x == step.x * FIXED_ONE && vector.y == step.y * FIXED_ONE);
    }
    ck_assert_int_eq(compass_nearest(ANGLE_DEGREES(-44)), EAST);
    ck_assert_int_eq(compass_nearest(ANGLE_DEGREES(46)), SOUTH);
}
END_TEST

TEST_SUITE("fixed_point", cases)
{
    tcase_add_test(cases, unit_vectors_match_the_library);
    tcase_add_test(cases, unit_vectors_are_exact_on_the_axes);
}
