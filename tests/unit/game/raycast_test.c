/* The grid caster, against exact geometry and on doors and secret walls. */
#include "support/fixture.h"
#include "support/runner.h"

#include "game/world/doors.h"
#include "game/world/raycast.h"

#include <math.h>

enum { SIDE = 14, MAPS = 40, RAYS = 60 };

typedef struct {
    double x, y;
} Exact;

typedef struct {
    double length, along;
    TileCoord coord;
    Compass face;
} Reference;

static Exact exact(Vec vector)
{
    return (Exact){(double)vector.x / FIXED_ONE, (double)vector.y / FIXED_ONE};
}

/* Each face as a segment, from its left end to its right as seen from in front. */
static void intersect_face(Ray ray, TileCoord coord, Compass face, Reference *nearest)
{
    static const Exact ends[COMPASS_COUNT][2] = {
        [EAST] = {{1, 1}, {1, 0}},
        [SOUTH] = {{0, 1}, {1, 1}},
        [WEST] = {{0, 0}, {0, 1}},
        [NORTH] = {{1, 0}, {0, 0}},
    };
    const Exact origin = exact(ray.origin);
    const Exact way = exact(ray.direction);
    const Exact gap = {coord.x + ends[face][0].x - origin.x, coord.y + ends[face][0].y - origin.y};
    const Exact edge = {ends[face][1].x - ends[face][0].x, ends[face][1].y - ends[face][0].y};
    const double cross = way.x * edge.y - way.y * edge.x;

    if (cross <= 0)
        return;

    const double length = (gap.x * edge.y - gap.y * edge.x) / cross;
    const double along = (gap.x * way.y - gap.y * way.x) / cross;
    if (length >= 0 && along >= 0 && along <= 1 && length < nearest->length)
        *nearest = (Reference){.length = length, .along = along, .coord = coord, .face = face};
}

static Reference intersect_everything(const Level *level, Ray ray)
{
    Reference nearest = {.length = INFINITY};

    for (int y = -1; y <= level->height; y++) {
        for (int x = -1; x <= level->width; x++) {
            for (int face = 0; face < COMPASS_COUNT && level_is_wall(level, (TileCoord){x, y});
                 face++)
                intersect_face(ray, (TileCoord){x, y}, (Compass)face, &nearest);
        }
    }
    return nearest;
}

static Vec somewhere_in(TileCoord coord, Rng *rng)
{
    return (Vec){coord.x * FIXED_ONE + 1 + rng_below(rng, FIXED_ONE - 1),
                 coord.y * FIXED_ONE + 1 + rng_below(rng, FIXED_ONE - 1)};
}

START_TEST(rays_agree_with_segment_intersection)
{
    Rng rng = {.state = 2};

    for (int map = 0; map < MAPS; map++) {
        TestGame test_game;

        test_game_at_random(&test_game, SIDE, &rng);
        for (int i = 0; i < RAYS; i++) {
            const Angle angle = i < COMPASS_COUNT ? compass_angle((Compass)i) : rng_next(&rng);
            const Ray ray = {.origin = somewhere_in(test_game.level.start, &rng),
                             .direction = vec_from_angle(angle)};
            const Reference expected = intersect_everything(&test_game.level, ray);
            const Hit hit = raycast(&test_game.game.world, ray);

            ck_assert_double_eq_tol((double)hit.length / FIXED_ONE, expected.length, 1e-4);
            ck_assert_double_eq_tol((double)hit.along / FIXED_ONE, expected.along, 1e-4);
            ck_assert(coord_equal(hit.coord, expected.coord) && hit.face == expected.face);
        }
        test_game_free(&test_game);
    }
}
END_TEST

/* A ray through a corner may count as passing on either side of it, but as nothing else. */
START_TEST(rays_through_corners_match_a_ray_just_beside_them)
{
    Rng rng = {.state = 3};

    for (int map = 0; map < MAPS * COMPASS_COUNT; map++) {
        const Vec way = {map & 1 ? FIXED_ONE : -FIXED_ONE, map & 2 ? FIXED_ONE : -FIXED_ONE};
        TestGame test_game;

        test_game_at_random(&test_game, SIDE, &rng);

        const Vec from = coord_centre(test_game.level.start);
        const Hit hit = raycast(&test_game.game.world, (Ray){.origin = from, .direction = way});
        const Reference one = intersect_everything(
            &test_game.level, (Ray){.origin = {from.x + 1, from.y}, .direction = way});
        const Reference other = intersect_everything(
            &test_game.level, (Ray){.origin = {from.x - 1, from.y}, .direction = way});
        const double length = (double)hit.length / FIXED_ONE;
        ck_assert(fabs(length - one.length) < 1e-4 || fabs(length - other.length) < 1e-4);
        ck_assert(level_is_wall(&test_game.level, hit.coord) && hit.along >= 0 &&
                  hit.along < FIXED_ONE);
        test_game_free(&test_game);
    }
}
END_TEST

START_TEST(no_ray_slips_between_walls_that_meet_at_a_corner)
{
    TestGame test_game;

    test_game_from_text(&test_game, "S#..\n#...\n....\n");
    ck_assert_int_eq(
        raycast(&test_game.game.world, (Ray){.origin = vec_of(0.5, 0.5), .direction = vec_of(1, 1)})
            .length,
        FIXED_HALF);
    ck_assert(!raycast_is_clear(&test_game.game.world, vec_of(0.5, 0.5), vec_of(1.5, 1.5)));
    ck_assert(raycast_is_clear(&test_game.game.world, vec_of(1.5, 1.5), vec_of(3.5, 2.5)));
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_door_stands_mid_tile_in_a_frame_and_slides)
{
    TestGame test_game;
    const World *world = &test_game.game.world;
    const Ray north_part = {.origin = vec_of(0.5, 1.25), .direction = vec_of(1, 0)};
    const Ray south_part = {.origin = vec_of(0.5, 1.75), .direction = vec_of(1, 0)};

    test_game_from_text(&test_game, "#####\n>.D..\n#####\n");

    const Hit shut = raycast(world, south_part);
    ck_assert(shut.surface == SURFACE_DOOR && shut.length == 2 * FIXED_ONE && shut.face == WEST);
    ck_assert_int_eq(shut.along, FIXED_RATIO(3, 4));

    const Hit frame =
        raycast(world, (Ray){.origin = vec_of(1.75, 1.5), .direction = vec_of(1, -1)});
    ck_assert(frame.surface == SURFACE_FRAME && frame.art == test_game.level.door_frame);

    world->doors[0].gap = FIXED_HALF;
    ck_assert_int_eq(raycast(world, north_part).length, FIXED_RATIO(9, 2));
    ck_assert_int_eq(raycast(world, south_part).along, FIXED_RATIO(1, 4));
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_secret_wall_is_seen_where_it_has_got_to)
{
    TestGame test_game;

    test_game_from_text(&test_game, "? = secret\ngrid\n>?...\n.....\n");
    doors_push_secret(&test_game.game, (TileCoord){1, 0}, EAST);
    test_game.game.world.sliding.progress = FIXED_RATIO(1, 4);

    const World *world = &test_game.game.world;
    ck_assert_int_eq(
        raycast(world, (Ray){.origin = vec_of(0.5, 0.5), .direction = vec_of(1, 0)}).length,
        FIXED_RATIO(3, 4));

    const Hit side =
        raycast(world, (Ray){.origin = vec_of(2.125, 1.5), .direction = vec_of(0, -1)});
    ck_assert(side.face == SOUTH && side.length == FIXED_HALF && side.along == FIXED_RATIO(7, 8));
    ck_assert_int_eq(
        raycast(world, (Ray){.origin = vec_of(1.125, 1.5), .direction = vec_of(0, -1)}).length,
        FIXED_RATIO(3, 2));
    test_game_free(&test_game);
}
END_TEST

TEST_SUITE("raycast", cases)
{
    tcase_add_test(cases, rays_agree_with_segment_intersection);
    tcase_add_test(cases, rays_through_corners_match_a_ray_just_beside_them);
    tcase_add_test(cases, no_ray_slips_between_walls_that_meet_at_a_corner);
    tcase_add_test(cases, a_door_stands_mid_tile_in_a_frame_and_slides);
    tcase_add_test(cases, a_secret_wall_is_seen_where_it_has_got_to);
}
