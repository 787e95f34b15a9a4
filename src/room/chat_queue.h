/* Spaces out one player's lines of chat, so that a burst cannot bury the others' view. */
#ifndef DIMHALL_ROOM_CHAT_QUEUE_H
#define DIMHALL_ROOM_CHAT_QUEUE_H

#include "net/message.h"

enum { CHAT_QUEUE_LINES = 16 };

/* Starts zeroed. */
typedef struct {
    char lines[CHAT_QUEUE_LINES][MESSAGE_TEXT_CAPACITY];
    int first, count;
    Micros busy_until; /* each line that goes out pushes this on */
} ChatQueue;

/* False if the queue is full. */
bool chat_queue_add(ChatQueue *queue, const char *text);

/* The next line if it is due, or NULL. It lasts until another is added. */
const char *chat_queue_take(ChatQueue *queue, Micros now);

#endif
