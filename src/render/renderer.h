/* Draws a game in any look, in three steps: cast a view, paint a picture, fit cells. */
#ifndef DIMHALL_RENDER_RENDERER_H
#define DIMHALL_RENDER_RENDERER_H

#include "cells/brightness.h"
#include "cells/colour/palette.h"
#include "cells/grid.h"
#include "game/game.h"
#include "render/paint/painter.h"
#include "render/text/text_sprites.h"

typedef enum { LOOK_AUTO, LOOK_ASCII, LOOK_SHADE, LOOK_COLUMNS, LOOK_TEXTURED } Look;

/* In the order of Look, then NULL. */
extern const char *const look_names[];

/* How to draw. No member is "auto". GLYPHS_SPACE also means that only ASCII may be drawn. */
typedef struct {
    Look look;
    GlyphSet glyphs;
    ColourMode colours;
    int fov;           /* degrees */
    int column_width;  /* cells for each ray */
    int flashes;       /* 0 or 1: a bool would leave padding, and styles are compared as bytes */
    int is_steady;     /* 1 if the weapon neither sways nor bobs, or 0 */
    int holds_horizon; /* 1 if it moves only when the player looks up or down, or 0 */
    int brightening;   /* percent above BRIGHTNESS_NORMAL; negative for darker */
} RenderStyle;

typedef struct {
    const Game *game; /* borrowed */
    const Gaze *gaze; /* borrowed; NULL, as at first, for the gaze at rest */
    RenderStyle style;
    LevelTextures textures;
    Palette palette;
    bool borrows_palette;
    BrightnessCurve brightness;
    View view;
    Picture picture;
    DetailCuts cuts; /* of the view last cast */
    int signed_tick; /* if `view` was cast for a signature and is not drawn yet, the tick plus one
                      */

    /* In a look without a picture, the hands that foreground_draw has put in the frame. */
    HeldSketch held[2];
    int held_count;
} Renderer;

void renderer_init(Renderer *renderer, const Game *game, RenderStyle style);

/* Makes a second renderer, for part of another's window. Call renderer_borrow_style to draw. */
void renderer_init_inset(Renderer *renderer, const Game *game);

/* Takes the style and palette of `lender`, which are good until that changes its own. */
void renderer_borrow_style(Renderer *renderer, const Renderer *lender);

void renderer_free(Renderer *renderer);

/* Changes the style. The palette is remade only if the new style needs another. */
void renderer_set_style(Renderer *renderer, RenderStyle style);

/*
 * True if a look paints the world in the picture. In others the picture holds only the foreground.
 */
bool renderer_look_has_picture(Look look);

/* True if the frame being drawn can afford soft light, and has the colours for it. */
bool renderer_can_glow(const Renderer *renderer);

/* Casts the view with no cuts, and returns its view_signature. */
Hash renderer_view_signature(Renderer *renderer, const Player *player, int cols, int rows);

/* Step 1 of a frame: casts the player's view, for an area of `cols` by `rows` cells. */
void renderer_cast(Renderer *renderer, const Player *player, DetailCuts cuts, int cols, int rows);

/* Step 2 of a frame: paints the view last cast into the picture. */
void renderer_paint(Renderer *renderer);

/* Step 3 of a frame: fills the top rows of a grid as wide as the view and at least as tall. */
void renderer_fit_cells(const Renderer *renderer, Grid *grid);

#endif
