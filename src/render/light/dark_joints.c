#include "render/light/dark_joints.h"

#include <math.h>

/* In tiles. With one's nose to the wall, a joint is still in view. */
static const float course_height = 0.25F;
static const float stone_width = 0.5F;

/* Counts up from the wall's lower end. */
static int course_at(const View *view, const Slice *wall, int y)
{
    return (int)floorf((view_y_of(view, wall->low, wall->height) - (float)y - 0.5F) /
                       (course_height * wall->height));
}

static bool is_upright(const View *view, const Slice *wall, float spacing, float shift)
{
    /* At a steep slant there would be more joint than stone. */
    static const float min_rays = 5;
    const float rays = spacing * wall->width / (float)view->projection.shape.strip_width;
    const float stones = fixed_to_float(wall->hit.along) / spacing + shift;

    return rays >= min_rays && (stones - floorf(stones)) * rays < 1;
}

Joint dark_joints_at(const View *view, const Slice *wall, int y)
{
    const int course = course_at(view, wall, y);
    const int below =
        course_at(view, wall, y + 1 + view->camera.snaps_rows * (view->size.per_cell.down - 1));

    if (below < 0 && !wall->is_cut_below)
        return JOINT_FOOT;
    if (wall->hit.surface == SURFACE_DOOR)
        return is_upright(view, wall, stone_width / 2, 0) ? JOINT_UPRIGHT : JOINT_NONE;
    if (course != below)
        return JOINT_BED;
    return is_upright(view, wall, stone_width, (float)(course & 1) / 2) ? JOINT_UPRIGHT
                                                                        : JOINT_NONE;
}
