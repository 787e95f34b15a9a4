/* Fuzzes the input decoder. However the bytes are split, the events are the same. */
#include "fuzz/harness.h"

#include "term/input_decoder.h"

#include <stdlib.h>

void fuzz_write_seeds(void)
{
    fuzz_write_text("corpus/keys", "w\033[119;2:3u\033[<0;9;9M\033[0n\033[200~q\033[201~");
}

static void hash_event(void *context, const Event *event)
{
    enum { MULTIPLIER = 1000003 };
    uint64_t *hash = context;
    uint64_t value = event->kind;

    if (event->kind == EVENT_KEY)
        value += event->key.key + (uint64_t)event->key.symbol * event->key.phase + event->key.mods;
    else if (event->kind == EVENT_MOUSE)
        value += (uint64_t)event->mouse.col * (uint64_t)event->mouse.row + event->mouse.phase;
    else if (event->kind == EVENT_ANSWER)
        value +=
            (uint64_t)event->answer.first * (uint64_t)event->answer.second + event->answer.kind;
    if (event->kind == EVENT_KEY && (event->key.key == KEY_NONE || event->key.key > KEY_ALT))
        abort();
    *hash = *hash * MULTIPLIER + value + 1;
}

static EventSink hash_into(uint64_t *hash)
{
    return (EventSink){.receive = hash_event, .context = hash};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Decoder whole = {0};
    Decoder split = {0};
    Decoder slow = {0};
    uint64_t whole_hash = 0;
    uint64_t split_hash = 0;
    uint64_t slow_hash = 0; /* not compared, since delays change what ESC means */

    decoder_feed(&whole, data, size, 0, hash_into(&whole_hash));
    for (size_t i = 0; i < size; i++) {
        const Micros now = (Micros)i * SECOND;

        decoder_feed(&split, &data[i], 1, 0, hash_into(&split_hash));
        decoder_expire(&slow, now, hash_into(&slow_hash));
        decoder_feed(&slow, &data[i], 1, now, hash_into(&slow_hash));
    }
    if (whole_hash != split_hash)
        abort();
    return 0;
}
