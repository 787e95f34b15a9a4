#include "term/output_queue.h"

#include "base/memory.h"
#include "term/tty.h"

#include <stdlib.h>
#include <string.h>

/* Under a limit, no more than this much time's worth goes at once. */
static const Micros longest_burst = MILLISECONDS(50);

void outbox_free(Outbox *outbox)
{
    free(outbox->bytes);
    *outbox = (Outbox){0};
}

char *outbox_extend(Outbox *outbox, size_t size)
{
    if (outbox->bytes == NULL || outbox->size + size > outbox->capacity) {
        outbox->capacity = 2 * (outbox->size + size) + 1;
        outbox->bytes = memory_resize(outbox->bytes, outbox->capacity);
    }
    outbox->size += size;
    return outbox->bytes + outbox->size - size;
}

void outbox_add(Outbox *outbox, const char *text)
{
    const size_t size = strlen(text);

    memcpy(outbox_extend(outbox, size), text, size);
}

void outbox_clear(Outbox *outbox)
{
    outbox->size = outbox->written = 0;
}

static Micros time_to_send(const Outbox *outbox, size_t size)
{
    return outbox->most_rate > 0
               ? ((Micros)size * SECOND + outbox->most_rate - 1) / outbox->most_rate
               : 0;
}

Micros outbox_next_write(const Outbox *outbox)
{
    if (outbox_is_empty(outbox))
        return NEVER;
    return outbox->paid_until +
           micros_min(time_to_send(outbox, outbox->size - outbox->written), longest_burst / 2);
}

bool outbox_flush(Outbox *outbox, Micros now)
{
    Micros size = (Micros)(outbox->size - outbox->written);

    if (now < outbox_next_write(outbox))
        return true;
    if (outbox->most_rate > 0) {
        outbox->paid_until = micros_max(outbox->paid_until, now - longest_burst);
        size = micros_min(size, (now - outbox->paid_until) * outbox->most_rate / SECOND);
    }

    const ssize_t count = tty_write(outbox->bytes + outbox->written, (size_t)size);
    if (count < 0)
        return false;
    outbox->paid_until += time_to_send(outbox, (size_t)count);
    outbox->written += (size_t)count;
    if (outbox_is_empty(outbox))
        outbox_clear(outbox);
    return true;
}
