#include "base/fatal.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

static void (*pending_cleanup)(void);

void fatal_set_cleanup(void (*cleanup)(void))
{
    pending_cleanup = cleanup;
}

/* It is forgotten first, so that a fatal error inside it does not start it again. */
static void run_cleanup(void)
{
    void (*const cleanup)(void) = pending_cleanup;

    pending_cleanup = NULL;
    if (cleanup != NULL)
        cleanup();
}

void fatal_exit(const char *message)
{
    run_cleanup();
    fprintf(stderr, "dimhall: %s\n", message);
    fflush(stderr);
    _Exit(EXIT_FAILURE); /* exit handlers might allocate, or meet half-changed state */
}

#if defined __GLIBC__ && !defined NDEBUG
/* Replaces the function that assert() calls, whose message would land on the alternate screen. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*) */
void __assert_fail(const char *assertion, const char *file, unsigned line, const char *function)
{
    run_cleanup();
    fprintf(stderr, "dimhall: %s:%u: %s: assertion failed: %s\n", file, line, function, assertion);
    abort();
}
#endif
