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
} LevelTextures;

void level_textures_init(LevelTextures *textures, const Level *level);

/* Does not read the level, which may already be gone. */
void level_textures_free(LevelTextures *textures);

/* Of a surface. */
static inline const Texture *level_textures_surface(const LevelTextures *textures, ArtId art)
{
    return &textures->skins[art].views[0];
}

/* One view of any art, made if need be. It lasts until the second level_textures_trim from now. */
const Texture *level_textures_sprite(const LevelTextures *textures, ArtId art, int view);

/* Call it before each frame. All of a level's sprites at once would take more than the rest. */
void level_textures_trim(const LevelTextures *textures);

#endif
