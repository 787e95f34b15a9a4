/* Draws a game in any look: game, columns, picture, cells. */
#ifndef DIMHALL_RENDER_RENDERER_H
#define DIMHALL_RENDER_RENDERER_H

#include "game/game.h"
#include "render/palette.h"
#include "render/view_paint.h"

typedef enum { LOOK_AUTO, LOOK_ASCII, LOOK_SHADE, LOOK_COLUMNS, LOOK_TEXTURED } Look;

/* In the order of Look, then NULL. */
extern const char *const look_names[];

/* Nothing here is "auto". GLYPHS_SPACE also means that nothing past ASCII may be drawn. */
typedef struct {
    Look look;
    GlyphSet glyphs;
    ColorMode colors;
    int fov;
    int column_width;
    int flashes; /* 0 or 1: a bool would leave padding, and styles are compared as bytes */
} Style;

typedef struct {
    const Game *game; /* borrowed */
    Style style;
    LevelTextures textures;
    Palette palette;
    View view;
    Picture picture;
    DetailCuts cuts; /* of the view last cast */
} Renderer;

void renderer_init(Renderer *renderer, const Game *game, Style style);
void renderer_free(Renderer *renderer);

/* Makes a new palette only if it has to. */
void renderer_set_style(Renderer *renderer, Style style);

/* True if the world goes through the picture. In other looks that holds only what lies over it. */
bool look_has_picture(Look look);

/* True if the frame being drawn can afford soft light, and has the colours for it. */
bool renderer_can_glow(const Renderer *renderer);

/* Casts the view in full, and returns its signature. */
Hash renderer_view_signature(Renderer *renderer, const Player *player, int cols, int rows);

/* The three steps of a frame, in order. The grid is `cols` wide and at least `rows` tall. */
void renderer_cast(Renderer *renderer, const Player *player, DetailCuts cuts, int cols, int rows);
void renderer_paint(Renderer *renderer);
void renderer_fit(const Renderer *renderer, Grid *grid);

#endif
