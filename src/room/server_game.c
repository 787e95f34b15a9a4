#include "room/server_game.h"

#include "game/game_save.h"
#include "game/multiplayer.h"

#include <string.h>

static void announce(const ServerGame *table, Message message)
{
    table->herald.announce(table->herald.context, &message);
}

void server_game_open(ServerGame *table, const Paths *paths, Run *run, GameMode mode, Herald herald)
{
    *table = (ServerGame){.paths = paths, .run = run, .herald = herald};
    multiplayer_begin(&run->game, mode);
}

void server_game_close(ServerGame *table)
{
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        bot_free(&table->seats[i].bot);
    run_free(table->run);
}

int server_game_count(const ServerGame *table, Sitter sitter)
{
    int count = 0;

    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        count += table->seats[i].sitter == sitter;
    return count;
}

static int find_seat(const ServerGame *table, Sitter sitter)
{
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        if (table->seats[i].sitter == sitter)
            return i;
    }
    return NO_SEAT;
}

static bool is_taken(const ServerGame *table, const PlayerName *name)
{
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        if (strcmp(table->seats[i].name.text, name->text) == 0)
            return true;
    }
    return name->text[0] == '\0';
}

static PlayerName unique_name(const ServerGame *table, const char *wanted)
{
    const PlayerName first = player_name_from(wanted);
    wchar_t letters[PLAYER_NAME_MAX_LETTERS + 1];
    const int length = utf8_decode(first.text, letters, PLAYER_NAME_MAX_LETTERS);
    PlayerName name = first;

    for (wchar_t digit = L'2'; is_taken(table, &name); digit++) {
        letters[length] = digit;
        letters[length + 1] = L'\0';
        utf8_encode(letters, name.text, sizeof name.text);
    }
    return name;
}

static int sit(ServerGame *table, Sitter sitter, const char *wanted)
{
    const int number = find_seat(table, SITTER_NONE);
    Seat *seat = &table->seats[number];

    *seat = (Seat){.sitter = sitter, .name = unique_name(table, wanted)};
    if (sitter == SITTER_BOT)
        bot_init(&seat->bot, &table->run->level);
    multiplayer_enter(&table->run->game, number);
    announce(table, message_with_text(MESSAGE_ARRIVAL, number, seat->name.text));
    return number;
}

static void rise(ServerGame *table, int seat, const char *how)
{
    bot_free(&table->seats[seat].bot);
    table->seats[seat] = (Seat){0};
    multiplayer_leave(&table->run->game, seat);
    announce(table, message_with_text(MESSAGE_DEPARTURE, seat, how));
}

static void balance_bots(ServerGame *table)
{
    static const char *const names[GAME_MAX_PLAYERS] = {
        "Ash (bot)",   "Wick (bot)",  "Tallow (bot)", "Ember (bot)",
        "Flint (bot)", "Taper (bot)", "Soot (bot)",   "Spark (bot)"};
    const bool fights = table->run->game.mode == GAME_DEATHMATCH;
    const int wanted =
        fights ? int_max(DEATHMATCH_MIN_PLAYERS - server_game_count(table, SITTER_PERSON), 0) : 0;

    while (server_game_count(table, SITTER_BOT) > wanted)
        rise(table, find_seat(table, SITTER_BOT), "makes room");
    while (server_game_count(table, SITTER_BOT) < wanted)
        sit(table, SITTER_BOT, names[find_seat(table, SITTER_NONE)]);
}

int server_game_join(ServerGame *table, const char *name)
{
    if (find_seat(table, SITTER_NONE) == NO_SEAT)
        return NO_SEAT;

    const int seat =
        sit(table, SITTER_PERSON, player_name_from(name).text[0] != '\0' ? name : "guest");
    balance_bots(table);
    return seat;
}

void server_game_leave(ServerGame *table, int seat, const char *how)
{
    rise(table, seat, how);
    balance_bots(table);
}

void server_game_take_command(ServerGame *table, int seat, Command command)
{
    Seat *taker = &table->seats[seat];

    taker->command = taker->age == 0 ? command_merge(taker->command, command) : command;
    taker->age = 0;
}

/* A process that is busy for a tick or two keeps walking; one that has stopped stands still. */
static Command next_command(ServerGame *table, int number)
{
    enum { MAX_AGE = 3 };
    const Game *game = &table->run->game;
    Seat *seat = &table->seats[number];
    const Command command = seat->command;

    if (seat->sitter == SITTER_BOT)
        return bot_command(&seat->bot, game, &game->players[number]);
    seat->age = int_min(seat->age + 1, MAX_AGE);
    seat->command = (Command){0};
    if (seat->age < MAX_AGE)
        seat->command = (Command){command.forward, command.strafe, .run = command.run};
    return command;
}

/* After the last floor comes the first again. If neither can be read, this one is played again. */
static void begin_round(ServerGame *table)
{
    Run *before = table->run;
    const GameMode mode = before->game.mode;
    const GameSetup setup = game_setup(before->game.skill, before->game.rng.state);
    Error ignored;
    Run *next = run_begin_next_floor(table->paths, before, &ignored);
    const bool goes_on = next != NULL && mode == GAME_COOP;

    if (next == NULL)
        next = run_begin(table->paths, before->source, 0, setup, &ignored);
    if (next == NULL) {
        next = before;
        run_retry(next);
    }
    multiplayer_begin(&next->game, mode);
    if (goes_on)
        multiplayer_carry_over(&next->game, &before->game);
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        Seat *seat = &table->seats[i];

        bot_free(&seat->bot);
        if (seat->sitter == SITTER_BOT)
            bot_init(&seat->bot, &next->level);
        if (seat->sitter != SITTER_NONE)
            multiplayer_enter(&next->game, i);
    }
    if (next != before)
        run_free(before);
    table->run = next;
    table->ticks_over = 0;
    table->round++;
}

void server_game_tick(ServerGame *table)
{
    Game *game = &table->run->game;
    Message tick = {.kind = MESSAGE_TICK};

    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        tick.commands[i] = next_command(table, i);
    game_tick(game, tick.commands);
    announce(table, tick);
    if (++table->ticks % GAME_TICKS_PER_SECOND == 0)
        announce(table,
                 (Message){MESSAGE_CHECK, .number = table->ticks, .hash = game_state_hash(game)});
    if (game->phase != PHASE_PLAYING && ++table->ticks_over >= ROUND_INTERVAL_TICKS)
        begin_round(table);
}
