#include "ui/automap.h"

#include "cells/chooser/cell_fit.h"
#include "ui/automap_marks.h"
#include "ui/automap_paint.h"
#include "ui/automap_text.h"

static bool is_painted(const RenderStyle *style)
{
    return renderer_look_has_picture(style->look) && style->colours >= COLOURS_256 &&
           style->glyphs != GLYPHS_SPACE;
}

void automap_draw(const Automap *automap, Renderer *renderer, const TextWriter *writer,
                  const char *keys)
{
    const MapLayout layout = automap_layout(automap);
    const GlyphSet glyphs = automap->style.glyphs;

    if (is_painted(&automap->style)) {
        picture_resize(&renderer->picture,
                       picture_size_of_cells(automap->cols, automap->rows, glyphs));
        automap_paint(automap, &layout, &renderer->picture, &renderer->textures);
        cell_fit_picture(&renderer->picture, &renderer->palette, glyphs, writer->grid);
    } else {
        automap_text_draw(automap, &layout, writer);
    }
    if (!automap->is_overview)
        automap_marks_draw(automap, &layout, writer, keys);
}

Hash automap_signature(const Automap *automap)
{
    const Game *game = automap->game;
    const MapLayout layout = automap_layout(automap);
    const int values[] = {layout.first.x,
                          layout.first.y,
                          layout.tile_cols,
                          automap->cursor.x,
                          automap->cursor.y,
                          automap->follower->next,
                          automap->follower->length,
                          game->world.seen_count,
                          game->world.sliding.tiles_left,
                          (int)automap->player->keys,
                          angle_heading(automap->player->facing)};
    Hash hash = HASH_START;

    for (int i = 0; i < COUNT_OF(values); i++)
        hash = hash_add(hash, values[i]);
    for (int i = 0; i < game->world.level->lamp_spawn_count; i++)
        hash = hash_add(hash, game->lamps[i].is_lit + game->lamps[i].bloom_ticks);
    for (int i = 0; i < game->item_count; i++)
        hash = hash_add(hash, automap_contents_is_item_seen(game, &game->items[i]));
    for (int seat = 0; seat < game->player_count; seat++) {
        const Player *player = &game->players[seat];

        if (player == automap->player || automap_contents_is_teammate(automap, seat))
            hash = hash_add(hash, level_index(game->world.level, coord_of(player->position)));
    }
    return hash;
}
