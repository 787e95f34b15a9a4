/* Fuzzes the reader of recordings, and plays whatever it accepts. */
#include "fuzz/harness.h"

#include "session/sources/bot_source.h"
#include "session/sources/replay_source.h"

#include <stdlib.h>
#include <sys/stat.h>

void fuzz_write_seeds(void)
{
    static const char map[] = "dimhall-map 2\nk = item coins\nx = exit\ngrid\n>k.\n..x";
    Session session = {0};
    Error error;

    mkdir("floors", S_IRWXU);
    fuzz_write_text("floors/1.map", map);
    fuzz_write_text("floors/2.map", map);

    Run *run = run_begin(&fuzz_paths, "floors", 1, game_setup(MAX_SKILL, 0), &error);
    if (run == NULL)
        abort();
    session_start(&session, run, bot_source_new(), ROLE_BOT);
    session_record(&session, &(RecorderSetup){.paths = &fuzz_paths,
                                              .is_only_copied = true,
                                              .player = {"Ada"},
                                              .copy_path = "corpus/recording"});
    session_step(&session);
    session_retry(&session);
    while (session.run->game.phase == PHASE_PLAYING)
        session_step(&session);
    session_replace_run(&session, run_begin_next_floor(&fuzz_paths, session.run, &error));
    session_step(&session);
    session_free(&session);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { MAX_TICKS = 300 };
    Session session = {0};
    CommandSource source;
    Error error = {0};
    Run *run = replay_source_open(&source, &fuzz_paths, fuzz_write("input", data, size),
                                  size % 2 == 0 ? PLAYBACK_WHOLE : PLAYBACK_LIVE, &error);

    if (run != NULL) {
        session_start(&session, run, source, ROLE_REPLAY);
        fuzz_check_text(source.replay->playback.player.text);
        for (int i = 0; i < MAX_TICKS && session_step(&session).kind != SOURCE_ENDED; i++)
            continue;
        replay_source_seek(&session, 2, &error);
        session_free(&session);
    }
    fuzz_check_text(error.text);
    return 0;
}
