#include "config/auto_style.h"

#include <stdlib.h>

static const struct {
    int colour_count;
    ColourMode fallback; /* for a terminal that has too few colours or pairs */
} color_modes[] = {
    [COLOURS_8] = {.colour_count = 8, .fallback = COLOURS_NONE},
    [COLOURS_16] = {.colour_count = 16, .fallback = COLOURS_8},
    [COLOURS_256] = {.colour_count = PALETTE_SIZE, .fallback = COLOURS_16},
    [COLOURS_CUSTOM] = {.colour_count = PALETTE_SIZE, .fallback = COLOURS_256},
    [COLOURS_TRUECOLOR] = {.colour_count = PALETTE_SIZE, .fallback = COLOURS_256},
};

/* The order in which the key for the next look goes through them. */
static const Look next_looks[] = {
    [LOOK_AUTO] = LOOK_ASCII,       [LOOK_ASCII] = LOOK_SHADE,    [LOOK_SHADE] = LOOK_COLUMNS,
    [LOOK_COLUMNS] = LOOK_TEXTURED, [LOOK_TEXTURED] = LOOK_ASCII,
};

static ColourMode wanted_colors(const Settings *settings)
{
    const ColourMode mode = (ColourMode)settings->values[SETTING_COLORS];
    const char *no_color = getenv("NO_COLOR");
    const bool has_no_color = no_color != NULL && no_color[0] != '\0';

    return mode == COLOURS_AUTO && has_no_color ? COLOURS_NONE : mode;
}

TermOptions auto_style_term_options(const Settings *settings)
{
    const ColourMode colors = wanted_colors(settings);
    const GlyphSet glyphs = (GlyphSet)settings->values[SETTING_GLYPHS];

    return (TermOptions){.min_colours = color_modes[colors].colour_count,
                         .insist_on_utf8 = glyphs != GLYPHS_AUTO && glyphs != GLYPHS_SPACE,
                         .ask_about_palette = colors == COLOURS_AUTO,
                         .ask_about_width = settings->values[SETTING_LOOK] != LOOK_ASCII,
                         .max_kbit = settings->values[SETTING_MAX_RATE],
                         .fps = settings->values[SETTING_FPS]};
}

/* One curses pair for every two colours, in one order only, and some to spare for text. */
static int min_pairs(ColourMode mode)
{
    const int colours = int_min(color_modes[mode].colour_count, PALETTE_CUSTOM_COUNT);

    return colours * (colours + 1) / 2 + 2 * colours;
}

static bool has_colours_for(const Capabilities *capabilities, ColourMode mode)
{
    return capabilities->colours >= color_modes[mode].colour_count &&
           capabilities->pairs >= min_pairs(mode);
}

static ColourMode resolve_colors(const Settings *settings, const Capabilities *capabilities)
{
    ColourMode mode = wanted_colors(settings);

    if (mode == COLOURS_AUTO)
        mode = capabilities->has_custom_palette ? COLOURS_CUSTOM : COLOURS_256;
    while (mode != COLOURS_NONE && !has_colours_for(capabilities, mode))
        mode = color_modes[mode].fallback;
    return mode;
}

static GlyphSet resolve_glyphs(const Settings *settings, const Capabilities *capabilities)
{
    const GlyphSet glyphs = (GlyphSet)settings->values[SETTING_GLYPHS];

    if (!capabilities->utf8 || capabilities->wide_blocks)
        return GLYPHS_SPACE;
    if (glyphs != GLYPHS_AUTO)
        return glyphs;
    if (capabilities->sextants && capabilities->multiplexer == MULTIPLEXER_NONE)
        return GLYPHS_SEXTANT;
    return GLYPHS_HALF;
}

static bool can_show(RenderStyle style, Look look)
{
    if (look == LOOK_SHADE)
        return style.glyphs != GLYPHS_SPACE || style.colours != COLOURS_NONE;
    return look == LOOK_ASCII || style.colours != COLOURS_NONE;
}

static Look best_look(RenderStyle style, const Capabilities *capabilities)
{
    if (color_modes[style.colours].colour_count >= PALETTE_SIZE)
        return capabilities->utf8 ? LOOK_TEXTURED : LOOK_COLUMNS;
    if (style.colours != COLOURS_NONE)
        return LOOK_COLUMNS;
    return can_show(style, LOOK_SHADE) ? LOOK_SHADE : LOOK_ASCII;
}

RenderStyle auto_style_resolve(const Settings *settings, const Capabilities *capabilities)
{
    RenderStyle style = {.look = (Look)settings->values[SETTING_LOOK],
                         .glyphs = resolve_glyphs(settings, capabilities),
                         .colours = resolve_colors(settings, capabilities),
                         .fov = settings->values[SETTING_FOV],
                         .column_width = settings->values[SETTING_COLUMN_WIDTH],
                         .flashes = settings->values[SETTING_FLASHES]};

    if (style.look == LOOK_AUTO || !can_show(style, style.look))
        style.look = best_look(style, capabilities);
    return style;
}

Look auto_style_next_look(RenderStyle style)
{
    Look look = style.look;

    do
        look = next_looks[look];
    while (!can_show(style, look));
    return look;
}

CellEncoding auto_style_encoding(const Settings *settings, const Capabilities *capabilities,
                                 RenderStyle style)
{
    (void)settings;
    return (CellEncoding){.ordered_pairs = capabilities->pairs < 2 * min_pairs(style.colours)};
}
