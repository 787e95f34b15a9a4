#include "campaign/host/host_sanctions.h"

#include "base/safe_file.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

const char *const sanction_names[SANCTION_COUNT] = {
    [SANCTION_BAN] = "banned", [SANCTION_MUTE] = "muted"};

bool host_sanction_is_on(const char *home, Sanction sanction)
{
    char path[PATH_CAPACITY];

    path_join(path, home, sanction_names[sanction]);
    return home[0] != '\0' && file_exists(path);
}

bool host_sanction_set(const char *home, Sanction sanction, bool is_on, Error *error)
{
    char path[PATH_CAPACITY];

    path_join(path, home, sanction_names[sanction]);
    if (is_on)
        return safe_file_append(path, "", error);
    if (unlink(path) != 0 && errno != ENOENT)
        return error_set(error, "cannot remove %s: %s", path, strerror(errno));
    return true;
}
