#include "room/server_game.h"

#include "game/multiplayer.h"
#include "game/game_save.h"

#include <string.h>

static void announce(const GameTable *table, Message message)
{
    table->herald.announce(table->herald.context, &message);
}

void table_open(GameTable *table, const Paths *paths, Quest *quest, GameMode mode, Herald herald)
{
    *table = (GameTable){.paths = paths, .quest = quest, .herald = herald};
    match_begin(&quest->game, mode);
}

void table_close(GameTable *table)
{
    for (int i = 0; i < GAME_MOST_PLAYERS; i++)
        bot_free(&table->seats[i].bot);
    quest_free(table->quest);
}

int table_count(const GameTable *table, Sitter sitter)
{
    int count = 0;

    for (int i = 0; i < GAME_MOST_PLAYERS; i++)
        count += table->seats[i].sitter == sitter;
    return count;
}

static int find_seat(const GameTable *table, Sitter sitter)
{
    for (int i = 0; i < GAME_MOST_PLAYERS; i++) {
        if (table->seats[i].sitter == sitter)
            return i;
    }
    return NO_SEAT;
}

static bool is_taken(const GameTable *table, const Name *name)
{
    for (int i = 0; i < GAME_MOST_PLAYERS; i++) {
        if (strcmp(table->seats[i].name.text, name->text) == 0)
            return true;
    }
    return name->text[0] == '\0';
}

static Name unique_name(const GameTable *table, const char *wanted)
{
    const Name first = name_from(wanted);
    wchar_t letters[NAME_MOST_LETTERS + 1];
    const int length = utf8_decode(first.text, letters, NAME_MOST_LETTERS);
    Name name = first;

    for (wchar_t digit = L'2'; is_taken(table, &name); digit++) {
        letters[length] = digit;
        letters[length + 1] = L'\0';
        utf8_encode(letters, name.text, sizeof name.text);
    }
    return name;
}

static int sit(GameTable *table, Sitter sitter, const char *wanted)
{
    const int number = find_seat(table, SITTER_NONE);
    Seat *seat = &table->seats[number];

    *seat = (Seat){.sitter = sitter, .name = unique_name(table, wanted)};
    if (sitter == SITTER_BOT)
        bot_init(&seat->bot, &table->quest->level);
    match_enter(&table->quest->game, number);
    announce(table, message_with_text(MESSAGE_ARRIVAL, number, seat->name.text));
    return number;
}

static void rise(GameTable *table, int seat, const char *how)
{
    bot_free(&table->seats[seat].bot);
    table->seats[seat] = (Seat){0};
    match_leave(&table->quest->game, seat);
    announce(table, message_with_text(MESSAGE_DEPARTURE, seat, how));
}

static void balance_bots(GameTable *table)
{
    static const char *const names[GAME_MOST_PLAYERS] = {
        "Ash (bot)",   "Wick (bot)",  "Tallow (bot)", "Ember (bot)",
        "Flint (bot)", "Taper (bot)", "Soot (bot)",   "Spark (bot)"};
    const bool fights = table->quest->game.mode == GAME_DEATHMATCH;
    const int wanted =
        fights ? int_max(TABLE_LEAST_FIGHTERS - table_count(table, SITTER_PERSON), 0) : 0;

    while (table_count(table, SITTER_BOT) > wanted)
        rise(table, find_seat(table, SITTER_BOT), "makes room");
    while (table_count(table, SITTER_BOT) < wanted)
        sit(table, SITTER_BOT, names[find_seat(table, SITTER_NONE)]);
}

int table_sit(GameTable *table, const char *name)
{
    if (find_seat(table, SITTER_NONE) == NO_SEAT)
        return NO_SEAT;

    const int seat = sit(table, SITTER_PERSON, name_from(name).text[0] != '\0' ? name : "guest");
    balance_bots(table);
    return seat;
}

void table_rise(GameTable *table, int seat, const char *how)
{
    rise(table, seat, how);
    balance_bots(table);
}

void table_take_command(GameTable *table, int seat, Command command)
{
    Seat *taker = &table->seats[seat];

    taker->command = taker->age == 0 ? command_merge(taker->command, command) : command;
    taker->age = 0;
}

/* A process that is busy for a tick or two keeps walking; one that has stopped stands still. */
static Command next_command(GameTable *table, int number)
{
    enum { MOST_AGE = 3 };
    const Game *game = &table->quest->game;
    Seat *seat = &table->seats[number];
    const Command command = seat->command;

    if (seat->sitter == SITTER_BOT)
        return bot_command(&seat->bot, game, &game->players[number]);
    seat->age = int_min(seat->age + 1, MOST_AGE);
    seat->command = (Command){0};
    if (seat->age < MOST_AGE)
        seat->command = (Command){command.forward, command.strafe, .run = command.run};
    return command;
}

/* After the last floor comes the first again. If neither can be read, this one is played again. */
static void begin_round(GameTable *table)
{
    Quest *before = table->quest;
    const GameMode mode = before->game.mode;
    const GameSetup setup = game_setup(before->game.skill, before->game.rng.state);
    Error ignored;
    Quest *next = quest_descend(table->paths, before, &ignored);
    const bool goes_on = next != NULL && mode == GAME_COOP;

    if (next == NULL)
        next = quest_begin(table->paths, before->source, 0, setup, &ignored);
    if (next == NULL) {
        next = before;
        quest_retry(next);
    }
    match_begin(&next->game, mode);
    if (goes_on)
        match_carry_over(&next->game, &before->game);
    for (int i = 0; i < GAME_MOST_PLAYERS; i++) {
        Seat *seat = &table->seats[i];

        bot_free(&seat->bot);
        if (seat->sitter == SITTER_BOT)
            bot_init(&seat->bot, &next->level);
        if (seat->sitter != SITTER_NONE)
            match_enter(&next->game, i);
    }
    if (next != before)
        quest_free(before);
    table->quest = next;
    table->ticks_over = 0;
    table->round++;
}

void table_tick(GameTable *table)
{
    Game *game = &table->quest->game;
    Message tick = {.kind = MESSAGE_TICK};

    for (int i = 0; i < GAME_MOST_PLAYERS; i++)
        tick.commands[i] = next_command(table, i);
    game_tick(game, tick.commands);
    announce(table, tick);
    if (++table->ticks % GAME_TICKS_PER_SECOND == 0)
        announce(table, (Message){MESSAGE_CHECK, .number = table->ticks, .hash = state_hash(game)});
    if (game->phase != PHASE_PLAYING && ++table->ticks_over >= TABLE_INTERVAL_TICKS)
        begin_round(table);
}
