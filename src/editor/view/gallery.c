#include "editor/view/gallery.h"

#include "base/string_append.h"
#include "cells/chooser/cell_fit.h"
#include "cells/ui_colour.h"
#include "render/text/sketches.h"

#include <stdio.h>
#include <string.h>

void gallery_init(Gallery *gallery, const char *level_path, const char *stock_directory)
{
    *gallery = (Gallery){.level_path = level_path, .stock = stock_directory};
}

void gallery_free(Gallery *gallery)
{
    level_free(&gallery->store);
}

/* NULL if `subject` is no such kind. */
static const char *art_of_kind(const RuleSet *rules, SymbolMeaning meaning, const char *subject)
{
    const EnemyNames enemies = rules_enemy_names(rules);
    int kind = -1;

    if (meaning == MEANS_ITEM && (kind = text_find_word(subject, item_names())) >= 0)
        return item_info[kind].art_name;
    if (meaning == MEANS_ENEMY && (kind = text_find_word(subject, enemies.names)) >= 0)
        return rules_enemy_info(rules, enemy_kind_at(kind)).art_name;
    if (meaning == MEANS_LAMP && (kind = text_find_word(subject, lamp_names())) >= 0)
        return lamp_info[kind].art_name;
    return NULL;
}

/* For a thing that names no art. */
static void default_art_name(const Document *document, const Thing *thing,
                             char name[THING_WORD_CAPACITY])
{
    static const struct {
        const char *setting, *art;
    } defaults[MEANS_COUNT] = {
        [MEANS_FLOOR] = {"floor", "floor-flags"}, [MEANS_WALL] = {"wall", "stone"},
        [MEANS_SECRET] = {"wall", "stone"},       [MEANS_NOTE] = {"floor", "floor-flags"},
        [MEANS_DOOR] = {.art = "door-oak"},       [MEANS_EXIT] = {.art = "stairs"},
        [MEANS_START] = {.art = "lamplighter"},   [MEANS_GRATE] = {.art = "grate"},
        [MEANS_GATE] = {.art = "gate"},           [MEANS_LEVER] = {.art = "lever"},
        [MEANS_PLATE] = {.art = "floor-plate"},   [MEANS_LIFT] = {.art = "floor-lift"},
        [MEANS_CASK] = {.art = "cask"},           [MEANS_BARRICADE] = {.art = "barricade"},
    };
    const SymbolMeaning meaning = thing_meaning(thing);
    const char *setting = defaults[meaning].setting;
    char lock[THING_WORD_CAPACITY];
    char *given = header_text_setting(&document->map.header, setting != NULL ? setting : "");

    thing_option(thing, "lock", lock);
    if (text_find_word(lock, lock_names) > LOCK_NONE)
        string_append(name, THING_WORD_CAPACITY, "door-%s", lock);
    else if (given[0] != '\0')
        string_append(name, THING_WORD_CAPACITY, "%s", given);
    else if (defaults[meaning].art != NULL)
        string_append(name, THING_WORD_CAPACITY, "%s", defaults[meaning].art);
    free(given);
}

void gallery_art_name(const Document *document, const RuleSet *rules, const Thing *thing,
                      char name[THING_WORD_CAPACITY])
{
    char lit[THING_WORD_CAPACITY];

    thing_subject(thing, name);
    thing_option(thing, "lit", lit);

    const char *art = art_of_kind(rules, thing_meaning(thing), name);
    if (art != NULL)
        snprintf(name, THING_WORD_CAPACITY, "%s%s", art,
                 strcmp(lit, "yes") == 0 || strcmp(art, lamp_info[LAMP_HANGING].art_name) == 0
                     ? "-lit"
                     : "");
    else if (name[0] == '\0')
        default_art_name(document, thing, name);
}

/* -1 if it cannot be read. */
static int find_art(Gallery *gallery, const char *name)
{
    const ArtSource source = {.level = &gallery->store,
                              .level_path = gallery->level_path,
                              .stock_directory = gallery->stock};
    ArtId id = 0;
    Error ignored; /* the list of faults says why */

    return name[0] != '\0' && art_load(&source, name, file_location_start(""), &id, &ignored) ? id
                                                                                              : -1;
}

bool gallery_has_holes(Gallery *gallery, const char *art_name)
{
    const int art = find_art(gallery, art_name);

    return art >= 0 && image_has_holes(&gallery->store.art[art].image);
}

Rgb gallery_colour(Gallery *gallery, const char *art_name)
{
    const int art = find_art(gallery, art_name);

    if (art < 0)
        return UI_COLOUR_FAINT;
    if (gallery->colours[art] == 0)
        gallery->colours[art] = image_mean_colour(&gallery->store.art[art].image);
    return gallery->colours[art];
}

/* The smallest square round what is opaque, so that a small item fills its frame. */
static TileRect find_subject(const Image *image)
{
    const int width = image->width / image_view_count(image);
    TileCoord low = {width - 1, image->height - 1};
    TileCoord high = {0, 0};

    for (int i = 0; i < width * image->height; i++) {
        const TileCoord pixel = {i % width, i / width};

        if (image_at(image, pixel.y * image->width + pixel.x) == 0)
            continue;
        low = (TileCoord){int_min(low.x, pixel.x), int_min(low.y, pixel.y)};
        high = (TileCoord){int_max(high.x, pixel.x), int_max(high.y, pixel.y)};
    }

    const TileRect rect = tile_rect_between(low, high);
    const int side = int_max(rect.width, rect.height);
    return (TileRect){rect.x - (side - rect.width) / 2, rect.y - (side - rect.height) / 2, side,
                      side};
}

static Rgb sample(const Image *image, TileRect subject, TileCoord pixel, PictureSize size)
{
    enum { SAMPLES = 3, BACKGROUND = 0x303030 };
    const TileRect whole = {.width = image->width / image_view_count(image),
                            .height = image->height};
    RgbSum sum = {0};

    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        const TileCoord at = {subject.x + (pixel.x * SAMPLES + i % SAMPLES) * subject.width /
                                              (size.width * SAMPLES),
                              subject.y + (pixel.y * SAMPLES + i / SAMPLES) * subject.height /
                                              (size.height * SAMPLES)};
        const Rgb colour =
            tile_rect_contains(whole, at) ? image_at(image, at.y * image->width + at.x) : 0;

        rgb_sum_add(&sum, colour != 0 ? colour & RGB_WHITE : BACKGROUND, 1);
    }
    return rgb_sum_mean(sum);
}

static void draw_image(const Image *image, const TextWriter *writer, Area area)
{
    const GlyphSet glyphs = writer->ascii ? GLYPHS_SPACE : GLYPHS_HALF;
    const PictureSize size = picture_size_of_cells(area.cols, area.rows, glyphs);
    const TileRect subject = find_subject(image);
    Picture picture = {0};
    Grid grid = {0};

    picture_resize(&picture, size);
    for (int i = 0; i < size.width * size.height; i++)
        picture.pixels[i] =
            sample(image, subject, (TileCoord){i % size.width, i / size.width}, size) | PIXEL_EXACT;
    grid_reset(&grid, area.cols, area.rows);
    cell_fit_picture(&picture, writer->palette, glyphs, &grid);
    text_draw_grid(writer->grid, area, &grid);
    grid_free(&grid);
    picture_free(&picture);
}

static void draw_sketch(const Sketch *sketch, const TextWriter *writer, Area area)
{
    const Drawing *drawing = &sketch->drawings[0];

    for (int i = 1; i < sketch->drawing_count; i++) {
        if (sketch->drawings[i].height <= area.rows && sketch->drawings[i].width <= area.cols)
            drawing = &sketch->drawings[i];
    }
    for (int i = 0; i < drawing->width * drawing->height; i++) {
        const int x = i % drawing->width;
        const int y = i / drawing->width;

        text_draw_glyph(writer, area.col + (area.cols - drawing->width) / 2 + x,
                        area.row + area.rows - drawing->height + y,
                        (wchar_t)drawing_glyph(drawing, x, y, false), TEXT_PLAIN);
    }
}

void gallery_draw(Gallery *gallery, const char *art_name, const TextWriter *writer, Area area)
{
    const int art = find_art(gallery, art_name);
    const bool is_coarse = writer->ascii || palette_is_small(writer->palette);
    const Sketch sketch = is_coarse ? sketches_find(art_name) : (Sketch){0};

    text_draw_fill(writer, area, TEXT_PLAIN);
    if (sketch.drawing_count > 0)
        draw_sketch(&sketch, writer, area);
    else if (art >= 0 && writer->palette->mode != COLOURS_NONE)
        draw_image(&gallery->store.art[art].image, writer, area);
}
