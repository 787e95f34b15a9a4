#include "host/host_motd.h"

#include "base/string_append.h"
#include "base/text_file.h"
#include "base/utf8.h"
#include "host/host_log.h"

#include <string.h>

static void append_line(char text[MOTD_CAPACITY], char *line)
{
    for (char *tab = strchr(line, '\t'); tab != NULL; tab = strchr(tab, '\t'))
        *tab = ' ';
    utf8_make_printable(line);
    string_append(text, MOTD_CAPACITY, "%s\n", line);
}

static bool read_lines(const Paths *paths, const char *name, char text[MOTD_CAPACITY], Error *error)
{
    enum { MAX_FILE_MIB = 1 };
    const FilePath path = paths_in_shared(paths, name);
    TextFile file;
    int first = 0;

    text[0] = '\0';
    if (!paths->is_hosted || !file_exists(path.text))
        return true;
    if (!text_read(&file, path.text, MAX_FILE_MIB, error))
        return false;

    int end = file.line_count;
    while (end > 0 && file.lines[end - 1][0] == '\0')
        end--;
    while (first < end && file.lines[first][0] == '\0')
        first++;
    for (int i = first; i < end; i++)
        append_line(text, file.lines[i]);
    text_free(&file);
    return true;
}

bool host_motd_read(const Paths *paths, char text[MOTD_CAPACITY], Error *error)
{
    return read_lines(paths, "motd", text, error);
}

void host_motd_read_invitation(const Paths *paths, char line[MOTD_CAPACITY])
{
    Error error;

    if (!read_lines(paths, "invitation", line, &error))
        host_log_add(paths, HOST_FAULT, &(PlayerName){0}, error.text);
    line[strcspn(line, "\n")] = '\0';
}
