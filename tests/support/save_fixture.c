#include "support/save_fixture.h"

#include "support/fixture.h"
#include "support/runner.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static void set_time(const char *path, time_t seconds)
{
    const struct timespec times[] = {{.tv_sec = seconds}, {.tv_sec = seconds}};

    ck_assert_int_eq(utimensat(AT_FDCWD, path, times, 0), 0);
}

Run *save_fixture_run(int floor, int seconds)
{
    Error error;
    Run *run = run_begin(fixture_paths(), "", floor, game_setup(MIN_SKILL, 0), &error);

    ck_assert_msg(run != NULL, "%s", error.text);
    run->game.ticks = seconds * GAME_TICKS_PER_SECOND;
    return run;
}

void save_fixture_write(int slot, int floor, int seconds)
{
    static time_t written = 1000000000;
    Run *run = save_fixture_run(floor, seconds);
    char path[PATH_CAPACITY];
    SaveSlots slots;
    Error error;

    save_slots_init(&slots, fixture_paths());
    path_format(path, "%s", save_slots_path(&slots, slot).text);
    ck_assert_msg(save_write(fixture_paths(), run, path, &error), "%s", error.text);
    set_time(path, written++);
    run_free(run);
}

void save_fixture_fill_autosaves(void)
{
    for (int i = 0; i < AUTO_SLOT_COUNT; i++)
        save_fixture_write(MANUAL_SLOT_COUNT + i, i == 0 ? 7 : i + 1, SECONDS_PER_MINUTE);
}

void save_fixture_cut_short(const char *path)
{
    struct stat status;

    ck_assert(stat(path, &status) == 0 && truncate(path, 1000) == 0);
    set_time(path, status.st_mtime);
}
