#include "app/commands/scores_page.h"

#include "campaign/scores/board_text.h"
#include "host/club_events.h"
#include "host/host_motd.h"
#include "level/rules/rule_set.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { OTHER_PLACES = 10, EARLIER_DAYS = 6 };

static const char head[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
    "'unsafe-inline'\">\n"
    "<title>dimhall: the scores</title>\n<style>\n"
    ":root{color-scheme:dark;--flame:#ffc65c;--dim:#a39d94;--line:#35302c}\n"
    "*{box-sizing:border-box}\n"
    "body{margin:0 auto;max-width:72rem;padding:0 1rem 3rem;color:#ece5d8;font:1rem/1.5 "
    "system-ui,sans-serif}\n"
    "html{background:#100f14 radial-gradient(40rem 16rem at 50% 0,#5a3714,#100f14) no-repeat}\n"
    "header,footer{text-align:center;color:var(--dim)}\n"
    "header{padding:3rem 0 .5rem}\nfooter{margin-top:3rem;font-size:.85rem}\n"
    "h1,h2,h3,.winner{font-family:Georgia,serif;font-weight:400}\n"
    "h1{margin:0;color:var(--flame);font-size:clamp(2.2rem,9vw,4rem);letter-spacing:.2em;text-"
    "shadow:0 0 1.5rem #ff8a1e88}\n"
    "h2{margin:2.5rem 0 1rem;border-bottom:1px solid var(--line);color:var(--dim);font-size:1rem;"
    "letter-spacing:.2em;text-transform:uppercase}\n"
    "h3{margin:0;font-size:1.3rem}\n"
    "code{padding:.3rem .7rem;border:1px solid "
    "var(--line);border-radius:.3rem;background:#0008;color:#ece5d8}\n"
    ".boards{display:grid;gap:1rem;grid-template-columns:repeat(auto-fit,minmax(min(27rem,100%),"
    "1fr));align-items:start}\n"
    "article{padding:1rem 1.1rem;border:1px solid "
    "var(--line);border-radius:.5rem;background:#1a181ecc;overflow-wrap:anywhere}\n"
    "article p{margin:.2rem 0;color:var(--dim);font-size:.9rem}\n"
    "table+p{padding-top:1rem}\narticle .winner{margin:.6rem 0 "
    "0;color:var(--flame);font-size:1.5rem}\n"
    ".open{border-color:#8a6222;box-shadow:0 0 1.5rem #ff8a1e22}\n"
    "table{table-layout:fixed;width:100%;margin-top:.6rem;border-collapse:collapse;font-variant-"
    "numeric:tabular-nums}"
    "\n"
    "th{color:var(--dim);font-size:.75rem;font-weight:400;text-transform:uppercase}\n"
    "th,td{padding:.3rem .4rem;text-align:left;vertical-align:baseline}\n"
    "td{border-top:1px solid var(--line);overflow-wrap:break-word}\n"
    "th:first-child{width:2.3rem}\nth:last-child{width:5rem}\ntd:first-child{color:var(--dim)}\ntd:"
    "nth-child(3){color:var(--dim);font-size:.9rem}"
    "\n"
    "th:last-child,td:last-child{text-align:right;white-space:nowrap}\n"
    "tbody tr:first-child td:not(:nth-child(3)){color:var(--flame);font-weight:600}\n"
    "</style>\n<header>\n<h1>DIMHALL</h1>\n<p>Those who have carried a light the farthest.</p>\n";

/* It stands apart in <bdi>, so that a name in Arabic does not turn its row round. */
static void write_text(FILE *stream, const char *before, const char *text, const char *after)
{
    fprintf(stream, "%s<bdi>", before);
    for (; *text != '\0'; text++) {
        if (strchr("<>&\"'", *text) != NULL)
            fprintf(stream, "&#%d;", *text);
        else
            fputc(*text, stream);
    }
    fprintf(stream, "</bdi>%s", after);
}

static FilePath spell_time(int64_t when)
{
    char text[DATE_TEXT_CAPACITY];

    date_format_time(when, text);
    return path_of("%.10s %.5s UTC", text, text + strlen("YYYY-MM-DDT"));
}

static void write_table(FILE *stream, const Board *board, int places)
{
    fprintf(stream, "<table>\n<thead><tr><th>#<th>Name<th>Reached<th>%s\n<tbody>\n",
            board->kind == BOARD_KIND_FLOOR ? "Time" : "Score");
    for (int i = 0; i < int_min(board->count, places); i++) {
        const Score *score = &board->scores[i];

        fprintf(stream, "<tr><td>%d", i + 1);
        write_text(stream, "<td>", board_text_player(board, score).text, "");
        write_text(stream, "<td>", board_text_reach(board, score).text, "");
        if (!board_limits_tries(board->name) && board->kind != BOARD_KIND_FLOOR)
            fprintf(stream, ", %s", skill_names[score->skill - MIN_SKILL]);
        fprintf(stream, "<td>%s%s\n", board_text_figure(board, score).text,
                score->used_step_time ? "*" : "");
    }
    fputs("</table>\n", stream);
}

static int count_named(const Boards *boards, const char *name)
{
    int count = 0;

    for (int i = 0; i < boards->count; i++)
        count += strcasecmp(boards->boards[i].name, name) == 0;
    return count;
}

/* Boards of one name are for guests or differ in their rules, so all but the first have a title. */
static void write_named(FILE *stream, const Boards *boards, const char *name, bool is_decided)
{
    int count = 0;

    for (const Board *board = boards->boards; board < boards->boards + boards->count; board++) {
        if (strcasecmp(board->name, name) != 0)
            continue;
        if (count++ > 0)
            write_text(stream, "<p>", board_text_title(boards, board).text, "</p>\n");
        if (is_decided)
            write_text(stream, "<p class=\"winner\">Won by ",
                       board_text_player(board, &board->scores[0]).text, "</p>\n");
        write_table(stream, board, BOARD_MAX_PLACES);
    }
}

static void write_event(FILE *stream, const Boards *boards, const ClubEvent *event)
{
    const ClubEventState state = club_event_state(event);
    static const char *const verbs[] = {[CLUB_EVENT_OPEN] = "Open until",
                                        [CLUB_EVENT_TO_COME] = "Opens",
                                        [CLUB_EVENT_CLOSED] = "Closed"};

    fprintf(stream, "<article class=\"%s\">\n", club_event_state_names[state]);
    write_text(stream, "<h3>", event->name, "</h3>\n");
    fprintf(stream, "<p>%s %s. ", verbs[state],
            spell_time(state == CLUB_EVENT_TO_COME ? event->opens : event->closes).text);
    write_text(stream, "", club_event_describe(event).text, "</p>\n");
    write_named(stream, boards, path_of(BOARD_EVENT "%s", event->name).text,
                state == CLUB_EVENT_CLOSED);
    fputs("</article>\n", stream);
}

static void begin_section(FILE *stream, const char *heading)
{
    fprintf(stream, "<h2>%s</h2>\n<div class=\"boards\">\n", heading);
}

static void write_events(FILE *stream, const Boards *boards, const Paths *paths)
{
    const ClubEventList list = club_events_list(paths);

    if (list.count > 0)
        begin_section(stream, "Events");
    for (int i = 0; i < list.count; i++)
        write_event(stream, boards, &list.events[i]);
    if (list.count > 0)
        fputs("</div>\n", stream);
    free(list.events);
}

static void write_today(FILE *stream, const Boards *boards)
{
    const Omen *omen = omens_of_day(run_request_floor(RUN_DAILY, date_today(), 1).day);
    char name[BOARD_NAME_CAPACITY];

    score_board_of_day(date_today(), name);
    begin_section(stream, "Today");
    fprintf(stream, "<article class=\"open\">\n<h3>Daily descent of %s</h3>\n",
            name + strlen(BOARD_DAILY));
    write_text(stream, "<p>", path_of("The omen is %s. %s", omen->title, omen->story).text,
               "</p>\n");
    if (count_named(boards, name) == 0)
        fputs("<p>Nobody has been down yet.</p>\n", stream);
    write_named(stream, boards, name, false);
    fputs("</article>\n</div>\n", stream);
}

/* False for a board that the whole page has under another heading, or is too old for. */
static bool is_left_over(const Board *board, const Paths *paths)
{
    ClubEvent event;
    Date date = 0;

    if (board->kind == BOARD_KIND_EVENT)
        return !club_events_find(paths, board->name + strlen(BOARD_EVENT), &event);
    if (board->kind != BOARD_KIND_DAILY || !date_parse(board->name + strlen(BOARD_DAILY), &date))
        return true;
    return date != date_today() &&
           date_day_number(date_today()) - date_day_number(date) <= EARLIER_DAYS;
}

static void write_boards(FILE *stream, const Boards *boards, const Paths *paths, bool is_whole)
{
    int count = 0;

    for (const Board *board = boards->boards; board < boards->boards + boards->count; board++) {
        if (is_whole && !is_left_over(board, paths))
            continue;
        if (count++ == 0)
            begin_section(stream, "Boards");
        write_text(stream, "<article>\n<h3>", board_text_title(boards, board).text, "</h3>\n");
        write_table(stream, board, is_whole ? OTHER_PLACES : BOARD_MAX_PLACES);
        fputs("</article>\n", stream);
    }
    if (count > 0)
        fputs("</div>\n", stream);
}

void scores_page_write(FILE *stream, const Boards *boards, const Paths *paths, bool is_whole)
{
    char invitation[MOTD_CAPACITY];

    fputs(head, stream);
    host_motd_read_invitation(paths, invitation);
    if (invitation[0] != '\0')
        write_text(stream, "<p><code>", invitation, "</code></p>\n");
    fputs("</header>\n<main>\n", stream);
    if (is_whole) {
        write_events(stream, boards, paths);
        write_today(stream, boards);
    }
    write_boards(stream, boards, paths, is_whole);
    fprintf(stream,
            "</main>\n<footer>As of %s. A * marks a run in step time, where the world waits for "
            "each key.</footer>\n</html>\n",
            spell_time(date_now()).text);
}
