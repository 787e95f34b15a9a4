#include "campaign/answers.h"

#include "base/field_line.h"
#include "base/memory.h"
#include "base/safe_file.h"
#include "formats/maze/meaning/mark_legend.h"

enum { ANSWER_VERSION = 1 };

typedef struct {
    int version;
    MazeAnswer answer;
} StoredAnswer;

static const LineField fields[] = {
    {LINE_FIELD("version", LINE_FIELD_NUMBER, StoredAnswer, version), .max = ANSWER_VERSION},
    {LINE_FIELD("content", LINE_FIELD_ID, StoredAnswer, answer.content), .is_required = true},
    {LINE_FIELD("legend", LINE_FIELD_TEXT, StoredAnswer, answer.legend), .is_required = true},
};

static const LineFormat format = {fields, COUNT_OF(fields)};

MazeAnswers answers_read(const Paths *paths)
{
    const FilePath path = paths_in_shared(paths, "answers");
    FILE *stream = file_is_regular(path.text) ? fopen(path.text, "r") : NULL;
    char line[FIELD_LINE_CAPACITY];
    MazeAnswers list = {0};
    Error ignored;

    while (stream != NULL && field_line_read(stream, line)) {
        StoredAnswer stored = {0};

        if (field_line_parse(format, line, &stored) &&
            mark_legend_check(stored.answer.legend, &ignored))
            APPEND(list.answers, list.count, stored.answer);
    }
    if (stream != NULL)
        fclose(stream);
    return list;
}

bool answers_add(MazeAnswers *list, const Paths *paths, const MazeAnswer *answer, Error *error)
{
    const FilePath path = paths_in_shared(paths, "answers");
    char line[FIELD_LINE_CAPACITY];

    APPEND(list->answers, list->count, *answer);
    if (path.text[0] == '\0')
        return error_set(error, "there is no home directory");
    field_line_format(format, &(StoredAnswer){ANSWER_VERSION, *answer}, line);
    safe_file_make_directories(path.text);
    return safe_file_append(path.text, line, error);
}
