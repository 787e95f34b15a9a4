/* The encoding of the room protocol's messages. */
#include "support/runner.h"

#include "net/message.h"

START_TEST(any_message_survives_encoding_and_is_incomplete_until_its_last_byte)
{
    const Message sent = {
        .kind = (MessageKind)_i,
        .seat = 7,
        .number = 0xFEDCBA98,
        .commands = {[0] = {.forward = -SPEED_WALK,
                            .strafe = SPEED_RUN,
                            .turn = 0x80000001,
                            .use = true,
                            .weapon = 4},
                     [7] = {.forward = SPEED_WALK,
                            .strafe = -SPEED_WALK,
                            .fire = true,
                            .shutter = true,
                            .flare = true}},
        .text = "text",
        .hash = 0x8877665544332211,
        .bytes = (const uint8_t *)"a\0b",
        .size = 3,
    };
    uint8_t bytes[MAX_MESSAGE_BYTES];
    uint8_t again[MAX_MESSAGE_BYTES];
    const size_t size = message_encode(&sent, bytes);
    Message got;
    size_t used = 0;

    for (size_t part = 0; part < size; part++)
        ck_assert_int_eq(message_decode(&got, bytes, part, &used), DECODE_INCOMPLETE);
    ck_assert_int_eq(message_decode(&got, bytes, size + 1, &used), DECODE_OK);
    ck_assert_uint_eq(used, size);
    ck_assert_uint_eq(message_encode(&got, again), size);
    ck_assert_mem_eq(bytes, again, size);
}
END_TEST

TEST_SUITE("message", cases)
{
    tcase_add_loop_test(cases, any_message_survives_encoding_and_is_incomplete_until_its_last_byte,
                        0, MESSAGE_KIND_COUNT);
}
