#include "host/host_names.h"

#include "base/field_line.h"
#include "base/lookalikes.h"
#include "base/safe_file.h"
#include "base/secret.h"
#include "config/settings.h"
#include "host/host_home.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* The owner of a name that nobody may have. */
static const char barred[] = "-";

typedef struct {
    PlayerName name;
    char key[KEY_ID_CAPACITY];
} NameLine;

static const LineField fields[] = {
    {LINE_FIELD("name", LINE_FIELD_TEXT, NameLine, name.text), .is_required = true},
    {LINE_FIELD("key", LINE_FIELD_TEXT, NameLine, key), .is_required = true},
};

static const LineFormat format = {fields, COUNT_OF(fields)};

/* What the file says of one name and of one key. */
typedef struct {
    char owner[KEY_ID_CAPACITY]; /* empty if the name is free */
    PlayerName lookalike;        /* a name like it that has been another's; or empty */
    PlayerName latest;           /* empty if the key has none */
    int name_count;
} Lookup;

FilePath host_names_path(const Paths *paths)
{
    return paths_in_shared(paths, "names");
}

static Lookup look_up(const Paths *paths, const char *name, const char *key)
{
    const FilePath path = host_names_path(paths);
    FILE *stream = file_is_regular(path.text) ? fopen(path.text, "r") : NULL;
    char text[FIELD_LINE_CAPACITY];
    Lookup lookup = {0};
    NameLine line;
    if (stream == NULL)
        return lookup;
    while (field_line_read(stream, text)) {
        if (text[0] == '#' || !field_line_parse(format, text, &line))
            continue;
        if (strcasecmp(line.name.text, name) == 0)
            memcpy(lookup.owner, line.key, sizeof line.key);
        if (strcasecmp(line.key, key) != 0 && lookalikes_match(line.name.text, name))
            lookup.lookalike = line.name;
        if (strcasecmp(line.name.text, lookup.latest.text) == 0)
            lookup.latest = (PlayerName){0};
        if (strcasecmp(line.key, key) == 0) {
            lookup.latest = line.name;
            lookup.name_count++;
        }
    }
    fclose(stream);
    return lookup;
}

static bool add_line(const Paths *paths, const PlayerName *name, const char *key, Error *error)
{
    char text[FIELD_LINE_CAPACITY];
    NameLine line = {.name = *name};

    snprintf(line.key, sizeof line.key, "%s", key);
    field_line_format(format, &line, text);
    return safe_file_append(host_names_path(paths).text, text, error);
}

static bool is_open_to(const Lookup *lookup, const char *key, const PlayerName *name, Error *error)
{
    const FilePath stem = path_of("%.*s", (int)strcspn(name->text, "-"), name->text);

    if (key[0] != '\0' && lookup->owner[0] == '\0' && lookalikes_match(stem.text, GUEST_NAME))
        return error_set(error, "The name %s is kept for visitors with no key.", name->text);
    if (lookup->owner[0] != '\0' && strcasecmp(lookup->owner, key) != 0)
        return error_set(error, "The name %s belongs to someone else.", name->text);
    if (lookup->owner[0] == '\0' && lookup->lookalike.text[0] != '\0')
        return error_set(error, "The name %s looks too like %s, which is someone else's.",
                         name->text, lookup->lookalike.text);
    return true;
}

/* NAME_NOT_STORED if the key may have the name, and it is not in the file yet. */
static NameClaim judge_claim(const Paths *paths, const char *key, const PlayerName *name,
                             Error *error)
{
    const Lookup lookup = look_up(paths, name->text, key);

    if (!is_open_to(&lookup, key, name, error))
        return NAME_REFUSED;
    if (key[0] == '\0' || lookup.owner[0] != '\0')
        return NAME_GRANTED;
    if (lookup.name_count < MAX_NAMES_PER_KEY)
        return NAME_NOT_STORED;
    error_set(error, "A key may take %d names. Use one of those that you have.", MAX_NAMES_PER_KEY);
    return NAME_REFUSED;
}

NameClaim host_names_claim(const Paths *paths, const char *key, const PlayerName *name,
                           Error *error)
{
    NameClaim claim = judge_claim(paths, key, name, error);

    if (claim != NAME_NOT_STORED)
        return claim;

    const int lock = safe_file_lock(host_names_path(paths).text, LOCK_TIMEOUT, error);
    if (lock < 0)
        return NAME_NOT_STORED;

    /* Another key may have taken it before we had the lock. */
    claim = judge_claim(paths, key, name, error);
    if (claim == NAME_NOT_STORED && add_line(paths, name, key, error))
        claim = NAME_GRANTED;
    close(lock);
    return claim;
}

bool host_names_find_key(const Paths *paths, const char *name, char key[KEY_ID_CAPACITY])
{
    const Lookup lookup = look_up(paths, name, "");

    memcpy(key, lookup.owner, KEY_ID_CAPACITY);
    return key[0] != '\0' && strcmp(key, barred) != 0;
}

bool host_names_is_barred(const Paths *paths, const char *name)
{
    const Lookup lookup = look_up(paths, name, "");

    return strcmp(lookup.owner, barred) == 0;
}

bool host_names_find_latest(const Paths *paths, const char *key, PlayerName *name)
{
    const Lookup lookup = look_up(paths, "", key);

    if (lookup.latest.text[0] == '\0')
        return false;
    *name = lookup.latest;
    return true;
}

bool host_names_replace(const Paths *paths, const char *key, const PlayerName *old_name,
                        const PlayerName *new_name, Error *error)
{
    const int lock = safe_file_lock(host_names_path(paths).text, LOCK_TIMEOUT, error);
    if (lock < 0)
        return false;

    const Lookup lookup = look_up(paths, new_name->text, key);
    const bool is_replaced = is_open_to(&lookup, key, new_name, error) &&
                             add_line(paths, old_name, barred, error) &&
                             add_line(paths, new_name, key, error);
    close(lock);
    return is_replaced;
}

enum { DEFAULT_NAME_DIGITS = 4, MAX_NAME_DIGITS = 7 };

/* What a key is called until it chooses: "lamp-" and the first digits of its id. */
static PlayerName default_name(const char *key, int digits)
{
    PlayerName name;

    snprintf(name.text, sizeof name.text, "lamp-%.*s", digits, key);
    return name;
}

PlayerName host_names_of_home(const char *home)
{
    Settings settings = settings_default();
    Error ignored; /* every good line is applied even so */

    settings.name = default_name(path_base_name(home), DEFAULT_NAME_DIGITS);
    settings_read(&settings, path_of("%s/config", home).text, &ignored);
    return settings.name;
}

void host_names_migrate(const Paths *paths)
{
    Error ignored; /* a key that comes too late gets another name when it arrives */

    if (file_exists(host_names_path(paths).text))
        return;

    HomeList list = host_home_list(paths->shared);
    for (int i = 0; i < list.count; i++) {
        const PlayerName name =
            host_names_of_home(paths_home_of_key(paths, list.homes[i].key).text);
        host_names_claim(paths, list.homes[i].key, &name, &ignored);
    }
    free(list.homes);
}

void host_names_settle(PlayerName *name, const Paths *paths)
{
    const char *key = paths_key_id(paths);
    Error ignored;

    host_names_migrate(paths);
    for (int digits = DEFAULT_NAME_DIGITS; digits <= MAX_NAME_DIGITS; digits++) {
        if (host_names_claim(paths, key, name, &ignored) != NAME_REFUSED || key[0] == '\0' ||
            host_names_find_latest(paths, key, name))
            return;
        *name = default_name(key, digits);
    }
}

PlayerName host_names_for_guest(void)
{
    enum { NUMBERS = 1 << 24 };

    return player_name_from(
        path_of(GUEST_NAME "-%06x", (unsigned)(secret_number() % NUMBERS)).text);
}

void host_names_update(const Paths *paths, const char *key, PlayerName *name)
{
    Settings settings = settings_default();
    Error ignored;

    settings_read(&settings, path_of("%s/config", paths_home_of_key(paths, key).text).text,
                  &ignored);
    if (strcmp(settings.name.text, name->text) == 0)
        return;
    if (settings.name.text[0] != '\0' &&
        strcasecmp(look_up(paths, settings.name.text, key).owner, key) == 0)
        *name = settings.name;
}

bool host_names_hand_over(const Paths *paths, const char *from, const char *to, Error *error)
{
    const int lock = safe_file_lock(host_names_path(paths).text, LOCK_TIMEOUT, error);
    FILE *stream = lock >= 0 ? fopen(host_names_path(paths).text, "r") : NULL;
    const PlayerName own = look_up(paths, "", to).latest;
    char text[FIELD_LINE_CAPACITY];
    bool are_given = lock >= 0;
    NameLine line;

    while (stream != NULL && are_given && field_line_read(stream, text)) {
        if (field_line_parse(format, text, &line) && strcasecmp(line.key, from) == 0 &&
            strcasecmp(look_up(paths, line.name.text, from).owner, from) == 0)
            are_given = add_line(paths, &line.name, to, error);
    }
    if (stream != NULL)
        fclose(stream);
    are_given = are_given && (own.text[0] == '\0' || add_line(paths, &own, to, error));
    if (lock >= 0)
        close(lock);
    return are_given;
}
