/* All that is prepared once per level for drawing it: textures, light and flat colours. */
#ifndef DIMHALL_RENDER_SCENERY_H
#define DIMHALL_RENDER_SCENERY_H

#include "render/lightmap.h"
#include "render/texture.h"

typedef struct {
    Texture views[IMAGE_VIEWS];
    int view_count;
    Rgb flat; /* stands for the whole picture where there are no textures */
} Skin;

typedef struct {
    const Level *level; /* borrowed */
    Skin *skins;        /* by ArtId */
    Lightmap lightmap;
} Scenery;

void scenery_init(Scenery *scenery, const World *world);
void scenery_free(Scenery *scenery);

static inline const Texture *scenery_texture(const Scenery *scenery, ArtId art)
{
    return &scenery->skins[art].views[0];
}

#endif
