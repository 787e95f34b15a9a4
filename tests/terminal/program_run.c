#include "terminal/program_run.h"

#include "support/fixture.h"
#include "support/runner.h"
#include "support/terminal.h"
#include "support/wait_status.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

Result run_program(const char *words)
{
    Result result = {0};
    Error error;
    const pid_t child = fork();

    if (child == 0) {
        char *arguments[MAX_SETUP_STRINGS + 1] = {getenv("DIMHALL")};
        char *rest = strdup(words);

        for (int i = 1; i < MAX_SETUP_STRINGS && rest != NULL; i++)
            arguments[i] = strsep(&rest, " ");
        terminal_keep_files_here();
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(creat("out", 0600), STDOUT_FILENO);
        dup2(creat("err", 0600), STDERR_FILENO);
        if (arguments[0] != NULL)
            execv(arguments[0], arguments);
        _exit(EXIT_FAILURE);
    }
    ck_assert_int_eq(waitpid(child, &result.status, 0), child);
    ck_assert(WIFEXITED(result.status));
    result.status = wait_status_exit_code(result.status);
    ck_assert(file_read(&result.out, "out", 1, &error));
    ck_assert(file_read(&result.err, "err", 1, &error));
    return result;
}

void result_free(Result *result)
{
    free(result->out.bytes);
    free(result->err.bytes);
}

const char *run_program_output(const char *words)
{
    Result result = run_program(words);

    ck_assert_msg(result.status == 0, "%s: %s", words, result.err.bytes);
    result_free(&result);
    return fixture_read("out");
}
