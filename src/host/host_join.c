#include "host/host_join.h"

#include "base/safe_file.h"
#include "base/secret.h"
#include "base/string_append.h"
#include "base/vfs.h"
#include "campaign/presence.h"
#include "campaign/save_slots.h"
#include "campaign/scores/boards.h"
#include "host/host_home.h"
#include "host/host_names.h"
#include "host/own_levels.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static Paths paths_of_key(const Paths *paths, const char *key)
{
    Paths own = *paths;

    path_format(own.state, "%s", paths_home_of_key(paths, key).text);
    return own;
}

/* A save goes to a free slot of its own kind. Without `moves`, it only finds whether all would. */
static bool move_saves(const Paths *to, const Paths *from, bool moves, Error *error)
{
    const SaveSlots target = {.paths = to};
    const SaveSlots source = {.paths = from};
    int free_slot = -1;

    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const FilePath save = save_slots_path(&source, slot);

        free_slot = slot == MANUAL_SLOT_COUNT ? slot - 1 : free_slot;
        if (!file_exists(save.text))
            continue;
        do
            free_slot++;
        while (free_slot < SLOT_COUNT && file_exists(save_slots_path(&target, free_slot).text));
        if (free_slot == SLOT_COUNT || slot_is_automatic(free_slot) != slot_is_automatic(slot))
            return error_set(error,
                             "The two keys have too many saves between them. Delete some first.");
        if (moves && rename(save.text, save_slots_path(&target, free_slot).text) != 0)
            return error_set(error, "A save could not be moved: %s", strerror(errno));
    }
    return true;
}

static bool is_here_elsewhere(const Paths *paths, const char *key)
{
    PresenceList visitors = presence_list(paths);
    bool is_here = false;

    for (int i = 0; i < visitors.count; i++)
        is_here |=
            strcmp(visitors.presences[i].key, key) == 0 && visitors.presences[i].pid != getpid();
    presence_list_free(&visitors);
    return is_here;
}

static bool may_join(const Paths *kept, const Paths *joined, Error *error)
{
    LevelList levels;

    own_levels_list(&levels, joined);
    if (strcmp(kept->state, joined->state) == 0)
        return error_set(error, "Those are one player already.");
    if (host_sanction_is_on(kept->state, SANCTION_BAN) ||
        host_sanction_is_on(joined->state, SANCTION_BAN))
        return error_set(error, "One of the keys is banned.");
    if (levels.count > 0)
        return error_set(
            error,
            "The key that joins has levels of its own. Join the other key to it, or delete them.");
    if (is_here_elsewhere(joined, paths_key_id(joined)))
        return error_set(error, "The key that joins has a game open. End that first.");
    return move_saves(kept, joined, false, error);
}

typedef struct {
    const Paths *paths;
    const char *kept, *joined;
    PlayerName name; /* of the kept key */
    NameList tried;  /* the boards with a limit of tries on which the kept key has had one */
} Merger;

static void note_try(void *context, const Score *score)
{
    Merger *merger = context;

    if (strcasecmp(score->key, merger->kept) == 0 && board_limits_tries(score->board))
        name_list_add(&merger->tried, score->board);
}

/* Two keys must not come to twice the tries, so where both have tried only the kept one's count. */
static bool take_over_score(const void *context, Score *score)
{
    const Merger *merger = context;
    Error ignored;

    if (strcasecmp(score->key, merger->joined) != 0)
        return false;
    snprintf(score->key, sizeof score->key, "%s", merger->kept);
    score->player = merger->name;
    for (int i = 0; i < merger->tried.count && score->ranking != RANKED_NOT; i++) {
        if (strcasecmp(merger->tried.names[i], score->board) == 0) {
            score->ranking = RANKED_NOT;
            score_log_bar_run(merger->paths, score->id, &ignored);
        }
    }
    return true;
}

static bool take_over_scores(const Paths *paths, const char *kept, const char *joined, Error *error)
{
    Merger merger = {.paths = paths,
                     .kept = kept,
                     .joined = joined,
                     .name = host_names_of_home(paths_home_of_key(paths, kept).text)};
    const bool are_taken =
        score_log_read(paths, (ScoreSink){note_try, &merger}, &(BadLines){0}, error) &&
        score_log_edit(paths, (ScoreEditor){take_over_score, &merger}, &(int){0}, error);

    name_list_free(&merger.tried);
    return are_taken;
}

bool host_join_keys(const Paths *paths, const char *kept, const char *joined, Error *error)
{
    const Paths to = paths_of_key(paths, kept);
    const Paths from = paths_of_key(paths, joined);

    return may_join(&to, &from, error) &&
           (!host_sanction_is_on(from.state, SANCTION_MUTE) ||
            host_sanction_set(to.state, SANCTION_MUTE, true, error)) &&
           take_over_scores(paths, kept, joined, error) &&
           host_names_hand_over(paths, joined, kept, error) &&
           move_saves(&to, &from, true, error) && host_home_point(from.state, kept, error);
}

typedef struct {
    int version;
    char code[JOIN_CODE_CAPACITY];
    int64_t expires; /* seconds since 1970 */
} JoinCode;

static const LineField fields[] = {
    {LINE_FIELD("version", LINE_FIELD_NUMBER, JoinCode, version), .max = 1},
    {LINE_FIELD("code", LINE_FIELD_TEXT, JoinCode, code), .is_required = true},
    {LINE_FIELD("expires", LINE_FIELD_NUMBER, JoinCode, expires), .max = MAX_TIME},
};

static const LineFormat format = {fields, COUNT_OF(fields)};

static FilePath code_path(const Paths *paths, const char *key)
{
    return path_of("%s/codes/%s", paths->shared, key);
}

enum { CODE_GROUP = 4 };

bool host_join_make_code(const Paths *paths, char code[JOIN_CODE_CAPACITY], Error *error)
{
    static const char letters[] = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"; /* none looks like another */
    JoinCode made = {.version = 1, .expires = date_now() + JOIN_CODE_MINUTES * SECONDS_PER_MINUTE};

    for (int i = 0; i < JOIN_CODE_CAPACITY - 1; i++)
        made.code[i] = (char)(i == CODE_GROUP ? '-' : letters[secret_number() % strlen(letters)]);
    memcpy(code, made.code, sizeof made.code);
    return field_line_write_file(format, code_path(paths, paths_key_id(paths)).text, &made, error);
}

/* Letter case, blanks and dashes make no difference. */
static FilePath tidy_code(const char *typed)
{
    FilePath code = {""};

    for (; *typed != '\0'; typed++) {
        if (*typed != ' ' && *typed != '-')
            string_append(code.text, sizeof code.text, "%s%c",
                          strlen(code.text) == CODE_GROUP ? "-" : "",
                          toupper((unsigned char)*typed));
    }
    return code;
}

bool host_join_by_code(const Paths *paths, const char *typed, Error *error)
{
    char key[KEY_ID_CAPACITY] = "";

    for (DirectoryWalk file = directory_walk(code_path(paths, "").text); directory_next(&file);) {
        JoinCode found = {0};

        if (!field_line_read_file(format, file.path, &found))
            continue;
        if (found.expires < date_now())
            unlink(file.path);
        else if (strcmp(found.code, tidy_code(typed).text) == 0)
            string_append(key, sizeof key, "%s", file.name);
    }

    const FilePath code = code_path(paths, key);
    if (key[0] == '\0' || !host_home_find_player(paths->shared, key))
        return error_set(error, "That code is wrong, used, or more than %d minutes old.",
                         JOIN_CODE_MINUTES);
    return host_join_keys(paths, key, paths_key_id(paths), error) &&
           safe_file_set_flag(code.text, false, error);
}
