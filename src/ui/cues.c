#include "ui/cues.h"

#include <stdio.h>
#include <stdlib.h>

typedef enum {
    MARKED_UNSEEN, /* within hearing and out of view, since what is in view shows itself */
    MARKED_NEAR,   /* within hearing, even in view */
    MARKED_ALWAYS,
} MarkedWhen;

static const struct {
    const char *text; /* beside the arrow */
    TextStyle style;
    int ticks;
    MarkedWhen when;
    bool is_threat;
} defs[] = {
    [CUE_DOOR_SHUT] = {.text = "door", .style = TEXT_FAINT, .ticks = 15},
    [CUE_DOOR_OPEN] = {.text = "door", .style = TEXT_FAINT, .ticks = 30},
    [CUE_LAMP_OUT] = {.text = "lamp out", .style = TEXT_BLUE, .ticks = 75},
    [CUE_CLATTER] = {.text = "clatter", .style = TEXT_FAINT, .ticks = 40, .when = MARKED_NEAR},
    [CUE_BLAZE] = {.text = "fire", .style = TEXT_ORANGE, .ticks = 60},
    [CUE_SIGNAL] = {.text = "", .style = TEXT_GREEN, .ticks = 150, .when = MARKED_ALWAYS},
    [CUE_SUSPICION] = {.text = "?", .style = TEXT_STRONG, .ticks = 60, .when = MARKED_NEAR},
    [CUE_PLAYER_ATTACK] = {.text = "*", .style = TEXT_RED, .ticks = 15},
    [CUE_BUMP] = {.text = "blocked", .style = TEXT_STRONG, .ticks = 25, .when = MARKED_ALWAYS},
    [CUE_GIVE_UP] = {.text = "gives up", .style = TEXT_PLAIN, .ticks = 50, .when = MARKED_ALWAYS},
    [CUE_ALERT] =
        {.text = "!", .style = TEXT_CHOSEN, .ticks = 40, .is_threat = true, .when = MARKED_ALWAYS},
    [CUE_REINFORCEMENT] =
        {.text = "!!", .style = TEXT_CHOSEN, .ticks = 60, .is_threat = true, .when = MARKED_ALWAYS},
    [CUE_SIGHTING] = {.text = "enemy",
                      .style = TEXT_CHOSEN,
                      .ticks = 75,
                      .is_threat = true,
                      .when = MARKED_ALWAYS},
    [CUE_WIND_UP] =
        {.text = "!", .style = TEXT_CHOSEN, .ticks = 25, .when = MARKED_NEAR, .is_threat = true},
    [CUE_ATTACK] = {.text = "*", .style = TEXT_RED, .ticks = 15, .is_threat = true},
    [CUE_FIRE] = {.text = "*", .style = TEXT_RED, .ticks = 25, .is_threat = true},
    [CUE_CHARGE] = {.text = "!!", .style = TEXT_ALARM, .ticks = 40, .is_threat = true},
    [CUE_WOUND] =
        {.text = "HIT", .style = TEXT_ALARM, .ticks = 35, .is_threat = true, .when = MARKED_ALWAYS},
};

bool cue_is_threat(CueKind kind)
{
    return defs[kind].is_threat;
}

static bool needs_mark(MarkedWhen when, const Player *player, Vec source)
{
    static const Fixed hearing_range = 14 * FIXED_ONE;
    const Vec seen = vec_relative_to(player->position, player->facing, source);
    const bool is_in_view = 2 * abs(seen.y) < seen.x;
    const bool is_heard = vec_chebyshev_distance(player->position, source) < hearing_range;

    return when == MARKED_ALWAYS || (is_heard && (when == MARKED_NEAR || !is_in_view));
}

bool cues_add(Cues *cues, Cue cue, const Player *player)
{
    Cue *oldest = &cues->marks[0];

    if (cue.kind == CUE_NONE || !needs_mark(defs[cue.kind].when, player, cue.source))
        return false;
    for (int i = 1; i < MAX_CUES; i++) {
        if (cues->marks[i].ticks_left < oldest->ticks_left)
            oldest = &cues->marks[i];
    }
    *oldest = cue;
    oldest->ticks_left = defs[cue.kind].ticks;
    return true;
}

bool cues_remove(Cues *cues, CueKind kind)
{
    const bool were_shown = cues_show(cues, kind);

    for (int i = 0; i < MAX_CUES; i++) {
        if (cues->marks[i].kind == kind)
            cues->marks[i].ticks_left = 0;
    }
    return were_shown;
}

bool cues_tick(Cues *cues)
{
    bool has_run_out = false;

    for (Cue *mark = cues->marks; mark < cues->marks + MAX_CUES; mark++) {
        has_run_out |= mark->ticks_left == 1;
        mark->ticks_left = int_max(mark->ticks_left - 1, 0);
    }
    return has_run_out;
}

bool cues_show(const Cues *cues, CueKind kind)
{
    for (int i = 0; i < MAX_CUES; i++) {
        if (cues->marks[i].ticks_left > 0 && cues->marks[i].kind == kind)
            return true;
    }
    return false;
}

bool cues_show_threat(const Cues *cues)
{
    for (int i = 0; i < MAX_CUES; i++) {
        if (cues->marks[i].ticks_left > 0 && defs[cues->marks[i].kind].is_threat)
            return true;
    }
    return false;
}

/* In eighths of a turn, clockwise from straight ahead. */
static int side_of(const Player *player, Vec source)
{
    return angle_heading(vec_angle(vec_between(player->position, source)) - player->facing);
}

const char *cues_name_way(const Player *player, Vec source)
{
    static const char *const names[HEADING_COUNT] = {
        "ahead",      "ahead on your right", "to your right", "behind on your right",
        "behind you", "behind on your left", "to your left",  "ahead on your left"};

    return names[side_of(player, source)];
}

static void draw_mark(const Cue *cue, int side, const TextWriter *writer, Span rows)
{
    enum { TEXT_CAPACITY = 32 + OWN_ENEMY_TEXT_CAPACITY };
    static const struct {
        const char *before, *after;
    } arrows[HEADING_COUNT] = {
        {.before = "^ ", .after = " ^"}, {.before = " ", .after = " ^>"},
        {.before = " ", .after = " >>"}, {.before = " ", .after = " v>"},
        {.before = "v ", .after = " v"}, {.before = "<v ", .after = " "},
        {.before = "<< ", .after = " "}, {.before = "<^ ", .after = " "},
    };
    const Vec direction = vec_from_angle((Angle)side * ANGLE_EIGHTH);
    const int cols = writer->grid->cols;
    const int radius_cols = cols * 3 / 10;
    const int radius_rows = rows.end * 2 / 5;
    const char *word = defs[cue->kind].text;
    char text[TEXT_CAPACITY];

    snprintf(text, sizeof text, "%s%s%s%s%s", arrows[side].before, word,
             word[0] != '\0' && cue->label[0] != '\0' ? " " : "", cue->label, arrows[side].after);

    const int col = (cols - text_width(text) + 1) / 2 + fixed_mul(direction.y, radius_cols);
    const int row = int_max(rows.end / 2 - fixed_mul(direction.x, radius_rows), rows.first);
    text_draw(writer, col, row, text, defs[cue->kind].style);
}

void cues_draw(const Cues *cues, const TextWriter *writer, Span rows, const Player *player)
{
    const Cue *shown[HEADING_COUNT] = {NULL};

    for (const Cue *mark = cues->marks; mark < cues->marks + MAX_CUES; mark++) {
        const Cue **rival = &shown[side_of(player, mark->source)];

        if (mark->ticks_left > 0 && (*rival == NULL || mark->kind > (*rival)->kind))
            *rival = mark;
    }
    for (int side = 0; side < HEADING_COUNT; side++) {
        if (shown[side] != NULL)
            draw_mark(shown[side], side, writer, rows);
    }
}
