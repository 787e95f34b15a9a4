/* The host's commands for events. */
#include "host/admin_request.h"

#include "base/string_append.h"
#include "base/table_output.h"
#include "base/text_file.h"
#include "host/club_events.h"
#include "host/own_levels.h"

#include <assert.h>
#include <stdlib.h>
#include <strings.h>

static_assert((int)EVENT_NAME_CAPACITY == (int)OWN_LEVEL_NAME_CAPACITY,
              "an event is named as a level is");

static const char header[] = "event\tstate\tplays\topens\tcloses\ttries";

static void print_event(const ClubEvent *event)
{
    char opens[DATE_TEXT_CAPACITY];
    char closes[DATE_TEXT_CAPACITY];

    date_format_time(event->opens, opens);
    date_format_time(event->closes, closes);
    printf("%s\t%s", event->name, club_event_state_names[club_event_state(event)]);
    table_output_text(stdout, event->level[0] != '\0' ? event->level : "descent");
    printf("\t%s\t%s\t%d\n", opens, closes, event->tries);
}

static bool read_time(const char *text, int64_t from, int64_t *when, Error *error)
{
    return date_parse_time(text, from, when) ||
           error_set(
               error,
               "a time is now, such as +2h or +7d, or in UTC such as 2027-03-01T19:00; not '%s'",
               text);
}

bool admin_events_add(const AdminRequest *request)
{
    enum { NAME, PLAYS, OPENS, CLOSES, TRIES };
    char *const *words = request->arguments;
    Error *error = request->error;
    ClubEvent event = {0};

    own_levels_make_name(words[NAME], event.name);
    if (event.name[0] == '\0')
        return error_set(error, OWN_LEVEL_NAME_ADVICE);
    if (strcasecmp(words[PLAYS], "descent") != 0)
        string_append(event.level, sizeof event.level, "%s", words[PLAYS]);
    if (!read_time(words[OPENS], date_now(), &event.opens, error) ||
        !read_time(words[CLOSES], event.opens, &event.closes, error))
        return false;
    if (event.closes <= event.opens || event.closes <= date_now())
        return error_set(error, "it must close after it opens, and later than now");
    if (!text_to_int(words[TRIES], 1, MAX_TRIES, &event.tries))
        return error_set(error, "the tries are from 1 to %d, not '%s'", MAX_TRIES, words[TRIES]);
    if (!club_events_add(request->paths, &event, error))
        return false;
    puts(header);
    print_event(&event);
    return true;
}

bool admin_events_close(const AdminRequest *request)
{
    char name[EVENT_NAME_CAPACITY];
    ClubEvent event;

    own_levels_make_name(request->arguments[0], name);
    if (!club_events_find(request->paths, name, &event))
        return error_set(request->error, "there is no event '%s'; 'events' lists them",
                         request->arguments[0]);
    return club_events_close(request->paths, &event, request->error);
}

bool admin_events_list(const AdminRequest *request)
{
    const ClubEventList list = club_events_list(request->paths);

    puts(header);
    for (int i = 0; i < list.count; i++)
        print_event(&list.events[i]);
    free(list.events);
    return true;
}
