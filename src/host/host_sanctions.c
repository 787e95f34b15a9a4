#include "host/host_sanctions.h"

#include "base/safe_file.h"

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
    return safe_file_set_flag(path, is_on, error);
}
