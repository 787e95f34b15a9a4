#include "campaign/floor_files.h"

#include "base/text_file.h"
#include "formats/level_reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { DECIMAL = 10 };

static bool has_suffix(const struct dirent *entry, const char *const suffixes[])
{
    return entry->d_name[0] != '.' && text_find_word(path_suffix(entry->d_name), suffixes) >= 0;
}

static int is_map(const struct dirent *entry)
{
    static const char *const suffixes[] = {".map", ".cub", NULL};

    return has_suffix(entry, suffixes);
}

static int is_text_maze(const struct dirent *entry)
{
    static const char *const suffixes[] = {".txt", ".maze", ".maz", ".mz",  ".csv", ".tsv", ".json",
                                           ".tmx", ".tmj",  ".ber", ".lay", ".w3d", NULL};
    static const char *const papers[] = {"readme", "licen",        "copying",   "authors",
                                         "notes",  "requirements", "changelog", "cmakelists"};

    for (int i = 0; i < COUNT_OF(papers); i++) {
        if (strncasecmp(entry->d_name, papers[i], strlen(papers[i])) == 0)
            return false;
    }
    return has_suffix(entry, suffixes);
}

static int is_picture(const struct dirent *entry)
{
    static const char *const suffixes[] = {".png", NULL};

    return has_suffix(entry, suffixes);
}

/* By the number that a name begins with, so that 10 follows 9. */
static int compare_first_numbers(const struct dirent **left, const struct dirent **right)
{
    const int order = int64_compare(strtol((*left)->d_name, NULL, DECIMAL),
                                    strtol((*right)->d_name, NULL, DECIMAL));

    return order != 0 ? order : strcmp((*left)->d_name, (*right)->d_name);
}

/* By every number in a name, so that maze10 follows maze9. */
static int compare_all_numbers(const struct dirent **left, const struct dirent **right)
{
    const char *a = (*left)->d_name;
    const char *b = (*right)->d_name;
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
    return order != 0 ? order : strcmp((*left)->d_name, (*right)->d_name);
}

int floor_files_list(const char *directory, struct dirent ***files)
{
    static const struct {
        int (*accepts)(const struct dirent *entry);
        int (*compare)(const struct dirent **left, const struct dirent **right);
    } sorts[] = {
        {.accepts = is_map, .compare = compare_first_numbers},
        {.accepts = is_text_maze, .compare = compare_all_numbers},
        {.accepts = is_picture, .compare = compare_all_numbers},
    };
    int count = 0;

    *files = NULL;
    for (int i = 0; i < COUNT_OF(sorts) && count == 0; i++) {
        free(*files);
        *files = NULL;
        count = scandir(directory, files, sorts[i].accepts, sorts[i].compare);
    }
    return count;
}

/* 0 for a floor set that cannot be opened, and -1 for anything else. */
static int count_floors_of_set(const char *path)
{
    FloorSet set;
    Error ignored;

    if (!file_is_directory(path) || !level_is_floor_set(path))
        return -1;
    return level_open_floor_set(&set, path, &ignored) ? set.floor_count : 0;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

void floor_files_find_set_below(char directory[PATH_CAPACITY])
{
    struct dirent **entries = NULL;
    const int count = scandir(directory, &entries, is_visible, compare_all_numbers);
    char best[PATH_CAPACITY];
    int most_floors = -1;
    bool has_maps = false;

    for (int i = 0; i < count; i++) {
        char path[PATH_CAPACITY];

        path_join(path, directory, entries[i]->d_name);
        has_maps = has_maps || is_map(entries[i]);

        const int floors = has_maps ? -1 : count_floors_of_set(path);
        if (floors > most_floors) {
            most_floors = floors;
            path_format(best, "%s", path);
        }
        free(entries[i]);
    }
    free(entries);
    if (!has_maps && most_floors >= 0)
        path_format(directory, "%s", best);
}
