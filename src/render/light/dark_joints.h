/* The joints of a dark wall within arm's reach, by which a player sees that they are moving. */
#ifndef DIMHALL_RENDER_LIGHT_DARK_JOINTS_H
#define DIMHALL_RENDER_LIGHT_DARK_JOINTS_H

#include "render/view.h"

typedef enum { JOINT_NONE, JOINT_BED, JOINT_UPRIGHT, JOINT_FOOT, JOINT_COUNT } Joint;

/* False for a wall that is so far that it stays flat, and so costs next to no bytes. */
static inline bool dark_joints_show(const Slice *wall)
{
    return wall->hit.length < FIXED_RATIO(9, 4) && !slice_is_stair(wall);
}

/* The joint in a row of pixels of a wall whose joints show. A door has planks for stones. */
Joint dark_joints_at(const View *view, const Slice *wall, int y);

#endif
