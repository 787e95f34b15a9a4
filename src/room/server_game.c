#include "room/server_game.h"

#include "game/game_save.h"
#include "game/multiplayer.h"

#include <assert.h>
#include <string.h>

static void broadcast(const ServerGame *server_game, Message message)
{
    server_game->sink.send(server_game->sink.context, &message);
}

void server_game_open(ServerGame *server_game, const Paths *paths, Run *run, GameMode mode,
                      BroadcastSink sink)
{
    *server_game = (ServerGame){.paths = paths, .run = run, .sink = sink};
    multiplayer_begin(&run->game, mode);
}

void server_game_close(ServerGame *server_game)
{
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        bot_free(&server_game->seats[i].bot);
    run_free(server_game->run);
}

int server_game_count(const ServerGame *server_game, Occupant occupant)
{
    int count = 0;

    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        count += server_game->seats[i].occupant == occupant;
    return count;
}

static int find_seat(const ServerGame *server_game, Occupant occupant)
{
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        if (server_game->seats[i].occupant == occupant)
            return i;
    }
    return NO_SEAT;
}

/* The empty name counts as taken. */
static bool name_is_taken(const ServerGame *server_game, const PlayerName *name)
{
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        if (strcmp(server_game->seats[i].name.text, name->text) == 0)
            return true;
    }
    return name->text[0] == '\0';
}

/* Adds a digit, from 2 up, if the name is taken. */
static PlayerName unique_name(const ServerGame *server_game, const char *wanted)
{
    const PlayerName first = player_name_from(wanted);
    wchar_t letters[PLAYER_NAME_MAX_LETTERS + 1];
    const int length = utf8_decode(first.text, letters, PLAYER_NAME_MAX_LETTERS);
    PlayerName name = first;

    for (wchar_t digit = L'2'; name_is_taken(server_game, &name); digit++) {
        letters[length] = digit;
        letters[length + 1] = L'\0';
        utf8_encode(letters, name.text, sizeof name.text);
    }
    return name;
}

static bool is_human(const ServerGame *server_game, int seat)
{
    return seat >= 0 && seat < GAME_MAX_PLAYERS &&
           server_game->seats[seat].occupant == OCCUPANT_HUMAN;
}

/* Fills the first free seat, which there must be, and returns it. */
static int add_player(ServerGame *server_game, Occupant occupant, const char *wanted)
{
    const int index = find_seat(server_game, OCCUPANT_NONE);
    assert(index != NO_SEAT);

    Seat *seat = &server_game->seats[index];
    *seat = (Seat){.occupant = occupant, .name = unique_name(server_game, wanted)};
    if (occupant == OCCUPANT_BOT)
        bot_init(&seat->bot, &server_game->run->level);
    multiplayer_enter(&server_game->run->game, index);
    broadcast(server_game, message_with_text(MESSAGE_PLAYER_JOINED, index, seat->name.text));
    return index;
}

static void remove_player(ServerGame *server_game, int seat, const char *how)
{
    bot_free(&server_game->seats[seat].bot);
    server_game->seats[seat] = (Seat){0};
    multiplayer_leave(&server_game->run->game, seat);
    broadcast(server_game, message_with_text(MESSAGE_PLAYER_LEFT, seat, how));
}

static void balance_bots(ServerGame *server_game)
{
    static const char *const names[GAME_MAX_PLAYERS] = {
        "Ash (bot)",   "Wick (bot)",  "Tallow (bot)", "Ember (bot)",
        "Flint (bot)", "Taper (bot)", "Soot (bot)",   "Spark (bot)"};
    const int humans = server_game_count(server_game, OCCUPANT_HUMAN);
    const int wanted = int_max(game_mode(&server_game->run->game)->min_players - humans, 0);

    while (server_game_count(server_game, OCCUPANT_BOT) > wanted)
        remove_player(server_game, find_seat(server_game, OCCUPANT_BOT), "makes room");
    while (server_game_count(server_game, OCCUPANT_BOT) < wanted)
        add_player(server_game, OCCUPANT_BOT, names[find_seat(server_game, OCCUPANT_NONE)]);
}

int server_game_join(ServerGame *server_game, const char *name)
{
    if (find_seat(server_game, OCCUPANT_NONE) == NO_SEAT)
        return NO_SEAT;

    const bool has_name = player_name_from(name).text[0] != '\0';
    const int seat = add_player(server_game, OCCUPANT_HUMAN, has_name ? name : "guest");
    balance_bots(server_game);
    return seat;
}

void server_game_leave(ServerGame *server_game, int seat, const char *how)
{
    assert(is_human(server_game, seat));
    remove_player(server_game, seat, how);
    balance_bots(server_game);
}

void server_game_set_command(ServerGame *server_game, int seat, Command command)
{
    assert(is_human(server_game, seat));

    Seat *target = &server_game->seats[seat];
    if (target->command_age_ticks == 0)
        target->command = command_merge(target->command, command);
    else
        target->command = command;
    target->command_age_ticks = 0;
}

/* A client that is busy for a tick or two keeps walking; one that has stopped stands still. */
static Command next_command(ServerGame *server_game, int index)
{
    enum { MAX_AGE_TICKS = 3 };
    const Game *game = &server_game->run->game;
    Seat *seat = &server_game->seats[index];
    const Command command = seat->command;

    if (seat->occupant == OCCUPANT_BOT)
        return bot_command(&seat->bot, game, &game->players[index]);
    seat->command_age_ticks = int_min(seat->command_age_ticks + 1, MAX_AGE_TICKS);
    seat->command = (Command){0};
    if (seat->command_age_ticks < MAX_AGE_TICKS)
        seat->command = (Command){.forward = command.forward, .strafe = command.strafe};
    return command;
}

/* After the last floor comes the first again. If neither can be read, this one is played again. */
static void begin_round(ServerGame *server_game)
{
    Run *previous = server_game->run;
    const GameMode mode = previous->game.mode;
    const GameSetup setup = game_setup(previous->game.skill, previous->game.rng.state);
    Error ignored;
    Run *next = run_begin_next_floor(server_game->paths, previous, &ignored);
    const bool carries_over = next != NULL && game_mode(&previous->game)->keeps_inventory;

    if (next == NULL)
        next = run_begin(server_game->paths, previous->source, 0, setup, &ignored);
    if (next == NULL) {
        next = previous;
        run_retry(next);
    }
    multiplayer_begin(&next->game, mode);
    if (carries_over)
        multiplayer_carry_over(&next->game, &previous->game);
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        Seat *seat = &server_game->seats[i];

        bot_free(&seat->bot);
        if (seat->occupant == OCCUPANT_BOT)
            bot_init(&seat->bot, &next->level);
        if (seat->occupant != OCCUPANT_NONE)
            multiplayer_enter(&next->game, i);
    }
    if (next != previous)
        run_free(previous);
    server_game->run = next;
    server_game->ticks_since_end = 0;
    server_game->round++;
}

void server_game_tick(ServerGame *server_game)
{
    Game *game = &server_game->run->game;
    Message tick = {.kind = MESSAGE_TICK};

    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        tick.commands[i] = next_command(server_game, i);
    game_tick(game, tick.commands);
    broadcast(server_game, tick);
    server_game->ticks++;
    if (server_game->ticks % GAME_TICKS_PER_SECOND == 0)
        broadcast(server_game, (Message){.kind = MESSAGE_HASH_CHECK,
                                         .number = server_game->ticks,
                                         .hash = game_state_hash(game, SAVE_VERSION)});
    if (game->phase == PHASE_PLAYING)
        return;
    server_game->ticks_since_end++;
    if (server_game->ticks_since_end >= ROUND_INTERVAL_TICKS)
        begin_round(server_game);
}
