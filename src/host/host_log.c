#include "host/host_log.h"

#include "base/date.h"
#include "base/field_line.h"
#include "base/safe_file.h"

#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    char time[DATE_TEXT_CAPACITY];
    HostEvent event;
    int pid;
    PlayerName name;
    char key[KEY_ID_CAPACITY];
    char text[ERROR_CAPACITY];
} LogLine;

static const char *const event_names[] = {[HOST_ARRIVED] = "arrived",
                                          [HOST_LEFT] = "left",
                                          [HOST_REFUSED] = "refused",
                                          [HOST_FAULT] = "fault",
                                          [HOST_COMMAND] = "command",
                                          [HOST_CHAT] = "chat",
                                          NULL};

static const LineField fields[] = {
    {LINE_FIELD("time", LINE_FIELD_TEXT, LogLine, time)},
    {LINE_FIELD("event", LINE_FIELD_WORD, LogLine, event), .words = event_names},
    {LINE_FIELD("pid", LINE_FIELD_NUMBER, LogLine, pid)},
    {LINE_FIELD("name", LINE_FIELD_TEXT, LogLine, name.text)},
    {LINE_FIELD("key", LINE_FIELD_TEXT, LogLine, key)},
    {LINE_FIELD("text", LINE_FIELD_TEXT, LogLine, text)},
};

static void rotate_if_full(const char *path)
{
    struct stat status;

    if (stat(path, &status) == 0 && status.st_size > (off_t)HOST_LOG_MAX_MIB * BYTES_PER_MIB)
        rename(path, path_of("%s.old", path).text);
}

void host_log_add(const Paths *paths, HostEvent event, const PlayerName *name, const char *text)
{
    /* No visitor is kept waiting for long on account of the log. */
    static const Micros timeout = MILLISECONDS(200);
    LogLine entry = {.event = event, .pid = (int)getpid(), .name = *name};
    char line[FIELD_LINE_CAPACITY];
    const FilePath path = paths_in_shared(paths, "log");
    Error ignored;

    if (!paths->is_hosted)
        return;
    date_format_time(date_now(), entry.time);
    snprintf(entry.key, sizeof entry.key, "%s", paths_key_id(paths));
    snprintf(entry.text, sizeof entry.text, "%s", text);
    field_line_format((LineFormat){fields, COUNT_OF(fields)}, &entry, line);

    const int lock = safe_file_lock(path.text, timeout, &ignored);
    if (lock < 0)
        return;
    rotate_if_full(path.text);
    safe_file_append(path.text, line, &ignored);
    close(lock);
}
