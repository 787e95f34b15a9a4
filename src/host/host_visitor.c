#include "host/host_visitor.h"

#include "config/settings.h"
#include "host/host_home.h"
#include "host/host_names.h"

#include <stdio.h>
#include <stdlib.h>

PlayerName host_visitor_default_name(const char *key, int digits)
{
    PlayerName name;

    snprintf(name.text, sizeof name.text, "lamp-%.*s", digits, key);
    return name;
}

PlayerName host_visitor_name_of_home(const char *home)
{
    Settings settings = settings_default();
    char path[PATH_CAPACITY];
    Error ignored; /* every good line is applied even so */

    settings.name = host_visitor_default_name(path_base_name(home), DEFAULT_NAME_DIGITS);
    path_join(path, home, "config");
    settings_read(&settings, path, &ignored);
    return settings.name;
}

void host_visitor_migrate_names(const Paths *paths)
{
    char path[PATH_CAPACITY];
    Error ignored; /* a key that comes too late gets another name when it arrives */

    host_names_path(paths, path);
    if (file_exists(path))
        return;

    HomeList list = host_home_list(paths->shared);
    for (int i = 0; i < list.count; i++) {
        paths_home_of_key(paths, list.homes[i].key, path);

        const PlayerName name = host_visitor_name_of_home(path);
        host_names_claim(paths, list.homes[i].key, &name, &ignored);
    }
    free(list.homes);
}

void host_visitor_settle_name(PlayerName *name, const Paths *paths)
{
    enum { MAX_NAME_DIGITS = 7 };
    char key[KEY_ID_CAPACITY];
    Error ignored;

    host_visitor_migrate_names(paths);
    paths_key_id(paths, key);
    for (int digits = DEFAULT_NAME_DIGITS; digits <= MAX_NAME_DIGITS; digits++) {
        if (host_names_claim(paths, key, name, &ignored) != NAME_REFUSED || key[0] == '\0' ||
            host_names_find_latest(paths, key, name))
            return;
        *name = host_visitor_default_name(key, digits);
    }
}
