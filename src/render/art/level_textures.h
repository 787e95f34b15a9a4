/* All that is prepared once per level for drawing it: textures, light and flat colours. */
#ifndef DIMHALL_RENDER_ART_LEVEL_TEXTURES_H
#define DIMHALL_RENDER_ART_LEVEL_TEXTURES_H

#include "render/light/lightmap.h"
#include "render/text/ornament.h"
#include "render/text/sketches.h"

/* What is prepared from one Art. */
typedef struct {
    Texture views[IMAGE_VIEWS];  /* each without texels until it is needed */
    int idle_trims[IMAGE_VIEWS]; /* calls of level_textures_trim since it was asked for */
    bool is_surface;             /* a wall, door, floor or ceiling, whose texture is always ready */
    Rgb flat;                    /* the colour of a surface that is drawn without its texture */
    Ornament ornament;           /* of a surface */
    Sketch *sketch;              /* NULL until it is needed; owned */
} ArtTextures;

/* Sketches that stand in for others. */
typedef enum {
    STOCK_SKETCH_STATUE,
    STOCK_SKETCH_PROP,
    STOCK_SKETCH_ITEM,
    STOCK_SKETCH_COUNT
} StockSketch;

typedef struct {
    const Level *level;  /* borrowed */
    ArtTextures *by_art; /* indexed by ArtId; owned */
    int art_count;
    bool has_special_ground;
    Lightmap lightmap;
    Sketch stock_sketches[STOCK_SKETCH_COUNT];
} LevelTextures;

void level_textures_init(LevelTextures *textures, const Level *level);

/* Does not read the level, which may already be gone. */
void level_textures_free(LevelTextures *textures);

/* The texture of art that the level uses as a wall, door, floor or ceiling. */
static inline const Texture *level_textures_surface(const LevelTextures *textures, ArtId art)
{
    return &textures->by_art[art].views[0];
}

/*
 * The texture of one view of any art, made if need be. It is valid until the second
 * level_textures_trim from now.
 */
const Texture *level_textures_sprite(const LevelTextures *textures, ArtId art, int view);

/* The sketch for any art, found if need be. It may have no drawings. */
const Sketch *level_textures_sketch(const LevelTextures *textures, ArtId art);

/*
 * Frees the sprite texture that has lain unused longest, if there are many such. Call it before
 * each frame: all of a level's sprites at once would take more memory than the rest.
 */
void level_textures_trim(const LevelTextures *textures);

#endif
