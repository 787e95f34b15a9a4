#include "term/passthrough.h"

void passthrough_add(OutputQueue *output, Multiplexer multiplexer, const char *bytes)
{
    if (multiplexer != MULTIPLEXER_TMUX && multiplexer != MULTIPLEXER_SCREEN) {
        output_queue_add(output, bytes);
        return;
    }
    output_queue_add(output, multiplexer == MULTIPLEXER_TMUX ? "\033Ptmux;" : "\033P");
    for (const char *at = bytes; *at != '\0'; at++) {
        if (*at == '\033' && multiplexer == MULTIPLEXER_TMUX)
            output_queue_add(output, "\033");
        *output_queue_extend(output, 1) = *at;
    }
    output_queue_add(output, "\033\\");
}
