#include "session/sources/bot_source.h"

#include "base/memory.h"
#include "game/bot/bot.h"

#include <stdlib.h>

typedef struct {
    Bot bot;
    BotPace pace;
} BotSource;

static SourceEvent next_event(void *state, Run *run)
{
    BotSource *source = state;
    Command command = bot_command(&source->bot, &run->game, run_player(run));

    if (source->pace == BOT_WALKS) {
        command.forward = (int8_t)int_clamp(command.forward, -SPEED_WALK, SPEED_WALK);
        command.strafe = (int8_t)int_clamp(command.strafe, -SPEED_WALK, SPEED_WALK);
    }
    return source_event_tick(run, command);
}

static void enter_floor(void *state, const Run *run)
{
    BotSource *source = state;

    bot_free(&source->bot);
    bot_init(&source->bot, &run->level);
}

static bool is_stuck(const void *state)
{
    const BotSource *source = state;

    return bot_is_stuck(&source->bot);
}

static void close_source(void *state)
{
    BotSource *source = state;

    bot_free(&source->bot);
    free(source);
}

CommandSource bot_source_new(BotPace pace)
{
    static const CommandSourceOps ops = {.next = next_event,
                                         .enter_floor = enter_floor,
                                         .is_stuck = is_stuck,
                                         .close = close_source};
    BotSource *source = NEW(BotSource, 1);

    source->pace = pace;
    return (CommandSource){.ops = &ops, .state = source};
}
