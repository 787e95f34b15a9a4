/* The messages of a room, to bytes and back. dimhall-hacking(7) describes the exchange. */
#ifndef DIMHALL_NET_MESSAGE_H
#define DIMHALL_NET_MESSAGE_H

#include "base/hash.h"
#include "game/game.h"

/* Raise it when a message or a rule changes, since every copy of a game must run alike. */
enum { MESSAGE_VERSION = 1 };

enum {
    MESSAGE_HEADER_SIZE = 4, /* version, kind and two of size, in every version */
    MESSAGE_MAX_PAYLOAD = 4096,
    MESSAGE_MAX_SIZE = MESSAGE_HEADER_SIZE + MESSAGE_MAX_PAYLOAD,
    MESSAGE_TEXT_CAPACITY = 241,
};

/* Beside each kind are the members that it carries. */
typedef enum {
    /* To the room. */
    MESSAGE_HELLO,   /* text: a name */
    MESSAGE_ASK,     /* for an INFO, without joining */
    MESSAGE_COMMAND, /* commands[0] */
    MESSAGE_SAY,     /* text */
    MESSAGE_DRIFTED, /* so it wants the state again */

    /* From it. */
    MESSAGE_INFO,       /* number: of people; text: what they play */
    MESSAGE_NAME,       /* seat, text: of someone who is already in the game */
    MESSAGE_STATE_PART, /* bytes: of a save */
    MESSAGE_STATE_END,  /* seat: the receiver's; number: of the round */
    MESSAGE_TICK,       /* commands */
    MESSAGE_CHECK,      /* number: of the room's ticks so far; hash: of the game now */
    MESSAGE_ARRIVAL,    /* seat, text: a name */
    MESSAGE_DEPARTURE,  /* seat, text: how */
    MESSAGE_CHAT,       /* seat, text */
    MESSAGE_BYE,        /* text: why */
    MESSAGE_KIND_COUNT,
} MessageKind;

typedef struct {
    MessageKind kind;
    int seat;
    uint32_t number;
    Command commands[GAME_MAX_PLAYERS];
    char text[MESSAGE_TEXT_CAPACITY]; /* printable once it has been decoded */
    Hash hash;
    const uint8_t *bytes; /* borrowed; at most MESSAGE_MAX_PAYLOAD */
    size_t size;
} Message;

Message message_with_text(MessageKind kind, int seat, const char *text);

/* Returns the size. */
size_t message_encode(const Message *message, uint8_t bytes[MESSAGE_MAX_SIZE]);

typedef enum { DECODED, DECODE_INCOMPLETE, DECODE_OTHER_VERSION, DECODE_INVALID } Decoding;

/* Reads the first message, checking every value. Only after DECODED is `used` set. */
Decoding message_decode(Message *message, const uint8_t *bytes, size_t size, size_t *used);

#endif
