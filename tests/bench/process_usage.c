/* Reads how much processor time and memory another process has used. */
#include "bench/bench.h"

#include "base/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

double bench_cpu_seconds(pid_t process)
{
    struct timespec used = {0};

#if HAVE_DECL_CLOCK_GETCPUCLOCKID
    clockid_t clock = 0;

    if (clock_getcpuclockid(process, &clock) == 0)
        clock_gettime(clock, &used);
#else
    (void)process;
#endif
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

double bench_mib(pid_t process, const char *label)
{
    enum { LINE_CAPACITY = 128, KIB_PER_MIB = 1024 };
    char path[PATH_CAPACITY];
    char line[LINE_CAPACITY];
    double kib = 0;

    path_format(path, "/proc/%d/status", (int)process);
    FILE *status = fopen(path, "r");
    if (status == NULL)
        return 0;
    while (fgets(line, sizeof line, status) != NULL) {
        if (strncmp(line, label, strlen(label)) == 0)
            kib = strtod(line + strlen(label), NULL);
    }
    fclose(status);
    return kib / KIB_PER_MIB;
}
