#include "app/commands/piped_level.h"

#include "base/memory.h"
#include "campaign/campaign.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static bool names_piped_level(const Options *options)
{
    const bool takes_levels =
        options->task != TASK_ADMIN && options->task != TASK_HELP && options->task != TASK_VERSION;

    for (int i = 0; takes_levels && i < options->level_count; i++) {
        if (campaign_is_piped(options->levels[i]))
            return true;
    }
    return false;
}

/* If this fails, play says that it needs a terminal. */
static void take_keys_from_terminal(void)
{
    const char *name = ttyname(STDOUT_FILENO);
    int fd = name != NULL ? open(name, O_RDWR | O_NOCTTY) : -1;

    /* After su, the terminal's own name belongs to someone else. */
    if (name != NULL && fd < 0)
        fd = open("/dev/tty", O_RDWR);
    if (fd > STDIN_FILENO) {
        dup2(fd, STDIN_FILENO);
        close(fd);
    }
}

bool piped_level_read(FileData *data, const Options *options, Error *error)
{
    /* A byte past the limit is enough for the level's reader to refuse it. */
    const size_t capacity = (size_t)LEVEL_FILE_MAX_MIB * BYTES_PER_MIB + 1;

    *data = (FileData){0};
    if (!names_piped_level(options))
        return true;
    data->bytes = NEW(char, capacity + 1);
    data->size = fread(data->bytes, 1, capacity, stdin);
    if (ferror(stdin))
        return error_at(error, file_location_start("stdin"), "%s", strerror(errno));
    if (options->task == TASK_PLAY)
        take_keys_from_terminal();
    return true;
}
