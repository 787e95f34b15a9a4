/* The encoding of the room protocol's messages. */
#include "support/runner.h"

#include "net/message.h"

#include <assert.h>

enum {
    SEAT = 1 << 0,
    NUMBER = 1 << 1,
    FIRST_COMMAND = 1 << 2,
    EVERY_COMMAND = 1 << 3,
    TEXT = 1 << 4,
    HASH = 1 << 5,
    BYTES = 1 << 6,
};

/* What net/message.h says that each kind carries, in the order of the values that are sent. */
static const struct {
    MessageKind kind;
    int members;
} kinds[] = {
    {MESSAGE_HELLO, TEXT},
    {MESSAGE_INFO_REQUEST, 0},
    {MESSAGE_COMMAND, FIRST_COMMAND},
    {MESSAGE_CHAT_REQUEST, TEXT},
    {MESSAGE_STATE_REQUEST, 0},
    {MESSAGE_INFO, NUMBER | TEXT},
    {MESSAGE_NAME, SEAT | TEXT},
    {MESSAGE_STATE_PART, BYTES},
    {MESSAGE_STATE_END, SEAT | NUMBER},
    {MESSAGE_TICK, EVERY_COMMAND},
    {MESSAGE_HASH_CHECK, NUMBER | HASH},
    {MESSAGE_PLAYER_JOINED, SEAT | TEXT},
    {MESSAGE_PLAYER_LEFT, SEAT | TEXT},
    {MESSAGE_CHAT, SEAT | TEXT},
    {MESSAGE_BYE, TEXT},
    {MESSAGE_NOTICE, TEXT},
    {MESSAGE_WATCH, SEAT},
    {MESSAGE_DOORS, SEAT | NUMBER},
};

static_assert(COUNT_OF(kinds) == MESSAGE_KIND_COUNT, "every kind needs a row");

/* No member is zero, no two seats' commands are alike, and no two buttons always go together. */
static Message message_with_every_member(MessageKind kind)
{
    Message message = {.kind = kind,
                       .seat = 7,
                       .number = 0xFEDCBA98,
                       .text = "text",
                       .hash = 0x8877665544332211,
                       .bytes = (const uint8_t *)"a\0b",
                       .size = 3};

    for (int seat = 0; seat < GAME_MAX_PLAYERS; seat++) {
        message.commands[seat] = (Command){.forward = seat % 2 == 0 ? -SPEED_WALK : SPEED_RUN,
                                           .strafe = seat % 2 == 0 ? SPEED_RUN : -SPEED_RUN,
                                           .turn = 0x80402001 + (Angle)seat,
                                           .fire = seat == 0 || seat == 1,
                                           .use = seat == 0 || seat == 2,
                                           .shutter = seat == 0 || seat == 3,
                                           .flare = seat == 0 || seat == 4,
                                           .pour = seat == 1,
                                           .stone = seat == 2,
                                           .weapon = (uint8_t)(WEAPON_COUNT - seat % WEAPON_COUNT)};
    }
    return message;
}

static void assert_same_command(const Command *got, const Command *wanted)
{
    ck_assert_int_eq(got->forward, wanted->forward);
    ck_assert_int_eq(got->strafe, wanted->strafe);
    ck_assert_uint_eq(got->turn, wanted->turn);
    ck_assert_int_eq(got->fire, wanted->fire);
    ck_assert_int_eq(got->use, wanted->use);
    ck_assert_int_eq(got->shutter, wanted->shutter);
    ck_assert_int_eq(got->flare, wanted->flare);
    ck_assert(got->pour == wanted->pour && got->stone == wanted->stone);
    ck_assert_int_eq(got->weapon, wanted->weapon);
}

START_TEST(each_kind_carries_its_members_and_no_others)
{
    static const Message empty;
    const int members = kinds[_i].members;
    const Message sent = message_with_every_member(kinds[_i].kind);
    uint8_t bytes[MAX_MESSAGE_BYTES];
    const size_t size = message_encode(&sent, bytes);
    Message got;
    size_t used = 0;

    ck_assert_int_eq(message_decode(&got, bytes, size, &used), RECEIVE_MESSAGE);
    ck_assert_int_eq(got.kind, _i);
    ck_assert_int_eq(got.seat, (members & SEAT ? &sent : &empty)->seat);
    ck_assert_uint_eq(got.number, (members & NUMBER ? &sent : &empty)->number);
    ck_assert_uint_eq(got.hash, (members & HASH ? &sent : &empty)->hash);
    ck_assert_str_eq(got.text, (members & TEXT ? &sent : &empty)->text);
    ck_assert_uint_eq(got.size, (members & BYTES ? &sent : &empty)->size);
    if (members & BYTES)
        ck_assert_mem_eq(got.bytes, sent.bytes, sent.size);
    for (int seat = 0; seat < GAME_MAX_PLAYERS; seat++) {
        const bool is_carried =
            (members & EVERY_COMMAND) || (seat == 0 && (members & FIRST_COMMAND));

        assert_same_command(&got.commands[seat], &(is_carried ? &sent : &empty)->commands[seat]);
    }
}
END_TEST

START_TEST(a_message_is_incomplete_until_its_last_byte_and_takes_no_more)
{
    const Message sent = message_with_every_member(kinds[_i].kind);
    uint8_t bytes[MAX_MESSAGE_BYTES] = {0};
    const size_t size = message_encode(&sent, bytes);
    Message got;
    size_t used = 0;

    for (size_t part = 0; part < size; part++)
        ck_assert_int_eq(message_decode(&got, bytes, part, &used), RECEIVE_NOTHING);
    ck_assert_int_eq(message_decode(&got, bytes, size + 1, &used), RECEIVE_MESSAGE);
    ck_assert_uint_eq(used, size);
}
END_TEST

TEST_SUITE("message", cases)
{
    ADD_FOR_EACH(cases, each_kind_carries_its_members_and_no_others, kinds);
    ADD_FOR_EACH(cases, a_message_is_incomplete_until_its_last_byte_and_takes_no_more, kinds);
}
