/* Runs the real program with no terminal, and keeps what it prints. */
#ifndef DIMHALL_TESTS_TERMINAL_PROGRAM_RUN_H
#define DIMHALL_TESTS_TERMINAL_PROGRAM_RUN_H

#include "base/file.h"

typedef struct {
    int status;
    FileData out, err; /* owned */
} Result;

/* Its arguments, `words`, are separated by spaces. It keeps its state in ./dimhall. */
Result run_program(const char *words);

void result_free(Result *result);

/* What it prints on standard output, for as long as the test lasts. It must succeed. */
const char *run_program_output(const char *words);

#endif
