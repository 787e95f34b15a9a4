#include "app/hosted_name.h"

#include "app/hosted_home.h"
#include "campaign/host/host_names.h"
#include "config/settings.h"

#include <stdio.h>
#include <stdlib.h>

PlayerName hosted_name_default(const char *key, int digits)
{
    PlayerName name;

    snprintf(name.text, sizeof name.text, "lamp-%.*s", digits, key);
    return name;
}

PlayerName hosted_name_of_home(const char *home)
{
    Settings settings = settings_default();
    char path[PATH_CAPACITY];
    Error ignored; /* every good line is applied even so */

    settings.name = hosted_name_default(path_base_name(home), DEFAULT_NAME_DIGITS);
    path_join(path, home, "config");
    settings_read(&settings, path, &ignored);
    return settings.name;
}

void hosted_name_migrate(const Paths *paths)
{
    char path[PATH_CAPACITY];
    Error ignored; /* a key that comes too late gets another name when it arrives */

    host_names_path(paths, path);
    if (file_exists(path))
        return;

    HomeList list = hosted_home_list(paths->shared);
    for (int i = 0; i < list.count; i++) {
        paths_home_of_key(paths, list.homes[i].key, path);

        const PlayerName name = hosted_name_of_home(path);
        host_names_claim(paths, list.homes[i].key, &name, &ignored);
    }
    free(list.homes);
}

void hosted_name_settle(PlayerName *name, const Paths *paths)
{
    enum { MAX_NAME_DIGITS = 7 };
    char key[KEY_ID_CAPACITY];
    Error ignored;

    hosted_name_migrate(paths);
    paths_key_id(paths, key);
    for (int digits = DEFAULT_NAME_DIGITS; digits <= MAX_NAME_DIGITS; digits++) {
        if (host_names_claim(paths, key, name, &ignored) != NAME_REFUSED || key[0] == '\0' ||
            host_names_find_latest(paths, key, name))
            return;
        *name = hosted_name_default(key, digits);
    }
}
