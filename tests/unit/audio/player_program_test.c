/* The process that plays sound: its backlog, its isolation and its end. */
#include "support/runner.h"
#include "unit/audio/process_fixture.h"

#include "audio/player_program.h"

#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

START_TEST(a_hung_player_gets_little_and_dies_with_all_that_it_started)
{
    const uint8_t block[PCM_BLOCK_BYTES] = {0};
    PlayerProgram program;
    int lifeline[2]; /* its children inherit this, so it ends when the last of them does */
    int waiting = 0;

    ck_assert_int_eq(pipe(lifeline), 0);
    player_program_open(&program, "command -p sleep 600 & " HANG);
    close(lifeline[1]);
    await_file_size("hung", 1);
    for (int i = 0; i < 1000; i++)
        player_program_write(&program, block);
    ioctl(program.process.input_fd, FIONREAD, &waiting);
    ck_assert_int_le(waiting, MAX_BACKLOG_BYTES);
    ck_assert_int_eq(waiting % PCM_BLOCK_BYTES, 0);

    player_program_close(&program);
    ck_assert(!has_child_processes());
    ck_assert_int_eq(read(lifeline[0], &waiting, 1), 0);
    close(lifeline[0]);
}
END_TEST

START_TEST(a_stalled_player_is_kept_if_there_is_no_other)
{
    const uint8_t block[PCM_BLOCK_BYTES] = {0};
    PlayerProgram program;

    player_program_open(&program, HANG);
    while (program.refused_blocks < STALL_BLOCKS)
        player_program_write(&program, block);
    ck_assert(!player_program_replace_if_failed(&program));
    ck_assert(!player_program_is_gone(&program));
    player_program_close(&program);
}
END_TEST

START_TEST(a_player_is_kept_from_the_terminal_and_from_our_signal_settings)
{
    PlayerProgram program;
    sigset_t blocked;
    siginfo_t status;

    signal(SIGPIPE, SIG_IGN);
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGPIPE);
    sigprocmask(SIG_BLOCK, &blocked, NULL);
    player_program_open(&program, "test /dev/fd/1 -ef /dev/null && test /dev/fd/2 -ef /dev/null && "
                                  "! read -r line && kill -PIPE $$");
    sigprocmask(SIG_UNBLOCK, &blocked, NULL);
    ck_assert_int_eq(getpgid(program.process.pid), program.process.pid);

    /* It meets the end of its input only if it did not inherit this end of the pipe. */
    close(program.process.input_fd);
    program.process.input_fd = -1;
    ck_assert_int_eq(waitid(P_PID, (id_t)program.process.pid, &status, WEXITED | WNOWAIT), 0);
    ck_assert_int_eq(status.si_code, CLD_KILLED);
    ck_assert_int_eq(status.si_status, SIGPIPE);
    player_program_close(&program);
}
END_TEST

TEST_SUITE("player_program", cases)
{
    tcase_add_test(cases, a_hung_player_gets_little_and_dies_with_all_that_it_started);
    tcase_add_test(cases, a_stalled_player_is_kept_if_there_is_no_other);
    tcase_add_test(cases, a_player_is_kept_from_the_terminal_and_from_our_signal_settings);
}
