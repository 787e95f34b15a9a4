#include "session/signal_news.h"

#include "game/light/lamps.h"
#include "game/world/raycast.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const char *name;
    const char *deeds[2]; /* as it shuts, falls or goes out; and as it opens, rises or lights */
} Wording;

static Wording wording_of(const World *world, const Mechanism *hearer)
{
    static const Wording sluice = {"water", {"Water drains away", "Water rises"}};
    static const Wording wordings[MECHANISM_KIND_COUNT] = {
        [MECHANISM_LAMP] = {"lamp", {"A lamp goes out", "A lamp is lit"}},
        [MECHANISM_DOOR] = {"door", {"A door shuts", "A door opens"}},
        [MECHANISM_GATE] = {"gate", {"A gate falls", "A gate rises"}},
        [MECHANISM_SECRET] = {"wall", {"", "A wall sinks"}},
        [MECHANISM_EXIT] = {"stairs", {"The stairs shut", "The stairs open"}},
        [MECHANISM_LIFT] = {"floor", {"A floor sinks", "A floor rises"}}};

    return hearer->kind == MECHANISM_LIFT &&
                   level_tile(world->design, hearer->coord)->hazard == HAZARD_WATER
               ? sluice
               : wordings[hearer->kind];
}

static bool is_opening(const Game *game, const Mechanism *hearer)
{
    const bool is_heard = game->world.mechanisms[hearer->leader].is_heard;

    if (hearer->kind == MECHANISM_LAMP)
        return game->lamps[hearer->spawn].is_lit;
    if (hearer->kind == MECHANISM_LIFT)
        return is_heard == (hearer->to_height > hearer->from_height);
    return is_heard != hearer->begins_open;
}

/* The line stops short, since the thing itself may be a wall. */
static bool is_in_sight(const Game *game, const Player *player, Vec place)
{
    static const Fixed range = 8 * FIXED_ONE;
    const Vec seen = vec_relative_to(player->position, player->facing, place);
    const Vec back = vec_from_angle(vec_angle(vec_between(place, player->position)));

    return 2 * abs(seen.y) < seen.x + FIXED_ONE && seen.x < range &&
           raycast_is_clear(&game->world, player->position,
                            vec_add(place, vec_scale(back, FIXED_RATIO(3, 4))));
}

SignalNews signal_news_of(const Game *game, const Player *player, int hearer)
{
    const Mechanism *mechanism = &game->world.level->mechanisms[hearer];
    const Vec place = coord_centre(mechanism->coord);
    const Wording wording = wording_of(&game->world, mechanism);
    const char *deed = wording.deeds[is_opening(game, mechanism)];
    SignalNews news = {.name = wording.name, .is_in_sight = is_in_sight(game, player, place)};

    if (mechanism->kind == MECHANISM_EXIT && is_opening(game, mechanism) &&
        !lamps_are_exits_open(game)) {
        news.is_in_sight = true; /* there is nothing there to go to yet */
        deed = "Now only the great lamps keep the stairs shut";
    }
    if (news.is_in_sight)
        snprintf(news.text, sizeof news.text, "%s", deed);
    else
        snprintf(news.text, sizeof news.text, "%s, %s. {map} shows where", deed,
                 cues_name_way(player, place));
    return news;
}
