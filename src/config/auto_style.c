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

    return (TermOptions){.least_colours = colour_counts[colors],
                         .insist_on_utf8 = settings->values[SETTING_GLYPHS] > GLYPHS_SPACE,
                         .ask_about_palette = colors == COLORS_AUTO,
                         .ask_about_width = settings->values[SETTING_LOOK] != LOOK_ASCII,
                         .most_kbit = settings->values[SETTING_MAX_RATE],
                         .fps = settings->values[SETTING_FPS]};
}

/* Each two colours in one order, and some to spare for text. */
static int least_pairs(ColorMode mode)
{
    const int colours = int_min(colour_counts[mode], PALETTE_FREE);

    return colours * (colours + 1) / 2 + 2 * colours;
}

static ColorMode resolve_colors(const Settings *settings, const Traits *traits)
{
    ColorMode mode = wanted_colors(settings);

    if (mode == COLORS_AUTO)
        mode = traits->recolours ? COLORS_CUSTOM : COLORS_256;
    while (mode > COLORS_NONE &&
           (traits->colours < colour_counts[mode] || traits->pairs < least_pairs(mode)))
        mode--;
    return mode;
}

static GlyphSet resolve_glyphs(const Settings *settings, const Traits *traits)
{
    const GlyphSet glyphs = (GlyphSet)settings->values[SETTING_GLYPHS];

    if (!traits->utf8 || traits->wide_blocks)
        return GLYPHS_SPACE;
    if (glyphs != GLYPHS_AUTO)
        return glyphs;
    return traits->sextants && traits->relay == RELAY_NONE ? GLYPHS_SEXTANT : GLYPHS_HALF;
}

static bool can_show(Style style, Look look)
{
    if (look == LOOK_SHADE)
        return style.glyphs != GLYPHS_SPACE || style.colors != COLORS_NONE;
    return look == LOOK_ASCII || style.colors != COLORS_NONE;
}

static Look best_look(Style style, const Traits *traits)
{
    if (style.colors >= COLORS_256)
        return traits->utf8 ? LOOK_TEXTURED : LOOK_COLUMNS;
    if (style.colors != COLORS_NONE)
        return LOOK_COLUMNS;
    return can_show(style, LOOK_SHADE) ? LOOK_SHADE : LOOK_ASCII;
}

Style style_resolve(const Settings *settings, const Traits *traits)
{
    Style style = {.look = (Look)settings->values[SETTING_LOOK],
                   .glyphs = resolve_glyphs(settings, traits),
                   .colors = resolve_colors(settings, traits),
                   .fov = settings->values[SETTING_FOV],
                   .column_width = settings->values[SETTING_COLUMN_WIDTH],
                   .flashes = settings->values[SETTING_FLASHES]};

    if (style.look == LOOK_AUTO || !can_show(style, style.look))
        style.look = best_look(style, traits);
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

bool style_needs_ordered_pairs(Style style, const Traits *traits)
{
    return traits->pairs < 2 * least_pairs(style.colors);
}
