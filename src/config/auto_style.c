#include "config/auto_style.h"

#include <stdlib.h>

static const int colour_counts[] = {
    [COLORS_8] = 8, [COLORS_16] = 16, [COLORS_256] = PALETTE_SIZE, [COLORS_CUSTOM] = PALETTE_SIZE};

static ColorMode wanted_colors(const Settings *settings)
{
    const ColorMode mode = (ColorMode)settings->values[SETTING_COLORS];
    const char *no_color = getenv("NO_COLOR");

    return mode == COLORS_AUTO && no_color != NULL && no_color[0] != '\0' ? COLORS_NONE : mode;
}

TermOptions style_term_options(const Settings *settings)
{
    const ColorMode colors = wanted_colors(settings);

    return (TermOptions){.min_colours = colour_counts[colors],
                         .insist_on_utf8 = settings->values[SETTING_GLYPHS] > GLYPHS_SPACE,
                         .ask_about_palette = colors == COLORS_AUTO,
                         .ask_about_width = settings->values[SETTING_LOOK] != LOOK_ASCII,
                         .max_kbit = settings->values[SETTING_MAX_RATE],
                         .fps = settings->values[SETTING_FPS]};
}

/* Each two colours in one order, and some to spare for text. */
static int min_pairs(ColorMode mode)
{
    const int colours = int_min(colour_counts[mode], PALETTE_FREE);

    return colours * (colours + 1) / 2 + 2 * colours;
}

static ColorMode resolve_colors(const Settings *settings, const Capabilities *capabilities)
{
    ColorMode mode = wanted_colors(settings);

    if (mode == COLORS_AUTO)
        mode = capabilities->recolours ? COLORS_CUSTOM : COLORS_256;
    while (mode > COLORS_NONE &&
           (capabilities->colours < colour_counts[mode] || capabilities->pairs < min_pairs(mode)))
        mode--;
    return mode;
}

static GlyphSet resolve_glyphs(const Settings *settings, const Capabilities *capabilities)
{
    const GlyphSet glyphs = (GlyphSet)settings->values[SETTING_GLYPHS];

    if (!capabilities->utf8 || capabilities->wide_blocks)
        return GLYPHS_SPACE;
    if (glyphs != GLYPHS_AUTO)
        return glyphs;
    return capabilities->sextants && capabilities->multiplexer == MULTIPLEXER_NONE ? GLYPHS_SEXTANT
                                                                                   : GLYPHS_HALF;
}

static bool can_show(Style style, Look look)
{
    if (look == LOOK_SHADE)
        return style.glyphs != GLYPHS_SPACE || style.colors != COLORS_NONE;
    return look == LOOK_ASCII || style.colors != COLORS_NONE;
}

static Look best_look(Style style, const Capabilities *capabilities)
{
    if (style.colors >= COLORS_256)
        return capabilities->utf8 ? LOOK_TEXTURED : LOOK_COLUMNS;
    if (style.colors != COLORS_NONE)
        return LOOK_COLUMNS;
    return can_show(style, LOOK_SHADE) ? LOOK_SHADE : LOOK_ASCII;
}

Style style_resolve(const Settings *settings, const Capabilities *capabilities)
{
    Style style = {.look = (Look)settings->values[SETTING_LOOK],
                   .glyphs = resolve_glyphs(settings, capabilities),
                   .colors = resolve_colors(settings, capabilities),
                   .fov = settings->values[SETTING_FOV],
                   .column_width = settings->values[SETTING_COLUMN_WIDTH],
                   .flashes = settings->values[SETTING_FLASHES]};

    if (style.look == LOOK_AUTO || !can_show(style, style.look))
        style.look = best_look(style, capabilities);
    return style;
}

Look style_next_look(Style style)
{
    Look look = style.look;

    do
        look = look == LOOK_TEXTURED ? LOOK_ASCII : look + 1;
    while (!can_show(style, look));
    return look;
}

bool style_needs_ordered_pairs(Style style, const Capabilities *capabilities)
{
    return capabilities->pairs < 2 * min_pairs(style.colors);
}
