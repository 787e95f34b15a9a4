/* What the libFuzzer targets share. Each runs in a scratch directory of its own. */
#ifndef DIMHALL_TESTS_FUZZ_HARNESS_H
#define DIMHALL_TESTS_FUZZ_HARNESS_H

#include "campaign/run.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Each target defines this, to put some good inputs in the directory "corpus". */
void fuzz_write_seeds(void);

/* The stock art is of one pixel, which is quick to read. */
extern const Paths fuzz_paths;

/* Writes a file, or aborts. Returns `path`. */
const char *fuzz_write(const char *path, const void *data, size_t size);
void fuzz_write_text(const char *path, const char *text);

/* Aborts if a message has anything in it but text. */
void fuzz_check_text(const char *text);

/* Plays and draws a little of a run, and frees it. If it is NULL, checks the error. */
void fuzz_play(Run *run, const Error *error);

/* Begins a run on the level at `path`, and passes the result to fuzz_play. */
void fuzz_begin_and_play(const char *path);

/* Reads a level as --check does, and checks every message. `legend` is valid, or NULL. */
void fuzz_check_level(const void *bytes, size_t size, const char *legend);

#endif
