/* Fuzzes the input decoder. However the bytes are split, the events are the same. */
#include "fuzz/harness.h"

#include "term/input/input_decoder.h"
#include "term/input/key_encodings.h"

#include <stdlib.h>

void fuzz_write_seeds(void)
{
    fuzz_write_text("corpus/keys", "w\033[119;2:3u\033[<0;9;9M\033[0n\033[200~q\033[201~");
    fuzz_write_text("corpus/text",
                    "\033[?31u\033[0;;26085:769u\033[17;29;0;1;8_\033[67;46;263;1;9_");
    fuzz_write_text("corpus/answers", "2;5R\033]4;1;rgb:0/0/0\033\033_Gi=1\033\\\033P>|foot\a");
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
    if (event->kind == EVENT_TEXT && key_if_printable((int)event->key.typed) == KEY_NONE)
        abort();
    if (event->kind == EVENT_KEY || event->kind == EVENT_TEXT)
        value += event->key.typed;
    *hash = *hash * MULTIPLIER + value + 1;
}

static EventSink hash_into(uint64_t *hash)
{
    return (EventSink){.receive = hash_event, .context = hash};
}

static void check_pasted(void *context, const Event *event)
{
    const Decoder *decoder = context;
    const bool is_release = event->kind == EVENT_KEY && event->key.phase == KEY_RELEASED;
    const bool is_harmless = event->kind == EVENT_TEXT || event->kind == EVENT_ANSWER || is_release;

    if ((decoder->pasting && !is_harmless) || decoder->paste.length > MAX_PASTE_CHARACTERS)
        abort();
}

/* Whatever is pasted, it presses no key. */
static void feed_as_paste(const uint8_t *data, size_t size)
{
    static const uint8_t paste_begins[] = "\033[200~";
    Decoder decoder = {.expects_cut_reports = true};
    const EventSink sink = {.receive = check_pasted, .context = &decoder};

    decoder_feed(&decoder, paste_begins, sizeof paste_begins - 1, 0, sink);
    decoder_feed(&decoder, data, size, 0, sink);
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
    slow.expects_cut_reports = true;
    decoder_feed(&slow, data, size, (Micros)size * SECOND, hash_into(&slow_hash));
    feed_as_paste(data, size);
    if (whole_hash != split_hash)
        abort();
    return 0;
}
