#include "net/message.h"

#include "base/byte_reader.h"
#include "base/byte_writer.h"
#include "base/utf8.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

/* The parts of a payload come in this order. Text or bytes take all that is left. */
typedef struct {
    bool seat, number, hash;
    int commands; /* how many */
    bool text, bytes;
} Layout;

static const Layout layouts[MESSAGE_KIND_COUNT] = {
    [MESSAGE_HELLO] = {.text = true},
    [MESSAGE_COMMAND] = {.commands = 1},
    [MESSAGE_CHAT_REQUEST] = {.text = true},
    [MESSAGE_INFO] = {.number = true, .text = true},
    [MESSAGE_NAME] = {.seat = true, .text = true},
    [MESSAGE_STATE_PART] = {.bytes = true},
    [MESSAGE_STATE_END] = {.seat = true, .number = true},
    [MESSAGE_TICK] = {.commands = GAME_MAX_PLAYERS},
    [MESSAGE_HASH_CHECK] = {.number = true, .hash = true},
    [MESSAGE_PLAYER_JOINED] = {.seat = true, .text = true},
    [MESSAGE_PLAYER_LEFT] = {.seat = true, .text = true},
    [MESSAGE_CHAT] = {.seat = true, .text = true},
    [MESSAGE_BYE] = {.text = true},
    [MESSAGE_NOTICE] = {.text = true},
    [MESSAGE_WATCH] = {.seat = true},
    [MESSAGE_DOORS] = {.seat = true, .number = true},
};

Message message_with_text(MessageKind kind, int seat, const char *text)
{
    Message message = {.kind = kind, .seat = seat};

    snprintf(message.text, sizeof message.text, "%.*s", MESSAGE_TEXT_CAPACITY - 1, text);
    return message;
}

static uint8_t *put_command(uint8_t *at, const Command *command)
{
    /* Speeds are offset, so that none is negative. */
    *at++ = (uint8_t)(command->forward + SPEED_RUN);
    *at++ = (uint8_t)(command->strafe + SPEED_RUN);
    *at++ = (uint8_t)command_buttons(command);
    *at++ = command->weapon;
    return byte_writer_number(at, command->turn, sizeof(Angle));
}

size_t message_encode(const Message *message, uint8_t bytes[MAX_MESSAGE_BYTES])
{
    assert(message->kind < MESSAGE_KIND_COUNT);
    assert(message->seat >= 0 && message->seat < GAME_MAX_PLAYERS);
    assert(message->size <= MAX_PAYLOAD_BYTES);

    const Layout *layout = &layouts[message->kind];
    uint8_t *at = bytes + MESSAGE_HEADER_BYTES;

    if (layout->seat)
        *at++ = (uint8_t)message->seat;
    if (layout->number)
        at = byte_writer_number(at, message->number, sizeof message->number);
    if (layout->hash)
        at = byte_writer_number(at, message->hash, sizeof message->hash);
    for (int i = 0; i < layout->commands; i++)
        at = put_command(at, &message->commands[i]);
    for (size_t i = 0; layout->text && message->text[i] != '\0'; i++)
        *at++ = (uint8_t)message->text[i];
    for (size_t i = 0; layout->bytes && i < message->size; i++)
        *at++ = message->bytes[i];

    const size_t size = (size_t)(at - bytes);
    bytes[0] = MESSAGE_VERSION;
    bytes[1] = (uint8_t)message->kind;
    byte_writer_number(&bytes[2], size - MESSAGE_HEADER_BYTES, sizeof(uint16_t));
    return size;
}

static bool take_command(ByteReader *payload, Command *command)
{
    const int forward = byte_reader_u8(payload) - SPEED_RUN;
    const int strafe = byte_reader_u8(payload) - SPEED_RUN;
    const unsigned buttons = (unsigned)byte_reader_u8(payload);
    const int weapon = byte_reader_u8(payload);

    if (forward > SPEED_RUN || strafe > SPEED_RUN || buttons >> COMMAND_BUTTON_BITS != 0 ||
        weapon > WEAPON_COUNT)
        return false;
    *command = (Command){.forward = (int8_t)forward,
                         .strafe = (int8_t)strafe,
                         .turn = byte_reader_u32(payload),
                         .weapon = (uint8_t)weapon};
    command_set_buttons(command, buttons);
    return true;
}

static bool take_payload(Message *message, ByteReader payload)
{
    const Layout *layout = &layouts[message->kind];

    if (layout->seat)
        message->seat = byte_reader_u8(&payload);
    if (layout->number)
        message->number = byte_reader_u32(&payload);
    if (layout->hash)
        message->hash = byte_reader_number(&payload, sizeof message->hash);
    for (int i = 0; i < layout->commands; i++) {
        if (!take_command(&payload, &message->commands[i]))
            return false;
    }
    if (payload.overrun || message->seat >= GAME_MAX_PLAYERS)
        return false;

    const ByteReader rest = byte_reader_from(payload, payload.at);
    if (layout->bytes) {
        message->bytes = rest.bytes;
        message->size = rest.size;
        return true;
    }

    const size_t max_text_bytes = layout->text ? MESSAGE_TEXT_CAPACITY - 1 : 0;
    if (rest.size > max_text_bytes)
        return false;
    memcpy(message->text, rest.bytes, rest.size);
    utf8_make_printable(message->text);
    return true;
}

ReceiveResult message_decode(Message *message, const uint8_t *bytes, size_t size, size_t *used)
{
    ByteReader header = byte_reader_over(bytes, size);
    const int version = byte_reader_u8(&header);
    const int kind = byte_reader_u8(&header);
    const size_t length = (size_t)byte_reader_u16(&header);
    const ByteReader payload = byte_reader_part(header, MESSAGE_HEADER_BYTES, length);

    if (header.overrun)
        return RECEIVE_NOTHING;
    if (version != MESSAGE_VERSION)
        return version < MESSAGE_VERSION ? RECEIVE_OLDER_VERSION : RECEIVE_NEWER_VERSION;
    if (kind >= MESSAGE_KIND_COUNT || length > MAX_PAYLOAD_BYTES)
        return RECEIVE_INVALID;
    if (payload.overrun)
        return RECEIVE_NOTHING;

    *message = (Message){.kind = (MessageKind)kind};
    if (!take_payload(message, payload))
        return RECEIVE_INVALID;
    *used = MESSAGE_HEADER_BYTES + length;
    return RECEIVE_MESSAGE;
}
