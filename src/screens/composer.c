#include "screens/composer.h"

#include "screens/screen_stack.h"
#include "session/flow/game_flow.h"

#include <string.h>

static void compose(void *context, DetailCuts cuts, Grid *grid)
{
    Composer *composer = context;
    const DrawTarget target =
        screen_draw_target(composer->context, &composer->renderer, cuts, grid, composer->link);

    screen_stack_draw(composer->context->stack, &target);
}

void composer_init(Composer *composer, const ScreenContext *context, const LinkFigures *link)
{
    *composer = (Composer){.context = context, .link = link};
    quality_init(&composer->quality, &composer->chooser, compose, composer);
}

void composer_free(Composer *composer)
{
    quality_free(&composer->quality);
    cell_chooser_free(&composer->chooser);
    renderer_free(&composer->renderer);
}

bool composer_fit(Composer *composer, bool repaint)
{
    const Session *session = &composer->context->flow->session;
    const Window *window = composer->context->window;
    const RenderStyle style = window->style;

    if (session->run_serial != composer->run_serial) {
        renderer_free(&composer->renderer);
        renderer_init(&composer->renderer, session_shown_game(session), style);
        composer->renderer.gaze = &session->camera.gaze;
        composer->run_serial = session->run_serial;
    } else if (!repaint && memcmp(&window->style, &composer->renderer.style, sizeof style) == 0 &&
               memcmp(&window->encoding, &composer->chooser.encoding, sizeof window->encoding) ==
                   0) {
        return false;
    }
    renderer_set_style(&composer->renderer, style);
    cell_chooser_free(&composer->chooser);
    cell_chooser_init(&composer->chooser, &composer->renderer.palette, style.glyphs,
                      window->encoding, window->cols);
    quality_reset(&composer->quality, window->cols, window->rows,
                  style.look == LOOK_TEXTURED ? QUALITY_FULL : QUALITY_FLAT);
    return true;
}

Hash composer_picture_signature(Composer *composer)
{
    return screen_stack_picture_signature(composer->context->stack, &composer->renderer);
}
