#include "app/display.h"

#include "screens/screen_stack.h"
#include "session/flow/game_flow.h"

#include <string.h>

enum {
    FULL_FPS = GAME_TICKS_PER_SECOND, /* worth approximating the picture for */
    MIN_FPS = 27,                     /* worth a visible error */
};

/* Longer than the gaps in a held key's repeats, so that refinement never gets in their way. */
static const Micros still_after = MILLISECONDS(150);

void display_init(Display *display, const ScreenContext *context, Term *term)
{
    *display = (Display){.term = term};
    composer_init(&display->composer, context, &display->meter.figures);
}

void display_free(Display *display)
{
    composer_free(&display->composer);
}

void display_fit(Display *display, bool repaint)
{
    if (composer_fit(&display->composer, repaint)) {
        term_invalidate(display->term);
        display->is_blank = true;
    }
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
    return quality_is_strained(&display->composer.quality);
}

Micros display_deadline(const Display *display, Micros now)
{
    /* Once frames have stopped, one more is needed for the overlay to say so. */
    const bool figures_are_stale =
        display->composer.context->flow->hud.shows[OVERLAY_LINK] && display->meter.is_counting;
    Micros wanted = NEVER;

    if (display->is_blank || display->text_changed || picture_has_changed(display))
        wanted = now;
    else if (!quality_is_lossless(&display->composer.quality) || figures_are_stale)
        wanted = display->picture_changed_at + still_after;
    return micros_max(wanted, term_next_frame(display->term, now));
}

static void update_link_figures(Display *display, Micros now)
{
    const bool is_resting = !display->is_blank && display_is_still(display, now) &&
                            quality_is_lossless(&display->composer.quality);
    LinkFigures *figures = &display->meter.figures;

    link_meter_update(&display->meter, is_resting, now);
    figures->round_trip = display->term->link.pacer.round_trip;
    figures->quality = is_resting ? "still" : quality_describe(&display->composer.quality);
}

static void track_camera(Display *display, Micros now)
{
    const Camera *camera = &display->composer.renderer.view.camera;

    if (!vec_equal(camera->position, display->camera.position) ||
        camera->facing != display->camera.facing ||
        memcmp(&camera->gaze, &display->camera.gaze, sizeof camera->gaze) != 0)
        display->camera_moved_at = now;
    display->camera = *camera;
}

/* False if it has left the picture as it was, so that a menu which has just opened comes sooner. */
static bool choose_next_frame(Display *display, Micros now)
{
    const Pacer *pacer = &display->term->link.pacer;
    const FrameBudget budget = {pacer_budget(pacer, FULL_FPS, now),
                                pacer_budget(pacer, MIN_FPS, now)};
    const ScreenStack *stack = display->composer.context->stack;
    const bool has_opened = stack->top != display->shown_screen && stack->top->below != NULL;
    QualityControl *quality = &display->composer.quality;

    display->shown_screen = stack->top;
    if (display->is_blank) {
        quality_next_frame(quality, budget, now);
    } else if (has_opened && quality_is_strained(quality)) {
        quality_refine(quality, 0);
        return false;
    } else if (picture_has_changed(display)) {
        track_camera(display, now);
        if (now >= display->camera_moved_at + still_after)
            quality_next_frame_fixed_camera(quality, budget, now);
        else
            quality_next_frame(quality, budget, now);
    } else {
        quality_refine(quality, display->text_changed ? 0 : budget.max_bytes);
    }
    return true;
}

void display_update(Display *display, Micros now)
{
    /* A frame is owed already, so there is no need to look again until the link will take it. */
    if (picture_has_changed(display) && now < term_next_frame(display->term, now))
        return;
    display->picture = composer_picture_signature(&display->composer);
    if (now < display_deadline(display, now))
        return;
    update_link_figures(display, now);

    const bool has_picture = choose_next_frame(display, now);
    const TermFrame frame = {.grid = &display->composer.quality.shown,
                             .palette = &display->composer.renderer.palette,
                             .encoding = display->composer.chooser.encoding,
                             .written = cell_chooser_last_frame(&display->composer.chooser),
                             .predicted_bytes = display->composer.quality.last_cost.bytes};
    link_meter_count_frame(&display->meter, term_send_frame(display->term, &frame));
    if (picture_has_changed(display))
        display->picture_changed_at = now;
    display->is_blank = false;
    display->text_changed = false;
    if (has_picture)
        display->shown_picture = display->picture;
}
