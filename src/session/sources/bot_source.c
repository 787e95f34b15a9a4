#include "session/sources/bot_source.h"

#include "base/memory.h"
#include "game/bot/bot.h"

#include <stdlib.h>

static SourceEvent next_event(void *bot, Run *run)
{
    return source_event_tick(run, bot_command(bot, &run->game, run_player(run)));
}

static void enter_floor(void *bot, const Run *run)
{
    bot_free(bot);
    bot_init(bot, &run->level);
}

static bool is_stuck(const void *bot)
{
    return bot_is_stuck(bot);
}

static void close_source(void *bot)
{
    bot_free(bot);
    free(bot);
}

CommandSource bot_source_new(void)
{
    static const CommandSourceOps ops = {.next = next_event,
                                         .enter_floor = enter_floor,
                                         .is_stuck = is_stuck,
                                         .close = close_source};

    return (CommandSource){.ops = &ops, .state = NEW(Bot, 1)};
}
