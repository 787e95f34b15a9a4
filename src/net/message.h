/* Encodes and decodes the messages of the room protocol, which dimhall-hacking(7) describes. */
#ifndef DIMHALL_NET_MESSAGE_H
#define DIMHALL_NET_MESSAGE_H

#include "base/hash.h"
#include "game/game.h"

/* Raise it when a message changes. The state that a room sends names its own version and rules. */
enum { MESSAGE_VERSION = 3 };

/* Sizes in bytes. */
enum {
    MESSAGE_HEADER_BYTES = 4, /* version, kind and a 16-bit payload size, in every version */
    MAX_PAYLOAD_BYTES = 4096,
    MAX_MESSAGE_BYTES = MESSAGE_HEADER_BYTES + MAX_PAYLOAD_BYTES,
    MESSAGE_TEXT_CAPACITY = 241,
};

enum { ROOM_CLOSED_TO_NEWCOMERS = 1, ROOM_CLOSED_TO_WATCHERS = 2 };

/* Beside each kind are the members that it carries. Its value is sent, so the order is fixed. */
typedef enum {
    /* From a client to the server. */
    MESSAGE_HELLO,         /* text: the player's name */
    MESSAGE_INFO_REQUEST,  /* nothing; asks for MESSAGE_INFO without joining */
    MESSAGE_COMMAND,       /* commands[0] */
    MESSAGE_CHAT_REQUEST,  /* text: a line of chat */
    MESSAGE_STATE_REQUEST, /* nothing; the client's hash differs, so it wants the state again */

    /* From the server to a client. */
    MESSAGE_INFO,          /* number: how many humans play; text: the room's description */
    MESSAGE_NAME,          /* seat; text: the name of the player there, or none */
    MESSAGE_STATE_PART,    /* bytes: the next part of a save */
    MESSAGE_STATE_END,     /* seat: the receiver's; number: the round */
    MESSAGE_TICK,          /* commands: one for each seat */
    MESSAGE_HASH_CHECK,    /* number: the server's ticks so far; hash: the game's state hash */
    MESSAGE_PLAYER_JOINED, /* seat; text: the player's name */
    MESSAGE_PLAYER_LEFT,   /* seat; text: what follows the name, such as "has left" */
    MESSAGE_CHAT,          /* seat: the sender's; text: a line of chat */
    MESSAGE_BYE,           /* text: why the client is being disconnected */
    MESSAGE_NOTICE,        /* text: a line from the server to this client alone */

    /* From a client, in place of MESSAGE_HELLO. */
    MESSAGE_WATCH, /* seat: the one whose eyes it will use */

    /* From a player, to open or close the room; and from the server, whenever that has changed. */
    MESSAGE_DOORS, /* seat: who changed it; number: whom the room is closed to */
    MESSAGE_KIND_COUNT,
} MessageKind;

typedef struct {
    MessageKind kind;
    int seat;
    uint32_t number;
    Command commands[GAME_MAX_PLAYERS];
    char text[MESSAGE_TEXT_CAPACITY]; /* printable once it has been decoded */
    Hash hash;
    const uint8_t *bytes; /* borrowed; at most MAX_PAYLOAD_BYTES */
    size_t size;          /* of `bytes` */
} Message;

/* Copies as much of `text` as fits. */
Message message_with_text(MessageKind kind, int seat, const char *text);

/* Returns how many bytes it wrote. */
size_t message_encode(const Message *message, uint8_t bytes[MAX_MESSAGE_BYTES]);

typedef enum {
    RECEIVE_MESSAGE,
    RECEIVE_NOTHING, /* no whole message has come */
    RECEIVE_OLDER_VERSION,
    RECEIVE_NEWER_VERSION,
    RECEIVE_INVALID,
    RECEIVE_CLOSED, /* only from a connection */
} ReceiveResult;

/*
 * Reads the first message in `bytes`, checking every value; its `bytes` member points into them.
 * `used` is set, to the size of the message, only with RECEIVE_MESSAGE.
 */
ReceiveResult message_decode(Message *message, const uint8_t *bytes, size_t size, size_t *used);

#endif
