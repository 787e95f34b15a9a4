/* Turns a view into a picture: textured, as flat colour columns, or anything between. */
#ifndef DIMHALL_RENDER_VIEW_PAINT_H
#define DIMHALL_RENDER_VIEW_PAINT_H

#include "render/lighting.h"
#include "render/view.h"

/* Doors and things must be recognised from afar, and are too few to make the picture sparkle. */
#define PAINT_OUTLINE_DETAIL 1.7F

/* What to leave out of a picture to make it cheaper to send. All zero leaves out nothing. */
typedef struct {
    Mip coarser;       /* halvings of the walls' textures */
    int floor_coarser; /* and of the floors' */
    bool plain_floors; /* graded, without texture or lamplight */
    bool flat_walls;
    int shades; /* if not 0, flat surfaces have so many steps of distance, and sprites three tones
                 */
    bool silhouettes;  /* props have one colour, and walls have four and end on whole cells */
    int sprite_blocks; /* if not 0, the most blocks across a sprite */
    int column_width;  /* if not 0, the least there may be */
} DetailCuts;

typedef struct {
    const View *view;
    const LevelTextures *textures;
    Lighting lighting;
    DetailCuts cuts;
    bool flashes; /* a wound tints an enemy */
} Painter;

/* Fills every pixel. The picture has the view's frame. */
void paint_view(const Painter *painter, Picture *picture);

/* The colour of a surface without texture or lamplight, at a distance. */
Rgb paint_plain(const Painter *painter, Rgb colour, float distance);

/* Where walls are flat, doors and sprites get the same plain light. */
Rgb paint_light(const Painter *painter, float distance, Vec point);

/* The colour that stands for a kind of wall, at full brightness. */
Rgb paint_hue(const Painter *painter, ArtId art);

#endif
