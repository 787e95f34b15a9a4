#include "app/link_meter.h"

/* Any faster, and the line would cost bytes in every frame and be unreadable too. */
static const Micros update_interval = MILLISECONDS(500);

void link_meter_count_frame(LinkMeter *meter, int bytes)
{
    meter->frames++;
    meter->bytes += bytes;
}

static void restart_count(LinkMeter *meter, Micros now)
{
    meter->counted_since = now;
    meter->frames = 0;
    meter->bytes = 0;
}

void link_meter_update(LinkMeter *meter, bool is_resting, Micros now)
{
    const Micros elapsed = now - meter->counted_since;
    LinkFigures *figures = &meter->figures;

    if (is_resting || !meter->is_counting) {
        figures->fps = 0;
        figures->bytes_per_second = 0;
        restart_count(meter, now);
    } else if (elapsed >= update_interval) {
        figures->fps = (int)((meter->frames * SECOND + elapsed / 2) / elapsed);
        figures->bytes_per_second = (int)(meter->bytes * SECOND / elapsed);
        restart_count(meter, now);
    }
    meter->is_counting = !is_resting;
}
