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
                         .ask_about_palette = colors == COLOURS_AUTO || colors == COLOURS_CUSTOM,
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

static bool has_colours_for(const Capabilities *capabilities, ColourMode mode, bool is_direct)
{
    const int wanted = color_modes[mode].colour_count;

    /*
     * A known terminal has more colours than TERM=xterm or TERM=screen claims. An entry with no
     * colours at all, such as vt100, is taken to be the player's choice.
     */
    if (is_direct)
        return capabilities->colours >= wanted ||
               (capabilities->has_256_colours && capabilities->colours > 0);
    return mode != COLOURS_TRUECOLOR && capabilities->colours >= wanted &&
           capabilities->pairs >= min_pairs(mode);
}

/* Our palette is cheapest, except in tmux, which spells each of its colours out again. */
static ColourMode best_colors(const Capabilities *capabilities, bool is_direct)
{
    const bool has_truecolour = capabilities->truecolour && is_direct;

    if (has_truecolour && capabilities->multiplexer != MULTIPLEXER_NONE)
        return COLOURS_TRUECOLOR;
    if (capabilities->has_custom_palette)
        return COLOURS_CUSTOM;
    return has_truecolour ? COLOURS_TRUECOLOR : COLOURS_256;
}

static ColourMode resolve_colors(const Settings *settings, const Capabilities *capabilities,
                                 bool is_direct)
{
    ColourMode mode = wanted_colors(settings);

    if (mode == COLOURS_AUTO)
        mode = best_colors(capabilities, is_direct);
    while (mode != COLOURS_NONE && !has_colours_for(capabilities, mode, is_direct))
        mode = color_modes[mode].fallback;
    return mode;
}

/* ncurses and the multiplexers drop a character whose width the C library does not know. */
static bool can_send_sextants(const Capabilities *capabilities, bool is_direct)
{
    enum { FIRST_SEXTANT = 0x1FB00 };

    return (is_direct && capabilities->multiplexer == MULTIPLEXER_NONE) ||
           wcwidth(FIRST_SEXTANT) == 1;
}

static GlyphSet resolve_glyphs(const Settings *settings, const Capabilities *capabilities,
                               bool is_direct)
{
    const GlyphSet glyphs = (GlyphSet)settings->values[SETTING_GLYPHS];

    if (!capabilities->utf8 || capabilities->wide_blocks)
        return GLYPHS_SPACE;
    if (glyphs == GLYPHS_OCTANT && !is_direct)
        return GLYPHS_SEXTANT;
    if (glyphs != GLYPHS_AUTO)
        return glyphs;
    if (capabilities->octants && is_direct)
        return GLYPHS_OCTANT;
    return capabilities->sextants && can_send_sextants(capabilities, is_direct) ? GLYPHS_SEXTANT
                                                                                : GLYPHS_HALF;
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

static RenderStyle resolve_for(const Settings *settings, const Capabilities *capabilities,
                               bool is_direct)
{
    RenderStyle style = {.look = (Look)settings->values[SETTING_LOOK],
                         .glyphs = resolve_glyphs(settings, capabilities, is_direct),
                         .colours = resolve_colors(settings, capabilities, is_direct),
                         .fov = settings->values[SETTING_FOV],
                         .column_width = settings->values[SETTING_COLUMN_WIDTH],
                         .flashes = settings->values[SETTING_FLASHES],
                         .is_steady = !settings->values[SETTING_SWAY],
                         .holds_horizon = !settings->values[SETTING_TILT],
                         .brightening = settings->values[SETTING_BRIGHTNESS] - BRIGHTNESS_NORMAL};

    if (style.look == LOOK_AUTO || !can_show(style, style.look))
        style.look = best_look(style, capabilities);
    return style;
}

static bool uses_direct(const Settings *settings, const Capabilities *capabilities)
{
    const BackEnd back_end = (BackEnd)settings->values[SETTING_SCREEN];
    const RenderStyle style = resolve_for(settings, capabilities, true);
    const bool is_beyond_curses = settings->values[SETTING_COLORS] == COLOURS_TRUECOLOR ||
                                  settings->values[SETTING_GLYPHS] == GLYPHS_OCTANT;
    const bool is_full_textured =
        style.look == LOOK_TEXTURED && color_modes[style.colours].colour_count >= PALETTE_SIZE;

    if (back_end != BACK_END_AUTO)
        return back_end == BACK_END_DIRECT;
    return is_beyond_curses || (is_full_textured && capabilities->has_answered);
}

RenderStyle auto_style_resolve(const Settings *settings, const Capabilities *capabilities)
{
    return resolve_for(settings, capabilities, uses_direct(settings, capabilities));
}

Look auto_style_next_look(RenderStyle style)
{
    Look look = style.look;

    do
        look = look == LOOK_TEXTURED ? LOOK_ASCII : (Look)(look + 1);
    while (!can_show(style, look));
    return look;
}

CellEncoding auto_style_encoding(const Settings *settings, const Capabilities *capabilities,
                                 RenderStyle style)
{
    const bool is_direct = uses_direct(settings, capabilities);

    return (CellEncoding){
        .is_direct = is_direct,
        .has_rep =
            is_direct && capabilities->has_rep && capabilities->multiplexer == MULTIPLEXER_NONE,
        .has_erase = is_direct && capabilities->erases_in_colour,
        .has_slides = is_direct && capabilities->slides_rows && capabilities->fills_width,
        .ordered_pairs = !is_direct && capabilities->pairs < 2 * min_pairs(style.colours),
        .has_own_blocks = capabilities->sextants,
        .is_relayed = capabilities->multiplexer != MULTIPLEXER_NONE,
    };
}
