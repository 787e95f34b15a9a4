#include "host/host_notices.h"

#include "base/field_line.h"
#include "base/safe_file.h"
#include "campaign/run.h"

enum { NOTICE_VERSION = 1 };

static const LineField fields[] = {
    {LINE_FIELD("version", LINE_FIELD_NUMBER, Notice, version), .max = NOTICE_VERSION},
    {LINE_FIELD("id", LINE_FIELD_ID, Notice, id)},
    {LINE_FIELD("text", LINE_FIELD_TEXT, Notice, text)},
};

static const LineFormat format = {fields, COUNT_OF(fields)};

static FilePath notice_path(const Paths *paths, NoticeKind kind, int pid)
{
    static const char *const names[] = {[NOTICE_ANNOUNCEMENT] = "announcement",
                                        [NOTICE_DOORS_CLOSED] = "closed",
                                        [NOTICE_CHAT_LOGGED] = "chat-logged"};

    return kind == NOTICE_FAREWELL ? path_of("%s/notices/farewell-%d", paths->shared, pid)
                                   : path_of("%s/notices/%s", paths->shared, names[kind]);
}

bool host_notices_post(const Paths *paths, NoticeKind kind, int pid, const char *text, Error *error)
{
    Notice notice = {.version = NOTICE_VERSION, .id = run_unique_number()};

    snprintf(notice.text, sizeof notice.text, "%s", text);
    return field_line_write_file(format, notice_path(paths, kind, pid).text, &notice, error);
}

bool host_notices_read(const Paths *paths, NoticeKind kind, int pid, Notice *notice)
{
    *notice = (Notice){0};
    return paths->is_hosted &&
           field_line_read_file(format, notice_path(paths, kind, pid).text, notice);
}

bool host_notices_remove(const Paths *paths, NoticeKind kind, int pid, Error *error)
{
    return !paths->is_hosted ||
           safe_file_set_flag(notice_path(paths, kind, pid).text, false, error);
}
