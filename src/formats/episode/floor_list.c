#include "formats/episode/floor_list.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

enum { DECIMAL = 10 };

/* A README, a licence and the like. */
static bool is_paper(const char *file)
{
    static const char *const papers[] = {"readme", "licen",        "copying",   "authors",
                                         "notes",  "requirements", "changelog", "cmakelists"};

    for (int i = 0; i < COUNT_OF(papers); i++) {
        if (strncasecmp(file, papers[i], strlen(papers[i])) == 0)
            return true;
    }
    return false;
}

static FloorSort sort_of(const char *file)
{
    static const char *const maps[] = {".map", ".cub", NULL};
    static const char *const mazes[] = {".txt", ".maze", ".maz", ".mz",  ".csv", ".tsv", ".json",
                                        ".tmx", ".tmj",  ".ber", ".lay", ".w3d", NULL};
    const char *suffix = path_suffix(file);

    if (text_find_word(suffix, maps) >= 0)
        return FLOORS_MAPS;
    if (text_find_word(suffix, mazes) >= 0 && !is_paper(file))
        return FLOORS_TEXT_MAZES;
    return strcasecmp(suffix, ".png") == 0 ? FLOORS_PICTURES : FLOORS_NONE;
}

/* By the number that a name begins with, so that 10 follows 9. */
static int compare_first_numbers(const void *left, const void *right)
{
    const char *a = *(char *const *)left;
    const char *b = *(char *const *)right;
    const int order = int64_compare(strtol(a, NULL, DECIMAL), strtol(b, NULL, DECIMAL));

    return order != 0 ? order : strcmp(a, b);
}

/* By every number in a name, so that maze10 follows maze9. */
static int compare_all_numbers(const void *left, const void *right)
{
    const char *a = *(char *const *)left;
    const char *b = *(char *const *)right;
    int order = 0;

    while (order == 0 && (*a != '\0' || *b != '\0')) {
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b)) {
            order = int64_compare(strtoll(a, NULL, DECIMAL), strtoll(b, NULL, DECIMAL));
            a += strspn(a, "0123456789");
            b += strspn(b, "0123456789");
        } else {
            order = (unsigned char)*a++ - (unsigned char)*b++;
        }
    }
    return order != 0 ? order : strcmp(*(char *const *)left, *(char *const *)right);
}

static bool is_name_of(const char *name, const char *file)
{
    const size_t stem_length = (size_t)(path_suffix(file) - file);

    return strcasecmp(name, file) == 0 ||
           (strlen(name) == stem_length && strncasecmp(name, file, stem_length) == 0);
}

static void add_floor(FloorList *list, const char *file, int line, bool is_secret)
{
    APPEND(list->entries, list->count,
           ((FloorEntry){file_data_copy(file, strlen(file)).bytes, line, is_secret}));
}

/* A name without a suffix may fit a map and its picture, so the likeliest floor is taken. */
static const char *find_file(const NameList *files, const char *name)
{
    const char *best = NULL;

    for (int i = 0; i < files->count; i++) {
        const char *file = files->names[i];

        if (strcmp(name, file) == 0)
            return file;
        if (is_name_of(name, file) && (best == NULL || sort_of(file) < sort_of(best)))
            best = file;
    }
    return best;
}

static bool add_listed(FloorList *list, const NameList *files, const Episode *episode, Error *error)
{
    for (int i = 0; i < episode->line_count; i++) {
        const EpisodeLine *line = &episode->lines[i];

        if (!episode_line_is_floor(line))
            continue;

        const FileLocation location = text_location(&episode->file, i, line->value);
        const char *file = find_file(files, line->value);
        if (file == NULL)
            return error_at(error, location, "there is no floor '%s' beside this file",
                            line->value);
        if (floor_list_find(list, file) > 0)
            return error_at(error, location, "'%s' is listed twice", line->value);
        if (list->count == 0 && line->kind == EPISODE_SECRET_FLOOR)
            return error_at(error, location, "the first floor cannot be secret");
        add_floor(list, file, i, line->kind == EPISODE_SECRET_FLOOR);
    }
    return true;
}

static bool is_episodes_own(const char *file, const Episode *episode)
{
    return episode->path != NULL &&
           (strcmp(file, path_base_name(episode->path)) == 0 ||
            strcasecmp(file, episode_setting(episode, EPISODE_SCENE)) == 0);
}

static void add_unlisted(FloorList *list, NameList *files, const Episode *episode)
{
    const bool has_listed = list->count > 0;

    for (int i = 0; i < files->count; i++) {
        if (sort_of(files->names[i]) < list->sort && !is_episodes_own(files->names[i], episode))
            list->sort = sort_of(files->names[i]);
    }
    if (list->sort == FLOORS_NONE)
        return;
    qsort((void *)files->names, (size_t)files->count, sizeof *files->names,
          list->sort == FLOORS_MAPS ? compare_first_numbers : compare_all_numbers);
    for (int i = 0; i < files->count; i++) {
        const char *file = files->names[i];

        if (sort_of(file) != list->sort || is_episodes_own(file, episode))
            continue;
        if (!has_listed)
            add_floor(list, file, EPISODE_NO_LINE, false);
        else if (floor_list_find(list, file) == 0)
            name_list_add(&list->left_out, file);
    }
}

bool floor_list_read(FloorList *list, const char *directory, const Episode *episode, Error *error)
{
    NameList files;

    *list = (FloorList){.sort = FLOORS_NONE};

    const bool is_read =
        vfs_list(&files, directory, error) && add_listed(list, &files, episode, error);
    if (is_read)
        add_unlisted(list, &files, episode);

    /* Whoever packs a single file means it to be played, whatever it is called. */
    if (is_read && list->count == 0 && files.count == 1 && vfs_is_packed(directory) &&
        !vfs_is_directory(path_of("%s/%s", directory, files.names[0]).text))
        add_floor(list, files.names[0], EPISODE_NO_LINE, false);
    name_list_free(&files);
    return is_read;
}

void floor_list_free(FloorList *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->entries[i].file);
    free(list->entries);
    name_list_free(&list->left_out);
    *list = (FloorList){0};
}

int floor_list_find(const FloorList *list, const char *name)
{
    for (int i = 0; i < list->count; i++) {
        if (is_name_of(name, list->entries[i].file))
            return i + 1;
    }
    return 0;
}

int floor_list_next(const FloorList *list, int floor)
{
    while (floor < list->count && list->entries[floor].is_secret)
        floor++;
    return floor < list->count ? floor + 1 : LEADS_OUT;
}
