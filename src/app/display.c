#include "app/display.h"

#include "app/input.h"
#include "app/pages.h"
#include "app/typing.h"
#include "config/auto_style.h"
#include "game/weapons.h"
#include "render/foreground.h"
#include "ui/title_banner.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* Frames a second: approximate to keep the first, and simplify to keep the second. */
enum { FULL_FPS = GAME_TICKS_PER_SECOND, MIN_FPS = 27 };

/* Longer than the gaps in a held key's repeats, so that refinement never gets in their way. */
static const Micros stillness = MILLISECONDS(150);

/* The title has no status bar. */
static int view_rows(const Play *play)
{
    return play->rows - (play->role == ROLE_TITLE ? 0 : status_rows(play->rows));
}

static void compose_view(Display *display, DetailCuts cuts, const TextWriter *writer)
{
    const Play *play = display->play;
    const Player *player = run_player(play->run);
    const Automap automap = input_chart(play);
    const bool aims = play->role != ROLE_TITLE && player->shadow_lock.state == SHADOW_LOCK_NONE;
    Renderer *renderer = &display->renderer;

    renderer_cast(renderer, player, cuts, play->cols, view_rows(play));
    renderer_paint(renderer);
    if (play->shows_map && automap_is_painted(&automap))
        automap_paint(&automap, &renderer->picture, &renderer->textures);
    else
        foreground_draw(renderer, player);
    renderer_fit(renderer, writer->grid);

    if (!play->shows_map)
        multiplayer_hud_draw_names(writer, &renderer->view, play->client.names);
    if (play->shows_map && !automap_is_painted(&automap))
        automap_write(&automap, writer);
    else if (!play->shows_map && aims)
        status_draw_crosshair(writer, view_rows(play), weapons_target(automap.game, player) >= 0);
}

static const char *hint_of(const Play *play)
{
    if (play->shows_map)
        return "Click or drag to walk";
    if (run_player(play->run)->shadow_lock.state != SHADOW_LOCK_NONE)
        return "{back} leaves the lock";
    return play_is_shared(play) ? "{chat} chat  {scores} scores  {quit} quit"
                                : "{help} keys  {map} map  {quit} quit";
}

static void compose_status(const Play *play, const TextWriter *writer)
{
    const Bindings *bindings = &play->settings.bindings;
    const Game *game = &play->run->game;
    const Player *player = run_player(play->run);
    char hint[HUD_MESSAGE_CAPACITY] = "RUN  ";
    const size_t kept = play->controls.always_run ? strlen(hint) : 0;

    bindings_expand(bindings, hint_of(play), hint + kept, sizeof hint - kept);
    status_draw(writer, &(Status){game, player, hud_messages_show_hurt(&play->messages),
                                  look_names[play->style.look], hint});
    bindings_expand(bindings, "{use} when it fits its shadow", hint, sizeof hint);
    hud_messages_draw(&play->messages, writer, view_rows(play), game, player, hint);
}

static void compose_company(const Play *play, const TextWriter *writer)
{
    const Client *client = &play->client;
    const Game *game = &play->run->game;
    const int last_row = view_rows(play) - 1;
    char text[MESSAGE_TEXT_CAPACITY];

    feed_draw(&play->feed, writer, last_row - 1);
    if (play->shows_scores || game->phase != PHASE_PLAYING)
        multiplayer_hud_draw_scores(writer, view_rows(play), game, client->names, play->run->seat);
    if (play->page.mode == MODE_CHAT) {
        typing_show(play, text);
        text_draw_fill(writer, (Area){0, last_row, play->cols, 1}, TEXT_PLAIN);

        const int col = int_min(text_width("Say: "), play->cols - text_width(text));
        text_draw(writer, col - text_width("Say: "), last_row, "Say: ", TEXT_STRONG);
        text_draw(writer, col, last_row, text, TEXT_PLAIN);
    }
    if (play->shows_link) {
        snprintf(text, sizeof text, " tick %" PRIu32 " hash %016" PRIx64 " reloads %d ",
                 client->checked_tick, client->checked_hash, client->reloads);
        text_draw(writer, 0, 1, text, TEXT_FAINT);
    }
}

static void compose(void *context, DetailCuts cuts, Grid *grid)
{
    Display *display = context;
    const Play *play = display->play;
    const TextWriter writer = {grid, &display->renderer.palette,
                               play->style.glyphs == GLYPHS_SPACE ||
                                   play->style.look == LOOK_ASCII};
    Menu menu;

    if (!status_fits(play->cols, play->rows)) {
        status_draw_too_small(&writer);
        return;
    }
    compose_view(display, cuts, &writer);
    if (play->role != ROLE_TITLE)
        compose_status(play, &writer);
    if (play_is_shared(play))
        compose_company(play, &writer);
    if (play->page.mode == MODE_TITLE)
        banner_draw(&writer);
    if (play->shows_link)
        status_draw_link(&writer, display->figures);
    if (pages_build(play, &menu))
        panel_draw(&menu.panel, &writer);
}

void display_init(Display *display, const Play *play, Term *term)
{
    *display = (Display){.play = play, .term = term, .optimism = 1, .figures_at_rest = true};
    quality_init(&display->quality_control, &display->chooser, compose, display);
}

void display_free(Display *display)
{
    quality_free(&display->quality_control);
    chooser_free(&display->chooser);
    renderer_free(&display->renderer);
}

void display_change_level(Display *display)
{
    renderer_free(&display->renderer);
    renderer_init(&display->renderer, &display->play->run->game, display->play->style);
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
                 style_needs_ordered_pairs(style, &display->term->capabilities), play->cols);
    quality_reset(&display->quality_control, play->cols, play->rows,
                  style.look == LOOK_TEXTURED ? QUALITY_FULL : QUALITY_FLAT);
    display->blank = true;
    display->glanced_at = 0;
}

static bool has_moved(const Display *display)
{
    return display->scene != display->shown_scene;
}

bool display_is_still(const Display *display, Micros now)
{
    return !has_moved(display) && now >= display->still_since + stillness;
}

/* Much moves in a level, and little of it in view. Casting is cheap, so it is cast to find out. */
static void glance(Display *display)
{
    const Play *play = display->play;
    const Game *game = &play->run->game;
    const Player *player = run_player(play->run);
    const Hash route = hash_add(hash_add(HASH_START, play->follower.next), play->follower.length);
    const Hash map = play->shows_map ? hash_add(route, game->world.seen_count) : 0;
    const Hash state = hash_add(hash_add(HASH_START, game->ticks), (int64_t)map);

    if (state == display->glanced_at || !status_fits(play->cols, play->rows))
        return;
    display->glanced_at = state;
    display->scene =
        map ^ foreground_signature(player) ^
        renderer_view_signature(&display->renderer, player, play->cols, view_rows(play));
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
    else if (!quality_is_lossless(&display->quality_control) || figures_are_stale(display))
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
    figures->quality = resting ? "still" : quality_describe(&display->quality_control);
    display->figures_at_rest = resting;
}

/* The chooser cannot foresee every saving that ncurses and the squeeze will make. */
static void calibrate(Display *display, int bytes)
{
    enum { FRAMES = 16, MIN_TELLING = 200 };
    static const double min = 0.8;
    static const double max = 1.5;

    if (bytes >= MIN_TELLING) {
        const double ratio = (double)display->quality_control.outcome.bytes / bytes;

        display->optimism += (fmin(fmax(ratio, min), max) - display->optimism) / FRAMES;
    }
}

static bool camera_is_still(Display *display, Micros now)
{
    const Camera *camera = &display->renderer.view.camera;

    if (!vec_equal(camera->position, display->camera.position) ||
        camera->facing != display->camera.facing)
        display->camera_moved_at = now;
    display->camera = *camera;
    return now >= display->camera_moved_at + stillness;
}

static int budget_at(const Display *display, int fps, Micros now)
{
    const int bytes =
        cpu_throttle_limit(&display->throttle, pacer_budget(&display->term->pacer, fps, now));

    return (int)(bytes * display->optimism) + 1;
}

void display_count_work(Display *display, Micros from, Micros to, Micros cpu)
{
    display->workload.now = to;
    display->workload.busy += to - from;
    display->workload.cpu = cpu;
    cpu_throttle_update(&display->throttle, display->workload);
}

void display_update(Display *display, Micros now)
{
    glance(display);
    if (now < display_deadline(display, now))
        return;

    const Budget budget = {budget_at(display, FULL_FPS, now), budget_at(display, MIN_FPS, now)};
    const bool moved = has_moved(display);
    const bool still = !display->blank && display_is_still(display, now);

    update_figures(display, still && quality_is_lossless(&display->quality_control), now);
    if (moved && !display->blank && camera_is_still(display, now))
        quality_move_in_place(&display->quality_control, budget, now);
    else if (moved || display->blank)
        quality_move(&display->quality_control, budget, now);
    else
        quality_refine(&display->quality_control, display->text_changed ? 0 : budget.max);

    const int bytes = term_show(display->term, &display->quality_control.shown,
                                display->play->style.colors != COLORS_NONE);
    display->workload.frames++;
    display->workload.bytes += bytes;
    display->tally.frames++;
    display->tally.bytes += bytes;
    if (moved && !display->blank)
        calibrate(display, bytes);
    if (moved)
        display->still_since = now;
    display->blank = display->text_changed = false;
    display->shown_scene = display->scene;
}
