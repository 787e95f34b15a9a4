#include "app/display.h"

#include "screens/screen_stack.h"

#include <string.h>

enum {
    FULL_FPS = GAME_TICKS_PER_SECOND, /* worth approximating the picture for */
    MIN_FPS = 27,                     /* worth a lower quality */
};

/* Longer than the gaps in a held key's repeats, so that refinement never gets in their way. */
static const Micros still_after = MILLISECONDS(150);

static void compose(void *context, DetailCuts cuts, Grid *grid)
{
    Display *display = context;
    const DrawTarget target = screen_draw_target(display->context, &display->renderer, cuts, grid,
                                                 &display->meter.figures);

    screen_stack_draw(display->context->stack, &target);
}

void display_init(Display *display, const ScreenContext *context, Term *term)
{
    *display = (Display){.context = context, .term = term};
    quality_init(&display->quality_control, &display->chooser, compose, display);
}

void display_free(Display *display)
{
    quality_free(&display->quality_control);
    cell_chooser_free(&display->chooser);
    renderer_free(&display->renderer);
}

static void start_afresh(Display *display)
{
    const Window *window = display->context->window;
    const RenderStyle style = window->style;

    renderer_set_style(&display->renderer, style);
    term_invalidate(display->term);
    cell_chooser_free(&display->chooser);
    cell_chooser_init(&display->chooser, &display->renderer.palette, style.glyphs, window->encoding,
                      window->cols);
    quality_reset(&display->quality_control, window->cols, window->rows,
                  style.look == LOOK_TEXTURED ? QUALITY_FULL : QUALITY_FLAT);
    display->is_blank = true;
}

void display_fit(Display *display, bool repaint)
{
    const Session *session = display->context->session;
    const RenderStyle *style = &display->context->window->style;
    const bool is_new_level = session->run_serial != display->run_serial;
    const bool is_new_style = memcmp(style, &display->renderer.style, sizeof *style) != 0;

    const bool is_new_encoding = memcmp(&display->context->window->encoding,
                                        &display->chooser.encoding, sizeof(CellEncoding)) != 0;

    if (is_new_level) {
        renderer_free(&display->renderer);
        renderer_init(&display->renderer, &session->run->game, *style);
        display->run_serial = session->run_serial;
    }
    if (repaint || is_new_level || is_new_style || is_new_encoding)
        start_afresh(display);
}

void display_invalidate_text(Display *display)
{
    display->text_changed = true;
}

static bool picture_has_changed(const Display *display)
{
    return display->picture != display->shown_picture;
}

bool display_is_still(const Display *display, Micros now)
{
    return !picture_has_changed(display) && now >= display->picture_changed_at + still_after;
}

bool display_is_limited_by_link(const Display *display)
{
    return display->quality_control.quality != display->quality_control.top &&
           display->throttle.max_frame_bytes == 0;
}

Micros display_deadline(const Display *display, Micros now)
{
    /* Once frames have stopped, one more is needed for the overlay to say so. */
    const bool figures_are_stale =
        display->context->hud->shows[OVERLAY_LINK] && display->meter.is_counting;
    Micros wanted = NEVER;

    if (display->is_blank || display->text_changed || picture_has_changed(display))
        wanted = now;
    else if (!quality_is_lossless(&display->quality_control) || figures_are_stale)
        wanted = display->picture_changed_at + still_after;
    return micros_max(wanted, term_next_frame(display->term, now));
}

static void update_link_figures(Display *display, Micros now)
{
    const bool is_resting = !display->is_blank && display_is_still(display, now) &&
                            quality_is_lossless(&display->quality_control);
    LinkFigures *figures = &display->meter.figures;

    link_meter_update(&display->meter, is_resting, now);
    figures->round_trip = display->term->link.pacer.round_trip;
    figures->quality = is_resting ? "still" : quality_describe(&display->quality_control);
}

static void track_camera(Display *display, Micros now)
{
    const Camera *camera = &display->renderer.view.camera;

    if (!vec_equal(camera->position, display->camera.position) ||
        camera->facing != display->camera.facing)
        display->camera_moved_at = now;
    display->camera = *camera;
}

static int budget_at(const Display *display, int fps, Micros now)
{
    return cpu_throttle_limit(&display->throttle,
                              pacer_budget(&display->term->link.pacer, fps, now));
}

void display_count_work(Display *display, Micros from, Micros to, Micros cpu)
{
    display->workload.now = to;
    display->workload.busy += to - from;
    display->workload.cpu = cpu;
    cpu_throttle_update(&display->throttle, display->workload);
}

static void choose_next_frame(Display *display, Micros now)
{
    const FrameBudget budget = {budget_at(display, FULL_FPS, now),
                                budget_at(display, MIN_FPS, now)};
    QualityControl *quality = &display->quality_control;

    if (display->is_blank) {
        quality_next_frame(quality, budget, now);
    } else if (picture_has_changed(display)) {
        track_camera(display, now);
        if (now >= display->camera_moved_at + still_after)
            quality_next_frame_fixed_camera(quality, budget, now);
        else
            quality_next_frame(quality, budget, now);
    } else {
        quality_refine(quality, display->text_changed ? 0 : budget.max_bytes);
    }
}

void display_update(Display *display, Micros now)
{
    display->picture = screen_stack_picture_signature(display->context->stack, &display->renderer);
    if (now < display_deadline(display, now))
        return;
    update_link_figures(display, now);
    choose_next_frame(display, now);

    const TermFrame frame = {.grid = &display->quality_control.shown,
                             .palette = &display->renderer.palette,
                             .encoding = display->chooser.encoding,
                             .predicted_bytes = display->quality_control.last_cost.bytes};
    const int bytes = term_send_frame(display->term, &frame);
    display->workload.frames++;
    display->workload.bytes += bytes;
    link_meter_count_frame(&display->meter, bytes);
    if (picture_has_changed(display))
        display->picture_changed_at = now;
    display->is_blank = false;
    display->text_changed = false;
    display->shown_picture = display->picture;
}
