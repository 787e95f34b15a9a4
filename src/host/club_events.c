#include "host/club_events.h"

#include "base/memory.h"
#include "base/safe_file.h"
#include "base/secret.h"
#include "campaign/campaign.h"

#include <stdlib.h>
#include <string.h>

enum { EVENT_VERSION = 1 };

const char *const club_event_state_names[] = {
    [CLUB_EVENT_OPEN] = "open", [CLUB_EVENT_TO_COME] = "to-come", [CLUB_EVENT_CLOSED] = "closed"};

static const LineField fields[] = {
    {LINE_FIELD("version", LINE_FIELD_NUMBER, ClubEvent, version), .max = EVENT_VERSION},
    {LINE_FIELD("level", LINE_FIELD_TEXT, ClubEvent, level)},
    {LINE_FIELD("seed", LINE_FIELD_NUMBER, ClubEvent, seed), .max = INT32_MAX, .is_required = true},
    {LINE_FIELD("opens", LINE_FIELD_NUMBER, ClubEvent, opens), .max = MAX_TIME,
     .is_required = true},
    {LINE_FIELD("closes", LINE_FIELD_NUMBER, ClubEvent, closes), .max = MAX_TIME,
     .is_required = true},
    {LINE_FIELD("tries", LINE_FIELD_NUMBER, ClubEvent, tries), .max = MAX_TRIES,
     .is_required = true},
};

static const LineFormat format = {fields, COUNT_OF(fields)};

static FilePath event_path(const Paths *paths, const char *name)
{
    return paths_in_shared(paths, path_of("events/%s", name).text);
}

bool club_events_find(const Paths *paths, const char *name, ClubEvent *event)
{
    const size_t length = strlen(name);

    *event = (ClubEvent){0};
    if (!paths->is_hosted || length >= sizeof event->name ||
        strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-") != length)
        return false;
    memcpy(event->name, name, length);
    return field_line_read_file(format, event_path(paths, name).text, event);
}

ClubEventState club_event_state(const ClubEvent *event)
{
    const int64_t now = date_now();

    if (now >= event->closes)
        return CLUB_EVENT_CLOSED;
    return now < event->opens ? CLUB_EVENT_TO_COME : CLUB_EVENT_OPEN;
}

static int compare_for_listing(const void *left, const void *right)
{
    const ClubEvent *a = left;
    const ClubEvent *b = right;
    const ClubEventState state = club_event_state(a);

    if (state != club_event_state(b))
        return int64_compare(state, club_event_state(b));
    if (a->closes == b->closes)
        return strcmp(a->name, b->name);
    return state == CLUB_EVENT_CLOSED ? int64_compare(b->closes, a->closes)
                                      : int64_compare(a->closes, b->closes);
}

ClubEventList club_events_list(const Paths *paths)
{
    ClubEventList list = {0};
    ClubEvent event;

    for (DirectoryWalk file = directory_walk(event_path(paths, "").text); directory_next(&file);) {
        if (club_events_find(paths, file.name, &event))
            APPEND(list.events, list.count, event);
    }
    if (list.count > 0)
        qsort(list.events, (size_t)list.count, sizeof event, compare_for_listing);
    return list;
}

static FilePath level_path(const Paths *paths, const ClubEvent *event)
{
    return path_of("%s/%s", paths->levels, event->level);
}

/* A fault in a later floor would otherwise be found by the first player to get there. */
static bool check_level(const Paths *paths, const ClubEvent *event, Error *error)
{
    Campaign campaign = {0};

    if (strchr(event->level, '/') != NULL || event->level[0] == '.' ||
        !file_exists(level_path(paths, event).text))
        return error_set(error, "'%s' is neither 'descent' nor a name in %s", event->level,
                         paths->levels);

    bool is_sound = campaign_open(&campaign, paths, level_path(paths, event).text, error);
    for (int floor = 1; is_sound && floor <= campaign.floor_count; floor++) {
        const ReadOptions options = {.floor = floor, .adds_exit = true, .check_reachability = true};
        Level level = {0};

        is_sound = campaign_lacks_floor(&campaign, floor) ||
                   campaign_read_floor(&campaign, paths, &level, options, error);
        level_free(&level);
    }
    campaign_free(&campaign);
    return is_sound;
}

bool club_events_add(const Paths *paths, ClubEvent *event, Error *error)
{
    /* No endless descent has a seed this large, so none is practice for the event. */
    static const uint32_t min_seed = UINT32_C(1) << 24;
    const FilePath path = event_path(paths, event->name);

    if (file_exists(path.text))
        return error_set(error, "there has been an event '%s'; give this one another name",
                         event->name);
    if (event->level[0] != '\0' && !check_level(paths, event, error))
        return false;
    event->version = EVENT_VERSION;
    event->seed = (int)(min_seed + secret_number() % (INT32_MAX - min_seed));
    return field_line_write_file(format, path.text, event, error);
}

bool club_events_close(const Paths *paths, ClubEvent *event, Error *error)
{
    if (club_event_state(event) == CLUB_EVENT_CLOSED)
        return true;
    event->closes = date_now();
    event->opens = event->opens < event->closes ? event->opens : event->closes;
    return field_line_write_file(format, event_path(paths, event->name).text, event, error);
}

FilePath club_event_describe_time(const ClubEvent *event)
{
    const ClubEventState state = club_event_state(event);
    char span[DATE_TEXT_CAPACITY];

    if (state == CLUB_EVENT_CLOSED)
        return path_of("closed");
    date_format_span((state == CLUB_EVENT_OPEN ? event->closes : event->opens) - date_now(), span);
    return path_of("%s in %s", state == CLUB_EVENT_OPEN ? "closes" : "opens", span);
}

FilePath club_event_describe(const ClubEvent *event)
{
    const bool is_descent = event->level[0] == '\0';
    FilePath what = path_of("The level %s", path_title(event->level).text);

    if (is_descent || club_event_state(event) == CLUB_EVENT_TO_COME)
        what = path_of("%s", is_descent ? "A descent of its own" : "One of the host's levels");
    return path_of("%s, with %d tr%s of one life. The %s wins.", what.text, event->tries,
                   event->tries > 1 ? "ies" : "y", is_descent ? "deepest" : "best score");
}

Run *club_event_begin(const Paths *paths, const ClubEvent *event, Error *error)
{
    Run *run = event->level[0] == '\0'
                   ? run_begin_descent(paths, RUN_DESCENT, event->seed, 1, DEFAULT_SKILL, error)
                   : run_begin(paths, level_path(paths, event).text, 0,
                               game_setup(DEFAULT_SKILL, (uint64_t)event->seed), error);

    if (run != NULL)
        run_enter_event(run, event->name);
    return run;
}
