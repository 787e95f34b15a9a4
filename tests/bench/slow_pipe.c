/* Delays a stream of bytes and limits its rate. */
#include "bench/slow_pipe.h"

#include "base/memory.h"
#include "term/clock.h"

#include <assert.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    PACKET_BYTES = 1448, /* what TCP fits in an Ethernet frame */
    HEADER_BYTES = 52,   /* of TCP and IP */
    MAX_PACKETS = 2048,
    BITS_PER_BYTE = 8,
};

typedef struct {
    Micros arrives;
    ssize_t size;
    char bytes[PACKET_BYTES];
} Packet;

typedef struct {
    int from; /* -1 once it has ended */
    int kbit;
    Micros delay;
    Micros free_at; /* when all that is queued will have left */
    Packet ring[MAX_PACKETS];
    int first, count;
} SlowPipe;

static void read_packet(SlowPipe *slow)
{
    Packet *packet = &slow->ring[(slow->first + slow->count) % MAX_PACKETS];

    packet->size = read(slow->from, packet->bytes, sizeof packet->bytes);
    if (packet->size <= 0) {
        slow->from = -1;
        return;
    }

    const Micros transfer_time =
        MILLISECONDS((packet->size + HEADER_BYTES) * BITS_PER_BYTE) / slow->kbit;

    slow->free_at = micros_max(slow->free_at, clock_now()) + transfer_time;
    packet->arrives = slow->free_at + slow->delay;
    slow->count++;
}

/* False if the write fails. */
static bool deliver_due_packets(SlowPipe *slow, int to)
{
    while (slow->count > 0 && slow->ring[slow->first].arrives <= clock_now()) {
        const Packet *packet = &slow->ring[slow->first];

        if (write(to, packet->bytes, (size_t)packet->size) != packet->size)
            return false;
        slow->first = (slow->first + 1) % MAX_PACKETS;
        slow->count--;
    }
    return true;
}

/* A timeout for poll(), rounded up. */
static int ms_until_next_packet(const SlowPipe *slow)
{
    if (slow->count == 0)
        return -1;

    const Micros wait = micros_max(slow->ring[slow->first].arrives - clock_now(), 0);
    return (int)((wait + MILLISECONDS(1) - 1) / MILLISECONDS(1));
}

void slow_pipe_copy(int from, int to, int kbit, Micros delay)
{
    assert(kbit > 0);

    SlowPipe *slow = NEW(SlowPipe, 1);

    slow->from = from;
    slow->kbit = kbit;
    slow->delay = delay;
    while (slow->from >= 0 || slow->count > 0) {
        struct pollfd input = {.fd = slow->count < MAX_PACKETS ? slow->from : -1, .events = POLLIN};

        if (poll(&input, 1, ms_until_next_packet(slow)) > 0)
            read_packet(slow);
        if (!deliver_due_packets(slow, to))
            break;
    }
    free(slow);
}
