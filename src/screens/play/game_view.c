#include "screens/play/game_view.h"

#include "base/string_append.h"
#include "game/enemy/boss.h"
#include "game/player/opponents.h"
#include "game/player/use.h"
#include "game/player/weapons.h"
#include "input/hint_text.h"
#include "render/paint/foreground.h"
#include "screens/play/spectator.h"
#include "session/flow/game_flow.h"
#include "session/flow/step_time.h"
#include "session/sources/room_source.h"
#include "ui/concealment.h"
#include "ui/multiplayer_hud.h"
#include "ui/status_bar.h"

#include <inttypes.h>
#include <stdio.h>

static bool has_hud(const ScreenContext *context)
{
    return context->flow->session.role != ROLE_TITLE && context->flow->session.scene == NULL;
}

static bool is_picking_lock(const ScreenContext *context)
{
    return session_viewed_player(&context->flow->session)->shadow_lock.state != SHADOW_LOCK_NONE;
}

int game_view_rows(const ScreenContext *context)
{
    const int rows = context->window->rows;

    if (!has_hud(context))
        return rows;
    return rows - status_bar_rows(rows) - session_is_spectating(&context->flow->session);
}

static void draw_world(const ScreenContext *context, const DrawTarget *target)
{
    const Player *player = session_shown_player(&context->flow->session);
    Renderer *renderer = target->renderer;

    renderer_cast(renderer, player, target->cuts, context->window->cols, game_view_rows(context));
    renderer_paint(renderer);
    if (has_hud(context))
        foreground_draw(renderer, player);
    renderer_fit_cells(renderer, target->writer.grid);
}

static int find_marked_opponent(const Game *game, const Player *player)
{
    const int opponent = weapons_find_target(game, player);

    if (opponent == NO_OPPONENT || opponents_is_hidden(game, opponent))
        return NO_OPPONENT;

    const Enemy *boss = !game_mode(game)->players_fight ? boss_find_awake(game) : NULL;
    const bool is_boss = boss != NULL && boss - game->enemies == opponent;
    return is_boss && !boss_can_be_hurt(game, boss) ? NO_OPPONENT : opponent;
}

static void draw_names_and_crosshair(const ScreenContext *context, const DrawTarget *target)
{
    const Game *game = &context->flow->session.run->game;
    const Player *player = session_viewed_player(&context->flow->session);
    const Client *client = context->flow->session.source.client;
    const View *view = &target->renderer->view;
    const int opponent = find_marked_opponent(game, player);
    const Fixture fixture = weapons_find_fixture(game, player);
    const bool is_at_opponent = opponent != NO_OPPONENT && fixture.kind == FIXTURE_NONE;
    const Vec position =
        is_at_opponent ? opponents_get(game, player, opponent).position : fixture.spot.position;

    if (client != NULL)
        multiplayer_hud_draw_names(&target->writer, view, game, context->flow->session.viewed_seat,
                                   client->names);
    view_overlays_draw_moods(&target->writer, view);
    if (!is_picking_lock(context))
        view_overlays_draw_crosshair(&target->writer, view,
                                     is_at_opponent || fixture.kind != FIXTURE_NONE ? &position
                                                                                    : NULL);
}

static const char *key_hint(const ScreenContext *context)
{
    if (context->flow->options.lacks_keyboard)
        return "";
    if (context->flow->session.role == ROLE_REPLAY)
        return "Space pause  [ ] floor  {map} map";
    if (context->flow->session.role == ROLE_WATCHER)
        return "{map} map  {menu} menu  {quit} quit";
    if (context->flow->session.is_trial && !is_picking_lock(context))
        return "{menu} back to the editor";
    if (is_picking_lock(context))
        return step_time_is_on(&context->flow->session, context->settings)
                   ? "{wait} lets it fall  {back} leaves"
                   : "{back} leaves the lock";
    if (session_is_multiplayer(&context->flow->session))
        return "{chat} chat  {scores} scores  {quit} quit";
    if (step_time_is_on(&context->flow->session, context->settings))
        return "{wait} wait  {help} keys  {map} map  {quit} quit";
    if (!context->flow->hud.has_walked && context->flow->session.role == ROLE_PLAYER)
        return "{forward} walk  {help} keys  {map} map  {quit} quit";
    return "{help} keys  {map} map  {quit} quit";
}

static void describe_ongoing(ActionSet ongoing, char text[HUD_MESSAGE_CAPACITY])
{
    static const char *const words[ACTION_COUNT] = {
        [ACTION_STRAFE_LEFT] = "< SIDESTEP", [ACTION_STRAFE_RIGHT] = "SIDESTEP >",
        [ACTION_TURN_LEFT] = "< TURNING",    [ACTION_TURN_RIGHT] = "TURNING >",
        [ACTION_CRUISE] = "CRUISE",          [ACTION_FIRE] = "FIRING",
        [ACTION_EXPLORE] = "TRAVEL"};

    text[0] = '\0';
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (ongoing & action_bit(action))
            string_append(text, HUD_MESSAGE_CAPACITY, "%s%s", text[0] != '\0' ? " " : "",
                          words[action]);
    }
}

static void draw_status_bar(const ScreenContext *context, const TextWriter *writer,
                            const char *hint)
{
    const Game *game = &context->flow->session.run->game;
    const Player *player = session_viewed_player(&context->flow->session);
    const Cues *cues = &context->flow->hud.messages.cues;
    const char *concealment = concealment_word(game, player, cues);
    char expanded_hint[HUD_MESSAGE_CAPACITY];
    char ongoing[HUD_MESSAGE_CAPACITY];
    char modes[HUD_MESSAGE_CAPACITY];

    hint_text_expand(context->keymap, hint, expanded_hint, sizeof expanded_hint);
    describe_ongoing(key_source_ongoing(&context->flow->keys), ongoing);
    snprintf(modes, sizeof modes, "%s%s%s%s", concealment, concealment[0] != '\0' ? " " : "",
             step_time_is_on(&context->flow->session, context->settings) ? "STEP TIME " : "",
             context->flow->keys.controls.always_run ? "RUN " : "");
    if (context->flow->presence.watcher_count > 0)
        string_append(modes, sizeof modes, "%d watching ", context->flow->presence.watcher_count);
    status_bar_draw(writer, &(StatusBar){.game = game,
                                         .player = player,
                                         .hurt = cues_show(cues, CUE_WOUND),
                                         .has_new_goal = context->flow->hud.goal.flash_ticks > 0,
                                         .ongoing = ongoing,
                                         .modes = modes,
                                         .hint = expanded_hint});
}

/* Says what the use key would do, where that is not plain. */
static const char *use_prompt(const ScreenContext *context)
{
    static const char *const prompts[USE_KIND_COUNT] = {
        [USE_WALL] = "",
        [USE_LIGHT_LAMP] = "{use} lights the lamp",
        [USE_SNUFF_LAMP] = "{use} snuffs the lamp",
        [USE_PULL_LEVER] = "{use} pulls the lever",
        [USE_OPEN_CASK] = "{use} takes oil from the cask",
        [USE_IGNITE_OIL] = "{use} sets the oil alight"};
    const Session *session = &context->flow->session;
    const Player *player = session_viewed_player(session);

    if (is_picking_lock(context))
        return "{use} when it fits its shadow";
    if (session->role != ROLE_PLAYER || !player_is_alive(player))
        return "";

    const Game *game = &session->run->game;
    const UseKind kind = use_find(game, player).kind;
    if (kind == USE_IGNITE_OIL &&
        world_tile_state(&game->world, coord_of(player->position)).oil != OIL_NONE)
        return "You stand in the oil. Step out before you light it";
    return prompts[kind];
}

static void draw_messages(const ScreenContext *context, const TextWriter *writer)
{
    char prompt[HUD_MESSAGE_CAPACITY];

    hint_text_expand(context->keymap, use_prompt(context), prompt, sizeof prompt);
    hud_messages_draw(&context->flow->hud.messages, writer, game_view_rows(context),
                      &context->flow->session.run->game,
                      session_viewed_player(&context->flow->session), prompt);
}

static void draw_room(const ScreenContext *context, const Client *client, const TextWriter *writer)
{
    const Hud *hud = &context->flow->hud;
    const Game *game = &context->flow->session.run->game;
    const int chat_row = game_view_rows(context) - 1;
    char figures[HUD_MESSAGE_CAPACITY];

    message_feed_draw(&hud->feed, writer, chat_row - 1);
    if (hud->shows[OVERLAY_SCORES] || game->phase != PHASE_PLAYING)
        multiplayer_hud_draw_scores(writer, game_view_rows(context), game, client->names,
                                    context->flow->session.viewed_seat);
    if (hud->shows[OVERLAY_LINK]) {
        snprintf(figures, sizeof figures, " tick %" PRIu32 " hash %016" PRIx64 " reloads %d ",
                 client->checked_tick, client->checked_hash, client->reloads);
        text_draw(writer, 0, 2, figures, TEXT_FAINT);
    }
}

static void draw_link_overlay(const ScreenContext *context, const DrawTarget *target)
{
    if (!context->flow->hud.shows[OVERLAY_LINK])
        return;
    view_overlays_draw_link(&target->writer, *target->link);
    view_overlays_draw_position(&target->writer, session_viewed_player(&context->flow->session),
                                look_names[context->window->style.look]);
}

void game_view_draw_hud(const ScreenContext *context, const DrawTarget *target, const char *hint,
                        bool is_over_view)
{
    const Client *client = context->flow->session.source.client;

    draw_status_bar(context, &target->writer, hint);
    if (session_is_spectating(&context->flow->session))
        spectator_bar_draw(context->flow, &target->writer, game_view_rows(context));
    if (is_over_view)
        draw_messages(context, &target->writer);
    else
        hud_messages_draw_news(&context->flow->hud.messages, &target->writer,
                               game_view_rows(context));
    if (client != NULL)
        draw_room(context, client, &target->writer);
    draw_link_overlay(context, target);
}

void game_view_draw(const ScreenContext *context, const DrawTarget *target)
{
    draw_world(context, target);
    if (has_hud(context)) {
        draw_names_and_crosshair(context, target);
        game_view_draw_hud(context, target, key_hint(context), true);
    } else {
        draw_link_overlay(context, target);
    }
}

/* Much moves in a level, and little of it in view. Casting is cheap, so it is cast to find out. */
Hash game_view_signature(const ScreenContext *context, Renderer *renderer,
                         ViewSignatureCache *cache)
{
    const Session *session = &context->flow->session;
    const Player *player = session_shown_player(session);
    const Window *window = context->window;
    const int values[] = {session->run_serial,
                          session->run->game.ticks,
                          session->viewed_seat,
                          session->camera.gaze.lag,
                          session->camera.gaze.tilt,
                          session->camera.gaze.glance,
                          window->style.holds_horizon,
                          window->cols,
                          window->rows,
                          window->style.fov,
                          window->style.column_width,
                          (int)window->style.look,
                          (int)window->style.glyphs};
    Hash inputs = HASH_START;

    for (int i = 0; i < COUNT_OF(values); i++)
        inputs = hash_add(inputs, values[i]);
    if (inputs != cache->inputs) {
        cache->inputs = inputs;
        cache->signature =
            foreground_signature(session_shown_game(session), player) ^
            multiplayer_hud_signature(&session->run->game, session->viewed_seat) ^
            renderer_view_signature(renderer, player, window->cols, game_view_rows(context));
    }
    return cache->signature;
}
