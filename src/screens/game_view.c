#include "screens/game_view.h"

#include "game/weapons.h"
#include "render/foreground.h"
#include "session/room_source.h"
#include "ui/multiplayer_hud.h"
#include "ui/status_bar.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static bool has_hud(const ScreenContext *context)
{
    return context->session->role != ROLE_DEMO;
}

static bool is_picking_lock(const ScreenContext *context)
{
    return session_viewed_player(context->session)->shadow_lock.state != SHADOW_LOCK_NONE;
}

int game_view_rows(const ScreenContext *context)
{
    const int rows = context->window->rows;

    return has_hud(context) ? rows - status_bar_rows(rows) : rows;
}

Automap game_view_automap(const ScreenContext *context)
{
    return (Automap){.game = &context->session->run->game,
                     .player = session_viewed_player(context->session),
                     .follower = &context->keys->route,
                     .style = context->window->style,
                     .cols = context->window->cols,
                     .rows = game_view_rows(context)};
}

static void draw_world(const ScreenContext *context, const DrawTarget *target)
{
    const Player *player = session_viewed_player(context->session);
    const Automap automap = game_view_automap(context);
    const bool shows_map = context->hud->shows[OVERLAY_MAP];
    Renderer *renderer = target->renderer;

    renderer_cast(renderer, player, target->cuts, context->window->cols, game_view_rows(context));
    renderer_paint(renderer);
    if (shows_map && automap_is_painted(&automap))
        automap_paint(&automap, &renderer->picture, &renderer->textures);
    else
        foreground_draw(renderer, player);
    renderer_fit_cells(renderer, target->writer.grid);
    if (shows_map && !automap_is_painted(&automap))
        automap_text_draw(&automap, &target->writer);
}

static void draw_names_and_crosshair(const ScreenContext *context, const DrawTarget *target)
{
    const Session *session = context->session;
    const Client *client = room_source_client(session->source);
    const bool is_on_target =
        weapons_find_target(&session->run->game, session_viewed_player(session)) >= 0;

    if (client != NULL)
        multiplayer_hud_draw_names(&target->writer, &target->renderer->view, client->names);
    if (!is_picking_lock(context))
        view_overlays_draw_crosshair(&target->writer, game_view_rows(context), is_on_target);
}

static const char *key_hint(const ScreenContext *context)
{
    if (context->hud->shows[OVERLAY_MAP])
        return "Click or drag to walk";
    if (is_picking_lock(context))
        return "{back} leaves the lock";
    if (session_is_multiplayer(context->session))
        return "{chat} chat  {scores} scores  {quit} quit";
    return "{help} keys  {map} map  {quit} quit";
}

static void draw_status_bar(const ScreenContext *context, const TextWriter *writer)
{
    char hint[HUD_MESSAGE_CAPACITY] = "RUN  ";
    const size_t kept = context->keys->controls.always_run ? strlen(hint) : 0;

    keymap_expand(context->keymap, key_hint(context), hint + kept, sizeof hint - kept);
    status_bar_draw(writer,
                    &(StatusBar){.game = &context->session->run->game,
                                 .player = session_viewed_player(context->session),
                                 .hurt = hud_messages_has_hurt_mark(&context->hud->messages),
                                 .look = look_names[context->window->style.look],
                                 .hint = hint});
}

static void draw_messages(const ScreenContext *context, const TextWriter *writer)
{
    char lock_hint[HUD_MESSAGE_CAPACITY];

    keymap_expand(context->keymap, "{use} when it fits its shadow", lock_hint, sizeof lock_hint);
    hud_messages_draw(&context->hud->messages, writer, game_view_rows(context),
                      &context->session->run->game, session_viewed_player(context->session),
                      lock_hint);
}

static void draw_room(const ScreenContext *context, const Client *client, const TextWriter *writer)
{
    const Hud *hud = context->hud;
    const Game *game = &context->session->run->game;
    const int chat_row = game_view_rows(context) - 1;
    char figures[HUD_MESSAGE_CAPACITY];

    message_feed_draw(&hud->feed, writer, chat_row - 1);
    if (hud->shows[OVERLAY_SCORES] || game->phase != PHASE_PLAYING)
        multiplayer_hud_draw_scores(writer, game_view_rows(context), game, client->names,
                                    context->session->viewed_seat);
    if (hud->shows[OVERLAY_LINK]) {
        snprintf(figures, sizeof figures, " tick %" PRIu32 " hash %016" PRIx64 " reloads %d ",
                 client->checked_tick, client->checked_hash, client->reloads);
        text_draw(writer, 0, 1, figures, TEXT_FAINT);
    }
}

void game_view_draw(const ScreenContext *context, const DrawTarget *target)
{
    const Client *client = room_source_client(context->session->source);

    draw_world(context, target);
    if (has_hud(context)) {
        if (!context->hud->shows[OVERLAY_MAP])
            draw_names_and_crosshair(context, target);
        draw_status_bar(context, &target->writer);
        draw_messages(context, &target->writer);
    }
    if (client != NULL)
        draw_room(context, client, &target->writer);
    if (context->hud->shows[OVERLAY_LINK])
        view_overlays_draw_link(&target->writer, *target->link);
}

static Hash map_signature(const ScreenContext *context)
{
    const RouteFollower *route = &context->keys->route;

    if (!context->hud->shows[OVERLAY_MAP])
        return 0;
    return hash_add(hash_add(hash_add(HASH_START, route->next), route->length),
                    context->session->run->game.world.seen_count);
}

/* Much moves in a level, and little of it in view. Casting is cheap, so it is cast to find out. */
Hash game_view_signature(const ScreenContext *context, Renderer *renderer,
                         ViewSignatureCache *cache)
{
    const Session *session = context->session;
    const Player *player = session_viewed_player(session);
    const Window *window = context->window;
    const Hash map = map_signature(context);
    const int values[] = {session->run_serial,
                          session->run->game.ticks,
                          session->viewed_seat,
                          window->cols,
                          window->rows,
                          window->style.fov,
                          window->style.column_width,
                          (int)window->style.look,
                          (int)window->style.glyphs};
    Hash inputs = HASH_START ^ map;

    for (int i = 0; i < COUNT_OF(values); i++)
        inputs = hash_add(inputs, values[i]);
    if (inputs != cache->inputs) {
        cache->inputs = inputs;
        cache->signature =
            map ^ foreground_signature(player) ^
            renderer_view_signature(renderer, player, window->cols, game_view_rows(context));
    }
    return cache->signature;
}
