#include "host/host_motd.h"

#include "base/string_append.h"
#include "base/text_file.h"
#include "base/utf8.h"

#include <string.h>

static void append_line(char text[MOTD_CAPACITY], char *line)
{
    for (char *tab = strchr(line, '\t'); tab != NULL; tab = strchr(tab, '\t'))
        *tab = ' ';
    utf8_make_printable(line);
    string_append(text, MOTD_CAPACITY, "%s\n", line);
}

bool host_motd_read(const Paths *paths, char text[MOTD_CAPACITY], Error *error)
{
    enum { MAX_FILE_MIB = 1 };
    const FilePath path = paths_in_shared(paths, "motd");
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
