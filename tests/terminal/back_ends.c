#include "terminal/back_ends.h"

#include "base/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

void back_ends_force(const char *back_end)
{
    const char *program = getenv("DIMHALL");
    char name[PATH_CAPACITY];
    char absolute[PATH_CAPACITY];

    path_format(name, "dimhall-%d", (int)getpid());

    FILE *script = fopen(name, "w");
    if (script == NULL) {
        perror(name);
        exit(EXIT_FAILURE);
    }
    fprintf(script, "#!/bin/sh\nexec \"$DIMHALL_REAL\" --screen=%s \"$@\"\n", back_end);
    fclose(script);
    chmod(name, S_IRWXU);
    path_make_absolute(absolute, name);
    setenv("DIMHALL_REAL", program != NULL ? program : "", true);
    setenv("DIMHALL", absolute, true);
}
