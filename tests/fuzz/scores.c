/* Fuzzes the readers of the log of scores and of the older table. */
#include "fuzz/harness.h"

#include "campaign/scores/boards.h"

void fuzz_write_seeds(void)
{
    fuzz_write_text("corpus/log", "version=2\tid=ab\tboard=campaign\tname=Ada\tscore=300\tskill=2\t"
                                  "result=cleared\tranked=yes\tfloor=1\tfloor-ticks=9\twhen=5\n"
                                  "board=daily-2026-01-01\tname=Bob\tscore=1\tplace=Here\n");
    fuzz_write_text("corpus/table", "dimhall-scores 1\nstanding score skill won when id\n"
                                    " 373 2 1 1798261071 31\nplayer \"Ada\"\nplace \"Here\"\n");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { PLACES = 2 };
    static const Paths paths = {.shared = "."};
    Boards boards;
    Error error;

    fuzz_write("scores", data, size);
    fuzz_write("scores.log", data, size);
    if (!boards_read(&boards, &paths, (BoardQuery){.name = NULL, .places = PLACES}, &error))
        fuzz_check_text(error.text);
    for (int i = 0; i < boards.count; i++) {
        fuzz_check_text(boards.boards[i].name);
        fuzz_check_text(boards.boards[i].scores[0].player.text);
        fuzz_check_text(boards.boards[i].scores[0].level_name);
    }
    boards_free(&boards);
    return 0;
}
