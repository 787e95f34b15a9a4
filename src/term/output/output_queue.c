#include "term/output/output_queue.h"

#include "base/memory.h"
#include "term/tty.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Under a limit, no more than this much time's worth goes at once. */
static const Micros max_burst = MILLISECONDS(50);

void output_queue_free(OutputQueue *output)
{
    free(output->bytes);
    *output = (OutputQueue){0};
}

char *output_queue_extend(OutputQueue *output, size_t size)
{
    if (output->bytes == NULL || output->size + size > output->capacity) {
        output->capacity = 2 * (output->size + size) + 1;
        output->bytes = memory_resize(output->bytes, output->capacity);
    }
    output->size += size;
    return output->bytes + output->size - size;
}

void output_queue_add(OutputQueue *output, const char *text)
{
    const size_t size = strlen(text);

    memcpy(output_queue_extend(output, size), text, size);
}

void output_queue_add_sequence(OutputQueue *output, Multiplexer past, const char *format, ...)
{
    enum { CAPACITY = 48 };
    const bool is_wrapped = past == MULTIPLEXER_TMUX || past == MULTIPLEXER_SCREEN;
    char sequence[CAPACITY];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(sequence, sizeof sequence, format, arguments);
    va_end(arguments);
    if (is_wrapped)
        output_queue_add(output, past == MULTIPLEXER_TMUX ? "\033Ptmux;" : "\033P");
    for (const char *at = sequence; *at != '\0'; at++) {
        if (*at == '\033' && past == MULTIPLEXER_TMUX)
            output_queue_add(output, "\033");
        *output_queue_extend(output, 1) = *at;
    }
    if (is_wrapped)
        output_queue_add(output, "\033\\");
}

void output_queue_clear(OutputQueue *output)
{
    output->size = output->written = 0;
}

static Micros time_to_send(const OutputQueue *output, size_t size)
{
    if (output->max_rate <= 0)
        return 0;
    /* Rounded up, so that the limit is never exceeded. */
    return ((Micros)size * SECOND + output->max_rate - 1) / output->max_rate;
}

Micros output_queue_next_write(const OutputQueue *output)
{
    if (output_queue_is_empty(output))
        return NEVER;
    return output->busy_until +
           micros_min(time_to_send(output, output->size - output->written), max_burst / 2);
}

bool output_queue_flush(OutputQueue *output, Micros now)
{
    Micros size = (Micros)(output->size - output->written);

    assert(output->written <= output->size);
    if (now < output_queue_next_write(output))
        return true;
    if (output->max_rate > 0) {
        output->busy_until = micros_max(output->busy_until, now - max_burst);
        size = micros_min(size, (now - output->busy_until) * output->max_rate / SECOND);
    }

    const ssize_t count = tty_write(output->bytes + output->written, (size_t)size);
    if (count < 0)
        return false;
    output->busy_until += time_to_send(output, (size_t)count);
    output->written += (size_t)count;
    if (output_queue_is_empty(output))
        output_queue_clear(output);
    return true;
}

bool output_queue_drain(OutputQueue *output)
{
    const size_t size = output->size - output->written;
    const bool written = size == 0 || tty_write_all(output->bytes + output->written, size);

    output_queue_clear(output);
    return written;
}
