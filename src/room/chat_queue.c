#include "room/chat_queue.h"

#include <stdio.h>

bool chat_queue_add(ChatQueue *queue, const char *text)
{
    if (queue->count == CHAT_QUEUE_LINES)
        return false;
    snprintf(queue->lines[(queue->first + queue->count) % CHAT_QUEUE_LINES], MESSAGE_TEXT_CAPACITY,
             "%s", text);
    queue->count++;
    return true;
}

const char *chat_queue_take(ChatQueue *queue, Micros now)
{
    enum { BURST_LINES = 4 };
    static const Micros interval = MILLISECONDS(700);
    const char *line = queue->lines[queue->first];

    if (queue->count == 0 || queue->busy_until >= now + BURST_LINES * interval)
        return NULL;
    queue->busy_until = micros_max(queue->busy_until, now) + interval;
    queue->first = (queue->first + 1) % CHAT_QUEUE_LINES;
    queue->count--;
    return line;
}
