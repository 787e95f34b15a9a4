#include "app/display.h"

#include "app/menus.h"
#include "app/style.h"
#include "render/effects.h"
#include "ui/chart.h"

#include <math.h>
#include <stdio.h>

/* Frames a second: approximate to keep the first, and simplify to keep the second. */
enum { FULL_FPS = GAME_TICKS_PER_SECOND, LEAST_FPS = 27 };

/* Longer than the gaps in a held key's repeats, so that refinement never gets in their way. */
static const Micros stillness = MILLISECONDS(150);

static void compose_view(Display *display, Economy economy, const Quill *quill)
{
    const Play *play = display->play;
    const World *world = &play->game->world;
    const Player *player = &play->game->players[0];
    const int rows = play->rows - STATUS_ROWS;
    Renderer *renderer = &display->renderer;
    const bool paints_map = play->shows_map && look_has_picture(play->style.look) &&
                            play->style.colors >= COLORS_256 && play->style.glyphs != GLYPHS_SPACE;

    renderer_cast(renderer, player, economy, play->cols, rows);
    renderer_paint(renderer);
    if (paints_map)
        chart_paint(&renderer->picture, world, &renderer->scenery, player);
    else if (play->style.look == LOOK_TEXTURED)
        effects_draw_lantern(&renderer->picture, &renderer->scenery, player);
    renderer_fit(renderer, quill->grid);

    if (!play->shows_map)
        status_draw_crosshair(quill, rows, player->flare > 0);
    else if (!paints_map)
        chart_write(quill, rows, world, player);
}

static void compose_status(const Play *play, const Quill *quill)
{
    char help[KEY_LIST_CAPACITY];
    char map[KEY_LIST_CAPACITY];
    char quit[KEY_LIST_CAPACITY];
    char hint[4 * KEY_LIST_CAPACITY];

    bindings_describe(&play->settings.bindings, ACTION_HELP, 1, help);
    bindings_describe(&play->settings.bindings, ACTION_MAP, 1, map);
    bindings_describe(&play->settings.bindings, ACTION_QUIT, 1, quit);
    snprintf(hint, sizeof hint, "%s%s keys  %s map  %s quit",
             play->controls.always_run ? "RUN  " : "", help, map, quit);
    status_draw(quill, play->game->world.level, &play->game->players[0],
                look_names[play->style.look], hint);
}

static void compose(void *context, Economy economy, Grid *grid)
{
    Display *display = context;
    const Play *play = display->play;
    const Quill quill = {grid, &display->renderer.palette,
                         play->style.glyphs == GLYPHS_SPACE || play->style.look == LOOK_ASCII};
    Panel panel;

    if (!status_fits(play->cols, play->rows)) {
        status_draw_too_small(&quill);
        return;
    }
    compose_view(display, economy, &quill);
    compose_status(play, &quill);
    if (play->shows_link)
        status_draw_link(&quill, display->figures);
    if (menus_build(play, &panel))
        panel_draw(&panel, &quill);
}

void display_init(Display *display, const Play *play, Term *term)
{
    *display = (Display){.play = play, .term = term, .optimism = 1, .figures_at_rest = true};
    renderer_init(&display->renderer, play->game, play->style);
    ladder_init(&display->ladder, &display->chooser, compose, display);
}

void display_free(Display *display)
{
    ladder_free(&display->ladder);
    chooser_free(&display->chooser);
    renderer_free(&display->renderer);
}

void display_reset(Display *display)
{
    const Play *play = display->play;
    const Style style = play->style;

    renderer_set_style(&display->renderer, style);
    if (style.colors == COLORS_CUSTOM)
        term_set_palette(display->term, display->renderer.palette.colours);
    chooser_free(&display->chooser);
    chooser_init(&display->chooser, &display->renderer.palette, style.glyphs,
                 style_needs_ordered_pairs(style, &display->term->traits), play->cols);
    ladder_reset(&display->ladder, play->cols, play->rows,
                 style.look == LOOK_TEXTURED ? RUNG_FULL : RUNG_FLAT);
    display->blank = true;
}

static bool has_moved(const Display *display)
{
    return display->revision != display->play->game->revision ||
           display->shows_map != display->play->shows_map;
}

/* The figures were last worked out while frames flowed, and should now say that none do. */
static bool figures_are_stale(const Display *display)
{
    return display->play->shows_link && !display->figures_at_rest;
}

Micros display_deadline(const Display *display, Micros now)
{
    Micros wanted = NEVER;

    if (display->blank || display->text_changed || has_moved(display))
        wanted = now;
    else if (!ladder_is_lossless(&display->ladder) || figures_are_stale(display))
        wanted = display->still_since + stillness;
    return micros_max(wanted, term_next_frame(display->term, now));
}

/* Rates change twice a second, or the line would cost bytes in every frame and be unreadable too.
 */
static void update_figures(Display *display, bool resting, Micros now)
{
    static const Micros interval = MILLISECONDS(500);
    LinkFigures *figures = &display->figures;
    Tally *tally = &display->tally;

    if (resting || display->figures_at_rest) {
        *tally = (Tally){.since = now};
        figures->fps = figures->bytes_per_second = 0;
    } else if (now - tally->since >= interval) {
        const Micros elapsed = now - tally->since;

        figures->fps = (int)((tally->frames * SECOND + elapsed / 2) / elapsed);
        figures->bytes_per_second = (int)(tally->bytes * SECOND / elapsed);
        *tally = (Tally){.since = now};
    }
    figures->round_trip = display->term->pacer.round_trip;
    figures->quality = resting ? "still" : ladder_quality(&display->ladder);
    display->figures_at_rest = resting;
}

/* The chooser cannot foresee every saving that ncurses and the squeeze will make. */
static void calibrate(Display *display, int bytes)
{
    enum { FRAMES = 16, LEAST_TELLING = 200 };
    static const double least = 0.8;
    static const double most = 1.5;

    if (bytes >= LEAST_TELLING) {
        const double ratio = (double)display->ladder.outcome.bytes / bytes;

        display->optimism += (fmin(fmax(ratio, least), most) - display->optimism) / FRAMES;
    }
}

void display_update(Display *display, Micros now)
{
    if (now < display_deadline(display, now))
        return;

    const Pacer *pacer = &display->term->pacer;
    const Budget budget = {(int)(pacer_budget(pacer, FULL_FPS, now) * display->optimism) + 1,
                           (int)(pacer_budget(pacer, LEAST_FPS, now) * display->optimism) + 1};
    const bool moved = has_moved(display);
    const bool still = !moved && !display->blank && now >= display->still_since + stillness;

    update_figures(display, still && ladder_is_lossless(&display->ladder), now);
    if (moved || display->blank)
        ladder_move(&display->ladder, budget, now);
    else
        ladder_refine(&display->ladder, display->text_changed ? 0 : budget.most);

    const int bytes = term_show(display->term, &display->ladder.shown,
                                display->play->style.colors != COLORS_NONE);
    display->tally.frames++;
    display->tally.bytes += bytes;
    if (moved && !display->blank)
        calibrate(display, bytes);
    if (moved)
        display->still_since = now;
    display->blank = display->text_changed = false;
    display->revision = display->play->game->revision;
    display->shows_map = display->play->shows_map;
}
