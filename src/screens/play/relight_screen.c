#include "screens/play/relight_screen.h"

#include "game/light/lamps.h"
#include "game/light/light.h"
#include "screens/screen_stack.h"
#include "session/flow/game_flow.h"
#include "ui/automap.h"

#include <stdio.h>

enum { FIRST_LAMP_TICKS = 25, TICKS_PER_LAMP = 6, LINGER_TICKS = 70, CAPTION_CAPACITY = 192 };

typedef struct {
    Run *shown;    /* a run of its own on the floor being shown; owned */
    int next_lamp; /* the index of the next to answer */
    int lit_count; /* of those that count in the tally */
    int wait_ticks;
} RelightState;

static void free_state(Screen *screen)
{
    RelightState *state = screen->state;

    run_free(state->shown);
    state->shown = NULL;
}

/* Shows a floor with its whole plan known, and nobody on it. Closes the screen if there is none. */
static void show_floor(Screen *screen, int floor)
{
    const ScreenContext *context = screen->context;
    const Paths paths = run_paths(context->flow->session.run, context->paths);
    RelightState *state = screen->state;
    Error ignored;

    free_state(screen);
    *state = (RelightState){.wait_ticks = FIRST_LAMP_TICKS};
    if (floor > 0)
        state->shown = run_begin(&paths, context->flow->session.run->source, floor,
                                 game_setup(MIN_SKILL, 0), &ignored);
    if (state->shown == NULL) {
        screen_stack_pop(context->stack);
        return;
    }

    const Level *level = &state->shown->level;
    for (int i = 0; i < level->width * level->height; i++) {
        if (!level_is_wall(level, level_coord(level, i)))
            world_mark_seen(&state->shown->game.world, level_coord(level, i));
    }
    state->shown->game.enemy_count = 0;
    light_update(&state->shown->game);
}

static void enter(Screen *screen)
{
    const RelightState *state = screen->state;

    if (state->shown == NULL)
        show_floor(screen, screen->context->flow->session.run->floor);
}

/* False once every lamp that the player lit on this floor is burning. */
static bool light_next_lamp(const Screen *screen)
{
    static const float pitch_step = 0.03F;
    RelightState *state = screen->state;
    Run *shown = state->shown;

    while (state->next_lamp < shown->level.lamp_spawn_count) {
        const int lamp = state->next_lamp++;

        if (shown->game.lamps[lamp].is_lit ||
            !run_has_lit_lamp(screen->context->flow->session.run, shown->floor, lamp))
            continue;
        shown->game.lamps[lamp] = (Lamp){.is_lit = true, .bloom_ticks = LAMP_BLOOM_TICKS};
        state->lit_count +=
            shown->game.rules->lamps[shown->level.lamp_spawns[lamp].kind].points > 0;
        audio_play(
            screen->context->audio, SOUND_LAMP,
            (PlaybackParams){.pitch = 1 + pitch_step * (float)state->lit_count, .gain = 0.5F});
        return true;
    }
    return false;
}

static void tick(Screen *screen)
{
    RelightState *state = screen->state;

    lamps_tick(&state->shown->game);
    light_update(&state->shown->game);
    if (--state->wait_ticks > 0)
        return;
    if (state->next_lamp > state->shown->level.lamp_spawn_count) {
        show_floor(screen, state->shown->floor - 1);
    } else if (light_next_lamp(screen)) {
        state->wait_ticks = TICKS_PER_LAMP;
    } else {
        state->next_lamp++;
        state->wait_ticks = LINGER_TICKS;
    }
}

static bool take_key(Screen *screen, const ScreenKey *key)
{
    const RelightState *state = screen->state;

    if (!key->is_fresh || (key->event.key != KEY_RETURN && key->event.key != KEY_ESCAPE))
        return false;
    show_floor(screen, key->event.key == KEY_ESCAPE ? 0 : state->shown->floor - 1);
    return true;
}

static Automap automap_of(const Screen *screen)
{
    static const RouteFollower no_route;
    const RelightState *state = screen->state;
    const Window *window = screen->context->window;
    const Level *level = &state->shown->level;

    return (Automap){.game = &state->shown->game,
                     .player = run_player(state->shown),
                     .follower = &no_route,
                     .cursor = {level->width / 2, level->height / 2},
                     .is_overview = true,
                     .style = window->style,
                     .cols = window->cols,
                     .rows = window->rows - 1};
}

static void draw(const Screen *screen, const DrawTarget *target)
{
    const RelightState *state = screen->state;
    const Automap automap = automap_of(screen);
    char caption[CAPTION_CAPACITY];

    automap_draw(&automap, target->renderer, &target->writer, "");
    snprintf(caption, sizeof caption, "%s: %d of %d lamps", state->shown->level.name,
             state->lit_count,
             level_count_unlit_lamps(&state->shown->level, state->shown->game.rules));
    text_draw_fill(&target->writer, (Area){.row = automap.rows, .cols = automap.cols, .rows = 1},
                   TEXT_PLAIN);
    text_draw_centred(&target->writer, automap.rows, caption, TEXT_STRONG);
}

static Hash picture_signature(Screen *screen, Renderer *renderer)
{
    const RelightState *state = screen->state;
    const Automap automap = automap_of(screen);

    (void)renderer;
    return hash_add(automap_signature(&automap), state->shown->floor);
}

const ScreenDef relight_screen = {
    .state_size = sizeof(RelightState),
    .enter = enter,
    .free = free_state,
    .key = take_key,
    .tick = tick,
    .draw = draw,
    .picture_signature = picture_signature,
    .plays_title_music = true,
};
