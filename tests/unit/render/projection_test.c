/* Tests of the table of rays. */
#include "support/fixture.h"
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include "render/projection.h"

START_TEST(the_rays_are_rebuilt_only_for_a_new_shape)
{
    Projection projection = {0};

    ck_assert(projection_update(&projection,
                                (ProjectionShape){.width = 80, .strip_width = 1, .fov = 66}));
    ck_assert(!projection_update(&projection,
                                 (ProjectionShape){.width = 80, .strip_width = 1, .fov = 66}));
    ck_assert(projection_update(&projection,
                                (ProjectionShape){.width = 80, .strip_width = 1, .fov = 70}));
    ck_assert(projection_update(&projection,
                                (ProjectionShape){.width = 80, .strip_width = 3, .fov = 70}));
    ck_assert_int_eq(projection.ray_count, 27);
    projection_free(&projection);
}
END_TEST

TEST_SUITE("projection", cases)
{
    tcase_add_test(cases, the_rays_are_rebuilt_only_for_a_new_shape);
}
