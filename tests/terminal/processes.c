/* Linux may have no ps, and other systems have no /proc. */
#include "terminal/processes.h"

#include "base/file.h"
#include "support/runner.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

enum { LINE_CAPACITY = 256, DECIMAL = 10 };

typedef struct {
    char state;
    long parent;
} Status;

/* `fields` are the state's letters and the parent's id, each after any spaces. */
static Status parse_status(const char *fields)
{
    fields += strspn(fields, " ");
    return (Status){.state = fields[0],
                    .parent = strtol(fields + strcspn(fields, " "), NULL, DECIMAL)};
}

/* All zero if the process has gone. */
static Status read_status(const char *path)
{
    FILE *file = fopen(path, "r");
    char line[LINE_CAPACITY];

    if (file == NULL)
        return (Status){0};

    const char *name_end = fgets(line, sizeof line, file) != NULL ? strrchr(line, ')') : NULL;
    fclose(file);
    return name_end != NULL ? parse_status(name_end + 1) : (Status){0};
}

static bool has_proc(void)
{
    return file_exists("/proc/self/stat");
}

/* True if ps lists a process for which the awk pattern holds, of its id, parent and state. */
static bool ps_lists(const char *pattern)
{
    char script[PATH_CAPACITY];

    path_format(script, "ps -A -o pid= -o ppid= -o state= | awk '%s { n++ } END { exit !n }'",
                pattern);
    return system(script) == 0; /* NOLINT(cert-env33-c): the command is the test's own */
}

bool process_is_asleep(pid_t pid)
{
    char text[PATH_CAPACITY];

    if (!has_proc()) {
        path_format(text, "$1 == %d && $3 ~ /^[SI]/", (int)pid);
        return ps_lists(text);
    }
    path_format(text, "/proc/%d/stat", (int)pid);
    return read_status(text).state == 'S';
}

bool process_has_child(pid_t pid)
{
    char pattern[PATH_CAPACITY];
    glob_t paths;
    bool has_child = false;

    if (!has_proc()) {
        path_format(pattern, "$2 == %d", (int)pid);
        return ps_lists(pattern);
    }
    ck_assert_int_eq(glob("/proc/[0-9]*/stat", GLOB_NOSORT, NULL, &paths), 0);
    for (size_t i = 0; i < paths.gl_pathc; i++)
        has_child |= read_status(paths.gl_pathv[i]).parent == pid;
    globfree(&paths);
    return has_child;
}
