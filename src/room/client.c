#include "room/client.h"

#include "campaign/save_file.h"
#include "base/memory.h"
#include "game/multiplayer.h"
#include "game/game_save.h"
#include "level/actor_art.h"

#include <stdlib.h>
#include <string.h>

static const char nonsense[] = "the room has sent nonsense";

static void send_now(Member *member, Message message)
{
    if (!member_is_in(member))
        return;
    wire_send(&member->wire, &message);
    wire_flush(&member->wire);
}

void member_greet(Member *member, const Wire *wire, const Paths *paths, const char *name)
{
    *member = (Member){.wire = *wire, .paths = paths};
    send_now(member, message_with_text(MESSAGE_HELLO, 0, name));
}

void member_leave(Member *member)
{
    wire_close(&member->wire);
    free(member->state.bytes);
    *member = (Member){0};
}

void member_command(Member *member, Command command)
{
    /* Were the room stopped, old commands would only pile up. */
    wire_flush(&member->wire);
    if (wire_backlog(&member->wire) == 0)
        send_now(member, (Message){MESSAGE_COMMAND, .commands = {command}});
}

void member_say(Member *member, const char *text)
{
    send_now(member, message_with_text(MESSAGE_SAY, 0, text));
}

static Heard end(const char *reason)
{
    Heard heard = {HEARD_END};

    error_set(&heard.text, "%s", reason);
    return heard;
}

static Heard take_state_part(Member *member, const Message *message)
{
    enum { MEBIBYTE = 1 << 20 };
    FileData *state = &member->state;

    if (state->size + message->size > (size_t)SAVE_MOST_MIB * MEBIBYTE)
        return end("the room's game is too large");
    state->bytes = memory_resize(state->bytes, state->size + message->size + 1);
    memcpy(state->bytes + state->size, message->bytes, message->size);
    state->size += message->size;
    state->bytes[state->size] = '\0';
    return (Heard){HEARD_NOTHING};
}

static Heard take_state(Member *member, const Message *message)
{
    Heard heard = end(nonsense);
    Quest *quest = member->state.bytes != NULL
                       ? save_from_memory(member->paths, member->state, &heard.text)
                       : NULL;

    member->state = (FileData){0};
    if (quest == NULL)
        return heard;

    const ArtSource stock = {&quest->level, member->paths->art, member->paths->art};
    quest->seat = message->seat;
    quest->level.has_company = true;
    if (quest->game.mode == GAME_ALONE || quest->game.player_count != GAME_MOST_PLAYERS ||
        !roster_load(&stock, &heard.text)) {
        quest_free(quest);
        return heard;
    }
    heard = (Heard){HEARD_STATE, .quest = quest, .is_new_round = message->number != member->round};
    member->round = message->number;
    member->reloads += member->has_drifted;
    member->has_drifted = false;
    return heard;
}

static Heard check(Member *member, const Game *game, const Message *message)
{
    member->checked_tick = message->number;
    member->checked_hash = state_hash(game);
    if (member->checked_hash != message->hash && !member->has_drifted) {
        member->has_drifted = true;
        send_now(member, (Message){MESSAGE_DRIFTED});
    }
    return (Heard){HEARD_CHECK};
}

static Heard follow(Member *member, Game *game, const Message *message)
{
    Heard heard = {HEARD_LINE, message->seat};
    Name *name = &member->names[message->seat];

    switch (message->kind) {
    case MESSAGE_TICK:
        game_tick(game, message->commands);
        return (Heard){HEARD_TICK};
    case MESSAGE_CHECK:
        return check(member, game, message);
    case MESSAGE_ARRIVAL:
        *name = name_from(message->text);
        match_enter(game, message->seat);
        error_set(&heard.text, "%s has arrived", name->text);
        return heard;
    case MESSAGE_DEPARTURE:
        match_leave(game, message->seat);
        error_set(&heard.text, "%s %s", name->text, message->text);
        return heard;
    case MESSAGE_CHAT:
        error_set(&heard.text, "%s: %s", name->text, message->text);
        return heard;
    default:
        return end(nonsense);
    }
}

static Heard take(Member *member, Game *game, const Message *message)
{
    Heard heard = {HEARD_END};

    switch (message->kind) {
    case MESSAGE_NAME:
        member->names[message->seat] = name_from(message->text);
        return (Heard){HEARD_NOTHING};
    case MESSAGE_STATE_PART:
        return take_state_part(member, message);
    case MESSAGE_STATE_END:
        return take_state(member, message);
    case MESSAGE_BYE:
        error_set(&heard.text, "this game %s", message->text);
        return heard;
    default:
        return game != NULL ? follow(member, game, message) : end(nonsense);
    }
}

static Heard hear_within(Member *member, Game *game, Micros patience)
{
    static const char *const reasons[] = {
        [WIRE_OTHER_VERSION] = "the room runs another version of dimhall",
        [WIRE_NONSENSE] = nonsense,
        [WIRE_CLOSED] = "the room has closed, or tired of waiting"};
    enum { MOST_PARTS = 1 << 15 }; /* more than the largest state has */
    Heard heard = {HEARD_NOTHING};
    Message message;

    for (int i = 0; i < MOST_PARTS && heard.kind == HEARD_NOTHING; i++) {
        const WireNews news = wire_await(&member->wire, &message, patience);

        if (news == WIRE_QUIET)
            break;
        heard = news == WIRE_MESSAGE ? take(member, game, &message) : end(reasons[news]);
    }
    if (heard.kind == HEARD_END)
        member_leave(member);
    return heard;
}

Heard member_hear(Member *member, Game *game)
{
    return hear_within(member, game, 0);
}

Quest *member_await_state(Member *member, Error *error)
{
    static const Micros patience = 10 * SECOND;
    const Heard heard = hear_within(member, NULL, patience);

    if (heard.kind == HEARD_STATE)
        return heard.quest;
    error_set(error, "%s", heard.kind == HEARD_END ? heard.text.text : "the room does not answer");
    member_leave(member);
    return NULL;
}
