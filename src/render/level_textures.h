/* All that is prepared once per level for drawing it: textures, light and flat colours. */
#ifndef DIMHALL_RENDER_LEVEL_TEXTURES_H
#define DIMHALL_RENDER_LEVEL_TEXTURES_H

#include "render/lightmap.h"
#include "render/texture.h"

typedef struct {
    Texture views[IMAGE_VIEWS]; /* each without texels until it is needed */
    bool wanted[IMAGE_VIEWS];   /* since the last trim */
    bool is_surface;            /* a wall, door, floor or ceiling, whose texture is always ready */
    Rgb flat;                   /* stands for a surface where there are no textures */
} Skin;

typedef struct {
    const Level *level; /* borrowed */
    Skin *skins;        /* by ArtId */
    int skin_count;
    Lightmap lightmap;
} Scenery;

void scenery_init(Scenery *scenery, const Level *level);

/* Does not read the level, which may already be gone. */
void scenery_free(Scenery *scenery);

/* Of a surface. */
static inline const Texture *scenery_texture(const Scenery *scenery, ArtId art)
{
    return &scenery->skins[art].views[0];
}

/* One view of any art, made if need be. It lasts until the second scenery_trim from now. */
const Texture *scenery_sprite(const Scenery *scenery, ArtId art, int view);

/* Call it before each frame. All of a level's sprites at once would take more than the rest. */
void scenery_trim(const Scenery *scenery);

#endif
